"""The questions that players ask, by subject."""

from ...engine import DECK, Card, Haul, Position
from ...engine.round import TABLE, dealing_order
from ...formats.puzzles import PuzzleRecord
from ...text import N_
from .facts import after_a_trail, final_turn, scores, turn_after_a_capture
from .questions import Question, may, must, played, what, whether

DEAL = PuzzleRecord(goal="deal", seed=1)
COUNT = PuzzleRecord(goal="count", pile="AS 2S 5S 9S AH 7H 10D 4C", sweeps=1, last=1)
SUM = played("9H 4C", "6D 3S 8C", "9H takes 6D 3S")
PART = played("5D 9H", "5C 3S 2H", "5D takes 5C")
TRAIL = played("4D 9C", "10H 7S", "4D trails")
FACE_SUM = played("QS 6C", "7D 5H QC", "QS takes 7D 5H")
FACE_PAIR = played("QS 6C", "7D 5H QC", "QS takes QC")
ACE_HIGH = played("AH 7S", "9D 5C AC", "AH takes 9D 5C")
ACE_PAIR = played("AH 7S", "9D 5C AC", "AH takes AC")
BIG_PAIR = played("10D 4C", "9H 7C 10S", "10D takes 10S")
LITTLE_PAIR = played("2S 6D", "8C 7D 2H", "2S takes 2H")
BUILD = played("5H 9C", "4D 7S", "5H builds 9 with 4D")
NO_CARD = played("6S 9H", "4C 7D", "6S builds 10 with 4C")
WAIT = played("9S 5C", "[6D+3H]@1 8H", "5C trails")
RAISE = played("3S 10C", "[5H+2D]@2", "3S builds 10 with 5H")
LOCKED = played("2C 9S", "[4H+3C=7D]@2", "2C builds 9 with 4H")
DOUBLE = played("7H 7D", "7S 9C", "7H doubles 7S")
SWEEP = played("9D 4H", "7C 2H", "9D takes 7C 2H")
LEFT = played("6C", "6H 9D", "6C takes 6H")

