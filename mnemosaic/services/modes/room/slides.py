"""One step of a room's show, as a phone or the TV draws it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mnemosaic.models.lobbies import LobbyRecord
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.rooms import RoomRecord
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.show import Scene, Step
from mnemosaic.services import decency
from mnemosaic.services.chains.views import Reveal, RevealedLink
from mnemosaic.services.lobbies import snapshots
from mnemosaic.services.modes.room import show, superlatives
from mnemosaic.services.modes.room.reveal import RoomReveal, chain_reveal, last_reveal
from mnemosaic.services.modes.room.superlatives import Feat


@dataclass(frozen=True)
class Slide:
    position: int
    step: Step
    chains: int
    people: Sequence[tuple[str, int]] = field(default=(), hash=False)
    """The name and emblem of who began the chain, or of who has earned a superlative."""
    chain: Reveal | None = None
    """Only as far as it has been shown."""
    feat: Feat | None = None
    fidelity: int | None = None
    """That which earned the superlative."""
    reveal: RoomReveal | None = None
    chain_number: int = 0
    """In the running order, from 1."""

    @property
    def copies(self) -> list[RevealedLink]:
        return [link for link in self.chain.links if link.step] if self.chain else []

    @property
    def before(self) -> Grid:
        """What the last copy morphs out of, facing the same way."""
        assert self.chain is not None
        grids = [self.chain.original, *(link.step.grid for link in self.copies if link.step)]
        return self.copies[-1].task.target(grids[-2])


def current(lobby: LobbyRecord, viewer: PlayerRecord | None) -> Slide | None:
    """None during a vote, and for someone who has skipped ahead."""
    lobby = snapshots.of(lobby)
    room, seat = show.running(lobby), lobby.seat_of(viewer)
    if room is None or room.show_step is None or (seat and seat.skipped_show == room.launch):
        return None
    slide = _slide_at(room, room.show_step)
    if slide and slide.step.scene in (Scene.VERDICT, Scene.PODIUM):
        return replace(slide, reveal=last_reveal(lobby, viewer))
    return slide


@snapshots.once
def _slide_at(room: RoomRecord, position: int) -> Slide | None:
    step = show.step_at(room, position)
    if step is None or step.scene is Scene.VOTE:
        return None
    order = room.running_order
    slide = Slide(position, step, len(order))
    if step.scene in (Scene.VERDICT, Scene.PODIUM):
        return slide
    if step.scene is not Scene.SUPERLATIVE:
        starter = room.places[step.chain]
        chain = _as_far_as(room, step.chain, step.number)
        people = [(decency.shown(starter.name), starter.emblem)]
        return replace(slide, people=people, chain=chain, chain_number=order.index(step.chain) + 1)
    best = superlatives.of(room)[step.number]
    people = [(decency.shown(place.name), place.emblem) for place in best.places]
    slide = replace(slide, people=people, feat=best.feat, fidelity=best.fidelity)
    if best.feat is Feat.STEADIEST_HAND:
        return slide
    return replace(slide, chain=_as_far_as(room, best.chain, best.position or room.length))


def _as_far_as(room: RoomRecord, number: int, links: int) -> Reveal:
    chain = chain_reveal(room, number, None)
    return replace(chain, links=chain.links[:links])
