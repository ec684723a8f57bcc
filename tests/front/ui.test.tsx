import { render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { Address } from "../../desktop/src/place";
import { ConfirmButton, characters, Diff, ErrorNotice, matches, Patch, Prose } from "../../desktop/src/ui";
import { mount } from "./mount";

const texts = (container, selector) =>
  [...container.querySelectorAll(selector)].map((node) => node.textContent);

test.each([
  ["Standup is at 09:30 today", "Standup is at 10:00 today", ["09:30"], ["10:00"]],
  ["Meet in the small room.", "Meet in the big library.", ["small room"], ["big library"]],
  ["Vit à Lyon\r\n", "Vit à Genève\n", ["Lyon"], ["Genève"]],
  ["喜欢茶", "喜欢水", ["茶"], ["水"]],
])("a diff marks the words that changed in %j", (before, after, removed, added) => {
  const { container } = render(<Diff before={before} after={after} />);
  expect([texts(container, "del"), texts(container, "ins")]).toEqual([removed, added]);
});

test("a diff folds what is far away and unchanged", () => {
  const lines = Array.from({ length: 40 }, (_, number) => `line ${number}`);
  const { container } = render(
    <Diff before={lines.join("\n")} after={lines.with(20, "line x").join("\n")} />,
  );
  expect(texts(container, "[data-line=gap]")).toEqual(["17 unchanged lines", "16 unchanged lines"]);
});

test("a patch drops its header, but not a removed line that looks like one", () => {
  const { container } = render(<Patch text={"--- a\n+++ b\n@@ -1 +1 @@\n--- old\n+++ new\n"} />);
  expect(texts(container, "[data-line]")).toEqual(["-- old", "++ new"]);
});

test("a message has code spans and no other markup, whatever its words look like", () => {
  const message = "Remove `` `a` <b>b</b> `` or **run** `hermes model` `wb undo 2` after change 3.";
  const { container } = render(<Prose>{message}</Prose>);
  expect(texts(container, "*")).toEqual(["`a` <b>b</b>", "hermes model", "wb undo 2"]);
  expect(container.textContent).toMatch("**run**");
});

test("a step is a button, or else a command for this profile, and the sentence gives neither", async () => {
  const step = (program, command, ...words) => ({
    lead: "Run",
    program,
    command,
    arguments: words,
    flags: {},
  });
  const advice = {
    text: "A draft is called `wb undo 9 --make-room`.",
    steps: [step("wb", "show", "3"), step("hermes", "cron resume", "my job")],
  };
  const { shell } = mount(<ErrorNotice error={{ advice, again() {} }} />, {});
  const button = await screen.findByRole("button");
  screen.getByText("hermes -p default cron resume 'my job'");

  await userEvent.click(button);
  expect(button.textContent).toBe("See change 3");
  expect(shell.address.get()).toEqual({ tab: "history", ref: "3" });
});

test("search ignores case, accents and order, and sizes are Hermes' own", () => {
  expect(matches("Lives in Genève", "geneve LIVES")).toBe(true);
  expect(matches("Lives in Genève", "lives lyon")).toBe(false);
  expect(characters("a🙂")).toBe(2);
});

test("a first click is taken back by Escape or by leaving the button", async () => {
  const onConfirm = vi.fn();
  mount(
    <ConfirmButton confirm="Sure?" onConfirm={onConfirm}>
      Delete
    </ConfirmButton>,
    {},
  );
  const button = await screen.findByText("Delete");

  await userEvent.click(button);
  await userEvent.keyboard("{Escape}");
  await userEvent.click(button);
  await userEvent.click(document.body);
  await userEvent.click(button);
  expect(onConfirm).not.toHaveBeenCalled();

  await waitFor(() => expect(button.hasAttribute("aria-disabled")).toBe(false));
  await userEvent.click(screen.getByText("Sure?"));
  expect(onConfirm).toHaveBeenCalledOnce();
});

test("a few quick changes reach the address at once, and a held key's last one soon after", () => {
  vi.useFakeTimers();
  const write = vi.fn();
  const address = new Address({ read: () => "", write });
  const select = (number) => address.go({ tab: "watch", ref: String(number) }, { replace: true });

  for (const number of [1, 2, 3]) select(number);
  expect(write).toHaveBeenLastCalledWith("tab=watch&ref=3", true);

  for (let number = 4; number <= 300; number++) {
    select(number);
    vi.advanceTimersByTime(33);
  }
  vi.advanceTimersByTime(400);
  expect(write).toHaveBeenLastCalledWith("tab=watch&ref=300", true);
  expect(write.mock.calls.length).toBeLessThan(100);
  vi.useRealTimers();
});
