import { expect, test } from "vitest";
import { problemsIn } from "../../casino_tutor/web/check-styles.js";

test.each([
  ["[data-menu] nav, nav:has(:target) { display: block }", ":has is not in chrome 98, firefox 98"],
  ["a { --tall: 9svh }", "svh is not in chrome 98, firefox 98"],
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix() is not in safari_ios 15.4"],
  ["@container (width < 9px) { a { top: 0 } }", "@container is not in safari_ios 15.4"],
])("%s is refused, unless it is inside @supports", (style, problem) => {
  expect(problemsIn(style).join()).toContain(problem);
  expect(problemsIn(`@supports (top: 0) { ${style} }`)).toEqual([]);
});
