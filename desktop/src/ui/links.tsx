import type { ComponentProps, ReactNode } from "react";
import { openPlace } from "../place";
import { useShell } from "../shell";
import { chatName } from "./format";

export function TextLink({ children, ...props }: ComponentProps<"button">) {
  return (
    <button type="button" className="wb-link" {...props}>
      <u>{children}</u>
    </button>
  );
}

export function ChangeLink({ id, children }: { id: number; children?: ReactNode }) {
  const shell = useShell();
  return (
    <TextLink onClick={() => openPlace(shell, { tab: "history", ref: String(id) })}>
      {children ?? `change ${id}`}
    </TextLink>
  );
}

export function ChatLink({ id, title }: { id: string; title: string | null }) {
  const { openChat } = useShell();
  return (
    <TextLink title="Open the chat" onClick={() => openChat(id)}>
      {chatName(title)}
    </TextLink>
  );
}
