"""The many words that players have for one thing, so that a search understands them all."""

from typing import TypedDict

from ...engine import FORMS, form_of
from ...text import ENGLISH, N_, _, current_language
from ...text.words import alternatives
from .card_talk import words_for

# Translators: each is a list of words or phrases that mean the same. Endings are ignored.
_SAME = (
    N_(
        "big casino | big cassino | great casino | 10♦ | ♦10 | 10d | d10 | 10 diamonds | 10 of diamonds | "
        "diamond 10 | good 10 | storan | store kasino"
    ),
    N_(
        "little casino | little cassino | small casino | 2♠ | ♠2 | 2s | s2 | 2 spades | 2 of spades | "
        "spade 2 | good 2 | deuce of spades | lillan | lille kasino"
    ),
    N_("casino | cassino | kasino"),
    N_(
        "capture | take | took | taken | catch | caught | pick up | grab | collect | scoop | snatch"
    ),
    N_("trail | discard | throw | throw away | throw down | dump | drop | get rid of | lay off"),
    N_("build | built | builder | stack"),
    N_("raise | increase | bump | bump up | boost"),
    N_("higher | bigger | high"),
    N_("steal | stole | stolen | nick | pinch | rob"),
    N_(
        "sweep | swept | clear | clean | wipe | clear the table | clean the table | empty the table | "
        "whole table | take everything on the table | take all the cards on the table | tabbe | svipp | mökki | mokki"
    ),
    N_("face card | face | picture card | picture | court card | court | royals"),
    N_(
        "must | have to | has to | need to | need | got to | gotta | forced | compulsory | required | obliged"
    ),
    N_("cannot | can't | cant | can not"),
    N_("without | don't have | dont have | do not have | haven't got | don't hold | not holding"),
    N_(
        "opponent | computer | their | theirs | they | his | her | he | she | him | other player | other person | "
        "other team | someone | someone else | somebody | somebody else | another player | enemy | mum | mom | "
        "dad | brother | sister | friend | son | daughter | husband | wife | grandma | grandpa"
    ),
    N_("own | mine | my own | myself"),
    N_("partner | teammate | team mate | team"),
    N_("player | people | person | of us"),
    N_("tie | tied | level | a draw | tiebreak"),
    N_("same | equal | identical"),
    N_("point | pts | score"),
    N_("value | worth | count as"),
    N_("add | add up | plus | sum | combine | combination | combo"),
    N_("leftovers | left over | remaining | the rest"),
    N_("start | begin | beginning"),
    N_("end | finish | is over | game over"),
    N_("last | final"),
    N_("deal | dealt | hand out"),
    N_("deck | pack | stock"),
    N_("table | middle | centre | center | floor | board"),
    N_("turn | my go | a go"),
    N_("pass | skip"),
    N_("look | peek"),
    N_("several | multiple | more than 1 | lots"),
    N_("at once | same time | 1 go | together"),
    N_("win | won | winner"),
    N_("put | lay | place"),
    N_("second | another"),
    N_("immediately | straight away | right away"),
)
# Translators: endings that a search cuts off, so that the forms of a word meet. English has a stemmer instead.
_ENDINGS = N_("s | ed | ing")
# Translators: the numbers from 1. Put spaces between several words for the same number.
_NUMBERS = N_(
    "one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve"
)
_IGNORED = N_(
    "a | an | the | i | we | you | me | us | it | is | are | am | be | was | do | does | did | can | may | "
    "could | should | would | will | to | of | for | with | and | or | if | that | this | there | in | on | "
    "at | as | by | from | so | just | allowed | legal | ok | okay | possible | your | our | have | has | "
    "get | got | s | m | u | please | rule | about | then | also | still | any | some | them | what | happens | "
    "casino | which | too | very | really | even | actually | but | were | been | its"
)


class Vocabulary(TypedDict):
    """`numbers` are the words for 1, 2, 3 and so on. `forms` are the ways to name each form.

    A question with `cards` and `moves` in it is worth the engine's reading.
    """

    same: list[list[str]]
    numbers: list[str]
    ignored: list[str]
    endings: list[str]
    forms: dict[str, list[str]]
    cards: list[str]
    moves: list[str]


def in_use() -> Vocabulary:
    return Vocabulary(
        same=[alternatives(_(group)) for group in _SAME],
        numbers=alternatives(_(_NUMBERS)),
        ignored=alternatives(_(_IGNORED)),
        endings=[] if current_language() == ENGLISH else alternatives(_(_ENDINGS)),
        cards=words_for("ckln"),
        moves=words_for("TYBUSRDPA"),
        forms={
            name: alternatives(_(form_of(rules).searched or name)) for name, rules in FORMS.items()
        },
    )
