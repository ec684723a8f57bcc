import { useMemo } from "react";

export const PREVIEWED = ["html", "htm", "svg"];

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src data:; font-src data:";
// Chromium connects to these elements' addresses before it asks the policy whether it may load them.
const CONNECTING = "link, base, meta[http-equiv], iframe, frame, object, embed, template";

/** A draft as a page that makes no request. Scripts don't run, since no policy keeps one from connecting. */
export function Preview({ name, html }: { name: string; html: string }) {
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
