// Spreadsheets in and out. Python reads and writes them, so bytes go to and fro as base 64.
import { MAX_SHEET_BYTES, type Page, type Spreadsheet } from "../contract";
import { askEngine } from "../platform/engine";
import { Refused } from "../platform/errors";
import { download } from "../platform/place";
import { _ } from "../platform/text";
import { Button, Row } from "../ui/controls";
import { useStatus } from "../ui/status";

export const SPREADSHEETS = ".csv,.tsv,.txt,.xlsx,.ods";
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export async function pagesOf(file: File): Promise<Page[]> {
  if (file.size > MAX_SHEET_BYTES)
    throw new Refused("file-size", _("This file is larger than 1 MB. Split it into smaller files."));
  const letters = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return (await askEngine("read-file", { base64: btoa(letters.join("")) })).pages;
}

const bytesOf = ({ base64 }: { base64: string }) =>
  Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

interface ExportProps {
  name: string;
  /** A CSV file has only the first. */
  tables: () => Spreadsheet[];
  labels?: [xlsx: string, csv: string];
}

export function Exports({ name, tables, labels = [_("Export for Excel"), _("Export as CSV")] }: ExportProps) {
  const status = useStatus();
  const save = (ending: string, type: string, write: () => Promise<{ base64: string }>) => () =>
    status.guard(async () => {
      status.say(_("Making the file…"));
      download(`${name}.${ending}`, bytesOf(await write()), type);
      status.say();
    });
  return (
    <>
      <Row>
        <Button onClick={save("xlsx", XLSX, () => askEngine("write-xlsx", { tables: tables() }))}>
          {labels[0]}
        </Button>
        <Button onClick={save("csv", "text/csv", () => askEngine("write-csv", { table: tables()[0] }))}>
          {labels[1]}
        </Button>
      </Row>
      {status.line}
    </>
  );
}
