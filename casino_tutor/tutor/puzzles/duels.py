"""Puzzles of several moves. The other hand is known, and it defends perfectly."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence

from ...engine import Haul, Move, Round
from ...engine.cards import parse_cards, refuse_repeats
from ...engine.duty import stranded
from ...engine.round import Cards, Winnings
from ...formats.inputs import bad_input
from ...formats.puzzles import PuzzleRecord
from ...players import reasons
from ...players.commentary import short, told
from ...players.simple import greedy_move
from ...players.solver import Solver, TooMuchWork
from ...text import N_, _, ngettext, words
from ..attempts import card_attempts, read_attempt
from ..board import views
from ..board.shapes import Attempt, Hint, Step, TableView, Verdict
from ..themes import Theme
from . import levels
from .base import Puzzle, move_features
from .levels import Features

MAX_PILES = 8
MAX_TURNS = 3
_DRAFT_WORK = 12_000


class Duel(Puzzle, ABC):
    """Each kind says what a round is worth to the learner. A right move keeps the best worth."""

    turns: int

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        mine, other = self.position.hand, parse_cards(record.get("other", ""))
        self.other = other
        refuse_repeats([*self.position.cards, *other])
        sizes_fit = 0 < len(mine) <= 4 and len(mine) - len(other) in (0, 1)
        if self.position.players != 2 or not sizes_fit or len(self.position.table) > MAX_PILES:
            raise bad_input("duel-size", limit=MAX_PILES)
        if total := stranded(self.position._replace(hand=other, seat=2), None, ()):
            raise bad_input("their-build", total=total)

    @abstractmethod
    def opening(self) -> Round: ...

    @abstractmethod
    def worth(self, round_: Round) -> int: ...

    @abstractmethod
    def is_finished(self, round_: Round) -> bool: ...

    @abstractmethod
    def _praise(self, round_: Round) -> str: ...

    @abstractmethod
    def _setback(self, before: Round, after: Round) -> str: ...

    def _why(self, round_: Round, move: Move) -> str:
        """What a right move gains, against the obvious one. Empty if that is right too."""
        obvious = greedy_move(round_.position)
        after = round_.play(obvious)
        if self.worth(after) == self.worth(round_):
            return ""
        is_open = not self.is_finished(after) and after.position.hand
        reply = self._defence(after) if is_open else None
        answer = _("Then {reply}.", reply=short(reply)) if reply and reply.kind != "trail" else ""
        return words.sentences(
            reasons.obvious_is(obvious), answer, self._setback(round_.play(move), after)
        )

    def _replayed(self, moves: Sequence[str]) -> Round:
        round_ = self.opening()
        for move in moves:
            round_ = round_.play(move)
        if round_.seat != 1 or self.is_finished(round_):
            raise bad_input("not-your-turn")
        return round_

    def right_moves(self, round_: Round) -> list[Move]:
        best = self.worth(round_)
        return [move for move, after in round_.successors() if self.worth(after) == best]

    def _defence(self, round_: Round) -> Move:
        """The strongest reply; among equals, the one that takes most, or else trails lowest."""

        def rank(pair: tuple[Move, Round]) -> tuple[int, int, bool, int]:
            move, after = pair
            taken = len(move.cards) if move.kind == "capture" else 0
            return self.worth(after), -taken, move.kind != "trail", move.card

        return min(round_.successors(), key=rank)[0]

    def _round_view(self, round_: Round) -> TableView:
        theirs = views.open_hand(2, _("Their hand"), round_.hands[1], self.rules)
        return {**views.position_view(round_.view(1).position), "seats": [theirs]}

    def view(self) -> TableView:
        return self._round_view(self.opening())

    def _step(self, round_: Round, move: Move, who: str) -> Step:
        return {
            **views.step_in(round_, move, who),
            "view": self._round_view(round_.play(move)),
        }

    def _turn(self, round_: Round, move: Move) -> tuple[Round, list[Step], list[str]]:
        """Play the learner's move and the reply to it."""
        steps, after = [self._step(round_, move, _("You"))], round_.play(move)
        if self.is_finished(after) or not after.position.hand:
            return after, steps, [str(move)]
        reply = self._defence(after)
        steps.append(self._step(after, reply, _("They reply")))
        return after.play(reply), steps, [str(move), str(reply)]

    def attempts(self, moves: Sequence[str]) -> Iterator[Attempt]:
        return card_attempts(self._replayed(moves).position, self.actions)

    def attempt(self, moves: Sequence[str], attempt: Attempt) -> Verdict:
        round_ = self._replayed(moves)
        move = read_attempt(round_.position, attempt, self.actions)
        if not isinstance(move, Move):
            return move
        after, steps, played = self._turn(round_, move)
        if self.worth(after) < self.worth(round_):
            taken = len(played) > 1 and after.history[-1].move.kind != "trail"
            text = words.sentences(
                _("That is allowed."), steps[-1]["text"] * taken, self._setback(round_, after)
            )
            spoiled = taken and self._walks_into_it(round_, move, after.history[-1].move)
            reply = self._missed(text, "look-ahead", "look-ahead" * spoiled)
        elif self.is_finished(after):
            reply = self._solved(self._praise(after))
        else:
            text = words.sentences(
                self._kept(round_, move), steps[-1]["text"], _("Your turn again.")
            )
            reply = {"verdict": "good", "text": text, "played": played}
        return {**reply, "steps": steps, "move": str(move)}

    def _kept(self, round_: Round, move: Move) -> str:
        """Why a right move works, in few words, since the puzzle goes on."""
        return ""

    def _walks_into_it(self, round_: Round, move: Move, reply: Move) -> bool:
        """Whether the reply used the very card that was played, and a weaker one would have done no harm."""
        others = (later for _reply, later in round_.play(move).successors())
        return move.card in reply.cards and any(
            self.worth(later) >= self.worth(round_) for later in others
        )

    def hints(self, moves: Sequence[str]) -> list[Hint]:
        round_ = self._replayed(moves)
        move = self.right_moves(round_)[0]
        gain = reasons.gain(round_.view().as_scored, move, round_.hands[1])
        return self._move_hints(
            round_.position, move, words.sentences(gain, self._why(round_, move))
        )

    def solutions(self) -> list[str]:
        return [str(move) for move in self.right_moves(self.opening())]

    def reveal(self) -> list[list[Step]]:
        lines = []
        for move in self.right_moves(self.opening()):
            round_, line, _played = self._turn(self.opening(), move)
            while not self.is_finished(round_):
                round_, steps, _played = self._turn(round_, self.right_moves(round_)[0])
                line += steps
            lines.append(line)
        return lines

    def features(self) -> Features:
        return move_features(self.position, self.right_moves(self.opening()), self.turns)


