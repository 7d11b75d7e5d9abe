"""`mnemosaic simulate`: bots play one match at the original pace, with no server."""

import json

from mnemosaic.rules.games import GAMES
from mnemosaic.rules.simulation import simulate

STRENGTH = 2


def report(name: str, seed: int, *, as_json: bool) -> str:
    game = GAMES[name]
    state, log = simulate(game, seed, {"pace": "original"}, [STRENGTH] * max(game.sizes))
    if as_json:
        return json.dumps(game.transcript(state), indent=1)
    result = game.result(state)
    assert result is not None
    lines = [f"{game.title}, seed {seed}: {len(log)} moves"]
    for seat, standing in enumerate(result.standings):
        titles = "".join(f", {title}" for title in standing.titles)
        lines.append(f"Seat {seat}: {standing.score:g} points, place {standing.rank}{titles}")
    return "\n".join(lines)