ASKED: dict[str, list[Question]] = {
    N_("Starting a game"): [
        what(
            N_("What is the aim of the game?"),
            N_("how do you play | object of the game | goal | what is the point of the game | "
               "what am I trying to do | what is casino | basic rules | how does the game work"),
            "aim capture", SUM,
        ),
        what(
            N_("How many can play?"),
            N_("how many players | number of players | can 5 players play | can 6 people play | "
               "can 2 players play | how many decks | what do we need | what deck | how many cards in the deck"),
            "players partners", DEAL,
        ),
        whether(
            N_("Do we play with jokers?"),
            N_("jokers | take out the jokers | are jokers wild"),
            "players", DEAL, lambda rules: any(card.rank not in range(1, 14) for card in DECK),
        ),
        what(
            N_("How does it work with three players?"),
            N_("can 3 players play | playing with 3 people | 3 players teams"),
            "players partners rounds enough", DEAL,
        ),
        what(
            N_("How do partners work?"),
            N_("4 players | teams | where do partners sit | do partners share a pile | "
               "do partners score together | add our cards together with partner | who is my partner | "
               "partnership"),
            "partners partner-builds", played("8C 4H", "[5H+3D]@3 QS", "8C takes 5H", 4),
        ),
        what(
            N_("How many cards do we deal?"),
            N_("how do you deal | how many cards each | how to set up | setup | "
               "how many cards does each player get | how many cards on the table at the start | hand size | "
               "deal one at a time or two | dealing order | are table cards face up | starting cards"),
            "deal", DEAL,
        ),
        what(
            N_("Who goes first?"),
            N_("who starts | who leads | who begins | which way do turns go | clockwise | direction of play | "
               "does the dealer go first | whose turn"),
            "order", DEAL,
        ),
        what(
            N_("Who deals next?"),
            N_("who is the dealer next round | does the dealer change | when does the deal pass | same dealer | "
               "take turns dealing"),
            "order new-cards", DEAL,
        ),
        what(
            N_("What happens when our hands are empty?"),
            N_("run out of cards | no cards left in hand | when do we get new cards | deal again | more cards | "
               "redeal | used all my cards | what next after 4 cards"),
            "new-cards", DEAL,
        ),
        whether(
            N_("Do I draw a card after my turn?"),
            N_("draw from the deck | take a new card from the deck after playing | refill my hand each turn"),
            "new-cards", DEAL, lambda rules: len(after_a_trail(rules).hands[0]) == rules.hand_size,
        ),
        whether(
            N_("Does the table get more cards in later deals?"),
            N_("refill the table | deal new cards to the table | 4 more on the table second deal | "
               "replace table cards | top up the table | deal to the table again after a sweep"),
            "new-cards", DEAL, lambda rules: TABLE in dealing_order(rules, 2, 2, opening=False),
        ),
        what(
            N_("When does the dealer call “last”?"),
            N_("why say last | what does last mean | announce the last deal | warn final deal"),
            "new-cards", DEAL,
        ),
        what(
            N_("When is a round over?"),
            N_("how many deals in a round | how long is a round | when does the round end | deck runs out | "
               "what is a round | how many times do you deal"),
            "rounds leftovers", DEAL,
        ),
    ],
    N_("Turns and captures"): [
        what(
            N_("What can I do on my turn?"),
            N_("what are the moves | my options | what do I do | how does a turn work"),
            "moves turn", SUM,
        ),
        may(
            N_("Can I play two cards from my hand?"),
            N_("2 cards at once from hand | play more than 1 card in a turn | "
               "add 2 hand cards together to capture | play a pair from my hand | "
               "how many cards can I play per turn | 2 hand cards in a build"),
            "turn", played("5C 4H", "9S 7D", "5C 4H takes 9S"),
        ),
        whether(
            N_("Can I pass?"),
            N_("skip my turn | miss a turn | not play a card | pass my go"),
            "turn trail", TRAIL, lambda rules: not list(Position.parse("4D", "", rules).legal_moves()),
        ),
        whether(
            N_("Do I get another turn after a capture?"),
            N_("go again after capture | extra turn | play again after a sweep"),
            "turn order", SUM, lambda rules: turn_after_a_capture(rules) == 1,
        ),
        what(
            N_("How do I capture?"),
            N_("what is a capture | how do I win cards | how to capture cards from the table | matching cards | "
               "pairing | what is combining | capture the same number"),
            "capture groups", SUM,
        ),
        may(
            N_("Can I add table cards together?"),
            N_("capture cards that add up | can a 9 capture a 5 and a 4 | sum of 2 cards | "
               "combine cards to capture"),
            "capture", SUM,
        ),
        may(
            N_("Can a sum have three cards or more?"),
            N_("add up 3 cards | how many cards can I add together | limit of cards in a sum | "
               "more than 2 cards in a sum | add 4 cards"),
            "capture", played("10H 6C", "5S 3D 2C", "10H takes 5S 3D 2C"),
        ),
        may(
            N_("Can one card take several groups at once?"),
            N_("capture more than 1 combination | capture a match and a sum together | 2 sets at the same time | "
               "multiple captures in 1 turn | capture both pairs | 2 sevens on the table capture both | "
               "how many cards can I capture at once | capture 2 of the same number"),
            "groups", played("8C 3H", "8D 6S 2H", "8C takes 8D 6S 2H"),
        ),
        may(
            N_("Can I use a table card twice?"),
            N_("same card in 2 sums | count a card twice | reuse a card | 1 card in both groups"),
            "groups", played("9D 2H", "6H 6C 3S", "9D takes 6H 6C 3S"),
        ),
        must(
            N_("Do I have to capture if I can?"),
            N_("must I capture | is capturing optional | forced capture"),
            "choice", played("6D 9S", "6S 10C", "6D trails"),
        ),
        may(
            N_("Can I trail when I could capture?"),
            N_("can I choose not to capture | trail a matching card | trail instead of capturing | "
               "trail on purpose"),
            "choice trail", played("6D 9S", "6S 10C", "6D trails"),
        ),
        must(
            N_("Do I have to take everything that I can?"),
            N_("must I capture all the matching cards | must I capture all groups | "
               "missed a card I could have captured"),
            "choice", PART,
        ),
        may(
            N_("Can I take just some of the cards?"),
            N_("leave some cards behind | capture only 1 of the matches | leave a match on the table"),
            "choice", PART,
        ),
        must(
            N_("Do suits have to match?"),
            N_("must it be the same suit | must I follow suit | do suits matter | same colour | trumps"),
            "numbers", played("7H 3C", "7S 9D", "7H takes 7S"),
        ),
        may(
            N_("Can I subtract or multiply?"),
            N_("minus | times | subtraction | can a higher card capture a lower card | close enough sum"),
            "capture", played("3H 5C", "9S 6D", "3H takes 9S 6D"),
        ),
        what(
            N_("What if I cannot capture?"),
            N_("nothing matches | no move | can't capture anything | stuck | cannot go | what is trailing | "
               "how do I trail | just trail a card on the table | what is a loose card"),
            "trail turn", TRAIL,
        ),
        what(
            N_("What do I do when the table is empty?"),
            N_("no cards on the table | what happens after a sweep | next player after a sweep | "
               "nothing on the table"),
            "trail", played("4D 9C", "", "4D trails"),
        ),
        what(
            N_("Where do captured cards go?"),
            N_("do I keep the card I played | does my own card go in my pile | what do I do with cards I won | "
               "captured cards back in my hand | does the card I capture with count"),
            "capture piles", SUM,
        ),
        what(
            N_("When may I look at my pile?"),
            N_("can I look through captured cards | peek at the piles | check my pile during the game | "
               "count my cards during the round | pile face up or face down | see opponent pile"),
            "piles", SUM,
        ),
    ],
    N_("Card values"): [
        what(
            N_("What are the cards worth?"),
            N_("card values | value of each card | what are the special cards | number cards"),
            "numbers faces special-cards", ACE_HIGH, SUM,
        ),
        what(
            N_("What are jack, queen and king worth?"),
            N_("face card values | what number is a jack | what number is a queen | what number is a king | "
               "is a king 13 | are face cards 10 | how do face cards work | what can a face card capture"),
            "faces", FACE_SUM, FACE_PAIR,
        ),
        may(
            N_("Can a face card take cards that add up?"),
            N_("can a queen capture 7 and 5 | can a king capture 8 and 5 | can a jack capture 6 and 5 | "
               "face card capture number cards"),
            "faces", FACE_SUM,
        ),
        may(
            N_("Can a face card be part of a sum?"),
            N_("add a face card to another card | jack plus 2 captured by a king | queen and ace make 13"),
            "faces", played("KD 9C", "JS 2H", "KD takes JS 2H"),
        ),
        may(
            N_("Can one face card take two of its kind?"),
            N_("2 queens on the table capture both | jack capture 3 jacks | king capture all the kings | "
               "several matching face cards"),
            "faces groups", played("QH 4C", "QS QD 8D", "QH takes QS QD"),
        ),
        must(
            N_("Must a face card take every match?"),
            N_("leave 1 of the kings | capture only 1 queen | must I capture all the jacks"),
            "faces choice", played("QH 4C", "QS QD 8D", "QH takes QS"),
        ),
        may(
            N_("Can a king take a queen?"),
            N_("can a queen capture a jack | different face cards capture each other"),
            "faces", played("KH 4C", "QS 8D", "KH takes QS"),
        ),
        what(
            N_("What is an ace worth?"),
            N_("ace | is an ace 1 or 14 | ace high or low | ace value | is an ace 11 | ace on the table | "
               "ace in my hand | what can an ace capture"),
            "special-cards prizes", ACE_HIGH, ACE_PAIR,
        ),
        may(
            N_("Can an ace take an ace?"),
            N_("ace on ace | why can't my ace capture the ace on the table | ace match another ace | "
               "use ace as 1 to capture"),
            "special-cards", ACE_PAIR,
        ),
        may(
            N_("Can an ace take cards that make 14?"),
            N_("ace capture 9 and 5 | ace capture king and ace | ace as 14"),
            "special-cards", ACE_HIGH,
        ),
        may(
            N_("Can an ace be 1 and 14 in the same move?"),
            N_("ace both values at once | ace 1 and 14 at the same time"),
            "special-cards", played("AS 3C", "AH 8D 6H", "AS takes AH 8D 6H"),
        ),
        what(
            N_("What is big casino, 10♦?"),
            N_("10♦ | what is 10♦ worth | how many points is 10♦ | 10♦ value | what is special about 10♦ | "
               "is 10♦ 16 | 10♦ on the table | what can 10♦ capture"),
            "casinos special-cards prizes", played("10D 4C", "9H 7C 10S", "10D takes 9H 7C"), BIG_PAIR,
        ),
        what(
            N_("What is little casino, 2♠?"),
            N_("2♠ | what is 2♠ worth | how many points is 2♠ | 2♠ value | what is special about 2♠ | is 2♠ 15 | "
               "2♠ on the table | what can 2♠ capture"),
            "casinos special-cards prizes", played("2S 6D", "8C 7D 2H", "2S takes 8C 7D"), LITTLE_PAIR,
        ),
        may(
            N_("Can 10♦ take a ten?"),
            N_("10♦ from hand capture another 10 | 10♦ capture 6 and 4 | use 10♦ as a normal 10"),
            "special-cards", BIG_PAIR,
        ),
        may(
            N_("Can 2♠ take a two?"),
            N_("2♠ from hand capture another 2 | use 2♠ as a normal 2"),
            "special-cards", LITTLE_PAIR,
        ),
        may(
            N_("Can a plain ten take 10♦ from the table?"),
            N_("how do I capture 10♦ lying on the table | 10♦ is on the table capture it with my 10"),
            "special-cards", played("10C 4H", "10D 7S", "10C takes 10D"),
        ),
        may(
            N_("Can a plain two take 2♠ from the table?"),
            N_("how do I capture 2♠ lying on the table | 2♠ is on the table capture it with my 2"),
            "special-cards", played("2C 9H", "2S 7D", "2C takes 2S"),
        ),
    ],
    N_("Builds"): [
        what(
            N_("What is a build?"),
            N_("how do I build | building | how does building work | difference between a build and a capture | "
               "why build | put my card on a table card for later | must I say the total | announce a build"),
            "build hold", BUILD,
        ),
        may(
            N_("Can I build without the card to capture it?"),
            N_("bluff a build | build a number I don't have | fake build | build with my last card"),
            "hold", NO_CARD,
        ),
        must(
            N_("Do I need to hold the card for my build?"),
            N_("must I have the card in my hand to build | must I hold the total"),
            "hold", NO_CARD,
        ),
        may(
            N_("Can I build on two table cards?"),
            N_("build with several table cards | build with 3 cards | how many cards can be in a build | "
               "use more than 1 table card in a build"),
            "build", played("2H 9S", "3D 4C", "2H builds 9 with 3D 4C"),
        ),
        may(
            N_("Can I build with table cards alone?"),
            N_("build without playing a card from hand | push table cards together"),
            "build turn", played("9C 2H", "4D 5S", "5S builds 9 with 4D"),
        ),
        what(
            N_("How high can a build go?"),
            N_("highest build | maximum build | biggest build total | build over 10 | build 14 | build 15 | "
               "build 16 | build limit"),
            "hold",
            played("7D 10D", "9C 3S", "7D builds 16 with 9C"),
            played("5D AH", "9C 3S", "5D builds 14 with 9C"),
            played("4D 10H", "6C 3S", "4D builds 10 with 6C"),
        ),
        may(
            N_("Can I build with a face card?"),
            N_("build on a jack | face cards in a build | build kings | build queens | queen on a queen build"),
            "faces build", played("2H KS", "JD 4C", "2H builds 13 with JD"),
        ),
        may(
            N_("Can I put an ace, 2♠ or 10♦ into a build?"),
            N_("build with an ace | what is an ace worth in a build | build with 10♦ | build with 2♠"),
            "special-cards", played("AH 7D", "6C 9S", "AH builds 7 with 6C"),
        ),
        may(
            N_("Can I capture someone else’s build?"),
            N_("capture opponent build | steal opponent build | can opponent capture my build | "
               "who can capture a build | is my build safe | opponent stole my build | anyone capture a build"),
            "take-build", played("8S 3H", "[6C+2D]@2 9H", "8S takes 6C"),
        ),
        may(
            N_("Can I take a build and loose cards together?"),
            N_("capture a build and a matching card at the same time | capture other cards along with my build"),
            "take-build groups", played("8S 3H", "[6C+2D]@2 8H", "8S takes 6C 8H"),
        ),
        may(
            N_("Can one card take two builds?"),
            N_("capture both builds at once | 2 builds of the same value"),
            "take-build groups", played("8S 3H", "[6C+2D]@2 [5H+3C]@1", "8S takes 6C 5H"),
        ),
        may(
            N_("Can I use a build in a sum?"),
            N_("add a build and a loose card to capture | build of 6 plus a 3 captured with a 9 | "
               "count a build as 1 card in a sum | combine a build with another card"),
            "take-build", played("9S 5D", "[4H+2D]@2 3C", "9S takes 4H 3C"),
        ),
        may(
            N_("Can I take one card out of a build?"),
            N_("split a build | break up a build | capture part of a build | take a build apart | "
               "capture the top card of a build | undo a build"),
            "take-build", played("6S 5D", "[6C+2D]@2 9H", "6S takes 6C"),
        ),
        may(
            N_("Can I have two builds at once?"),
            N_("how many builds can I have | second build | more than 1 build | multiple builds | "
               "start another build"),
            "owning", played("2H 7C 9S", "[6D+3C]@1 5S", "2H builds 7 with 5S"),
        ),
        what(
            N_("Who owns a build?"),
            N_("whose build is it | who does the build belong to after a raise | owner of a build"),
            "owning", RAISE,
        ),
        may(
            N_("Can I trail while I own a build?"),
            N_("trail with a build on the table | leave my build and trail | "
               "can I wait before capturing my build"),
            "duty", WAIT,
        ),
        must(
            N_("Must I capture my build on my next turn?"),
            N_("must I capture my build straight away | how long can a build stay | when must I capture my build | "
               "must I capture my build immediately"),
            "duty", played("9S 5C", "[6D+3H]@1 5H", "5C takes 5H"),
        ),
        may(
            N_("Can I capture something else while I own a build?"),
            N_("capture other cards first before my build | make a different capture while my build waits"),
            "duty", played("9S 5C", "[6D+3H]@1 5H", "5C takes 5H"),
        ),
        may(
            N_("Can I spend the card that my build needs?"),
            N_("use my build card for something else | play away the card I was saving for my build | "
               "must I keep the card for my build"),
            "duty", played("9S 3C", "[5H+4D]@1 9H", "9S takes 9H"),
        ),
    ],
    N_("Raising and doubling"): [
        what(
            N_("What is raising?"),
            N_("how do I raise a build | what does steal mean | how does raising work"),
            "raising locked", RAISE,
        ),
        may(
            N_("Can I raise an opponent’s build?"),
            N_("raise opponent build | build on opponent build | change the value of opponent build | "
               "add a card to opponent build to make it higher | make opponent 7 into a 9 | "
               "can opponent raise my build"),
            "raising", RAISE,
        ),
        may(
            N_("Can I raise my own build?"),
            N_("change the value of my own build | make my own build higher | build on my own build | "
               "raise my build"),
            "raising", played("2C 8D 6H", "[4H+2D]@1", "2C builds 8 with 4H"),
        ),
        may(
            N_("Can I raise a doubled build?"),
            N_("raise a double build | change the value of a doubled build | build on a doubled build"),
            "locked", LOCKED,
        ),
        may(
            N_("Can I raise a compound build?"),
            N_("raise a multiple build | raise a locked build | opponent is building sevens can I raise"),
            "locked", LOCKED,
        ),
        what(
            N_("What does “locked” mean?"),
            N_("locked build | how do I lock a build | protect my build from being raised | "
               "stop opponent raising my build | which builds cannot be raised"),
            "locked adding", LOCKED,
        ),
        may(
            N_("Can a build be raised twice?"),
            N_("raise it back | raise again after opponent raised | how many times can a build be raised"),
            "raising", played("2C 9H", "[3H+2H+2D]@2", "2C builds 9 with 3H"),
        ),
        may(
            N_("Can a table card help me to raise?"),
            N_("raise a build with a loose card from the table | use table cards to raise"),
            "raising", played("AH 8C", "[3D+2S]@2 2H", "AH builds 8 with 3D 2H"),
        ),
        must(
            N_("Do I need the card for the new total when I raise?"),
            N_("raise without having the card | raise just to spoil opponent build"),
            "raising", played("3S 8C", "[5H+2D]@2", "3S builds 10 with 5H"),
        ),
        may(
            N_("Can I raise their build while I own one?"),
            N_("raise when I already have a build"),
            "raising owning", played("2C 9H 6S", "[5D+AC]@1 [4S+3C]@2", "2C builds 9 with 4S"),
        ),
        what(
            N_("What is a double?"),
            N_("doubling | how do I double | what does doubling mean | why double | "
               "how many cards is a double worth | difference between double and build"),
            "double equal-cards", DOUBLE,
        ),
        what(
            N_("Is a four on a four eight, or fours?"),
            N_("4 on a 4 | 5 on a 5 is it 10 or fives | same card on top of the same card | 7 on a 7 | "
               "3 on a 3 is 6 | put a card on the same number"),
            "equal-cards double", played("4H 4S 8C", "4D 9S", "4H builds 8 with 4D"),
        ),
        may(
            N_("Can I double a card without holding another?"),
            N_("must I have a second card to double | double with my only 7"),
            "double", played("7H 3D", "7C 5S", "7H doubles 7C"),
        ),
        may(
            N_("Can I double a card again?"),
            N_("triple | 3 sevens on top of each other | double twice | third card on a double"),
            "double", played("7D 3C", "7H/7S", "7D doubles 7H"),
        ),
        may(
            N_("Can a doubled card be part of a sum?"),
            N_("add a doubled card to another card | capture a double in a sum"),
            "double", played("8D 4S", "5H/5C 3S", "8D takes 5H 3S"),
        ),
        may(
            N_("Can I build on a doubled card?"),
            N_("build on top of a double"),
            "double", played("4D 10C", "6H/6S", "4D builds 10 with 6H"),
        ),
        may(
            N_("Can I take a card that someone else doubled?"),
            N_("who owns a doubled card | capture opponent double | steal a double"),
            "double", played("7D 3C", "7H/7S", "7D takes 7H"),
        ),
        may(
            N_("Can I double a build?"),
            N_("double my own build | double opponent build | put a 9 on a build of 9"),
            "adding locked", played("9H 9S", "[5H+4D]@1", "9H doubles 5H"),
        ),
        may(
            N_("Can I add to a build without changing its total?"),
            N_("add to my own build | add more cards to my build | add another 8 to a build of 8 | "
               "add to opponent build same value"),
            "adding",
            played("9H 9S", "[5H+4D]@1", "9H builds 9 with 5H"),
            played("9H 9S", "[5H+4D]@1", "9H doubles 5H"),
        ),
        what(
            N_("What is a compound build?"),
            N_("multiple build | what does building nines mean | simple build | single or multiple build | "
               "building sevens"),
            "equal-cards locked",
            played("2D 9H", "7C 9D", "2D builds 9 with 7C 9D"),
            played("9H 9S", "[5H+4D]@1", "9H doubles 5H"),
        ),
    ],
    N_("Partners"): [
        may(
            N_("Can I capture my partner’s build?"),
            N_("capture partner build"),
            "take-build partners", played("8C 4H", "[5H+3D]@3", "8C takes 5H", 4),
        ),
        may(
            N_("Can I raise my partner’s build?"),
            N_("change the value of partner build"),
            "raising", played("2D 8C", "[5S+AD]@3", "2D builds 8 with 5S", 4),
        ),
        may(
            N_("Can I build for my partner, without the card?"),
            N_("build for partner | partner has the card | add to partner build without holding it | "
               "help my partner build"),
            "partner-builds", played("2H 5C", "[5H+3D]@3 6C", "2H builds 8 with 6C", 4),
        ),
        may(
            N_("Can I trail while my partner owns a build?"),
            N_("partner has a build can I trail"),
            "duty owning", played("9C 4D", "[3S+2C]@3", "9C trails", 4),
        ),
        may(
            N_("Can my partner and I each have a build?"),
            N_("1 build per team or per player | both partners build"),
            "owning", played("3S 10H", "[5D+4C]@3 7C", "3S builds 10 with 7C", 4),
        ),
    ],
    N_("Sweeps and the end of a round"): [
        what(
            N_("What is a sweep?"),
            N_("sweep | what happens if I sweep | how many points is a sweep | do I get a point for a sweep | "
               "bonus for a sweep | how do we mark a sweep | keep track of sweeps | why turn a card face up"),
            "sweep", SWEEP,
        ),
        whether(
            N_("Do sweeps cancel each other?"),
            N_("we both got a sweep | opponent sweep cancel mine"),
            "sweep",
            SWEEP,
            lambda rules: scores(rules, Haul(sweeps=2), Haul(sweeps=1)) < scores(rules, Haul(sweeps=2)),
        ),
        what(
            N_("Who gets the cards left at the end?"),
            N_("leftovers | cards left on the table when the round ends | what happens to the remaining cards | "
               "does the dealer get the rest | build left on the table at the end | nobody captured"),
            "leftovers", LEFT,
        ),
        whether(
            N_("Do the leftovers count as a sweep?"),
            N_("is capturing the remaining cards at the end a sweep | cards left at the end sweep point"),
            "leftovers", LEFT, lambda rules: final_turn(rules, "6C", "6H 9D", "6C takes 6H").sweeps,
        ),
        whether(
            N_("Can the last capture be a sweep?"),
            N_("sweep with the very last card | sweep on the last turn | "
               "does a sweep count at the end of the round"),
            "last-capture", SWEEP, lambda rules: final_turn(rules, "9D", "7C 2H", "9D takes 7C 2H").sweeps,
        ),
        whether(
            N_("Does the last capture score a point?"),
            N_("last capture | point for last trick | bonus for capturing last"),
            "last-capture leftovers", LEFT, lambda rules: scores(rules, Haul(last_capture=1)),
        ),
    ],
    N_("Scoring"): [
        what(
            N_("How do we score?"),
            N_("scoring | how do you count points | what gives points | points list | score table | "
               "what do we count at the end"),
            "score round-points", COUNT,
        ),
        what(
            N_("Which cards score points?"),
            N_("how many points is an ace | do aces score | which cards are worth points | "
               "which cards should I go for | do face cards score points | best cards"),
            "prizes majorities", played("3H 9C", "AD 2S 7H", "3H takes AD 2S"),
        ),
        what(
            N_("What do most cards and most spades score?"),
            N_("points for most cards | points for most spades | why do spades matter | who has the most cards"),
            "majorities enough", COUNT,
        ),
        whether(
            N_("Does every spade score?"),
            N_("point for each spade | are spades worth points | jack of spades points | ace of spades points"),
            "prizes majorities", COUNT, lambda rules: rules.points[Card.parse("5S")],
        ),
        what(
            N_("How many cards or spades make the most?"),
            N_("how many spades do I need | how many cards do I need for most cards | majority"),
            "enough majorities", COUNT,
        ),
        what(
            N_("What if we tie for most cards or spades?"),
            N_("26 cards each | both have the same number of cards | tie in spades | same number of spades | "
               "split the points for cards"),
            "majorities", COUNT,
        ),
        what(
            N_("How many points are there in a round?"),
            N_("total points per round | points should add up to | maximum points in a round | check the score"),
            "round-points score", COUNT,
        ),
        what(
            N_("How many points win the game?"),
            N_("how do you win | what do we play to | target score | when is the game over | who wins | "
               "is it 21 or 16 | how many rounds in a game | how long is a game"),
            "winning", COUNT,
        ),
        what(
            N_("What if we both reach the target?"),
            N_("both get over 16 in the same round | both reach 21 | tie at the end of the game | "
               "same score who wins | tiebreak | tie"),
            "winning", COUNT,
        ),
        what(
            N_("When do we count the points?"),
            N_("can I win in the middle of a round | do we stop as soon as someone reaches the target | "
               "count out | score during the round or at the end"),
            "round-points winning", COUNT,
        ),
        what(
            N_("What is a safe trail?"),
            N_("which card should I trail | how do I avoid a sweep | stop opponent sweeping"),
            "safe-trail", played("3D 10C", "9S", "10C trails"),
        ),
    ],
}  # fmt: skip
