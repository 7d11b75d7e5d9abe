"""A finished match as plain data. A number that may be a fraction is a string for `Fraction`."""

from fractions import Fraction

from mnemosaic.rules.match import Json
from mnemosaic.rules.messages import _
from mnemosaic.rules.pathcat.arithmetic import DIVIDE, MINUS, ROOT, TIMES
from mnemosaic.rules.pathcat.scoring import score
from mnemosaic.rules.pathcat.state import SEATS, Move, State
from mnemosaic.rules.refusal import Refused

IN_ASCII = {MINUS: "-", TIMES: "*", DIVIDE: "/", ROOT: "root"}


def transcript(state: State) -> Json:
    if not state.is_over:
        raise Refused(_("The transcript stays secret until the match is over."))
    return {
        "game": "pathcat",
        "board": [[IN_ASCII.get(tile.sign, tile.sign) for tile in row] for row in state.board.rows],
        "targets": {str(target): worth for target, worth in enumerate(state.worths)},
        "starts": list(state.starts),
        "rounds": [
            {"picks": list(picks), "moves": [_move(move) for move in moves]}
            for picks, moves in zip(state.picks, state.moves, strict=True)
        ],
        "scores": [str(Fraction(score(state, seat))) for seat in range(SEATS)],
        **({"votes": list(state.votes)} if state.votes else {}),
    }


def _move(move: Move | None) -> Json | None:
    return {"path": list(move.path), "value": move.value} if move else None
