from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawl_tui.dice.notation import DiceError, parse
from crawl_tui.dice.odds import odds
from crawl_tui.dice.rolling import roll, seeded_face

# As written, the lowest and highest totals, and the mean.
NOTATION = [
    ("d6", 1, 6, 3.5),
    ("1D4", 1, 4, 2.5),
    ("1d6+1", 2, 7, 4.5),
    ("1d4 + 3", 4, 7, 5.5),
    ("1d4 − 1", 0, 3, 1.5),
    ("d%", 1, 100, 50.5),
    ("1d%", 1, 100, 50.5),
    ("3d6x10", 30, 180, 105.0),
    ("2d6 × 10'", 20, 120, 70.0),
    ("8d8 × 1,000", 8000, 64000, 36000.0),
    ("1d100*5", 5, 500, 252.5),
    ("1d100 x 1d100", 1, 10000, 2550.25),
    ("d66", 11, 66, 38.5),
    ("4d6kh3", 3, 18, 12.2446),
    ("4d6dl1", 3, 18, 12.2446),
    ("2d20kl1", 1, 20, 7.175),
    ("1d6!", 1, None, 4.2),
    ("2-in-6", 0, 1, 0.3333),
    ("1-2 on 1d6", 0, 1, 0.3333),
    ("D8+1+D4", 3, 13, 8.0),
    ("d8+d8", 2, 16, 9.0),
    ("d3", 1, 3, 2.0),
    ("1-6", 1, 6, 3.5),
    ("2-8", 2, 8, 5.0),
    ("2-7", 2, 7, 4.5),
    ("2-5", 2, 5, 3.5),
    ("3-12", 3, 12, 7.5),
    ("3-18", 3, 18, 10.5),
    ("30-300", 30, 300, 165.0),
    ("[[/r 1d4]]", 1, 4, 2.5),
    ("`dice: 2d6`", 2, 12, 7.0),
]


@pytest.mark.parametrize(("written", "least", "most", "mean"), NOTATION)
def test_dice_as_people_write_them(written, least, most, mean):
    dice = parse(written)
    chances = odds(dice)
    assert sum(chances.values()) == 1
    assert min(chances) == least
    assert most is None or max(chances) == most
    assert float(sum(n * p for n, p in chances.items())) == pytest.approx(mean, abs=1e-4)
    assert parse(dice.text) == dice
    if most is not None:
        assert {roll(dice, lambda _: 1)[0], roll(dice, lambda sides: sides)[0]} == {least, most}


@pytest.mark.parametrize(
    ("written", "faces", "total"),
    [
        ("d66", [3, 5], 35),
        ("1d6!", [6, 6, 2], 14),
        ("4d6kh3", [1, 5, 2, 6], 13),
        ("2d20kl1", [17, 4], 4),
        ("2-in-6", [2], 1),
        ("2-in-6", [3], 0),
        ("(d4+1)x2-d4", [3, 1], 7),
    ],
)
def test_faces_are_used_in_the_order_given(written, faces, total):
    given_faces = iter(faces)
    assert roll(parse(written), lambda _: next(given_faces)) == (total, faces)


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("1001d6", "1,000"),
        ("600d6+600d6", "1,000"),
        ("d1000001", "1,000,000"),
        ("d0", "sides"),
        ("0d6", "from 1"),
        ("d1!", "for ever"),
        ("2d6kh3", "keep"),
        ("7-in-6", "no 7"),
        ("8-2", "low to high"),
        ("", "not dice"),
        ("2d", "not dice"),
        ("(d6", "not dice"),
        ("1+" * 200, "200 characters"),
    ],
)
def test_bad_dice_are_refused_with_the_reason(written, why):
    with pytest.raises(DiceError, match=why):
        parse(written)


def test_explosions_count_towards_the_limit():
    assert roll(parse("1000d6"), lambda sides: sides)[0] == 6000
    with pytest.raises(DiceError, match="1,000"):
        roll(parse("d6!"), lambda sides: sides)


@given(st.text("0123456789d+-x()!kh%in ", max_size=10))
def test_any_text_is_refused_or_reads_back_the_same(written):
    try:
        dice = parse(written)
    except DiceError as error:
        assert str(error).endswith(".")
    else:
        assert parse(dice.text).tree == dice.tree


def test_seeded_faces_are_even_and_differ_by_seed_and_stream():
    def faces(seed, stream):
        return [seeded_face(seed, stream, count, 6) for count in range(6000)]

    tally = Counter(faces(1, "checks"))
    assert sorted(tally) == [1, 2, 3, 4, 5, 6]
    assert all(900 < times < 1100 for times in tally.values())
    assert faces(2, "checks") != faces(1, "checks") != faces(1, "escape")
