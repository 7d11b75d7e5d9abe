"""A relay as a visitor sees it: seats and progress, and for its players at the end, the chains."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from mnemosaic.models.base import db
from mnemosaic.models.players import Player
from mnemosaic.models.relays import Relay, RelayState, Runner
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.rules.mosaic.modes.relay import seat_for
from mnemosaic.services import decency, uptime
from mnemosaic.services.chains import views as chain_views
from mnemosaic.services.honours import awards
from mnemosaic.services.modes.relay.mode import team_score

MOST_LISTED = 20


@dataclass(frozen=True)
class Listed:
    id: int
    state: RelayState
    label: str
    team_size: int
    free_seats: int


@dataclass(frozen=True)
class Team:
    names: list[str]
    is_yours: bool
    progress: chain_views.Progress | None = None
    playing: str | None = None
    turn_closes_at: datetime | None = None
    reveal: chain_views.Reveal | None = None
    average_fidelity: int | None = None


@dataclass(frozen=True)
class RelayView:
    relay: Listed
    closes_at: datetime
    teams: list[Team]
    is_yours: bool
    your_turn_id: int | None
    winning_team: int | None
    awards: awards.Winners
    played_for_you: list[int] = field(default_factory=list)
    """The positions of your links that a bot made."""


def lists(viewer: Player | None) -> tuple[list[Listed], list[Listed]]:
    """The viewer's own relays, and the others that have a free seat."""
    is_own = Relay.runners.any(Runner.player_id == (viewer.id if viewer else 0))
    is_open = (Relay.state == RelayState.FILLING) & (Relay.closes_at > uptime.live_now())
    relays = select(Relay).options(selectinload(Relay.runners)).limit(MOST_LISTED)
    own = db.session.scalars(relays.where(is_own).order_by(Relay.id.desc())).all()
    others = db.session.scalars(relays.where(is_open, ~is_own).order_by(Relay.id)).all()
    return list(map(_listed, own)), list(map(_listed, others))


def view(relay: Relay, viewer: Player | None) -> RelayView:
    own = relay.runner(viewer)
    in_play = Turn.chain_id.in_([chain.id for chain in relay.chains]) & Turn.state.in_(OPEN_STATES)
    turns = list(db.session.scalars(select(Turn).where(in_play)))
    return RelayView(
        relay=_listed(relay),
        closes_at=uptime.on_the_calendar(relay.closes_at),
        teams=[_team(relay, number, own, turns) for number in (0, 1)],
        is_yours=own is not None,
        your_turn_id=next((t.id for t in turns if own and t.player_id == own.player_id), None),
        winning_team=relay.winning_team,
        awards=awards.winners(relay.chains) if own else [],
        played_for_you=_played_for(relay, own) if own and relay.chains else [],
    )


def _played_for(relay: Relay, runner: Runner) -> list[int]:
    seat = relay.team(runner.team).index(runner)
    theirs = relay.chains[runner.team].links[seat :: relay.team_size]
    return [link.position for link in theirs if link.player_id is None]


def _listed(relay: Relay) -> Listed:
    free_seats = 2 * relay.team_size - len(relay.runners)
    return Listed(relay.id, relay.state, relay.label, relay.team_size, free_seats)


def _team(relay: Relay, number: int, own: Runner | None, turns: list[Turn]) -> Team:
    names = [decency.shown(runner.player.nickname) for runner in relay.team(number)]
    is_yours = own is not None and own.team == number
    if own is None or not relay.chains:
        return Team(names, is_yours)
    chain = relay.chains[number]
    if relay.state is RelayState.FINISHED:
        average = divide_half_up(*team_score(chain).average_fidelity.as_integer_ratio())
        reveal = chain_views.reveal(chain, own.player)
        links = [
            replace(
                link, stands_in_for=names[seat_for(position, len(names))] if link.is_house else None
            )
            for position, link in enumerate(reveal.links, 1)
        ]
        return Team(names, is_yours, reveal=replace(reveal, links=links), average_fidelity=average)
    progress = chain_views.progress(chain)
    for turn in turns:
        if turn.chain_id == chain.id:
            closes_at = uptime.on_the_calendar(turn.closes_at)
            return Team(names, is_yours, progress, decency.shown(turn.player.nickname), closes_at)
    return Team(names, is_yours, progress)
