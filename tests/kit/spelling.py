"""Words for a seat of Advent of Language, found with a referee's knowledge."""

import json
import sqlite3
from contextlib import closing, suppress

from mnemosaic.rules.advent import GAME, dictionary
from mnemosaic.rules.advent.tiles import ALPHABET, can_pay, in_order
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


def deal_more(server, tiles):
    """To every hand in a real server's last match, so that each can spell something."""
    with closing(sqlite3.connect(server.data_dir / "mnemosaic.sqlite3", timeout=20)) as database:
        database.execute("BEGIN IMMEDIATE")
        number, text = database.execute("SELECT id, state FROM matches ORDER BY id DESC").fetchone()
        state = json.loads(text)
        state["hands"] = [in_order(hand + tiles) for hand in state["hands"]]
        database.execute("UPDATE matches SET state = ? WHERE id = ?", (json.dumps(state), number))
        database.commit()
