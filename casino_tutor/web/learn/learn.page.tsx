// The stages: their map, or one board of one of them. The address says which, so Back and a reload work.
import "./learn.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { StageOutline } from "../contract";
import { standingIn } from "../learner/stages";
import { PROGRESS } from "../learner/standing";
import { store } from "../platform/device";
import { loadCourse } from "../platform/place";
import { useStored } from "../ui/hooks";
import { startWith } from "../ui/page";
import { StageMap } from "./map";
import { Stage } from "./stage";

function LearnPage({ course }: { course: StageOutline[] }) {
  const [address, setAddress] = useState(location.hash);
  const stages = useStored(PROGRESS, () => standingIn(store, course));
  useLayoutEffect(() => addEventListener("hashchange", () => setAddress(location.hash)), []);
  const [id, place] = address.slice(1).split("/");
  const at = stages.findIndex((stage) => stage.id === id);
  if (at < 0) return <StageMap stages={stages} />;
  return <Stage key={id} stage={stages[at]} following={stages[at + 1]} place={place} />;
}

startWith(async () => <LearnPage course={await loadCourse()} />);
