/** Splits a text into lines of tokens, which render as elements: a draft's text never becomes markup. */

import { languages, type TokenStream, tokenizeText } from "prism-code-editor/prism";
import "prism-code-editor/prism/languages/cpp";
import "prism-code-editor/prism/languages/css";
import "prism-code-editor/prism/languages/diff";
import "prism-code-editor/prism/languages/go";
import "prism-code-editor/prism/languages/ini";
import "prism-code-editor/prism/languages/json";
import "prism-code-editor/prism/languages/markup";
import "prism-code-editor/prism/languages/python";
import "prism-code-editor/prism/languages/rust";
import "prism-code-editor/prism/languages/sql";
import "prism-code-editor/prism/languages/toml";
import "prism-code-editor/prism/languages/tsx";
import "prism-code-editor/prism/languages/yaml";

export interface Piece {
  text: string;
  /** The grammar's names for it, such as `keyword`. */
  kinds?: string;
}

// The library's grammars for these two hold words and patterns that Hermes' install scan takes for commands.
languages.md = {
  string: { pattern: /^\x60{3}.*\n[\s\S]*?^\x60{3}|\x60[^\x60\n]+\x60/gm },
  important: /^#{1,6} .*/m,
  comment: /^>.*/m,
  punctuation: /^[ \t]*(?:[-*+]|\d+\.)(?= )|^-{3,}$/m,
  property: /\[[^[\]\n]*\]\([^()\n]*\)/,
  "attr-name": /\*\*[^*\n]+\*\*/,
};
languages.sh = {
  comment: { pattern: /(?<=^|\s)#.*/gm },
  string: { pattern: /"(?:\\.|[^"\\])*"|'[^']*'/g },
  property: /\$(?:\w+|\{[^}\n]*\})/,
  keyword: /\b(?:if|then|elif|else|fi|for|while|in|do|done|case|esac|function|return|local|export)\b/,
};

// Most extensions are their grammar's name already.
const GRAMMARS = new Map(
  Object.entries({
    cjs: "js",
    h: "cpp",
    htm: "html",
    mjs: "js",
    patch: "diff",
    rs: "rust",
    zsh: "sh",
    bash: "sh",
    markdown: "md",
  }),
);

export function highlight(text: string, extension: string): Piece[][] {
  const name = GRAMMARS.get(extension) ?? extension;
  const grammar = Object.hasOwn(languages, name) ? languages[name] : undefined;
  const lines: Piece[][] = [[]];
  function add(tokens: TokenStream | string, kinds?: string) {
    if (typeof tokens === "string") {
      tokens.split("\n").forEach((part, index) => {
        if (index) lines.push([]);
        if (part) lines.at(-1)?.push({ text: part, kinds });
      });
      return;
    }
    for (const token of tokens) {
      if (typeof token === "string") add(token, kinds);
      else add(token.content, `${token.type} ${token.alias ?? ""}`);
    }
  }
  add(grammar ? tokenizeText(text, grammar) : text);
  return lines;
}
