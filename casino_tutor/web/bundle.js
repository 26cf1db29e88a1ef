// Bundles the scripts and styles into dist/. With --check, fails if dist/ is out of date.
// Each `NAME.page.ts` or `.tsx` in a feature's folder becomes one page's script, with its styles.
// A `NAME.part.ts` is the same, but a page fetches it when it is needed.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bookFont } from "./font.js";

/** Every package that is bundled, for its licence. */
const libraries = new Set(["@fontsource/nunito"]);
const here = fileURLToPath(new URL(".", import.meta.url));
const dist = join(here, "dist");

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.\w+$/.test(path));

/** @type {import("esbuild").Plugin} */
const fonts = {
  name: "fonts",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      loader: "file",
      contents: await bookFont(readFileSync(path)),
    })),
};

/** Each script's own source files, by which it is given its messages. @type {Record<string, string[]>} */
const sources = {};

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles, metafile } = await build({
    bundle: true,
    minify: true,
    target: ["es2021", "safari15"],
    absWorkingDir: here,
    outdir: "dist",
    define: { "process.env.NODE_ENV": '"production"' },
    charset: "utf8",
    assetNames: "site/[name]",
    plugins: [fonts],
    ...options,
    metafile: true,
    write: false,
  });
  for (const [path, { inputs }] of Object.entries(metafile.outputs).filter(([path]) => path.endsWith(".js")))
    sources[path.replace("dist/", "")] = Object.keys(inputs).filter(
      (each) => inputs[each].bytesInOutput && /^\w/.test(each),
    );
  for (const path of Object.keys(metafile.inputs))
    for (const [, name] of path.matchAll(/node_modules\/((?:@[^/]+\/)?[^/]+)/g)) libraries.add(name);
  return outputFiles.map((file) => [relative(dist, file.path), file.contents]);
}

const pages = filesIn(here).filter((path) => /\.(page|part)\.tsx?$/.test(path));
// The second line has Chromium compile a script as it arrives, and not in the middle of a move.
const banner = {
  js: "/*! Includes other people's libraries: see THIRD-PARTY.txt */\n//# allFunctionsCalledOnLoad",
};
const licence = (/** @type {string} */ name) => {
  const folder = join(here, "../../node_modules", name);
  const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each)) ?? "LICENSE";
  return `${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
};
const files = [
  // Plain scripts, since modules do not load from a file on disk.
  ...(await bundle({
    format: "iife",
    banner,
    entryPoints: pages.map((path) => ({ in: path, out: `site/${basename(path).split(".")[0]}` })),
  })),
  ...(await bundle({ format: "iife", banner, entryPoints: ["platform/offline-worker.ts"] })),
  ...(await bundle({
    format: "esm",
    entryPoints: {
      widget: "widget.ts",
      "site/worker": "platform/worker.ts",
      "site/cells-worker": "code/cells-worker.ts",
    },
  })),
  [join("site", "THIRD-PARTY.txt"), Buffer.from([...libraries].sort().map(licence).join("\n\n"))],
  ["sources.json", Buffer.from(JSON.stringify(sources))],
];

if (process.argv.includes("--check")) {
  const found = new Map(filesIn(dist).map((path) => [path, readFileSync(join(dist, path))]));
  if (found.size !== files.length || files.some(([path, bytes]) => !found.get(path)?.equals(bytes))) {
    console.error("web/dist is out of date. Run: make bundle");
    process.exitCode = 1;
  }
} else {
  rmSync(dist, { recursive: true, force: true });
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(dist, path)), { recursive: true });
    writeFileSync(join(dist, path), bytes);
  }
}
