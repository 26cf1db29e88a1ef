// Fails if a style sheet needs something that a browser in the teachers' table lacks.
// Put such a style inside `@supports`, or list it here if the page is sound without it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import compatibility from "@mdn/browser-compat-data" with { type: "json" };
import { parse, walk } from "css-tree";

const ONLY_POLISH = `accent-color color-scheme contain-intrinsic-size content-visibility font-variant-emoji
  forced-color-adjust overscroll-behavior print-color-adjust rotate scale scrollbar-width translate user-select
  @page @property -webkit-tap-highlight-color`.split(/\s+/);

const here = fileURLToPath(new URL(".", import.meta.url));
const table = readFileSync(join(here, "../../book/teach/publishing.md"), "utf8");
const [, safari, chrome, firefox] = table.match(/\| ([\d.]+) \| (\d+) \| (\d+) \|/) ?? [];
const OLDEST = { safari_ios: safari, chrome, firefox };
const { css } = compatibility;

const unitNamed = (/** @type {string} */ unit) =>
  css.types.length[
    {
      s: "viewport_percentage_units_small",
      l: "viewport_percentage_units_large",
      d: "viewport_percentage_units_dynamic",
    }[unit.match(/^([sld])v/)?.[1]] ?? (unit.startsWith("cq") ? "container_query_length_units" : unit)
  ];

/** A node's name, and its entry in MDN's data. @param {import("css-tree").CssNode} node */
function featureOf(node) {
  const name = node.property ?? node.unit ?? node.name;
  if (node.type.startsWith("Pseudo")) return [`:${name}`, css.selectors[name]];
  if (node.type === "Declaration") return [name, css.properties[name]];
  if (node.type === "Atrule") return [`@${name}`, css["at-rules"][name]];
  if (node.type === "Dimension") return [name, unitNamed(name)];
  if (node.type === "Function") return [`${name}()`, css.types.color[name] ?? css.types[name]];
  return node.type === "NestingSelector" ? ["&", css.selectors.nesting] : [];
}

const lacking = (feature) =>
  Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const has = ({ version_added: since, prefix, alternative_name, flags }) =>
      since && !(prefix || alternative_name || flags) && Number(since.replace("≤", "")) <= Number(oldest);
    return [feature.__compat.support[browser]].flat().some(has) ? [] : `${browser} ${oldest}`;
  });

/** @param {string} text */
export function problemsIn(text) {
  const found = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), (node) => {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const [name, feature] = featureOf(node);
    const browsers = feature?.__compat && !ONLY_POLISH.includes(name) ? lacking(feature) : [];
    if (browsers.length) found.push(`${node.loc.start.line}: ${name} is not in ${browsers.join(", ")}`);
  });
  return found;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const path of readdirSync(here, { recursive: true, encoding: "utf8" }))
    if (path.endsWith(".css") && !path.startsWith("dist"))
      for (const problem of problemsIn(readFileSync(join(here, path), "utf8"))) {
        console.error(`${path}:${problem}`);
        process.exitCode = 1;
      }
