// The teacher's results. The address may bring a set, a pupil's scanned code, or the class server's key.
import { slimWhatIsKept } from "../classroom/slimming";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import "./results.css";
import { changeTeacher, keptSet, receive, type Scan } from "../classroom/kept";
import type { LiveClass } from "../classroom/live";
import type { LiveRoom } from "../contract";
import { ERASING, GRID } from "../formats/classes";
import { readHandIn } from "../formats/codes";
import { readSet } from "../formats/sets";
import { loadCatalogue, showLink } from "../platform/place";
import { _ } from "../platform/text";
import { PageLink, Row } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import { type PageProps, startWith } from "../ui/page";
import { useStatus } from "../ui/status";
import { BackupReminder } from "./backup";
import { useLiveClass } from "./class-server";
import { KeptSets, resultsLink } from "./kept-list";
import { LineTrouble } from "./live-panel";
import { Results } from "./results";
import { titleOf } from "./set-puzzles";
import { addressFor, WithSet } from "./with-set";

const ROOMS_SHOWN = 8;

/** Both leave the address, so that the key is not projected and a reload adds nothing. */
function takeFromAddress(): Scan | undefined {
  const key = location.hash.match(/^#key=(\w+)/)?.[1];
  if (key) changeTeacher(store, { key });
  const scan = readHandIn(location.hash) && receive(store, location.hash);
  const query = scan && keptSet(store, scan.key).set;
  if (key || scan) showLink(query ? addressFor({ key: scan.key, query }) : location.pathname);
  return scan;
}

/** Sets that pupils have opened from a lesson's link, and that she has not looked at. */
function NewRooms({ live }: { live: LiveClass }) {
  const isNew = ({ set, link }: LiveRoom) => link && !keptSet(store, set).set && !store.load(ERASING, set);
  const newest = () => [...live.rooms.values()].filter(isNew).sort((a, b) => b.opened - a.opened);
  const rooms = useStored([GRID.key, ERASING.key], newest, [live]);
  if (!rooms.length) return null;
  return (
    <>
      <h2>{_("Pupils are working on")}</h2>
      <ul class="ct-sets" data-rooms>
        {rooms.slice(0, ROOMS_SHOWN).map(({ set, link }) => (
          <li key={set}>
            <a href={resultsLink(set, link)} translate={false}>
              {titleOf(readSet(link))}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

function Home({ live, arrived }: { live: LiveClass; arrived?: Scan }) {
  const status = useStatus();
  useOnce(
    () =>
      arrived &&
      status.say(_("The pupil’s code is kept in this browser. Open its set’s link here to mark it."), "hint"),
  );
  return (
    <>
      {status.line}
      <LineTrouble live={live} />
      {live.line === "up" && (
        <p class="ct-live" data-line="up">
          <b>{_("Live")}</b> {_("Give the class a set, and its results arrive by themselves.")}
        </p>
      )}
      <Row>
        <PageLink to="teach/set-work" label={_("Set work")} look="primary" />
        <PageLink to="teach/lesson-sums" label={_("A ready-made lesson")} />
        <PageLink to="teach/classes" label={_("Classes")} />
      </Row>
      <NewRooms live={live} />
      <KeptSets canErase />
      <BackupReminder />
      <h2>{_("Another set")}</h2>
    </>
  );
}

function ResultsPage({ catalogue, arrived }: PageProps & { arrived?: Scan }) {
  const live = useLiveClass();
  useOnce(() => slimWhatIsKept(store, askEngine));
  return (
    <WithSet page={(set) => <Results {...{ catalogue, set, live, arrived }} />}>
      <Home live={live} arrived={arrived} />
    </WithSet>
  );
}

startWith(async () => {
  const arrived = takeFromAddress();
  return <ResultsPage catalogue={await loadCatalogue()} arrived={arrived} />;
});
