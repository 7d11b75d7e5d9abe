import codecs
import json
import subprocess
import sys
from importlib.resources import files

from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.dictionary import common, is_word
from mnemosaic.rules.simulation import simulate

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
    assert all(map(is_word, common().words[::7]))


def test_names_abbreviations_and_parts_of_words_do_not():
    assert not any(map(is_word, ["LONDON", "NATO", "JUMPE", "UMPEDS", "AAA", "ZZZZZ", "", "É"]))


def test_slurs_are_left_out_but_not_words_that_only_contain_one():
    assert not any(map(is_word, hidden("AVTTRE AVTTREF XVXR SNTTBGF JRGONPX TLCCRQ FCVP SNTBG")))
    assert all(map(is_word, ["SNIGGER", "SPICE", "RACCOON", "RETARDANT", "JEWEL", "GYPSUM"]))


def test_coarse_words_may_be_played_but_are_never_examples_or_a_bots():
    coarse = hidden("SHPX OVGPU JUBER ENCR")
    assert all(map(is_word, coarse))
    assert set(common().words).isdisjoint(coarse)
    assert {"GRAPE", "CLASS", "TITLE"} <= set(common().words)


def test_the_lists_ship_with_their_notice():
    assert "Kevin Atkinson" in (files("mnemosaic") / "data" / "SCOWL-COPYRIGHT").read_text()


def test_a_process_that_only_shows_matches_reads_no_list():
    stored = json.dumps(GAME.dump(simulate(GAME, 1, {}, [1] * 7)[0]))
    printed = subprocess.check_output([sys.executable, "-c", READER], input=stored, text=True)
    assert printed.strip() == "[]"
