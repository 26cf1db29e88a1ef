// Where a pupil comes with her card, or with a unit's link.
import "./join.css";
import { readLink } from "../formats/links";
import { linkedUnit } from "../formats/pupil";
import { loadCatalogue, loadUnit } from "../platform/place";
import { startWith } from "../ui/page";
import { placeSenses, startSenses } from "../ui/senses";
import { ByCard } from "./by-card";
import { ByUnitLink } from "./by-unit-link";

startSenses();
placeSenses(null, "nobody");
startWith(async () => {
  const linked = !location.hash.startsWith("#card=") && readLink(location.hash);
  const catalogue = await loadCatalogue();
  if (!linked) return <ByCard catalogue={catalogue} />;
  return <ByUnitLink catalogue={catalogue} {...linkedUnit(linked)} unit={await loadUnit()} />;
});
