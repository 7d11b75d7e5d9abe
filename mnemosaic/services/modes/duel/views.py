"""A duel as one of its two players sees it. The other side is hidden until it is over."""

from dataclasses import dataclass
from itertools import zip_longest

from mnemosaic.models.invitations import Duel, InvitationState
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.fidelity import Outcome, compare
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.modes.duel import MOSAICS
from mnemosaic.services.modes.duel.scores import fidelities, turns_of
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

    @property
    def has_more(self) -> bool:
        return self.game.state is InvitationState.PLAYING and len(self.yours) < MOSAICS


@dataclass(frozen=True)
class Copy:
    grid: Grid
    outcomes: dict[int, Outcome]
    fidelity: int


def view(duel: Duel, viewer: Player) -> DuelView:
    is_over = duel.state is InvitationState.FINISHED
    return DuelView(
        game=view_of(duel, viewer),
        level=duel.level_number,
        stake=duel.stake,
        yours=fidelities(duel, viewer),
        theirs=fidelities(duel, duel.other_than(viewer)) if is_over else None,
        you_won=duel.winner_id == viewer.id if duel.winner_id else None,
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
    played = [
        (t, Grid.parse(t.answer_text)) for t in turns_of(duel, player) if t.fidelity is not None
    ]
    return [Copy(grid, compare(turn.prompt, grid), turn.fidelity or 0) for turn, grid in played]
