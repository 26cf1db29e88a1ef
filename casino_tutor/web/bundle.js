// Bundles the JavaScript and CSS into dist/. With --check, fails if dist/ is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const common = /** @type {const} */ ({
  bundle: true,
  minify: true,
  write: false,
  target: "es2021",
  absWorkingDir: here,
  outdir: "dist",
  charset: "utf8",
});
const notice = "/*! Includes uqr, MIT licence: see THIRD-PARTY.txt */";
const results = await Promise.all([
  build({ ...common, format: "iife", entryPoints: ["pages/site.js"], banner: { js: notice } }),
  build({ ...common, format: "iife", entryPoints: ["pages/offline-worker.js"] }),
  build({ ...common, format: "esm", entryPoints: { widget: "board/widget.js", worker: "pages/worker.js" } }),
  build({ ...common, target: "safari15", entryPoints: { board: "board/board.css", site: "pages/site.css" } }),
]);
const files = results.flatMap((result) => result.outputFiles).map((file) => [basename(file.path), file.text]);
files.push(["THIRD-PARTY.txt", `uqr\n\n${readFileSync(`${here}../../node_modules/uqr/LICENSE`, "utf8")}`]);

for (const [name, text] of files) {
  const path = `${here}dist/${name}`;
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) {
    console.error(`${name} is out of date. Run: npm run bundle`);
    process.exitCode = 1;
  }
}
