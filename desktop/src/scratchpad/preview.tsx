import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { type ApiError, change } from "../api/request";
import { useMount } from "../shell";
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

export function Preview({ draft: { name }, text }: { draft: DraftRef; text: string }) {
  const mount = useMount();
  const markdown = MARKDOWN.includes(extensionOf(name));
  // Not `useRead`: the text on screen may be unsaved, and is too long for an address.
  const { data, error } = useQuery<{ html: string }, ApiError>({
    queryKey: ["workbench", mount.profile, "markdown", text],
    queryFn: () => change(mount, "/scratch/markdown", { text }),
    enabled: markdown,
    networkMode: "always",
    retry: false,
    gcTime: 0,
    placeholderData: (previous) => previous,
  });
  if (!markdown) return <InertPage name={name} html={text} />;
  return (
    <Loaded reading={{ data, error }}>
      {({ html }) => <InertPage name={name} html={READING_STYLE + html} />}
    </Loaded>
  );
}

/** A draft as a page that makes no request. Scripts don't run, since no policy keeps one from connecting. */
function InertPage({ name, html }: { name: string; html: string }) {
  const page = useMemo(() => framed(disconnected(html), name), [html, name]);
  return (
    <>
      <iframe className="wb-preview" title={`Preview of ${name}`} sandbox="" srcDoc={page} />
      <div className="wb-bar wb-small wb-dim">
        Sandboxed: scripts don't run, and nothing loads over the network.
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
