"""A duel as one of its two players sees it. The other side is hidden until it is over."""

from dataclasses import dataclass, field
from itertools import zip_longest

from mnemosaic.models.invitations import Duel, InvitationState
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.fidelity import Outcome, compare
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.modes.duel import MOSAICS
from mnemosaic.services.modes.duel.scores import fidelities, final_scores, left_out, played
from mnemosaic.services.modes.invitations import InvitationView, view_of


@dataclass(frozen=True)
class DuelView:
    game: InvitationView
    level: int
    stake: int
    yours: list[int]
    theirs: list[int] | None
    you_won: bool | None
    """None for a draw, and until it is over."""
    left_out: list[int] = field(default_factory=list)
    """The mosaics that count for neither side. Until it is over, only those that you lost."""

    @property
    def has_more(self) -> bool:
        return self.game.state is InvitationState.PLAYING and len(self.yours) < MOSAICS


@dataclass(frozen=True)
class Copy:
    grid: Grid
    outcomes: dict[int, Outcome]
    fidelity: int
    is_excused: bool = False


def view(duel: Duel, viewer: Player) -> DuelView:
    is_over = duel.state is InvitationState.FINISHED
    known = (viewer, duel.other_than(viewer)) if is_over else (viewer,)
    sides = final_scores(duel, *known) if is_over else [fidelities(duel, viewer)]
    return DuelView(
        game=view_of(duel, viewer),
        level=duel.level_number,
        stake=duel.stake,
        yours=sides[0],
        theirs=sides[1] if is_over else None,
        you_won=duel.winner_id == viewer.id if duel.winner_id else None,
        left_out=left_out(duel, *known),
    )


def copies(duel: Duel, viewer: Player) -> list[tuple[Grid, Copy | None, Copy | None]]:
    """Each mosaic, with your copy and theirs."""
    if duel.state is not InvitationState.FINISHED:
        return []
    yours, theirs = _copies_by(duel, viewer), _copies_by(duel, duel.other_than(viewer))
    return [
        (Grid.parse(text), own, other)
        for text, own, other in zip_longest(duel.mosaics, yours, theirs)
    ]


def _copies_by(duel: Duel, player: Player) -> list[Copy]:
    painted = [(turn, Grid.parse(turn.answer_text)) for turn in played(duel, player)]
    return [
        Copy(grid, compare(turn.prompt, grid), turn.fidelity or 0, turn.is_excused)
        for turn, grid in painted
    ]
