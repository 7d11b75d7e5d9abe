import codecs
import json
import subprocess
import sys
from hashlib import sha256
from importlib.resources import files

import pytest

from mnemosaic.cli.simulating import report
from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.dictionary import common, is_word
from mnemosaic.rules.match import catch_up
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.simulation import replay, simulate

READER = """
import json, sys
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
from mnemosaic.rules.advent import GAME
state = GAME.load(json.load(sys.stdin))
GAME.view(state, 2), GAME.review(state), GAME.transcript(state), GAME.result(state)
print([path for path in opened if path.endswith(".txt.gz")])
"""


def hidden(words):
    return codecs.decode(words, "rot13").split()


def test_rare_words_inflections_and_british_spellings_count():
    assert all(map(is_word, ["AAH", "ZYZZYVAS", "ZZZ", "QAT", "JUMPED", "COLOR", "COLOUR"]))
    assert all(map(is_word, ["CAFE", "CLICHE", "APP"]))


def test_everyday_and_recent_words_count_with_their_inflections():
    words = "MATHS INTRO INTROS BOT BOTS WIFI VLOGGED UNFOLLOWING UPVOTES CHATBOTS UNMUTED DEV"
    assert [word for word in words.split() if not is_word(word)] == []


def test_the_wider_list_brings_no_abbreviation_or_numeral():
    words = "MPH DEPT DEPTS ASAP HTML JPEG JPEGS XIV LXII BLDGS DEJA"
    assert list(filter(is_word, words.split())) == []


def test_names_abbreviations_and_parts_of_words_do_not():
    assert not any(map(is_word, ["LONDON", "NATO", "JUMPE", "UMPEDS", "AAA", "ZZZZZ", "", "É"]))


def test_slurs_are_left_out_but_not_words_that_only_contain_one():
    assert not any(map(is_word, hidden("AVTTRE AVTTREF XVXR SNTTBGF JRGONPX TLCCRQ FCVP SNTBG")))
    assert all(map(is_word, ["SNIGGER", "SPICE", "RACCOON", "RETARDANT", "JEWEL", "GYPSUM"]))


def test_a_slur_is_left_out_in_each_of_its_forms():
    forms = "PBYBERQF PBYBHERQF SNTTBGRQ JBCCVAT TVCCRQ PUVAXVRE CVPPNAVAF TNVWVAF ORNAREF"
    assert list(filter(is_word, hidden(forms))) == []
    assert all(map(is_word, ["COLORED", "BUCKRAM", "BEANERY", "HUNT", "TAIGA", "MONGOOSE"]))


def test_every_word_that_a_bot_knows_may_be_played():
    assert all(map(is_word, common().words))


def digest(text):
    return sha256(text.encode()).hexdigest()[:16]


def test_the_common_words_and_a_seeds_match_are_those_of_the_first_release():
    assert digest(" ".join(common().words)) == "eee3ba53e46d429b"
    assert digest(report("advent", 1, as_json=True)) == "1b17bc5b9bf7ae25"


def test_a_log_of_the_first_release_replays_with_a_word_that_is_now_refused():
    at, seat, settings = 1_100_000, 2, {"pace": "quick"}
    move = {"do": "word", "word": hidden("UHAF")[0], "objective": "D", "round": "6"}
    with pytest.raises(Refused, match="not a word"):
        GAME.act(catch_up(GAME, GAME.start(5, 7, settings), at), seat, move, at)
    ended = replay(GAME, 5, 7, settings, [(at, seat, move)])
    assert [each.score for each in GAME.result(ended).standings] == [0, 0, 2, 0, 0, 0, 0]
    assert digest(json.dumps(GAME.dump(ended), sort_keys=True)) == "bc83f6558be709c0"


def test_coarse_words_may_be_played_but_are_never_examples_or_a_bots():
    coarse = hidden("SHPX OVGPU JUBER ENCR")
    assert all(map(is_word, coarse))
    assert set(common().words).isdisjoint(coarse)
    assert {"GRAPE", "CLASS", "TITLE"} <= set(common().words)


def test_the_lists_ship_with_their_notice():
    assert "Kevin Atkinson" in (files("mnemosaic") / "data" / "SCOWL-COPYRIGHT").read_text()
    assert b"David Bartlett" in (files("mnemosaic") / "data" / "EN-GB-COPYRIGHT").read_bytes()


def test_a_process_that_only_shows_matches_reads_no_list():
    stored = json.dumps(GAME.dump(simulate(GAME, 1, {}, [1] * 7)[0]))
    printed = subprocess.check_output([sys.executable, "-c", READER], input=stored, text=True)
    assert printed.strip() == "[]"
