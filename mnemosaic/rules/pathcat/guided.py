"""A fixed first move to try out with `preview`: the cat is on C3 and may take up to three steps."""

from mnemosaic.rules.pathcat.board import Board
from mnemosaic.rules.pathcat.dealing import price_targets
from mnemosaic.rules.pathcat.settings import PHASE_MS
from mnemosaic.rules.pathcat.state import MOVING, SEATS, State
from mnemosaic.rules.pathcat.views import view

_ROWS = (
    "3+4×2−",
    "−9÷1+5",
    "7×8−6÷",
    "+2√9^3",
    "1÷6×7−",
    "×5+8÷4",
)
BOARD = Board("".join(_ROWS))
VIEW = view(
    State(
        pace="quick",
        board=BOARD,
        worths=price_targets(BOARD),
        starts=("C3",) * SEATS,
        ends_at=PHASE_MS["quick"],
        phase=MOVING[0],
        picks=((1, 1, 2, 2, 3, 6),),
    ),
    seat=0,
)
SCORING_STEPS = "D3 D2"
"""One walk on this board that makes a target."""
