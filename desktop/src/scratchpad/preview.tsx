import { useMemo } from "react";
import { useRead } from "../api/hooks";
import { Loaded } from "../ui";
import { type DraftRef, extensionOf } from "./drafts";

const MARKDOWN = ["md", "markdown"];
export const PREVIEWED = ["html", "htm", "svg", ...MARKDOWN];

const READING_STYLE = `<style>
  body { max-width: 70ch; margin: 24px; font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
  pre { padding: 10px; overflow: auto }
  pre, code { background: #f2f2f4 }
  blockquote { margin-left: 0; padding-left: 14px; border-left: 3px solid #ccc }
  table { border-collapse: collapse }
  td, th { padding: 4px 10px; border: 1px solid #ccc }
</style>`;

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src data:; font-src data:";
// Chromium connects to these elements' addresses before it asks the policy whether it may load them.
const CONNECTING = "link, base, meta[http-equiv], iframe, frame, object, embed, template";

export function Preview({ draft, text, unsaved }: { draft: DraftRef; text: string; unsaved: boolean }) {
  const markdown = MARKDOWN.includes(extensionOf(draft.name));
  const rendered = useRead("/scratch/markdown", draft, { enabled: markdown });
  if (!markdown) return <InertPage name={draft.name} html={text} />;
  const note = unsaved ? "This is the saved version, without your edit." : "";
  return (
    <Loaded reading={rendered}>
      {({ html }) => <InertPage name={draft.name} html={READING_STYLE + html} note={note} />}
    </Loaded>
  );
}

/** A draft as a page that makes no request. Scripts don't run, since no policy keeps one from connecting. */
function InertPage({ name, html, note }: { name: string; html: string; note?: string }) {
  const page = useMemo(() => framed(disconnected(html), name), [html, name]);
  return (
    <>
      <iframe className="wb-preview" title={`Preview of ${name}`} sandbox="" srcDoc={page} />
      <div className="wb-bar wb-small wb-dim">
        Sandboxed: scripts don't run, and nothing loads over the network. {note}
      </div>
    </>
  );
}

/** A policy can't stop its own page from navigating away, but that of the page around it can. */
function framed(html: string, title: string): string {
  const attribute = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return (
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
    "<style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style>" +
    `<iframe title="${attribute(title)}" srcdoc="${attribute(html)}"></iframe>`
  );
}

function disconnected(html: string): string {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const element of page.querySelectorAll(`${CONNECTING}, script`)) element.remove();
  for (const link of page.querySelectorAll("a, area")) {
    for (const attribute of link.attributes) {
      if (attribute.localName === "href" && !attribute.value.startsWith("#")) attribute.value = "#!";
    }
  }
  // Otherwise a link within the page would lead to the host's address.
  page.head.prepend(Object.assign(page.createElement("base"), { href: "about:srcdoc" }));
  return page.documentElement.outerHTML;
}
