// The stages: their map with her record, or one board of one of them. The address says which, so Back and a reload work.
import "./learn.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { StageOutline } from "../contract";
import { formOf } from "../learner/my-game";
import { backsOf, courseOf, standingIn } from "../learner/stages";
import { PROGRESS } from "../learner/standing";
import { store } from "../platform/device";
import { GAMES } from "../platform/games";
import { loadCourse } from "../platform/place";
import { startCompany } from "../ui/company";
import { useStored } from "../ui/hooks";
import { startWith } from "../ui/page";
import { useMyGame } from "../ui/rules";
import { WhoIsLearning } from "./learners";
import { StageMap } from "./map";
import { HerRecord } from "./record";
import { Stage } from "./stage";

function LearnPage({ course }: { course: StageOutline[] }) {
  const [address, setAddress] = useState(location.hash);
  const stages = useStored(PROGRESS, () => standingIn(store, course));
  useLayoutEffect(() => addEventListener("hashchange", () => setAddress(location.hash)), []);
  const hers = useMyGame();
  const [id, place] = address.slice(1).split("/");
  const stage = stages.find((each) => each.id === id);
  if (!stage)
    return (
      <>
        <WhoIsLearning />
        <StageMap stages={stages} />
        <HerRecord stages={stages} />
      </>
    );
  // From a stage of the other family, which she picked on the map, the way goes on in that family.
  const [path = []] = [formOf(hers), stage.forms[0]]
    .map((form) => courseOf(stages, form, GAMES).path)
    .filter((each) => each.includes(stage));
  const hasBack = backsOf(stages).some(({ part, isEarned }) => isEarned && part === stage.part);
  return (
    <Stage key={id} stage={stage} hasBack={hasBack} following={path[path.indexOf(stage) + 1]} place={place} />
  );
}

startCompany();
startWith(async () => <LearnPage course={await loadCourse()} />);
