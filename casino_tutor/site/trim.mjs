// Rewrites a Python library zip with only the modules that the package loads, precompiled.
// Bytecode belongs to one Python version, so Pyodide itself does the compiling.
// node trim.mjs PYODIDE_FOLDER LIBRARY_ZIP [files]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, library, withFiles] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ stdLibURL: library });
pyodide.runPython(`
import sys
import casino_tutor.protocol

casino_tutor.protocol.respond({"op": "rules", "rules": "norwegian"})

# Python loads these on first use: text encodings, and what it needs to read a catalogue or
# report an error.
import encodings.cp437, encodings.utf_8_sig, linecache, struct, traceback, warnings

if "${withFiles}" == "files":
    import encodings.ascii, encodings.cp1252, encodings.latin_1, encodings.utf_16, encodings.utf_16_be
    import encodings.utf_16_le, encodings.utf_32, io, odf.load, odf.opendocument, xml.sax.expatreader
    from casino_tutor.classroom import files, workbooks

    odf.opendocument.OpenDocumentSpreadsheet().write(ods := io.BytesIO())
    for data in (ods.getvalue(), workbooks.as_xlsx([{"name": "", "rows": [["a", 1]]}]), b"\\xe5"):
        files.pages(data)

used = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]

import importlib.util, marshal, zipfile

archive = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(archive) as old, zipfile.ZipFile("/trimmed.zip", "w", zipfile.ZIP_DEFLATED) as new:
    for name in sorted({path.removeprefix(archive + "/") for path in used if path.startswith(archive)}):
        # Pyodide reads its own docstrings as it starts. All others can go.
        code = compile(old.read(name), name, "exec", optimize=1 if "pyodide" in name else 2)
        unchecked = (1).to_bytes(4, "little") + bytes(8)
        new.writestr(name + "c", importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code))
    for name in old.namelist():
        if name.endswith((".mo", ".json", ".tsv")) or ".dist-info/" in name:
            new.writestr(name, old.read(name))
`);
writeFileSync(library, pyodide.FS.readFile("/trimmed.zip"));
