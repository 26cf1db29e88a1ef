"""A chapter's cells as a page to read: code that stays out of the way, and one board for a section's puzzles."""

import re
from collections import Counter
from html import escape
from zlib import crc32

from bs4 import BeautifulSoup, Tag

from ..text import _

# Keywords, strings, numbers and comments. Marking every name too would add thousands of elements.
_COLOURED = re.compile("(?:k[nc]?|ow|s[12ade]?|m[if]|c1|nf)")


def parsed(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def _mark_cells(page: BeautifulSoup) -> None:
    """A cell is named by its code, so that a reader's edit finds it again when other cells come and go."""
    seen = Counter[int]()
    for number, cell in enumerate(page.select(".cell:has(> .cell_input)"), 1):
        (code,) = cell.select(".cell_input pre")
        for part in code.select("span"):
            if not _COLOURED.fullmatch(" ".join(part.get_attribute_list("class"))):
                part.unwrap()
        checksum = crc32(code.get_text().strip().encode())
        seen[checksum] += 1
        shown = " data-open" * ("tag_show-code" in cell.get_attribute_list("class"))
        marked = parsed(
            f'<div data-cell="{checksum:x}-{seen[checksum]}" data-number="{number}"{shown}>'
            '<div class="cell_input"></div><div data-output><div class="cell_output"></div></div></div>'
        )
        marked.select(".cell_input")[0].append(code)
        for output in cell.select(".cell_output"):
            marked.select(".cell_output")[0].extend(list(output.children))
        cell.replace_with(marked)


def _share_a_board(cells: list[Tag]) -> None:
    """They gather where the last one stood, after everything that they need has been taught."""
    boards = [cell.select(".ct-board")[0] for cell in cells]
    names = (escape(board.select(".ct-title")[0].get_text()) for board in boards)
    links = "".join(
        f'<a href="#{board["id"]}" aria-label="{number}. {name}">{number}</a>'
        for number, (board, name) in enumerate(zip(boards, names, strict=True), 1)
    )
    title = escape(_("Your turn"))
    strip = f'<div class="ct-strip" role="group" aria-label="{title}"><b>{title}</b>{links}</div>'
    (holder,) = parsed(f'<div class="ct-puzzles">{strip * (len(cells) > 1)}</div>').select(
        ".ct-puzzles"
    )
    cells[-1].insert_after(holder)
    holder.extend(cells)
    cells[0]["data-current"] = ""


def _gather_puzzles(page: BeautifulSoup) -> None:
    """By each h2, or else the whole page. A week's plans have a lesson under each, so they go by h3."""
    sections: dict[int, list[Tag]] = {}
    is_plan = bool(page.select("[data-casino-set]"))
    for cell in page.select("[data-cell]:not([data-open]):has(.ct-board[id])"):
        section = cell.find_parents("section")[-3 if is_plan else -2 :][0]
        sections.setdefault(id(section), []).append(cell)
    for cells in sections.values():
        _share_a_board(cells)


def _fold_lessons(page: BeautifulSoup) -> None:
    """A teacher wants one lesson at a time. Its buttons stay in view."""
    title = _("The plan")
    for cell in page.select("section section > [data-cell]:has([data-casino-set])"):
        if plan := list(cell.find_next_siblings()):
            (fold,) = parsed(f"<details><summary>{escape(title)}</summary></details>").select(
                "details"
            )
            cell.insert_after(fold)
            fold.extend(plan)


def laid_out(body: str) -> BeautifulSoup:
    page = parsed(body)
    _mark_cells(page)
    _gather_puzzles(page)
    _fold_lessons(page)
    return page
