"""Blocked words are found through disguises, and never inside an innocent word."""

import gzip
from importlib.resources import files
from random import Random

import pytest

from mnemosaic.rules.blocked import BlockedWords, entries
from mnemosaic.rules.mosaic import deck
from mnemosaic.rules.mosaic.description import describe
from mnemosaic.rules.mosaic.grid import Grid

# Model-written, as are the texts below.
ENGLISH = "ass cunt shit slut hell tit god anal anti bs penis boob cock cum rape"
OTHERS = "crétin cặc scheiße сука 傻逼 ควย หี कमीना कम ज़लील كلب 🖕 69 s.o.b. a$$hat"
WORDS = BlockedWords("\n".join([*ENGLISH.split(), *OTHERS.split(), "blow job"]))

DISGUISED = """
    ASS; you ass!; ass's; аss; ａｓｓ; 𝐚𝐬𝐬; ᴀꜱꜱ; 🅰🆂🆂; àśś; a\u0336s\u0336s\u0336; a\u200bs\u00ads
    a55; 4ss; @$$; sh1t; $h!t; sh*t; b00b; pen15; sIut; SHlT; ЅНІТ; a s s; a.s.s.
    s - h - i - t; sh-it; s h 1 t; a s h i t
    s_h_i_t; s🔥h🔥i🔥t; shiiiit; aaasssss; BigAss; AssHat; ASSHat; big_ass; ass99
    99ass; blow job; Blow-Job; blowjob; blow \r\n job; b l o w j o b; CRÉTIN; cretin; SCHEISSE; cặc
    СУКА; cyka; 你是傻逼吗; 傻 逼; 你ass好; ไอ้ควยนี่; तू कमीना है; जलील; كَلْب; كـلـب; کلب; hi🖕🏽; 69
    s.o.b; A$$HAT
"""
INNOCENT = """
    Scunthorpe; SCUNTHORPE; class; assess; Assess; as; as soon; a s; pass; cl@ss; a$$et; c l a s s
    a s s e t; p.a.s.s; he'll; shell; hello; pen is; it's hit; good; annal; tilt; title; TILT; ant!
    *nal*; A5 S5; A5 5; A5-5; a 5 5; B5; B1 B5; 455; 45s; 4 5 5; 7 1 7; 1969; blow; blow jobs
    job blow; các; сукам; 傻瓜; ดวย; หี่; कमी; काम; कमीनापन; كلبة; sob; hat; 👍; ; ***
"""


def texts(table):
    return [text.strip(" ") for line in table.strip().split("\n    ") for text in line.split(";")]


def test_a_word_is_found_through_its_disguises():
    assert [text for text in texts(DISGUISED) if WORDS.find(text) is None] == []


def test_innocent_words_cells_and_numbers_pass():
    assert [text for text in texts(INNOCENT) if WORDS.find(text)] == []


def test_the_word_is_named_as_it_was_spelled():
    assert WORDS.find("blue A1, you Sh1t, red B2") == "Sh1t"


@pytest.mark.parametrize(
    "pasted",
    [
        "\ufeffDARN\r\n\r\n  Oh \u00a0Heck \r\ndarn\r\n",
        "darn\roh-heck",
        'darn, "oh heck",\n',
        "- darn\n• oh heck\n---\n#\n",
        "darn*\toh_heck",
    ],
)
def test_a_list_is_read_as_people_paste_it(pasted):
    assert entries(pasted) == ["darn", "oh heck"]


def test_an_empty_list_blocks_nothing():
    assert BlockedWords(" \r\n\ufeff\n").find("ass") is None


def test_taking_words_out_leaves_the_rest_and_no_new_one():
    assert WORDS.without("blue sh1t A1 blow ass job") == "blue A1"
    assert WORDS.without("ｂlue  👩\u200d🚀") == "ｂlue  👩\u200d🚀"


def test_of_the_common_words_only_the_listed_ones_are_refused():
    common = gzip.decompress((files("mnemosaic") / "data" / "common.txt.gz").read_bytes()).decode()
    holding = [word for word in common.lower().split() if any(w in word for w in ENGLISH.split())]
    assert len(holding) > 500
    assert {word for word in holding if WORDS.find(word)} <= set(ENGLISH.split())


def test_the_house_says_nothing_that_is_blocked():
    rng = Random(1)
    rows = ("".join(rng.choices(".byrg", k=6)) for _ in range(6 * 20))
    grids = [Grid.parse("/".join(six)) for six in zip(*[rows] * 6, strict=True)]
    said = [describe(grid).text for grid in grids] + [p.title for p in deck.PICTURES.values()]
    assert [text for text in said if WORDS.find(text)] == []


def test_any_mix_of_disguises_is_found_until_a_letter_is_joined_to_it():
    rng, alike = Random(2), {"a": "аáａ@", "s": "ѕśｓ$", "t": "тţｔ", "i": "іíｉ", "o": "оöｏ"}
    for _ in range(500):
        word = rng.choice(["shit", "slut", "anal", "cock", "penis"])
        letters = [rng.choice(each + alike.get(each, "")) for each in word]
        typed = rng.choice(["", "\u200b", " ", ".", " - "]).join(letters)
        sentence = f"blue {rng.choice([typed, typed.upper()])}, red"
        assert WORDS.find(sentence), sentence
        assert WORDS.without(sentence) == "blue , red"
        assert WORDS.find(f"blue z{''.join(letters)} red") is None, letters


def test_no_text_or_list_breaks_it():
    rng, soup = Random(3), "aAsSlI15$*!.-_ '\n,\u0301\u200d\u093e\u0e35\ud800\0İßﷺ傻🖕\\["
    for _ in range(500):
        words = BlockedWords("".join(rng.choices(soup, k=12)))
        assert words.find(words.without("".join(rng.choices(soup, k=30)))) is None
