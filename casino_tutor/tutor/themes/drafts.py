"""A rough draft of a position for each theme.

Links name this generator by version, so a change that alters any puzzle needs a new version.
"""

from collections.abc import Callable

from ...engine import DECK, Card, Dice, Move, Rules
from ...formats.puzzles import PuzzleRecord, position_of
from ...formats.sets import TOP_LEVEL


class OutOfCards(Exception):
    """The draft wanted a card that is already in use."""


class Draft:
    """Plants the theme's idea, then adds chance cards. The generator judges the result."""

    def __init__(self, rules: Rules, level: int, dice: Dice) -> None:
        self.rules, self.level, self.dice = rules, level, dice
        self.is_top = level == TOP_LEVEL
        self.deck = dice.shuffled(DECK)
        self.hand: list[Card] = []
        self.table: list[str] = []

    def draw(self, wanted: Callable[[Card], object] = bool) -> Card:
        card = next(filter(wanted, self.deck), None)
        if card is None:
            raise OutOfCards
        self.deck.remove(card)
        return card

    def rank(self, rank: int) -> Card:
        return self.draw(lambda card: card.rank == rank <= self.rules.top_number)

    def collector(self, wanted: Callable[[Card], object] = bool, least: int = 4) -> int:
        """Put a card that captures a number in the hand, and give that number."""
        takes = self.rules.takes
        self.hand.append(self.draw(lambda c: max(takes[c], default=0) >= least and wanted(c)))
        return takes[self.hand[-1]][-1]

    def adding_to(self, total: int, count: int) -> list[Card]:
        cuts = sorted(self.dice.shuffled(range(1, total))[: count - 1])
        return [self.rank(high - low) for low, high in zip([0, *cuts], [*cuts, total], strict=True)]

    def lay_sum(self, total: int, least: int = 1) -> None:
        count = self.dice.between(least, max(least, 2 + self.level // 2))
        self.table += map(str, self.adding_to(total, count))

    def lay_build(self, total: int, owner: int) -> None:
        if total < 2:
            raise OutOfCards
        self.table.append(f"[{'+'.join(map(str, self.adding_to(total, 2)))}]@{owner}")

    def lay_decoys(self) -> None:
        """Matches for the building card. Small hands have few other moves to tempt with."""
        for _ in range(self.dice.between(0, 3) * (self.level > 3)):
            self.table.append(str(self.rank(self.hand[-1].rank)))

    def finish(self, goal: str, extra_piles: bool = True) -> PuzzleRecord:
        level, dice = self.level, self.dice
        size = min(self.rules.hand_size, dice.between(2 + level // 4, 2 + level // 2))
        self.hand += [self.draw() for _ in range(size - len(self.hand))]
        highest = dice.pick((6, 9, 13, 13)) if level > 2 else 13
        for _ in range(dice.between(1, level + 2) * extra_piles):
            if len(self.table) < min(level + 4, 8):
                self.table.append(str(self.draw(lambda card: card.rank <= highest)))
        hand, table = (
            " ".join(map(str, dice.shuffled(self.hand))),
            " ".join(dice.shuffled(self.table)),
        )
        return PuzzleRecord(goal=goal, hand=hand, table=table, rules=str(self.rules))

    def last_deal(self, other: list[Card]) -> PuzzleRecord:
        """The cards that are not in play have been shared about evenly."""
        shown = {*self.table, *map(str, self.hand + other)}
        gone = [card for card in DECK if str(card) not in shown]
        return PuzzleRecord(
            goal="endgame",
            hand=" ".join(map(str, self.hand)),
            table=" ".join(self.table),
            rules=str(self.rules),
            other=" ".join(map(str, other)),
            cards=len(gone) // 2 + self.dice.between(-2, 2),
            spades=sum(card.suit == "S" for card in gone) // 2 + self.dice.between(0, 1),
            last=self.dice.between(0, 1),
        )

    def capturing(self, total: int, least: int = 1, groups: int = 1) -> PuzzleRecord:
        for _ in range(self.dice.between(groups, max(groups, (self.level + 1) // 2))):
            self.lay_sum(total, least)
        return self.finish("capture" if self.level == 1 else "most-cards")


def sums(draft: Draft) -> PuzzleRecord:
    return draft.capturing(draft.collector(), least=2)


def groups(draft: Draft) -> PuzzleRecord:
    return draft.capturing(draft.collector(), groups=2)


def points(draft: Draft) -> PuzzleRecord:
    prize = draft.draw(lambda card: draft.rules.points[card] and card.rank <= 10)
    total = draft.collector(least=min(prize.rank + 1, draft.rules.top_build))
    draft.table.append(str(prize))
    if total > prize.rank:
        draft.lay_sum(total - prize.rank)
    return draft.finish("most-points")


def sweeps(draft: Draft) -> PuzzleRecord:
    total = draft.collector()
    for _ in range(draft.dice.between(1, 1 + draft.level * 2 // 3)):
        draft.lay_sum(total, 2 - (draft.level > 1))
    return draft.finish("sweep", extra_piles=False)


def is_special(rules: Rules, card: Card) -> bool:
    return rules.takes[card] not in ((), (card.rank,))


def special_cards(draft: Draft) -> PuzzleRecord:
    return draft.capturing(draft.collector(lambda card: is_special(draft.rules, card)), 2)


def faces(draft: Draft) -> PuzzleRecord:
    if draft.rules.numbered_courts:
        return draft.capturing(draft.collector(lambda card: card.rank > 10))
    face = draft.draw(lambda card: card.rank > 10)
    draft.hand.append(face)
    for _ in range(draft.dice.between(1, 2)):
        draft.table.append(str(draft.draw(lambda card: card.rank == face.rank)))
    return draft.finish(f"capture {draft.table[0]}")


def builds(draft: Draft) -> PuzzleRecord:
    total = draft.collector()
    played, base = draft.adding_to(total, 2)
    draft.hand.append(played)
    draft.table.append(str(base))
    draft.lay_decoys()
    return draft.finish("build" if draft.level < 3 else f"build {total}")


def doubles(draft: Draft) -> PuzzleRecord:
    total = draft.collector(lambda card: not is_special(draft.rules, card), least=2)
    on_build = draft.level > 2 and draft.dice.random() < 0.5
    if on_build or draft.rules.locked_doubles:
        draft.hand.append(draft.rank(total))
    if on_build:
        draft.lay_build(total, draft.dice.between(1, 2))
    else:
        draft.table.append(str(draft.rank(total)))
    return draft.finish("double")


def compound(draft: Draft) -> PuzzleRecord:
    total = draft.collector(lambda card: card.rank > 1)
    played, *rest = draft.adding_to(total, draft.dice.between(1, 2))
    draft.hand.append(played)
    draft.table += map(str, rest)
    if draft.dice.random() < 0.4:
        draft.lay_build(total, draft.dice.between(1, 2))
    else:
        draft.lay_sum(total)
    return draft.finish("compound")


def steals(draft: Draft) -> PuzzleRecord:
    total = draft.collector()
    draft.hand.append(draft.draw(lambda card: card.rank <= total - 2))
    draft.lay_build(total - draft.hand[-1].rank, 2)
    draft.lay_decoys()
    if draft.level == 5 and draft.rules.compound_builds:
        draft.lay_build(total, 2)
    return draft.finish("steal")


def take_builds(draft: Draft) -> PuzzleRecord:
    total = draft.collector()
    draft.lay_build(total, draft.dice.between(1, 2))
    return draft.capturing(total) if draft.level > 1 else draft.finish("capture")


def every_capture(draft: Draft) -> PuzzleRecord:
    return {**draft.capturing(draft.collector()), "goal": "every-capture"}


def safe_trails(draft: Draft) -> PuzzleRecord:
    count = draft.dice.between(1 + draft.level // 3, draft.level + 2)
    highest = draft.dice.between(4, 13 - draft.level)
    draft.table += [str(draft.draw(lambda card: card.rank <= highest)) for _ in range(count)]
    return draft.finish("safe-trail", extra_piles=False)


def legal(draft: Draft) -> PuzzleRecord:
    """A move whose sums work, in a position that may forbid it for another reason."""
    dice, rules = draft.dice, draft.rules
    total = draft.collector()
    if rules.building and dice.random() < 0.6:
        draft.lay_build(dice.between(3, total), dice.between(1, 2))
    record = draft.capturing(total)
    position = position_of(record)
    for _ in range(40):
        card = dice.pick(position.hand)
        piles = tuple(dice.shuffled(position.table)[: dice.between(1, 3)])
        value = sum(pile.value for pile in piles)
        if value in (card.rank, *rules.takes[card]) or (
            value % total == 0 and card == draft.hand[0]
        ):
            move = Move("capture", card, piles)
        elif rules.building and value + card.rank <= rules.top_build and dice.random() < 0.3:
            move = Move("build", card, piles, value + card.rank)
        else:
            continue
        if not position.is_legal(move) or dice.random() < 0.25:
            return {**record, "goal": "legal", "move": str(move), "options": draft.level + 1}
    raise OutOfCards


def scoring(draft: Draft) -> PuzzleRecord:
    dice, level = draft.dice, draft.level
    pile = " ".join(map(str, draft.deck[: dice.between(4 + 3 * level, 8 + 5 * level)]))
    sweeps = dice.between(0, level // 2) * draft.rules.sweeps
    return PuzzleRecord(
        goal="score", rules=str(draft.rules), pile=pile, sweeps=sweeps, last=dice.between(0, 1)
    )


def endgames(draft: Draft) -> PuzzleRecord:
    dice = draft.dice
    size = min(draft.rules.hand_size, 2 + (draft.level > 2 and dice.random() < 0.5))
    draft.hand += [draft.draw() for _ in range(size)]
    other = [draft.draw() for _ in range(size - dice.between(0, 1))]
    highest = 13 if draft.level < 3 else dice.pick((7, 10, 13))
    count = dice.between(1 + (draft.level > 1), draft.level + (size == 2) - 2 * (draft.level > 3))
    if draft.level > 3:  # a card with several captures, so that there is something to choose
        for _ in range(2):
            draft.lay_sum(max(draft.rules.takes[draft.hand[0]], default=2))
    draft.table += [str(draft.draw(lambda c: c.rank <= highest)) for _ in range(count)]
    del draft.table[7:]
    return draft.last_deal(other)
