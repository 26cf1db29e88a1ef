import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tutor.formats import codes
from casino_tutor.formats.codes import Mark, Result
from casino_tutor.tutor.rulebook.mistakes import KINDS
from tests.samples import sample

MARKS = st.sampled_from([Mark("unreached"), Mark("first")]) | st.builds(
    Mark, st.sampled_from(["helped", "partly", "missed"]), st.sampled_from(["", *KINDS])
)


@given(
    st.builds(
        Result,
        st.integers(0, codes.TAGS - 1),
        st.integers(1, 1000),
        st.lists(MARKS, min_size=1, max_size=30).map(tuple),
    )
)
def test_codes_round_trip(result):
    code = codes.encode(result)
    assert codes.decode(code.lower(), result.tag, len(result.marks)) == result
    is_short = all(mark.outcome != "partly" or not mark.mistake for mark in result.marks)
    assert (len(code) == codes.code_length(len(result.marks))) >= is_short
    assert codes.code_length(10) == 20 and len(code) <= codes.longest_code(len(result.marks))
    assert code[0] == "4" and codes.seat_of(code) == result.seat


def test_every_wrong_letter_and_swap_is_caught():
    code = codes.encode(Result(2180, 17, (Mark("missed", "wrong-sum"), *[Mark("first")] * 9)))
    wrong = {code[:i] + letter + code[i + 1 :] for i in range(20) for letter in codes.ALPHABET}
    wrong |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(19)}
    assert [each for each in wrong if codes.is_whole(each)] == [code]


def test_released_codes_mean_what_they_did():
    for seat, (code, kind) in enumerate(sample("released/result-codes").items(), 1):
        last = Mark("unreached" if seat % 2 else "first")
        result = Result(2180, seat, (Mark("helped", kind), Mark("missed", kind), last))
        assert codes.decode(code, 2180, 3) == result


def test_every_kind_of_mistake_has_its_own_number_that_a_code_can_hold():
    """If this fails for lack of room, the new kind needs a new version of the code."""
    assert codes.MISTAKE_NUMBERS.keys() == KINDS.keys()
    assert len(set(codes.MISTAKE_NUMBERS.values())) == len(KINDS)
    assert all(
        0 < number < len(codes.LONG_DIGITS["helped"]) for number in codes.MISTAKE_NUMBERS.values()
    )


@pytest.mark.parametrize("number", [22, 23, 63])
def test_a_later_kind_has_room(number, monkeypatch):
    monkeypatch.setitem(codes.MISTAKE_NUMBERS, "new-kind", number)
    monkeypatch.setattr(codes, "_mark", codes._mark.__wrapped__)
    result = Result(1, 1, tuple(Mark(outcome, "new-kind") for outcome in codes.LONG_DIGITS))
    assert codes.decode(codes.encode(result), 1, 3) == result


@pytest.mark.parametrize("number", [64, 65, 192, 1000])
def test_a_kind_beyond_the_last_place_never_changes_an_outcome(number, monkeypatch):
    monkeypatch.setitem(codes.MISTAKE_NUMBERS, "new-kind", number)
    marks = (Mark("helped", "new-kind"), Mark("missed", "new-kind"), Mark("first"))
    read = codes.decode(codes.encode(Result(1, 1, marks)), 1, 3)
    assert read.marks == (Mark("helped"), Mark("missed"), Mark("first"))
