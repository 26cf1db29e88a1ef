// Whether this browser can run the card engine, found out before any of it is downloaded.
import { _, sentences } from "./text";

/** Pyodide has static blocks in its classes, which came to Safari in 16.4. */
function readsPyodide() {
  try {
    new Function("class A { static {} }");
  } catch (error) {
    return !(error instanceof SyntaxError); // a host may forbid `Function` itself
  }
  return true;
}

/** A browser that has module workers asks for their `type`. Firefox did not until 114. */
function hasModuleWorkers() {
  let asked = false;
  try {
    new Worker("", {
      get type(): never {
        asked = true;
        throw new Error("no worker is wanted");
      },
    });
  } catch {}
  return asked;
}

const whatStillWorks = () =>
  _("The lessons, stages, rules and ready-made sets still work here. Practice, play and the tools do not.");

export const tooOld = (cause = _("This browser is too old for the game.")) =>
  sentences(cause, _("It needs Safari 16.4, Chrome 112 or Firefox 115."), whatStillWorks());

export function whatTheBrowserLacks() {
  if (typeof WebAssembly === "undefined")
    return sentences(
      _("The game needs WebAssembly, which is switched off in this browser. Lockdown Mode does that."),
      whatStillWorks(),
    );
  return readsPyodide() && hasModuleWorkers() ? "" : tooOld();
}