class Plan(Duel):
    """Win something within a number of turns, in the middle of a round."""

    name, details = "win", ("cards", "card", "point", "sweep")
    idea = N_("You cannot get it all at once. Set it up, and check what their cards can do.")
    theme, twin_tries = "builds", 600  # each has to be solved

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        self.turns = record.get("turns", 0)
        self.suits = "prizes" if self.goal.unit == "point" else "none"
        self.known: dict[object, int] = {}
        if not 1 <= self.turns <= min(MAX_TURNS, len(self.position.hand)):
            raise bad_input("plan-turns", limit=MAX_TURNS)
        if not self.worth(self.opening()):
            raise bad_input("not-forced", text=self.goal)

    def _prize(self) -> str:
        _name, cards, number, unit = self.goal
        if unit == "sweep":
            return _("a sweep")
        count = words.card_count if unit == "card" else words.point_count
        return words.cards(cards) if cards else count(number)

    def usual_prompt(self) -> str:
        return ngettext(
            "Win {prize} within {n} turn.",
            "Win {prize} within {n} turns.",
            self.turns,
            prize=self._prize(),
        )

    def needs_an_idea(self, theme: Theme, level: int) -> bool:
        return True  # its draft has made sure of that

    def _likeness(self) -> object:
        return None

    def opening(self) -> Round:
        hands = (self.position.hand, self.other)
        rules = self.rules.replace(last_deal_sweeps=True)  # it has no deck, yet is no last deal
        return Round(rules, 2, 1, hands, self.position.table, (), Winnings(((), ()), (0, 0)))

    def _achieved(self, round_: Round) -> bool:
        pile, sweeps = round_.won.piles[0], round_.won.sweeps[0]
        points = sum(self.rules.points[card] for card in pile) + sweeps
        amount = {"": 0, "card": len(pile), "point": points, "sweep": sweeps}[self.goal.unit]
        return amount >= self.goal.number and set(self.goal.cards) <= set(pile)

    def is_finished(self, round_: Round) -> bool:
        turns_used = len(self.position.hand) - len(round_.hands[0])
        return turns_used == self.turns or self._achieved(round_)

    def worth(self, round_: Round) -> int:
        if self.is_finished(round_):
            return self._achieved(round_)
        key = (round_.hands, round_.table, round_.won)
        if key not in self.known:
            worths = (self.worth(after) for _move, after in round_.successors())
            self.known[key] = any(worths) if round_.seat == 1 else all(worths)
        return self.known[key]

    def _praise(self, round_: Round) -> str:
        turn = round_.history[-1]
        return told(self.position._replace(table=turn.table), turn.move)

    def _setback(self, before: Round, after: Round) -> str:
        return _("Now you cannot be sure of winning {prize} in time.", prize=self._prize())


