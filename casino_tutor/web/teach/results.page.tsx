// The teacher's one tool. The address says which view, and may bring a set, a pupil's scanned code, or a key.
import "./results.css";
import { dayOf } from "../classroom/classes";
import {
  changeSet,
  changeTeacher,
  chosenGroup,
  keptSet,
  receive,
  type Scan,
  setFor,
} from "../classroom/kept";
import { slimWhatIsKept } from "../classroom/slimming";
import { INVITATION } from "../formats/classes";
import { readHandIn } from "../formats/codes";
import { readSet } from "../formats/sets";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { loadCatalogue, showLink } from "../platform/place";
import { _ } from "../platform/text";
import { useOnce } from "../ui/hooks";
import { type PageProps, startWith } from "../ui/page";
import { StatusLine } from "../ui/status";
import { CardSheet } from "./card-sheet";
import { Classes } from "./classes";
import { SeatCodes } from "./seat-codes";
import { Results } from "./set-results";
import { SetWork } from "./set-work";
import { ClassTournament } from "./tournament";
import { addressFor, WithSet } from "./with-set";
import { Worksheet } from "./worksheet";

const view = new URLSearchParams(location.search);

/** They leave the address, so that a key is not projected and a reload adds nothing. */
function takeFromAddress(): Scan | undefined {
  const [, sort, key] = location.hash.match(/^#(key|invitation)=(\w+)/) ?? [];
  if (sort === "key") changeTeacher(store, { key });
  if (sort === "invitation") store.save(INVITATION, { key });
  const scan = readHandIn(location.hash) && receive(store, location.hash);
  const query = scan && keptSet(store, scan.key).set;
  if (key || scan) showLink(query ? addressFor({ key: scan.key, query }) : location.pathname);
  return scan;
}

/** "Teach this lesson": it is the chosen class's own set, and it opens today at the latest. */
function teachLesson() {
  const set = setFor(store, readSet(location.hash), chosenGroup(store));
  if ((keptSet(store, set.key).made ?? "") > dayOf()) changeSet(store, set.key, () => ({ made: dayOf() }));
  showLink(location.pathname + addressFor(set));
}

function TeachersPage({ catalogue, arrived }: PageProps & { arrived?: Scan }) {
  useOnce(() => slimWhatIsKept(store, askEngine));
  const unmarked = _("The pupil’s code is kept in this browser. Open its set’s link here to mark it.");
  return (
    <WithSet page={(set) => <Results {...{ catalogue, set, arrived }} isNew={view.has("teach")} />}>
      {arrived && <StatusLine tone="hint" text={unmarked} />}
      <Classes catalogue={catalogue} />
    </WithSet>
  );
}

startWith(async () => {
  const arrived = takeFromAddress();
  if (view.has("teach")) teachLesson();
  const catalogue = await loadCatalogue();
  if (view.has("set-work")) return <SetWork catalogue={catalogue} />;
  if (view.has("cards")) return <CardSheet id={view.get("cards") ?? ""} />;
  if (view.has("tournament"))
    return <ClassTournament catalogue={catalogue} id={view.get("tournament") ?? ""} />;
  const Paperwork = view.has("codes") ? SeatCodes : view.has("worksheet") && Worksheet;
  if (Paperwork) return <WithSet page={(set) => <Paperwork catalogue={catalogue} set={set} />} />;
  return <TeachersPage catalogue={catalogue} arrived={arrived} />;
});
