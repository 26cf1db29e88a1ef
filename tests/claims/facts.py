"""The names that a claim's expression can use. Each is worked out by the engine."""

import re
from functools import cache, cached_property
from itertools import combinations

from casino_tutor.engine import DECK, FORMS, Card, Haul, Move, Pile, Position, Round, Rules, Score
from casino_tutor.engine.cards import parse_cards
from casino_tutor.engine.duty import side_count, side_of
from casino_tutor.engine.moves import read_move
from casino_tutor.formats.puzzles import position_of
from casino_tutor.players.outlook import Outlook
from casino_tutor.studies.habits import HABITS
from casino_tutor.tutor.puzzles import from_record

from . import reading

NAMED = {"ace": "AH", "jack": "JH", "queen": "QH", "king": "KH", "a": "AH", "j": "JH", "q": "QH"}
NAMED |= {"k": "KH", "big casino": "10D", "little casino": "2S"}


def card(name):
    return name if isinstance(name, Card) else Card.parse(NAMED.get(name.lower(), name))


@cache
def _solutions(fields):
    return from_record(dict(fields)).solutions()


@cache
def played_out(rules, players=2, seed=1, script=""):
    """Every state of a round. Without a script, players capture when they can."""
    states, lines = [Round.deal(rules, players, seed)], script.splitlines()
    while not (now := states[-1]).is_over:
        moves = [lines.pop(0).partition("|")[0]] if lines else now.position.captures()
        states.append(now.play(next(iter(moves), None) or next(now.position.legal_moves())))
    return states


