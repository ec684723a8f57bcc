const PATHS = {
  alert: "M8 2.2 14.2 13.3H1.8ZM8 6.5v3M8 11.4v.1",
  chat: "M2.5 3h11v8h-6l-3 2.5V11h-2Z",
  check: "m3 8.5 3.2 3.2L13 4.5",
  clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM8 5v3.2l2 1.3",
  close: "m4 4 8 8M12 4l-8 8",
  down: "M3.5 6 8 10.5 12.5 6",
  file: "M4 2h5l3.5 3.5V14H4ZM9 2v3.5h3.5",
  folder: "M2 3.5h4.2L7.7 5H14v7.5H2Z",
  inbox: "M2 9 4 3h8l2 6v4H2ZM2 9h3.5l1 1.7h3l1-1.7H14",
  link: "m6.5 9.5 3-3M7 4.5l1.2-1.2a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  next: "M6 3.5 10.5 8 6 12.5",
  pin: "M5.5 2h5M6.3 2v4L4 9.5h8L9.7 6V2M8 9.5V14",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3 14 14",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="wb-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
