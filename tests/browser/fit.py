"""Does a board fit the screen?"""

SIZES = [(390, 664), (844, 390), (1024, 768), (1366, 650)]
SMALLEST = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 664}
PROBLEMS = """(board, { smallest, mayScroll }) => {
  const found = [];
  if (mayScroll) board.scrollIntoView({ block: "nearest" });
  else if (scrollY || document.documentElement.scrollHeight > innerHeight) found.push("the page scrolls");
  const bar = document.querySelector(".top")?.getBoundingClientRect().bottom ?? 0;
  const felt = board.querySelector(".ct-felt").getBoundingClientRect();
  const name = (part) => part.dataset.card ?? part.dataset.action ?? part.className;
  const parts = ".ct-prompt, [data-card], .ct-plate, [role=status], .ct-count, .ct-actions button, .ct-tool";
  for (const part of board.querySelectorAll(parts)) {
    const box = part.getBoundingClientRect();
    if (!box.width || !box.height) continue;
    if (box.top < Math.max(bar, 0) - 1 || box.bottom > innerHeight + 1 || box.left < 0 || box.right > innerWidth)
      found.push(`${name(part)} is off the screen`);
    if (part.dataset.card && (box.top < felt.top - 1 || box.bottom > felt.bottom + 1 || box.right > felt.right + 1))
      found.push(`${name(part)} is off the felt`);
    if (!part.matches("button:enabled") || part.closest(".ct-group")) continue;
    if (!part.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2)))
      found.push(`${name(part)} is covered`);
    if (Math.min(box.width, box.height) < smallest) found.push(`${name(part)} is ${Math.round(box.width)} px wide`);
  }
  for (const part of board.querySelectorAll("[role=status], .ct-count .ct-scroll, .ct-plate"))
    if (part.scrollHeight > part.clientHeight + 3 || part.scrollWidth > part.clientWidth + 3)
      found.push(`${part.className} is cut off`);
  return found.map((problem) => `${innerWidth}×${innerHeight} ${board.id}: ${problem}`);
}"""


def problems_now(board, smallest=43.5, may_scroll=False):
    """In a chapter, the page `may_scroll` to the board first."""
    return board.evaluate(PROBLEMS, {"smallest": smallest, "mayScroll": may_scroll})


def problems_at_each_size(boards, smallest=43.5, may_scroll=False):
    """Of every board that the locator finds."""
    page, found = boards.page, []
    before, each = (
        page.viewport_size,
        f"(boards, options) => boards.flatMap((board) => ({PROBLEMS})(board, options))",
    )
    assert boards.count()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found += boards.evaluate_all(each, {"smallest": smallest, "mayScroll": may_scroll})
    page.set_viewport_size(before)
    return found