class Endgame(Duel):
    """The last deal. Only the points that are still open count towards the margin."""

    name = "endgame"
    prompt = N_("This is the last deal. Finish the round as well as it can be done.")
    idea = N_("You know their cards. Who will make the last capture?")
    theme, suits, twin_tries = "endgames", "spades", 0

    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__(record)
        self.turns, self.solver = len(self.position.hand), Solver()
        piles = self._earlier_piles(record.get("cards", 0), record.get("spades", 0))
        self._won = Winnings(piles, (0, 0), 0 if record.get("last") else 1)
        mine, theirs = (sum(self.rules.points[card] for card in pile) for pile in piles)
        self._settled = mine - theirs

    def _earlier_piles(self, cards: int, mine: int) -> tuple[Cards, Cards]:
        """The learner has taken so many `cards`, with so many spades."""
        gone = [card for card in self.position.others if card not in self.other]
        spades = [card for card in gone if card.suit == "S"]
        others = [card for card in gone if card.suit != "S"]
        plain = cards - mine
        if mine > len(spades) or not 0 <= plain <= len(others):
            raise bad_input(
                "earlier-captures",
                gone=len(gone),
                gone_spades=len(spades),
                cards=cards,
                spades=mine,
            )
        return (*spades[:mine], *others[:plain]), (*spades[mine:], *others[plain:])

    def opening(self) -> Round:
        hands = (self.position.hand, self.other)
        dealer = 2 if len(self.other) == len(self.position.hand) else 1
        return Round(self.rules, dealer, 1, hands, self.position.table, (), self._won)

    def is_finished(self, round_: Round) -> bool:
        return round_.is_over

    def worth(self, round_: Round) -> int:
        try:
            return self.solver.value(round_) * (1 if round_.seat == 1 else -1) - self._settled
        except TooMuchWork:
            raise bad_input("endgame-size") from None

    def _cost_of_greed(self) -> int:
        opening = self.opening()
        return self.worth(opening) - self.worth(opening.play(greedy_move(self.position)))

    def fits_level(self, theme: Theme, level: int) -> bool:
        """Cheap tests first. From level 2, the greedy move must be a wrong one."""
        choices = sum(1 for _move in self.position.legal_moves())
        may_fit = levels.fewest_moves(level) <= choices <= 24 and (
            level == 1 or self._cost_of_greed() > 0
        )
        return may_fit and super().fits_level(theme, level)

    def needs_an_idea(self, theme: Theme, level: int) -> bool:
        """The greedy move costs a point that changes sides."""
        self.solver.budget = _DRAFT_WORK
        return self._cost_of_greed() >= 2 and len(self.right_moves(self.opening())) <= 2

    def _round_view(self, round_: Round) -> TableView:
        mine, theirs = (
            {"cards": words.card_count(haul.cards), "spades": words.spade_count(haul.spades)}
            for haul in map(Haul.of, round_.won.piles)
        )
        view = super()._round_view(round_)
        view["seats"][0]["name"] = _("The only unseen cards, so their hand")
        view["note"] = words.sentences(
            _("You have {cards}, {spades}.", **mine),
            _("They have {cards}, {spades}.", **theirs),
            _("You captured last.") if round_.won.last == 0 else _("They captured last."),
        )
        return view

    def _step(self, round_: Round, move: Move, who: str) -> Step:
        step = super()._step(round_, move, who)
        if step.get("sweeps") and not self.rules.last_capture_sweeps:
            plain = round_.position._replace(rules=self.rules.without_sweeps)
            doubt = _("That empties the table. It is a sweep only if another capture follows.")
            del step["sweeps"]
            step.pop("call", "")
            step["text"] = words.sentences(views.step(plain, move, who)["text"], doubt)
        return step

    def _praise(self, round_: Round) -> str:
        first = round_.history[0].move
        why = "" if self.record.get("explanation") else self._kept(self.opening(), first)
        return words.sentences(_("That is the best finish there is."), why)

    def _kept(self, round_: Round, move: Move) -> str:
        obvious = greedy_move(round_.position)
        if self.worth(round_.play(obvious)) == self.worth(round_):
            return ""
        prizes = self._lost(round_.play(move), round_.play(obvious))
        message = N_("“{obvious}” would have cost you {prizes}, and “{move}” does not.")
        return _(message, obvious=short(obvious), prizes=prizes, move=short(move))

    def played_out(self, round_: Round) -> Round:
        """The end, if both sides play their best from here."""
        while not round_.is_over:
            round_ = round_.play(
                self.right_moves(round_)[0] if round_.seat == 1 else self._defence(round_)
            )
        return round_

    @staticmethod
    def margins(end: Round) -> Counter[str]:
        """How far ahead the learner is on each item."""
        mine, theirs = end.score().items
        margins = Counter(mine)
        margins.subtract(theirs)
        return margins

    def _lost(self, better: Round, worse: Round) -> str:
        lost = self.margins(self.played_out(better)) - self.margins(self.played_out(worse))
        return words.all_of(_(words.PRIZES[item]) for item in lost)

    def _setback(self, before: Round, after: Round) -> str:
        prizes = self._lost(before, after)
        return _("If both sides play their best from here, it costs you {prizes}.", prizes=prizes)
