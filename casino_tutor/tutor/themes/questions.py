"""Questions in words about a position, each with its answer. A chapter's is asked again with other cards."""

from ...engine import DECK, Position
from ...text import _, words


def sweepers(position: Position) -> tuple[str, int]:
    count = sum(bool(position._replace(hand=(card,)).sweeps()) for card in position.others)
    return _("How many unseen cards could sweep this table, just as it is?"), count


def unseen_alike(position: Position) -> tuple[str, int]:
    held = position.hand[0]
    prompt = _("How many cards of the same rank as {card} can you not see?", card=words.card(held))
    return prompt, sum(card.rank == held.rank for card in position.others)


def all_unseen(position: Position) -> tuple[str, int]:
    prompt = _(
        "The deck has {cards} cards, and none has been captured. How many can you not see?",
        cards=len(DECK),
    )
    return prompt, len(position.others)


def table_total(position: Position) -> tuple[str, int]:
    total = sum(pile.value for pile in position.table)
    return _("What do the cards on the table add up to?"), total


def missing_addend(position: Position) -> tuple[str, int]:
    total, pile = position.rules.takes[position.hand[0]][0], position.table[0]
    prompt = _(
        "You want to build {total} on {card}. What value of card do you need to lay on it?",
        total=total,
        card=words.pile(pile),
    )
    return prompt, total - pile.value


def most_cards_won(position: Position) -> tuple[str, int]:
    prompt = _("Make the biggest capture. How many cards go to your pile, counting your own?")
    return prompt, max((len(move.cards) for move in position.captures()), default=0)
