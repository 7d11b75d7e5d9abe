"""Words for a seat of Advent of Language, found with a referee's knowledge."""

from contextlib import suppress

from mnemosaic.rules.advent import GAME, dictionary
from mnemosaic.rules.advent.tiles import ALPHABET, can_pay
from mnemosaic.rules.refusal import Refused


def a_word(state, seat, fits=True):
    """One that the seat may enter now, without a blank, and the objective to aim it at."""
    tiles = GAME.view(state, seat).spare.replace("?", "")
    for word in (word for word in dictionary.common().words if can_pay(tiles, word)):
        for letter, objective in zip(ALPHABET, state.objectives, strict=True):
            with suppress(Refused):
                if objective.rule.holds(word) == fits:
                    GAME.act(state, seat, {"do": "word", "word": word, "objective": letter}, 0)
                    return word, letter
    return None, None
