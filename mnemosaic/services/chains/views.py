"""What may be seen of a chain: its progress while it waits, and everything once it is revealed."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from mnemosaic import clock
from mnemosaic.models.chains import ChainRecord, ChainState, LinkRecord
from mnemosaic.models.players import PlayerRecord
from mnemosaic.rules.mosaic import house
from mnemosaic.rules.mosaic.drift import Step
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.tasks import GUESS, Task
from mnemosaic.rules.mosaic.timing import Flag
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import decency


@dataclass(frozen=True)
class Progress:
    """No grid, name or score."""

    id: int
    mode: str
    game_id: int | None
    """Of its loop or relay."""
    code: str | None
    is_public: bool
    state: ChainState
    level: Level
    variant: Variant
    links: int
    length: int
    reveal_due_at: datetime | None
    is_due: bool


@dataclass(frozen=True)
class RevealedLink:
    id: int
    step: Step | None = field(hash=False)
    """None for a description."""
    description: str | None
    task: Task = field(hash=False)
    is_sabotage: bool
    name: str
    login: str | None
    is_house: bool
    is_yours: bool
    fidelity: int | None
    points: int | None
    flag: Flag | None
    """Told only to the link's own player."""
    stands_in_for: str | None = None
    """The player whose missed link the house made."""
    emblem: int | None = None
    """Of its player's seat, in a lobby."""


@dataclass(frozen=True)
class Reveal:
    chain: Progress
    original: Grid
    links: list[RevealedLink] = field(hash=False)
    revealed_at: datetime
    is_hidden: bool = False
    """Its grids are then blank."""

    @property
    def drawing(self) -> RevealedLink | None:
        """Its description is the title."""
        return self.links[0] if self.chain.variant.is_drawn else None

    @property
    def guess(self) -> RevealedLink | None:
        return self.links[-1] if self.drawing and self.links[-1].task is GUESS else None

    @property
    def final_fidelity(self) -> int:
        """That of the last grid, even if the chain ends on a description."""
        return [link.step.kept for link in self.links if link.step][-1]


def progress(chain: ChainRecord) -> Progress:
    is_late = chain.reveal_due_at is not None and chain.reveal_due_at <= clock.now()
    return Progress(
        id=chain.id,
        mode=chain.mode,
        game_id=chain.loop_id or chain.relay_id,
        code=chain.code,
        is_public=chain.is_public,
        state=chain.state,
        level=chain.level,
        variant=chain.variant,
        links=chain.link_count,
        length=chain.length,
        reveal_due_at=chain.reveal_due_at,
        is_due=chain.link_count >= chain.length or is_late,
    )


def reveal(chain: ChainRecord, viewer: PlayerRecord | None) -> Reveal:
    assert chain.revealed_at is not None, "nothing shows before the reveal"
    step_of, original = chain.steps, chain.original
    if chain.is_hidden:
        original = Grid.blank(original.size)
        step_of = {link: Step(original, False, {}, {}, step.kept) for link, step in step_of.items()}
    links = [_revealed(link, step_of.get(link), viewer) for link in chain.links]
    return Reveal(progress(chain), original, links, chain.revealed_at, chain.is_hidden)


def final_fidelity(chain: ChainRecord) -> int:
    return chain.final_fidelity


def _revealed(link: LinkRecord, step: Step | None, viewer: PlayerRecord | None) -> RevealedLink:
    is_yours = viewer is not None and link.player_id == viewer.id
    is_secret = link.chain.hides_points
    revealed = RevealedLink(
        id=link.id,
        step=step,
        description=link.words,
        task=link.task,
        is_sabotage=link.is_sabotage and not is_secret,
        name=decency.shown(link.name),
        login=decency.shown_login(link.player) if link.player else None,
        is_house=link.player is None,
        is_yours=is_yours,
        fidelity=link.fidelity,
        points=None if is_secret else link.points,
        flag=link.flag if is_yours else None,
    )
    return _as_the_houses(revealed) if link.has_stand_in else revealed


def _as_the_houses(link: RevealedLink) -> RevealedLink:
    return replace(
        link, name=house.NAME, login=None, is_house=True, is_yours=False, stands_in_for=link.name
    )
