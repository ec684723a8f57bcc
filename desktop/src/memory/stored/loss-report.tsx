import type { Preview } from "../../api/schema";
import { Button, count, Literals, Loss, Notice } from "../../ui";

/** Each original that loses something, once, the worst first. */
export function LossReport({ preview, putBack }: { preview: Preview; putBack(number: number): void }) {
  const { dropped, negations, losses, phrases, inventions, archived, source } = preview;
  const numbers = [...new Set([...dropped, ...negations, ...losses, ...phrases].map(({ number }) => number))];
  return (
    <>
      {!numbers.length && (
        <Notice tone="good">
          No entry, number, name, path or address is lost. Meaning can still shift, so read it through.
        </Notice>
      )}
      {numbers.map((place) => {
        const here = ({ number }: { number: number }) => number === place;
        const [isDropped, negation] = [dropped.some(here), negations.some(here)];
        const [literals, words] = [losses.filter(here), phrases.filter(here)];
        return (
          <Notice key={place} tone="warn" action={<Button onClick={() => putBack(place)}>Put back</Button>}>
            {(isDropped || negation || literals.length > 0) && (
              <Loss dropped={isDropped} negation={negation} literals={literals} />
            )}
            {words.length > 0 && (
              <p>
                Words that are gone: <Literals reports={words.map(({ text }) => ({ text, certain: true }))} />
              </p>
            )}
            <p className="wb-small wb-text">{source[place - 1]}</p>
          </Notice>
        );
      })}
      {inventions.length > 0 && (
        <Notice tone="warn">
          Not in the original: <Literals reports={inventions} />
        </Notice>
      )}
      {archived.length > 0 && (
        <p className="wb-dim wb-small">
          The archive will keep {count(archived.length, "original")}, word for word.
        </p>
      )}
    </>
  );
}
