// Writes Python's library twice, precompiled and with only the modules that the package loads:
// without what reads teachers' files, and with it.
// Bytecode belongs to one Python version, so Pyodide itself does the compiling.
// node trim.mjs PYODIDE_FOLDER FOLDER_OF_THE_ZIPS
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [stock, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(stock, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ stdLibURL: join(folder, "python-files.zip") });
pyodide.runPython(`
import sys
import casino_tutor.protocol

casino_tutor.protocol.respond({"op": "rules", "rules": "norwegian"})

# Python loads these on first use: text encodings, and what it needs to read a catalogue or
# report an error.
import encodings.cp437, encodings.utf_8_sig, linecache, struct, traceback, warnings

modules = {"python.zip": list(sys.modules.values())}

import encodings.ascii, encodings.cp1252, encodings.latin_1, encodings.utf_16, encodings.utf_16_be
import encodings.utf_16_le, encodings.utf_32, io, odf.load, odf.opendocument, xml.sax.expatreader
from casino_tutor.classroom import files, workbooks

odf.opendocument.OpenDocumentSpreadsheet().write(ods := io.BytesIO())
for data in (ods.getvalue(), workbooks.as_xlsx([{"name": "", "rows": [["a", 1]]}]), b"\\xe5"):
    files.pages(data)
modules["python-files.zip"] = list(sys.modules.values())

import importlib.util, marshal, zipfile

archive = next(path for path in sys.path if path.endswith(".zip"))
for library, loaded in modules.items():
    used = {getattr(module, "__file__", None) or "" for module in loaded}
    with zipfile.ZipFile(archive) as old, zipfile.ZipFile(library, "w", zipfile.ZIP_DEFLATED) as new:
        for name in sorted(path.removeprefix(archive + "/") for path in used if path.startswith(archive)):
            # Pyodide reads its own docstrings as it starts. All others can go.
            code = compile(old.read(name), name, "exec", optimize=1 if "pyodide" in name else 2)
            unchecked = (1).to_bytes(4, "little") + bytes(8)
            new.writestr(name + "c", importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code))
        for name in old.namelist():
            if name.endswith((".json", ".tsv")) or ("files" in library and ".dist-info/" in name):
                new.writestr(name, old.read(name))
`);
for (const name of ["python.zip", "python-files.zip"])
  writeFileSync(join(folder, name), pyodide.FS.readFile(name));
