// Writes Python's library twice, precompiled and with only the modules that the package loads:
// without what reads teachers' files, and with it. A third copy, for readers' code, keeps every module.
// Bytecode belongs to one Python version, so Pyodide itself does the compiling.
// node trim.mjs PYODIDE_FOLDER FOLDER_OF_THE_ZIPS
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [stock, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(stock, "pyodide.mjs")).href);
// Only a traceback's carets need each instruction's columns.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: join(folder, "python-files.zip"), env });
pyodide.runPython(`
import sys
import casino_tutor.protocol

casino_tutor.protocol.registry.every_operation()
casino_tutor.protocol.respond({"op": "rules", "rules": "norwegian"})

# Python loads these on first use: text encodings, and what it needs to read a catalogue or
# report an error.
import encodings.cp437, encodings.utf_8_sig, linecache, struct, traceback, warnings

modules = {"python.zip": list(sys.modules.values())}

import encodings.ascii, encodings.cp1252, encodings.latin_1, encodings.utf_16, encodings.utf_16_be
import encodings.utf_16_le, encodings.utf_32, encodings.utf_32_be, encodings.utf_32_le
import io, odf.load, odf.opendocument, odf.table, odf.text, xml.sax.expatreader
from casino_tutor.classroom import files, workbooks

sheet = odf.opendocument.OpenDocumentSpreadsheet()
part = sheet.spreadsheet
for inner in (odf.table.Table(), odf.table.TableRow(), odf.table.TableCell(), odf.text.P(text="a")):
    part.addElement(part := inner)
sheet.write(ods := io.BytesIO())
for data in (ods.getvalue(), workbooks.as_xlsx([{"name": "", "rows": [["a", 1]]}]), b"\\xe5"):
    files.pages(data)
modules["python-files.zip"] = list(sys.modules.values())

import importlib.util, marshal, zipfile

archive = next(path for path in sys.path if path.endswith(".zip"))
for library, loaded in modules.items():
    used = {getattr(module, "__file__", None) or "" for module in loaded}
    method = zipfile.ZIP_DEFLATED if "files" in library else zipfile.ZIP_STORED
    with zipfile.ZipFile(archive) as old, zipfile.ZipFile(library, "w", method) as new:
        for name in sorted(path.removeprefix(archive + "/") for path in used if path.startswith(archive)):
            # Pyodide reads its own docstrings as it starts. All others can go.
            code = compile(old.read(name), name, "exec", optimize=1 if "pyodide" in name else 2)
            unchecked = (1).to_bytes(4, "little") + bytes(8)
            new.writestr(name + "c", importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code))
        for name in old.namelist():
            if name.endswith(".json") or ("files" in library and ".dist-info/" in name):
                new.writestr(name, old.read(name))
`);
for (const name of ["python.zip", "python-files.zip"])
  writeFileSync(join(folder, name), pyodide.FS.readFile(name));

const whole = await loadPyodide({ stdLibURL: join(folder, "python-cells.zip") });
whole.runPython(`
import importlib.util, marshal, sys, zipfile
import casino_tutor.cells, casino_tutor.protocol.operations, encodings.cp437

archive = next(path for path in sys.path if path.endswith(".zip"))
used = {getattr(module, "__file__", None) for module in sys.modules.values()}
with zipfile.ZipFile(archive) as old, zipfile.ZipFile("whole.zip", "w", zipfile.ZIP_DEFLATED) as new:
    for name in old.namelist():
        is_used = f"{archive}/{name}" in used
        if is_used:
            code = compile(old.read(name), f"{archive}/{name}", "exec")
            unchecked = (1).to_bytes(4, "little") + bytes(8)
            new.writestr(name + "c", importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code))
        # The package keeps its source, for a student to read with inspect.
        if not is_used or name.startswith("casino_tutor/"):
            new.writestr(name, old.read(name))
`);
writeFileSync(join(folder, "python-cells.zip"), whole.FS.readFile("whole.zip"));
