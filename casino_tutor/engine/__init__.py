"""Every rule of the game. Standard library only, and no wording: reasons are codes with data."""

from .cards import BIG_CASINO, DECK, LITTLE_CASINO, Card
from .dice import Dice
from .errors import CasinoError, IllegalMoveError, NotationError, RulesError
from .forms import Form, form_of
from .moves import Move
from .piles import Pile
from .position import Position
from .round import Round, View
from .rules import FORMS, Rules
from .score import Haul, Score, winner