class Facts:
    """What is true of a sentence's form and board. Lists are in the order the board has them."""

    def __init__(self, sentence):
        self.sentence, self.board = sentence, sentence.board or {}
        self.rules = Rules.parse(sentence.form)

    def under(self, form):
        return Facts(self.sentence._replace(form=form))

    def with_board(self, **board):
        return Facts(self.sentence._replace(board=board))

    def on(self, name):
        """Another board of the page, by its id or title."""
        page = (s for s in reading.book() if s.page == self.sentence.page and s.field == "title")
        return Facts(next(s for s in page if name in (s.board.get("id"), s.board["title"])))

    def said(self, fragment):
        """The numbers in another sentence: what a story supposes, to compute with."""
        pattern = re.escape(fragment).replace(r"\{\}", r"(\w+)")
        page = [s for s in reading.book() if s.page == self.sentence.page]
        own = self.sentence
        page.sort(
            key=lambda s: ((s.field == "prose") != (own.field == "prose"), s.board != own.board)
        )
        found = next(match for s in page if (match := re.search(pattern, s.text)))
        numbers = [int(reading.value(written)) for written in found.groups()]
        return numbers if len(numbers) > 1 else numbers[0]

    # The form

    deck = Haul.of(DECK)

    def takes(self, name):
        """What a card captures from the hand: a set, if the player may choose."""
        values = self.rules.takes[card(name)]
        return values[0] if len(values) == 1 else set(values)

    def lies(self, name):
        """What a card counts on the table."""
        return Pile.parse(str(card(name))).value if self.rules.takes[card(name)] else None

    def scores(self, name):
        return self.rules.points[card(name)]

    def at(self, hand, table="", players=None):
        return Position.parse(hand, table, self.rules, players)

    def legal(self, hand, table, move, players=None):
        return self.at(hand, table, players).is_legal(move)

    def count(self, *hauls):
        return Score.of(hauls, self.rules).totals

    def round_of(self, players=2):
        return played_out(self.rules, players)

    def deals(self, players=2):
        return len({len(state.stock) for state in self.round_of(players)})

    def ending(self, hand, table, move):
        """The score of a round whose only capture is this last move."""
        last = self.at(hand, table)
        state = self.opening._replace(hands=(last.hand, ()), table=last.table, stock=())
        return state.play(move).score()

    @property
    def opening(self):
        return self.round_of(self.rules.seats(None))[0]

    @property
    def per_turn(self):
        """How many hand cards a turn uses."""
        before, after = self.round_of(self.rules.seats(None))[:2]
        return len(before.hands[0]) - len(after.hands[0])

    @property
    def per_sweep(self):
        return self.at("9H", "9C").points("9H takes 9C")

    @property
    def per_build(self):
        """The most table cards that a new build can start on, out of three that would fit."""
        moves = self.at("AH 10C", "9D 4H 5C").legal_moves()
        return max(len(move.piles) for move in moves if move.kind == "build")

    @property
    def builds_each(self):
        return 1 + self.legal("2H 7C 9S", "[6D+3C]@1 5S", "2H builds 7 with 5S")

    @property
    def specials(self):
        """The cards that have another value in the hand."""
        return [each for each in DECK if self.takes(each) != self.lies(each)]

    @property
    def odd_sizes(self):
        """How many of three matches a face card can take, with `face_capture=odd`."""
        position = self.under("american,face_capture=odd").at("JH", "JS JD JC")
        return {len(move.piles) for move in position.captures()}

    @property
    def americans(self):
        return [self.under(form) for form, rules in FORMS.items() if rules.compound_builds]

    def printed(self, pattern):
        """A number in the page's stored outputs, which nbval holds to the engine."""
        source = (reading.BOOK / f"{self.sentence.page}.ipynb").read_text("utf-8")
        return int(re.search(pattern, source)[1])

    # The studies

    @property
    def habits(self):
        """Those that the page plots."""
        source = (reading.BOOK / f"{self.sentence.page}.ipynb").read_text("utf-8")
        return re.findall(r'habit_plot\(\\"([\w-]+)', source)

    @property
    def piles_checked(self):
        """The biggest table that the "leave-no-sweep" habit notices a sweep on."""

        def notices(size):
            now = self.at("AS", " ".join(["AH", "AD", "AC", "2C", "2H", "2D"][: size - 1]))
            state = self.opening._replace(hands=(now.hand, ()), table=now.table)
            return HABITS["leave-no-sweep"](Outlook(state.view()), now.parse_move("AS trails"))

        return max(filter(notices, range(1, 8)))

    # Four players, as seat 1 sees them

    four = max(Rules().player_counts)
    teams = side_count(four)

    @property
    def team(self):
        return [
            s for s in range(1, self.four + 1) if side_of(s, self.four) == side_of(1, self.four)
        ]

    @property
    def opponents(self):
        return [seat for seat in range(1, self.four + 1) if seat not in self.team]

    # The board

    @cached_property
    def states(self):
        return played_out(self.rules, 2, self.board["seed"], self.board["script"])

    @property
    def turn(self):
        """For a comment in a script, the turn that it is on."""
        field = self.sentence.field
        return int(field.split()[1]) if field.startswith("script") else None

    @cached_property
    def position(self):
        if self.turn is not None:
            return self.states[self.turn].position
        return position_of(self.board)

    @cached_property
    def moves(self):
        """The move that the board shows, legal or not, or else its solutions."""
        if self.turn is not None:
            return [self.states[self.turn + 1].history[-1].move]
        if "move" in self.board:
            kind, played, named, total = read_move(self.board["move"])
            piles = tuple(pile for pile in self.position.table if set(pile.cards) & set(named))
            return [Move(kind, played[0], piles, total)]
        if self.board.get("goal", "free") in ("number", "score", "count", "free", "coached"):
            return []
        return [self.position.parse_move(text) for text in _solutions(tuple(self.board.items()))]

    @property
    def is_allowed(self):
        return self.position.is_legal(self.board["move"])

    @property
    def move(self):
        """The biggest of `moves`."""
        return max(self.moves, key=lambda move: len(move.cards))

    @property
    def hand(self):
        return [each.rank for each in self.position.hand]

    @property
    def table(self):
        return [pile.value for pile in self.position.table]

    @property
    def other(self):
        return [each.rank for each in parse_cards(self.board.get("other", ""))]

    @property
    def builds(self):
        return [pile.value for pile in self.position.table if pile.owner]

    @property
    def owners(self):
        return [pile.owner for pile in self.position.table if pile.owner]

    @property
    def ranks(self):
        """Of every card in sight."""
        cards = self.position.cards + parse_cards(self.board.get("pile", ""))
        return [each.rank for each in cards] + self.other

    @property
    def played(self):
        return self.move.card.rank

    @property
    def touched(self):
        """The values of the piles that the move touches."""
        return [pile.value for pile in self.position.table if pile in self.move.piles]

    @property
    def totals(self):
        """What the moves build, or capture as."""
        takes = self.rules.takes
        found = [(m.total,) if m.total else takes[m.card] for m in self.moves if m.kind != "trail"]
        return {total for values in found for total in values}

    @property
    def groups(self):
        return self.position.groups(self.move)

    @property
    def captures(self):
        return list(self.position.captures())

    @property
    def answer(self):
        return self.board["answer"]

    @property
    def haul(self):
        pile, board = parse_cards(self.board["pile"]), self.board
        return Haul.of(pile, board.get("sweeps", 0), bool(board.get("last")))

    @property
    def rest(self):
        """The haul of whoever has the cards that are not in the board's pile."""
        return Haul.of(set(DECK) - set(parse_cards(self.board["pile"])), 0, not self.haul[-1])

    def best(self, index):
        """The biggest capture of one hand card."""
        own = (move for move in self.captures if move.card == self.position.hand[index])
        return max(own, key=lambda move: len(move.cards))

    def points(self, move):
        return self.position.points(move)

    def leaves(self, index):
        """What the table adds up to if that hand card is trailed."""
        return sum(self.table) + self.hand[index]

    def would_build(self):
        """The totals that could be built here by someone who held a card for each."""
        spare = tuple({each.rank: each for each in self.unseen()}.values())
        moves = self.position._replace(hand=self.position.hand + spare).legal_moves()
        return {m.total for m in moves if m.total and m.card in self.position.hand}

    def reply(self, move):
        """The totals that the open hand could build after this move."""
        now = self.position.play(move)._replace(hand=parse_cards(self.board["other"]), seat=2)
        return {each.total for each in now.legal_moves() if each.total}

    def unseen(self):
        return [each for each in DECK if each not in self.position.cards]

    def sweepers(self, index=None):
        """The ranks of the unseen cards that could sweep, once that hand card is trailed."""
        now = self.position
        now = now if index is None else now.play(f"{now.hand[index]} trails")
        return [each.rank for each in self.unseen() if now._replace(hand=(each,)).sweeps()]

    def ways(self, total, numbers):
        """The sums of different `numbers` that make `total`."""
        sums = (c for size in range(2, len(numbers) + 1) for c in combinations(numbers, size))
        return [each for each in sums if sum(each) == total]
