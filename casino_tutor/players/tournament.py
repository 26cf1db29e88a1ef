"""Whole games between players, who take turns to deal first."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import combinations, product
from math import sqrt
from os import urandom
from typing import NamedTuple

from ..engine import CasinoError, Move, Rules, View
from ..formats.inputs import bad_input, whole_number
from ..text import _, pictures, words
from . import PLAYERS, choose_move
from .game import Game

Program = Callable[[View], Move | str]
Player = Program | str
MAX_GAMES = 100_000
_MOST_BARREN_ROUNDS = 10
_Z95 = 1.96


class PlayerError(CasinoError):
    """A player failed, or chose no legal move. `view` is what it was shown."""

    @property
    def view(self) -> View:
        view: View = self.data["view"]
        return view


class Onlooker:
    """Hears how play is going. A page has its own, since it has no terminal and cannot interrupt Python."""

    @contextmanager
    def counting(self, games: int, progress: bool) -> Iterator[Callable[[], object]]:
        """Gives what to call after each game."""
        from tqdm import tqdm  # a page does not have it

        with tqdm(total=games, unit=_("game"), leave=False, disable=not progress) as bar:
            yield bar.update

    def thinking(self, name: str) -> None:
        """The name is empty once the player has answered."""


onlooker: list[Onlooker] = [Onlooker()]  # the last one listens


@contextmanager
def _turn_of(name: str, view: View) -> Iterator[None]:
    """An interrupt stays an interrupt, so that `except PlayerError` does not swallow it."""
    onlooker[-1].thinking(str(name))
    try:
        yield
    except KeyboardInterrupt as interrupt:
        said = _(
            "The player {name} was thinking, in {position}",
            name=words.quoted(name),
            position=repr(view.position),
        )
        raise KeyboardInterrupt(said) from interrupt
    finally:
        onlooker[-1].thinking("")


def ask(name: str, program: Program, view: View) -> Move:
    """A program's move. Its own exception stays as the cause, so that a student sees the line."""
    try:
        with _turn_of(name, view):
            answer = program(view)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # `sys.exit()` too
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")
        raise PlayerError("player-failed", name=name, view=view, cause=cause) from error
    if not isinstance(answer, Move | str):
        raise PlayerError("player-no-move", name=name, view=view, answer=answer)
    try:
        return view.position.check(str(answer))
    except CasinoError as error:
        raise PlayerError(
            "player-illegal", name=name, view=view, answer=answer, cause=error
        ) from None


class Row(NamedTuple):
    """The share of games that it would win in the long run is from `low` to `high`, with 95% confidence."""

    name: str
    won: int
    games: int
    low: float
    high: float

    @staticmethod
    def of(name: str, won: int, games: int) -> "Row":
        """Wilson's interval, which is sound for few games and for a clean sheet."""
        centre, weight = won + _Z95**2 / 2, games + _Z95**2
        spread = _Z95 * sqrt(won * (games - won) / games + _Z95**2 / 4)
        low, high = (centre - spread) / weight, (centre + spread) / weight
        return Row(name, won, games, low if won else 0.0, high if won < games else 1.0)

    def __str__(self) -> str:
        figures = {
            "won": self.won,
            "games": self.games,
            "low": f"{self.low:.0%}",
            "high": f"{self.high:.0%}",
        }
        return _("{won} of {games} ({low} to {high})", **figures)


class League(NamedTuple):
    """Best first."""

    rows: list[Row]

    def __repr__(self) -> str:
        return "\n".join(f"{row.name}: {row}" for row in self.rows)

    def _repr_html_(self) -> str:
        bars = [(row.name, row.low, row.won / row.games, row.high, str(row)) for row in self.rows]
        return pictures.shares(_("Games won, with 95% intervals"), bars)


def winner_of(sides: list[tuple[str, Player]], rules: Rules, seed: str) -> str | None:
    """Nobody wins if neither side ever scores."""
    game, barren = Game.start(rules, None, seed), 0
    while game.winner is None and barren < _MOST_BARREN_ROUNDS:
        if game.round.is_over:
            barren = 0 if any(game.round.score().totals) else barren + 1
            game = game.next_round()
        (name, player), view = sides[game.round.side], game.round.view()
        if isinstance(player, str):
            with _turn_of(name, view):
                game = game.play(choose_move(view, player, seed))
        else:
            game = game.play(ask(name, player, view))
    return None if game.winner is None else sides[game.winner][0]


def tournament(
    players: Mapping[str, Player],
    rules: str | Rules = "norwegian",
    games: int = 20,
    seed: int | str | None = None,
    progress: bool = True,
    challenger: str | None = None,
) -> League:
    """Each pair plays `games` games. A player is a level's name, or any function from a view to a move.

    With a `seed`, the result can be repeated, and each deal is played from both seats. Without one,
    every deal is new and secret, so that a player can neither work it out nor remember it.
    With a `challenger`, only that player's games are played.
    """
    rules, games = Rules.parse(rules), whole_number(games, "games", 1, MAX_GAMES)
    if not isinstance(players, Mapping) or len(players) < 2:
        raise bad_input("tournament-players")
    for player in players.values():
        if not callable(player) and player not in list(PLAYERS):
            raise bad_input("unknown-level", text=player, choices=list(PLAYERS))
    if challenger not in [None, *players]:
        raise bad_input("unknown-challenger", text=challenger, choices=list(map(str, players)))
    pairs = [pair for pair in combinations(players.items(), 2) if challenger in (None, *dict(pair))]
    won = Counter[str | None]()
    with onlooker[-1].counting(len(pairs) * games, progress) as count_a_game:
        for pair, number in product(pairs, range(games)):
            deal = urandom(16).hex() if seed is None else f"{seed}/{number // 2}"
            won[winner_of(list(pair[::-1] if number % 2 else pair), rules, deal)] += 1
            count_a_game()
    matches = Counter(name for pair in pairs for name, _player in pair)
    rows = (Row.of(name, won[name], games * matches[name]) for name in players)
    return League(sorted(rows, key=lambda row: -row.won / row.games))
