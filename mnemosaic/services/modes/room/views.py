"""A room as its players and its big screen see it: the round in play, then the reveal."""

from dataclasses import dataclass, replace
from enum import StrEnum

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place, Room
from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services.chains import views as chain_views
from mnemosaic.services.modes import room as rounds
from mnemosaic.services.turns import views as turn_views


class Activity(StrEnum):
    PAINTING = "painting"
    DONE = "done"
    COVERED = "covered"
    HOUSE = "house"


@dataclass(frozen=True)
class Painter:
    seat_id: int | None
    name: str
    activity: Activity
    is_yours: bool


@dataclass(frozen=True)
class Round:
    """No grid and no score."""

    number: int
    size: int
    painters: list[Painter]
    your_turn_id: int | None
    ready: turn_views.Ready | None
    """Your turn, if you have yet to begin it."""


@dataclass(frozen=True)
class Standing:
    name: str
    is_yours: bool
    rank: int | None
    """None for the house."""
    average: int
    average_fidelity: int
    starting_chain: int
    is_level: bool
    """With another player on points, so that the starting chains decide."""
    missed: int


@dataclass(frozen=True)
class RoomReveal:
    level: Level
    variant: Variant
    was_deserted: bool
    chains: list[tuple[str, chain_views.Reveal]]
    """Each under the name of who began it."""
    standings: list[Standing]


def current_round(lobby: Lobby, viewer: Player | None) -> Round:
    room = rounds.latest_room(lobby)
    turns = rounds.open_turns(room)
    own = next((turns.get(p.number) for p in room.places if _is_viewer(p, viewer)), None)
    painters = [
        Painter(p.seat_id, p.name, _activity(p, p.number in turns), _is_viewer(p, viewer))
        for p in room.places
    ]
    ready = turn_views.ready(own) if own and own.shown_at is None else None
    return Round(room.round_number, room.size, painters, own.id if own else None, ready)


def reveal(lobby: Lobby, viewer: Player | None) -> RoomReveal | None:
    revealed = select(Room).where(Room.lobby_id == lobby.id, Room.revealed_at.is_not(None))
    with_links = selectinload(Room.chains).selectinload(Chain.links)
    room = db.session.scalar(revealed.order_by(Room.launch.desc()).limit(1).options(with_links))
    if room is None:
        return None
    chains = [_chain_reveal(room, number, viewer) for number in range(room.size)]
    return RoomReveal(
        level=room.level,
        variant=room.variant,
        was_deserted=room.was_deserted,
        chains=[(place.name, chain) for place, chain in zip(room.places, chains, strict=True)],
        standings=_standings(room, [chain.final_fidelity for chain in chains], viewer),
    )


def _activity(place: Place, has_turn: bool) -> Activity:
    if place.player_id is None:
        return Activity.HOUSE
    if has_turn:
        return Activity.PAINTING
    return Activity.COVERED if rounds.is_covered(place) else Activity.DONE


def _chain_reveal(room: Room, number: int, viewer: Player | None) -> chain_views.Reveal:
    """People go by the names of their seats here, which tell two Sams apart."""
    chain = chain_views.reveal(room.chains[number], viewer)
    links = []
    for position, link in enumerate(chain.links, 1):
        place = room.places[rules.place_for(number, position, room.size)]
        if link.is_house and place.player_id is not None:
            links.append(replace(link, stands_in_for=place.name))
        else:
            is_yours = not link.is_house and _is_viewer(place, viewer)
            links.append(replace(link, name=place.name, is_yours=is_yours))
    return replace(chain, links=links)


def _standings(room: Room, final_fidelities: list[int], viewer: Player | None) -> list[Standing]:
    links = {place.number: _links_of(room, place) for place in room.places}
    scores = {
        place.number: rules.Score(
            rules.average([link.points or 0 for link in links[place.number]]),
            final_fidelities[place.number],
        )
        for place in room.places
        if place.player_id is not None
    }
    ranks = rules.ranks(scores)
    standings = []
    for place in room.places:
        own, score = links[place.number], scores.get(place.number)
        played = [link for link in own if link.player_id or not score]
        standings.append(
            Standing(
                name=place.name,
                is_yours=_is_viewer(place, viewer),
                rank=ranks.get(place.number),
                average=divide_half_up(*score.average.as_integer_ratio()) if score else 0,
                average_fidelity=divide_half_up(sum(k.fidelity or 0 for k in played), len(own)),
                starting_chain=final_fidelities[place.number],
                is_level=bool(
                    score and sum(s.average == score.average for s in scores.values()) > 1
                ),
                missed=len(own) - len(played),
            )
        )
    return sorted(standings, key=lambda standing: standing.rank or room.size + 1)


def _links_of(room: Room, place: Place) -> list[Link]:
    return [
        room.chains[rules.chain_for(place.number, position, room.size)].links[position - 1]
        for position in range(1, room.size + 1)
    ]


def _is_viewer(place: Place, viewer: Player | None) -> bool:
    return viewer is not None and place.player_id == viewer.id
