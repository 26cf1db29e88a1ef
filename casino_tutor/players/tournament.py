"""Whole games between players, on the same deals with the seats swapped."""

from collections.abc import Callable, Mapping
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from ..engine import CasinoError, Move, Rules, View
from ..formats.inputs import bad_input, whole_number
from ..text import _, pictures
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


def ask(name: str, program: Program, view: View) -> Move:
    """A program's move. Its own exception stays as the cause, so that a student sees the line."""
    try:
        answer = program(view)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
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
        game = game.play(
            choose_move(view, player, seed) if isinstance(player, str) else ask(name, player, view)
        )
    return None if game.winner is None else sides[game.winner][0]


def tournament(
    players: Mapping[str, Player],
    rules: str | Rules = "norwegian",
    games: int = 20,
    seed: int | str = 1,
    progress: bool = True,
) -> League:
    """Each pair plays `games` games. A player is a level's name, or any function from a view to a move."""
    from tqdm import tqdm  # the browser never runs a tournament, and has only the standard library

    rules, games = Rules.parse(rules), whole_number(games, "games", 1, MAX_GAMES)
    if not isinstance(players, Mapping) or len(players) < 2:
        raise bad_input("tournament-players")
    for player in players.values():
        if not callable(player) and player not in list(PLAYERS):
            raise bad_input("unknown-level", text=player, choices=list(PLAYERS))
    fixtures = [
        (pair, number) for pair in combinations(players.items(), 2) for number in range(games)
    ]
    won = dict.fromkeys(players, 0)
    with tqdm(fixtures, unit=_("game"), leave=False, disable=not progress) as shown:
        for pair, number in shown:
            sides = list(pair[::-1] if number % 2 else pair)
            if (name := winner_of(sides, rules, f"{seed}/{number // 2}")) is not None:
                won[name] += 1
    rows = (Row.of(name, count, games * (len(players) - 1)) for name, count in won.items())
    return League(sorted(rows, key=lambda row: -row.won))
