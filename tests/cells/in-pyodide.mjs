// Runs chapters' cells with the page's own library, and gives the text of each one's output.
// node in-pyodide.mjs PYODIDE_FOLDER LIBRARY < {"chapter": ["code", ...]}
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [stock, stdLibURL] = process.argv.slice(2);
const chapters = JSON.parse(await text(process.stdin));
const { loadPyodide } = await import(pathToFileURL(join(stock, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ stdLibURL });
const { Kernel } = pyodide.pyimport("casino_tutor.cells");

function run(cells) {
  let said = "";
  const hear = (news) => {
    const { kind, text = "" } = JSON.parse(news);
    said += text && kind !== "text" ? `${text}\n` : text;
  };
  const kernel = Kernel(hear, "en", pyodide.toPy({ __name__: "__main__" }));
  return cells.map((code, cell) => {
    said = "";
    kernel.do(JSON.stringify({ kind: "run", cell, code, quiet: false }));
    return said;
  });
}
console.log(
  JSON.stringify(Object.fromEntries(Object.entries(chapters).map(([name, cells]) => [name, run(cells)]))),
);
