"""All that the rules say can be read in any language, and its English is what was released."""

import re
from dataclasses import replace

import pytest

from mnemosaic import languages
from mnemosaic.rules.advent import GAME, guided
from mnemosaic.rules.advent.codenames import codename
from mnemosaic.rules.advent.dealing import CODENAMES
from mnemosaic.rules.advent.families import FAMILIES, Family, Rule
from mnemosaic.rules.advent.restrictions import check_claims, check_tiles, obstacle, playable_word
from mnemosaic.rules.advent.views import Accepted
from mnemosaic.rules.messages import Message
from mnemosaic.rules.refusal import Refused
from tests.kit.languages import PSEUDO
from tests.rules.advent.table import Table

RULES = [Rule(name, each) for name, family in FAMILIES.items() for each in family.parameters]


def is_translatable(words):
    """Played words and tiles are in capitals, and stay as they are."""
    return isinstance(words, Message) and not re.search("[a-z]", PSEUDO.text(words))


def tokens(text):
    return set(re.findall(r"[A-Z]+|\d", text))


def cause(refusing, *arguments):
    with pytest.raises(Refused) as refusal:
        refusing(*arguments)
    return str(refusal.value)


def test_every_objective_is_the_english_of_its_family_in_whole_messages():
    for rule in RULES:
        english = FAMILIES[rule.family].text.format(*rule.parameter.split())
        if "vowel" in english or "consonant" in english:
            english += " Y is a consonant."
        assert rule.text == english
        assert is_translatable(rule.text), rule
        assert tokens(PSEUDO.text(rule.text)) == tokens(rule.parameter), rule


@pytest.mark.parametrize("code", languages.NAMES)
def test_no_language_makes_two_objectives_or_two_codenames_read_alike(code):
    read = languages.get(code).text
    assert len({read(rule.text) for rule in RULES}) == len(RULES)
    assert len({read(codename(each)) for each in CODENAMES}) == 18


def test_a_family_with_no_wording_reads_in_english(monkeypatch):
    monkeypatch.setitem(FAMILIES, "rhyme", Family("Rhymes with {}.", ["CAT"], lambda w, a: 0))
    assert Rule("rhyme", "CAT").text == "Rhymes with CAT."


def test_every_restriction_is_the_released_english_in_whole_messages():
    state = Table.spelling().state
    heaven, hell = GAME.view(state, 0), GAME.view(state, 2)
    aim = replace(guided.OBJECTIVE, accepted=(Accepted(2, None, "EGG", 2),))
    lack = "You lack tiles for TREE: E, E."
    blanks, others = "Blanks cover only 1 of them.", "Your other words this round are using them."
    said = {
        "You have already completed objective A.": obstacle(replace(aim, is_done=True), "TREE"),
        "You already have EEL on objective A this round.": obstacle(
            replace(aim, pending="EEL"), "TREE"
        ),
        "APPLE is the example for objective A.": obstacle(aim, "APPLE"),
        "EGG was already accepted for objective A.": obstacle(aim, "EGG"),
        "AMPLE misses objective A, as you have been shown.": obstacle(aim, "AMPLE"),
        lack: cause(check_tiles, "TREE", "RT", "RT"),
        f"{lack} {blanks}": cause(check_tiles, "TREE", "RT?", "RT?"),
        f"{lack} {others}": cause(check_tiles, "TREE", "RT", "EERT"),
        f"{lack} {blanks} {others}": cause(check_tiles, "TREE", "RT?", "EERT?"),
        "Choose an objective for TREE.": cause(check_claims, hell, "TREE", ""),
        "In Heaven a word tries one objective: you chose 2.": cause(
            check_claims, heaven, "TREE", "AB"
        ),
        "A word claims at most 3 objectives: you chose 4.": cause(
            check_claims, hell, "TREE", "ABCD"
        ),
        "RAIN misses objective A: Starts with T.": cause(check_claims, hell, "RAIN", "A"),
        "Spelling starts in round 2.": cause(playable_word, replace(hell, can_spell=False), "TREE"),
        "You cannot spell now.": cause(playable_word, GAME.view(state, None), "TREE"),
        "You have used the initial T, for TOOL.": cause(
            playable_word, replace(heaven, played=("TOOL",)), "TREE"
        ),
        "Type a single word, in the letters A to Z.": cause(playable_word, hell, "شجرة"),
        "AT is too short: a word needs at least 3 letters.": cause(playable_word, hell, "at"),
        "ZZX is not a word in this game's dictionary.": cause(playable_word, hell, "zzx"),
        "That is not a word in this game's dictionary.": cause(playable_word, hell, "z" * 31),
    }
    for english, words in said.items():
        assert (words, is_translatable(words)) == (english, True)


def test_a_stored_matchs_codenames_and_objectives_are_read_in_any_language():
    state = GAME.load(GAME.dump(GAME.start(0, 7, {})))
    view = GAME.view(state, 2)
    names = [each.who.codename for each in view.contestants[2:]]
    assert {type(each) for each in state.codenames} == {str}
    assert names == sorted(state.codenames[2:])
    assert all(map(is_translatable, [*names, *(each.text for each in view.objectives)]))


def test_the_titles_and_the_guided_round_are_read_in_any_language():
    names = [each.who.codename for each in guided.OBJECTIVE.accepted]
    assert all(map(is_translatable, [*GAME.titles, *GAME.titles.values(), guided.TEXT, *names]))
