// Writes the API types and both bundles. With --check it writes nothing, and fails if one is out of date.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { build } from "esbuild";
import openapiTS, { astToString } from "openapi-typescript";

const BANNER = "/* Written by `npm run build`. The sources are in desktop/src. */";
const SDK = "@hermes/plugin-sdk";
const DESKTOP_IMPORTS = [SDK, "react", "react/jsx-runtime"];
// Older Desktop apps cut the file here.
const DESKTOP_MAX_BYTES = 512 * 1024;

const common = {
  bundle: true,
  write: false,
  metafile: true,
  target: "es2022",
  charset: "utf8",
  banner: { js: BANNER, css: BANNER },
  define: { "process.env.NODE_ENV": '"production"' },
};

async function apiTypes() {
  const schema = JSON.parse(await readFile("docs/openapi.json", "utf8"));
  const options = { defaultNonNullable: false, rootTypes: true, rootTypesNoSchemaPrefix: true };
  return `/* Written by \`npm run build\`, after docs/openapi.json. */\n${astToString(await openapiTS(schema, options))}`;
}

async function bundle(options) {
  const { outputFiles, metafile } = await build({ ...common, outfile: "bundle.js", ...options });
  const text = (extension) => outputFiles.find((file) => file.path.endsWith(extension)).text;
  return { script: text(".js") + (await licences(metafile)), styles: text(".css") };
}

/** The libraries in a bundle ask that their licences go with them. */
async function licences({ inputs }) {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => path.match(/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
  );
  const notices = [...folders].sort().map(async (folder) => {
    const text = await readFile(`${folder}/LICENSE`, "utf8");
    return `\n/* ${folder.replace("node_modules/", "")}\n\n${text.replaceAll("\r", "").trim()}\n*/\n`;
  });
  return (await Promise.all(notices)).join("");
}

function dashboardBundle() {
  return bundle({
    entryPoints: ["desktop/src/hosts/dashboard.tsx"],
    format: "iife",
    alias: {
      react: "./dev/front/dashboard-react.cjs",
      "react/jsx-runtime": "./dev/front/dashboard-react.cjs",
    },
  });
}

/** Desktop loads one file, so a first pass collects the styles and a second puts them inside it. */
async function desktopBundle() {
  const pass = (styles) =>
    bundle({
      entryPoints: ["desktop/src/hosts/desktop.tsx"],
      format: "esm",
      external: DESKTOP_IMPORTS,
      alias: { "@tanstack/react-query": SDK },
      plugins: [stylesModule(styles)],
    });
  const { script } = await pass((await pass("")).styles);
  requireLoadable(script);
  return script;
}

function stylesModule(styles) {
  const contents = `export default \`${styles.replace(/[\\`$]/g, "\\$&")}\``;
  return {
    name: "styles",
    setup(plugin) {
      plugin.onResolve({ filter: /^workbench:styles$/ }, () => ({ path: "styles", namespace: "workbench" }));
      plugin.onLoad({ filter: /^styles$/, namespace: "workbench" }, () => ({ contents }));
    },
  };
}

/** Older loaders find imports with this pattern, in strings and comments too, and reject the unknown ones. */
function requireLoadable(script) {
  for (const found of script.matchAll(/(?:from\s*|import\s*\(\s*|import\s+)['"]([^'"]*)/g)) {
    if (!DESKTOP_IMPORTS.includes(found[1])) {
      const around = script.slice(Math.max(0, found.index - 60), found.index + 40);
      throw new Error(`Older Desktop apps would take this for an import. Reword it:\n${around}`);
    }
  }
  const bytes = Buffer.byteLength(script);
  if (bytes >= DESKTOP_MAX_BYTES) throw new Error(`desktop/plugin.js has ${bytes} bytes, over 512 KiB.`);
}

process.chdir(resolve(import.meta.dirname, "../.."));
const [types, desktop, dashboard] = await Promise.all([apiTypes(), desktopBundle(), dashboardBundle()]);
const files = {
  "desktop/src/api/schema.ts": types,
  "desktop/plugin.js": desktop,
  "dashboard/dist/index.js": dashboard.script,
  "dashboard/dist/style.css": dashboard.styles,
};

for (const [path, text] of Object.entries(files)) {
  if (text === (await readFile(path, "utf8").catch(() => null))) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is out of date. Run \`make generate\` and commit the result.`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
}
