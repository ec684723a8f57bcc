import { number, sum } from "../ui";
import { dayId, dayName } from "./days";
import "./day-chart.css";

export interface Series {
  name: string;
  /** One of those in `day-chart.css`. */
  colour: string;
  /** One for each day. */
  values: number[];
}

interface ChartProps {
  label: string;
  days: Date[];
  series: Series[];
  /** What the legend says while there is nothing to draw. */
  empty: string;
  /** Where it is given, the other days fade. */
  isPicked?(day: string): boolean;
  onPick?(day: string): void;
}

const HEIGHT = 100;
const BAR = 0.72;
// A small day beside a large one must still be seen.
const LEAST_HEIGHT = 3;

const short = new Intl.NumberFormat("en", { notation: "compact" }).format;

/** Stacked bars, one for each day. A screen reader gets the same figures as a table. */
export function DayChart({ label, days, series, empty, isPicked, onPick }: ChartProps) {
  const columns = days.map((day, index) => {
    const parts = series.map(({ name, colour, values }) => ({ name, colour, value: values[index] ?? 0 }));
    return { day, index, parts, total: sum(parts.map(({ value }) => value)) };
  });
  const busy = columns.filter(({ total }) => total);
  const most = Math.max(0, ...busy.map(({ total }) => total));
  return (
    <div className="wb-chart wb-small">
      <div className="wb-chart-plot" aria-hidden="true">
        <span className="wb-chart-scale">{most ? short(most) : ""}</span>
        <svg viewBox={`0 0 ${days.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          {busy.map(({ day, index, parts, total }) => {
            const unit = Math.max(HEIGHT / most, LEAST_HEIGHT / total);
            const present = parts.filter(({ value }) => value);
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard picks a day in History's filter.
              <g
                key={dayId(day)}
                data-day={dayId(day)}
                data-picked={isPicked?.(dayId(day))}
                cursor={onPick && "pointer"}
                onClick={() => onPick?.(dayId(day))}
              >
                <title>
                  {[dayName(day), ...present.map(({ name, value }) => `${name}: ${number(value)}`)].join(
                    "\n",
                  )}
                </title>
                <rect className="wb-chart-day" x={index} width={1} height={HEIGHT} />
                {present.map(({ colour, value }, place) => (
                  <rect
                    key={colour}
                    data-colour={colour}
                    x={index + (1 - BAR) / 2}
                    y={HEIGHT - unit * sum(present.slice(0, place + 1).map((part) => part.value))}
                    width={BAR}
                    height={unit * value}
                  />
                ))}
              </g>
            );
          })}
        </svg>
        <div className="wb-chart-dates">
          <span>{days[0] && dayName(days[0])}</span>
          <span>Today</span>
        </div>
      </div>
      <ul className="wb-chart-legend">
        {!most && <li className="wb-dim">{empty}</li>}
        {series
          .filter(({ values }) => sum(values))
          .map(({ name, colour, values }) => (
            <li key={name} className="wb-row wb-tight">
              <span className="wb-dot" data-colour={colour} />
              <span className="wb-dim wb-grow">{name}</span> {short(sum(values))}
            </li>
          ))}
      </ul>
      <div className="wb-chart-table">
        <table aria-label={label}>
          <tbody>
            <tr>
              {["Day", ...series.map(({ name }) => name)].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
            {busy.map(({ day, parts }) => (
              <tr key={dayId(day)}>
                <th scope="row">{dayName(day)}</th>
                {parts.map(({ name, value }) => (
                  <td key={name}>{number(value)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
