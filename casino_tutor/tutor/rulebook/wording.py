"""Each rule, worded once from a `Rules`. Every number in it comes from the engine.

A form that lacks the rule gets no sentences.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...engine import BIG_CASINO, DECK, LITTLE_CASINO, Haul, Rules, Score, form_of
from ...engine.rules import POINT_SWITCHES
from ...engine.score import MAJORITY
from ...text import N_, _, ngettext, words
from ...text.words import one_of, point_count
from ..board.shapes import RuleText
from . import facts
from .facts import ACE, COURTS
from .names import name

Sentences = Iterator[str]
Wording = Callable[[Rules], Sentences]


class Rule(NamedTuple):
    """`is_advice` is true of what helps a player, and binds nobody."""

    title: str
    wording: Wording
    is_advice: bool


RULES: dict[str, Rule] = {}


def quoted(key: str, rules: Rules) -> RuleText:
    rule = RULES[key]
    return RuleText(id=key, title=_(rule.title), form=name(rules), text=list(rule.wording(rules)))


def _rule(title: str, is_advice: bool = False) -> Callable[[Wording], Wording]:
    """A rule's key is its function's name, with hyphens."""

    def register(wording: Wording) -> Wording:
        RULES[wording.__name__.replace("_", "-")] = Rule(title, wording, is_advice)
        return wording

    return register


@_rule(N_("The aim"))
def aim(rules: Rules) -> Sentences:
    yield _("Use the cards in your hand to win cards from the table.")
    yield _("What you win scores points, and the game goes to {target}.", target=rules.target)


@_rule(N_("What you need"))
def players(rules: Rules) -> Sentences:
    yield _(
        "You need {counts} players, and one deck of {cards} cards with no jokers.",
        counts=one_of(rules.player_counts),
        cards=len(DECK),
    )


@_rule(N_("The deal"))
def deal(rules: Rules) -> Sentences:
    first = facts.opening(rules)
    yield _(
        "Deal {hand} to each player, and {table} face up on the table.",
        hand=words.card_count(len(first.hands[0])),
        table=len(first.table),
    )
    yield _("Deal in twos: to the others from your left, then the table, then yourself.")


@_rule(N_("Whose turn"))
def order(rules: Rules) -> Sentences:
    yield _("The player on the dealer’s left goes first, and turns go clockwise.")
    yield _("That player deals the next round.")


@_rule(N_("New cards"))
def new_cards(rules: Rules) -> Sentences:
    if rules.draw_after_play:
        yield _("Draw a card after every turn. The table gets no more.")
        yield _("Call “last” when the deck runs out.")
    else:
        yield _(
            "When all hands are empty, deal {size} more each, and none to the table.",
            size=rules.hand_size,
        )
        yield _("The dealer calls “last” on the final deal.")


@_rule(N_("A round"))
def rounds(rules: Rules) -> Sentences:
    yield _("A round is over when the whole deck has been played.")
    if not rules.draw_after_play:
        counts = (
            _("{deals} deals with {players} players", deals=facts.deals(rules, each), players=each)
            for each in rules.player_counts
        )
        yield _("That takes {counts}.", counts=one_of(counts))


@_rule(N_("Partners"))
def partners(rules: Rules) -> Sentences:
    yield _("Four players make two sides, with partners opposite.")
    yield _("Partners share one pile and one score.")
    if not rules.partners_only:
        yield _("With fewer, each plays alone.")


@_rule(N_("Number cards"))
def numbers(rules: Rules) -> Sentences:
    yield _("A number card is worth the number it shows.")
    yield next(suits(rules))


@_rule(N_("Suits"))
def suits(rules: Rules) -> Sentences:
    yield _("Suits do not have to match.")
    yield _("A red card can take a black one, and no suit is trumps.")


@_rule(N_("Face cards"))
def faces(rules: Rules) -> Sentences:
    if rules.numbered_courts:
        jack, queen, king = (one_of(rules.takes[card]) for card in COURTS)
        message = N_("A jack is {jack}, a queen is {queen} and a king is {king}.")
        yield _(message, jack=jack, queen=queen, king=king)
        yield _("They work like any other number.")
        return
    yield _("A face card has no number, so it is never in a sum or a build.")
    if rules.face_capture == "all":
        yield _("It captures only its own kind, and must take all of them from the table.")
    elif rules.face_capture == "odd":
        yield _("It captures only its own kind: one card or three, but never two.")
    else:
        yield _("It captures only its own kind, one card at a time.")


@_rule(N_("Aces, 2♠ and 10♦"))
def special_cards(rules: Rules) -> Sentences:
    cards = {"ace": ACE, "little": LITTLE_CASINO, "big": BIG_CASINO}
    takes = {key: one_of(rules.takes[card]) for key, card in cards.items()}
    lies = {key: card.rank for key, card in cards.items()}
    if rules.hand_values:
        message = N_(
            "From your hand, an ace captures {ace}, 2♠ captures {little} and 10♦ captures {big}."
        )
        yield _(message, **takes)
        if rules.building:
            yield _(
                "On the table or in a build, an ace is {ace}, 2♠ is {little} and 10♦ is {big}.",
                **lies,
            )
        else:
            yield _("On the table, an ace is {ace}, 2♠ is {little} and 10♦ is {big}.", **lies)
        return
    if rules.high_ace:
        yield _("An ace captures as {ace}, but has only one value in a move.", **takes)
        if rules.building:
            yield _("On the table or in a build it is {ace}.", **lies)
        else:
            yield _("On the table it is {ace}.", **lies)
    else:
        yield _("An ace is {ace}, in your hand and on the table.", **takes)
    yield _("2♠ is a plain {little}, and 10♦ is a plain {big}.", **takes)


@_rule(N_("The two casinos"))
def casinos(rules: Rules) -> Sentences:
    yield _("10♦ is called big casino, and 2♠ is little casino.")


@_rule(N_("Their own names"))
def own_names(rules: Rules) -> Sentences:
    if names := form_of(rules).casino_names:
        yield _(
            "In this game, 10♦ is called {big}, and 2♠ is {little}.",
            big=_(names[0]),
            little=_(names[1]),
        )


@_rule(N_("A turn"))
def turn(rules: Rules) -> Sentences:
    yield _("On your turn, play exactly one card from your hand.")
    yield _("You cannot pass.")


@_rule(N_("The moves"))
def moves(rules: Rules) -> Sentences:
    if not rules.building:
        yield _("Your card can capture or trail. These rules have no builds.")
    elif rules.doubling:
        yield _("Your card can capture, build, double or trail.")
    else:
        yield _("Your card can capture, build or trail.")


@_rule(N_("Capturing"))
def capture(rules: Rules) -> Sentences:
    yield _(
        "To capture, take a table card of your card’s value, or several that add up to exactly that."
    )
    yield _("They go in your pile, with the card you played.")


@_rule(N_("Several groups"))
def groups(rules: Rules) -> Sentences:
    yield _("One card can take several groups at once, if each group makes its value.")
    yield _("A table card can be in only one group.")


@_rule(N_("Capturing is a choice"))
def choice(rules: Rules) -> Sentences:
    yield _("You need not capture just because you can.")
    if rules.numbered_courts:
        yield _("You may take one group and leave another.")
    else:
        yield _("A number card may take one group and leave another.")


@_rule(N_("Trailing"))
def trail(rules: Rules) -> Sentences:
    yield _("To trail, lay your card face up on the table, by itself.")
    yield _("It is then a loose card, for anyone to take.")
    yield _("On an empty table, you can only trail.")


@_rule(N_("Your pile"))
def piles(rules: Rules) -> Sentences:
    yield _("Captured cards stay face down, and nobody looks until the round is over.")


@_rule(N_("Building"))
def build(rules: Rules) -> Sentences:
    if not rules.building:
        return
    if rules.compound_builds:
        yield _("To build, put your card with one or more loose cards, and say their total.")
    else:
        yield _("To build, lay your card on one loose card, and say their total.")
    yield _("The build is yours, but you win nothing until you capture it.")


@_rule(N_("Hold the card"))
def hold(rules: Rules) -> Sentences:
    if rules.building:
        yield _("To make a build, you must hold another card that captures its total.")
        if rules.partners_only and rules.building_for_partner:
            yield _("The one exception is a total that your partner has built.")
        yield next(highest_build(rules))


@_rule(N_("The highest build"))
def highest_build(rules: Rules) -> Sentences:
    if rules.building:
        yield _("No build is higher than {top}.", top=rules.top_build)
        yield _("That is the most that any card captures.")


@_rule(N_("Capturing a build"))
def take_build(rules: Rules) -> Sentences:
    if rules.building:
        yield _("Anyone may capture a build, with a card of exactly its total.")
        yield _("A build is never split, and never part of a sum.")


@_rule(N_("Owning builds"))
def owning(rules: Rules) -> Sentences:
    if not rules.building:
        return
    if rules.one_build_each:
        yield _("Each player may own only one build at a time.")
        yield _("A build belongs to whoever last played onto it.")
    else:
        yield _("You may own several builds, but your card can go on only one.")
        yield _("A build belongs to whoever last played onto it, unless that was for a partner.")


@_rule(N_("Raising"))
def raising(rules: Rules) -> Sentences:
    if not rules.building:
        return
    if rules.raise_own:
        yield _("To raise, lay your card on anyone’s build, and say the new total.")
    else:
        yield _("To raise, lay your card on an opponent’s build, and say the new total.")
        yield _("You cannot raise your own, or your partner’s.")
    if rules.one_build_each:
        yield _(
            "It becomes yours, so you must hold a card for the new total, and own no other build."
        )
    else:
        yield _("It becomes yours, so you must hold a card for the new total.")
        yield _("Loose cards cannot help to reach that total.")


@_rule(N_("Locked builds"))
def locked(rules: Rules) -> Sentences:
    if rules.building and rules.doubling:
        yield _("A doubled build is locked: it can be captured, but nobody can raise it.")
    elif rules.building:
        yield _("A compound build is locked: it can be captured, but nobody can raise it.")


@_rule(N_("Doubling a card"))
def double(rules: Rules) -> Sentences:
    if not rules.building:
        return
    if not rules.doubling:
        yield _("This game has no doubling.")
        yield _("Equal cards can make a compound build, if you hold a card to capture it.")
        return
    yield _("To double a loose card, cover it with an equal card. The pile keeps its value.")
    if rules.locked_doubles:
        yield _("It becomes your locked build, so you must hold a card for it.")
    else:
        yield _("You need no other card. Nobody owns the pile, and it acts just like its top card.")


@_rule(N_("Adding to a build"))
def adding(rules: Rules) -> Sentences:
    if not rules.building:
        return
    if rules.doubling:
        yield _(
            "To double anyone’s build, add one card of its value, and hold another that captures it."
        )
        yield _("It is then yours, so you may own no other.")
        if too_high := range(rules.top_number + 1, rules.top_build + 1):
            yield _("A build of {totals} cannot be doubled.", totals=one_of(too_high))
    else:
        yield _("You may add more groups of the same total to anyone’s build.")
        yield _("Use your card alone or with loose cards, and hold another that captures it.")


@_rule(N_("Adding up, or matching"))
def equal_cards(rules: Rules) -> Sentences:
    if not rules.building:
        return
    if rules.doubling:
        yield _("A build adds its cards up. A double keeps its value.")
    else:
        yield _(
            "A build with one group is simple. With more groups of the same total, it is compound."
        )
    yield _("So 4 on 4 can be “eight” or “fours”. Say which you mean.")


@_rule(N_("While you own a build"))
def duty(rules: Rules) -> Sentences:
    if rules.building and rules.builder_duty:
        yield _("While you own a build, you may not trail.")
        yield _("You may capture or build, but must keep a card for each total that you own.")
    elif rules.building:
        yield _("You need not capture your build at once.")
        yield _("You may trail, or even spend the card that was meant for it.")


@_rule(N_("Building for a partner"))
def partner_builds(rules: Rules) -> Sentences:
    if rules.building and rules.building_for_partner:
        yield _("If your partner owns a build, you may build that total without holding it.")
        yield _("The pile is then your partner’s.")
    elif rules.building:
        yield _("Even with a partner, the card for your build must be in your own hand.")


@_rule(N_("Sweeps"))
def sweep(rules: Rules) -> Sentences:
    points = facts.scores(rules, Haul(sweeps=1))
    if not points:
        yield _("Emptying the table scores nothing in these rules.")
        return
    if rules.last_capture_sweeps:
        message = N_("A capture that empties the table is a sweep, and scores {points}.")
    else:
        message = N_(
            "A capture that empties the table is a sweep, and scores {points}, unless it is the round’s last."
        )
    yield _(message, points=point_count(points))
    if own_name := form_of(rules).sweep_name:
        yield _("In this game it is called a {name}.", name=_(own_name))
    if not rules.last_deal_sweeps:
        yield _("There are no sweeps in the last deal.")
    if rules.sweeps_cancel:
        yield _("Turn a card face up in your pile to mark it.")
    else:
        yield _("Turn a card face up in your pile to mark it. Sweeps never cancel each other.")


@_rule(N_("Sweeps cancel"))
def cancelling(rules: Rules) -> Sentences:
    if rules.sweeps and rules.sweeps_cancel:
        made = (4, 2, 3)
        scored = Score.of([Haul(sweeps=count) for count in made], rules).banked
        yield _("Sweeps cancel: find the side with fewest, and take that many from every side.")
        yield _(
            "So sides with {made} sweeps score {scored}.",
            made=words.all_of(made),
            scored=words.all_of(scored),
        )


@_rule(N_("The leftovers"))
def leftovers(rules: Rules) -> Sentences:
    yield _("When the round ends, whoever captured last gets the cards left on the table.")
    yield _("Picking them up is not a sweep.")


@_rule(N_("The last capture"))
def last_capture(rules: Rules) -> Sentences:
    if points := rules.last_capture_points:
        yield _("The last capture of a round scores {points}.", points=point_count(points))
    else:
        yield _("The last capture of a round has no point of its own.")
    if facts.final_turn(rules, "9H", "9S", "9H takes 9S").sweeps:
        yield _("If it takes every card on the table, it is a sweep too.")
    elif rules.sweeps and rules.last_capture_sweeps:
        yield _("In the last deal it is no sweep, even if it takes every card.")
    else:
        yield _("It is never a sweep, even if it takes every card.")


@_rule(N_("Cards that score"))
def prizes(rules: Rules) -> Sentences:
    yield _(
        "10♦ scores {big}, 2♠ scores {little} and each ace scores {ace}.",
        big=point_count(rules.big_casino_points),
        little=rules.little_casino_points,
        ace=rules.ace_points,
    )
    if extra := rules.each_spade_points:
        yield _("Every spade scores {points} on top of that.", points=point_count(extra))
    yield _("No other card scores by itself. The card you capture with counts too.")


@_rule(N_("Most cards and most spades"))
def majorities(rules: Rules) -> Sentences:
    yield _(
        "Most cards scores {cards}, and most spades scores {spades}.",
        cards=point_count(rules.cards_points),
        spades=rules.spades_points,
    )
    if rules.ties_carry:
        yield _(
            "If sides tie for most, those points are added to the same prize in the next round."
        )
        yield _("If that is tied too, they pile up.")
    else:
        yield _("If sides tie for most, nobody scores it.")


@_rule(N_("Enough for most"))
def enough(rules: Rules) -> Sentences:
    yield _(
        "With two sides, you need {cards} cards for most cards, and {spades} spades for most spades.",
        cards=MAJORITY.cards,
        spades=MAJORITY.spades,
    )
    if not rules.partners_only:
        yield _("With three, you need only more than each of the others.")


def score_table(rules: Rules) -> dict[str, int]:
    table = {_(words.SWITCHES[switch]): getattr(rules, switch) for switch in POINT_SWITCHES}
    table[_("Each sweep")] = facts.scores(rules, Haul(sweeps=1))
    return {item: points for item, points in table.items() if points}


@_rule(N_("The score"))
def score(rules: Rules) -> Sentences:
    for item, points in score_table(rules).items():
        yield _("{item}: {points}.", item=item, points=points)


@_rule(N_("Points in a round"))
def round_points(rules: Rules) -> Sentences:
    points = rules.round_points
    if rules.sweeps:
        yield ngettext(
            "A round has {n} point, plus sweeps.", "A round has {n} points, plus sweeps.", points
        )
    else:
        yield ngettext("A round has {n} point.", "A round has {n} points.", points)
    yield _("Count them only when it is over.")


@_rule(N_("Winning"))
def winning(rules: Rules) -> Sentences:
    yield _("The game is won at {points}.", points=point_count(rules.target))
    yield _("If several get there in the same round, the highest total wins.")
    if facts.spades_settle_a_tie(rules):
        yield _(
            "If they are level, most spades in that round wins. Still level? Play another round."
        )
    else:
        yield _("If they are level, play another round.")


@_rule(N_("A misdeal"))
def misdeal(rules: Rules) -> Sentences:
    yield _("If the deal went wrong and nobody has played yet, the same dealer deals again.")
    yield _("In strict old books, the dealer loses the deal.")


@_rule(N_("Too many cards, or too few"))
def wrong_count(rules: Rules) -> Sentences:
    yield _("If a hand has too many cards or too few, put it right from the deck.")
    yield _("If you cannot, play the round again.")
    yield _("In strict old books, you play on with a short hand.")


@_rule(N_("A card out of turn"))
def out_of_turn(rules: Rules) -> Sentences:
    yield _("If a card is shown by mistake, or played out of turn, take it back.")
    yield _("In strict old books, it must be trailed.")


@_rule(N_("A wrong capture"))
def wrong_capture(rules: Rules) -> Sentences:
    yield _("Put a wrong capture right, if it is noticed before the next player plays.")
    yield _("After that, it stands.")


@_rule(N_("A missed capture"))
def missed_capture(rules: Rules) -> Sentences:
    yield _("A card that you could have taken, and left, stays on the table for anyone.")


@_rule(N_("A build without the card"))
def false_build(rules: Rules) -> Sentences:
    if rules.building:
        yield _("If someone builds without the card, the move is taken back.")
        yield _("If play has gone on, break the build up into loose cards.")
        yield _("In strict old books, the opponent scores a point.")


@_rule(N_("Finding every capture"), is_advice=True)
def method(rules: Rules) -> Sentences:
    yield _("Try each card in your hand: first matches, then sums, then several groups together.")
    yield _("Start a sum with its biggest card, and ask what is missing.")
    yield _("Groups that share a card cannot go together.")


@_rule(N_("Safe trails"), is_advice=True)
def safe_trail(rules: Rules) -> Sentences:
    yield _("A trail is safe if no card that you cannot see could then sweep the table.")
    yield _(
        "No card captures more than {top}, so try to leave more than that.", top=rules.top_build
    )
    yield _("A smaller total will do, if you can see every card that captures it.")
    yield _("Either way, check that the table does not split into equal groups.")


@_rule(N_("Unseen cards"), is_advice=True)
def unseen(rules: Rules) -> Sentences:
    yield _("A card is unseen if it is not in your hand or on the table, and was not captured.")
    yield _("In the last deal with two players, the unseen cards are the other hand.")


@_rule(N_("Looking ahead"), is_advice=True)
def look_ahead(rules: Rules) -> Sentences:
    yield _("Before you move, ask what each of their cards could do next.")
    yield _("Take first what they could take. A capture that they cannot spoil can wait.")
