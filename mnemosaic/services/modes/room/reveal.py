"""A room's reveal: all its chains, then its vote if it has one, then its standings."""

from dataclasses import dataclass, replace
from fractions import Fraction

from sqlalchemy import Select, select
from sqlalchemy.orm import selectinload

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place, Room, Stage
from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services.chains import views as chain_views
from mnemosaic.services.chains.unmasking import Ballot, Unmasking
from mnemosaic.services.honours import awards
from mnemosaic.services.modes import excuses
from mnemosaic.services.modes.room import saboteur, table


@dataclass(frozen=True)
class Standing:
    name: str
    is_yours: bool
    is_house: bool
    rank: int | None
    """None for the house, the saboteur, and a player whom no mosaic reached."""
    average: int
    average_fidelity: int
    starting_chain: int
    is_level: bool
    """With another player on points, so that the starting chains decide."""
    missed: int
    excused: int = 0
    is_saboteur: bool = False


@dataclass(frozen=True)
class RoomReveal:
    launch: int
    level: Level
    variant: Variant
    was_deserted: bool
    chains: list[tuple[str, chain_views.Reveal]]
    """Each under the name of who began it."""
    standings: list[Standing]
    """Empty while a vote is open."""
    ballot: Ballot | None
    unmasking: Unmasking | None
    awards: awards.Winners


def last_reveal(
    lobby: Lobby, viewer: Player | None, launch: int | None = None
) -> RoomReveal | None:
    """The latest, unless one is named."""
    with_links = selectinload(Room.chains).selectinload(Chain.links)
    revealed = _revealed(lobby).where(Room.launch == launch) if launch else _revealed(lobby)
    room = db.session.scalar(revealed.order_by(Room.launch.desc()).limit(1).options(with_links))
    if room is None:
        return None
    chains = [_chain_reveal(room, number, viewer) for number in range(room.size)]
    kept = [chain.final_fidelity for chain in chains]
    return RoomReveal(
        launch=room.launch,
        level=room.level,
        variant=room.variant,
        was_deserted=room.was_deserted,
        chains=[(place.name, chain) for place, chain in zip(room.places, chains, strict=True)],
        standings=_standings(room, kept, viewer) if room.stage is Stage.OVER else [],
        ballot=saboteur.ballot(room, viewer),
        unmasking=saboteur.unmasking(room),
        awards=awards.winners(room.chains, {place.player_id: place.name for place in room.places}),
    )


def _chain_reveal(room: Room, number: int, viewer: Player | None) -> chain_views.Reveal:
    """People go by the names of their seats here, which tell two Sams apart."""
    chain, own = chain_views.reveal(room.chains[number], viewer), table.own_place(room, viewer)
    links = []
    for position, link in enumerate(chain.links, 1):
        place = room.places[rules.place_for(number, position, room.size)]
        if link.is_house and place.player_id is not None:
            links.append(replace(link, stands_in_for=place.name))
        else:
            links.append(replace(link, name=place.name, login=None, is_yours=place is own))
    return replace(chain, links=links)


def _standings(room: Room, kept: list[int], viewer: Player | None) -> list[Standing]:
    left_out = excuses.links_left_out(room.chains)
    counted = {
        place: [k for k in table.links_of(room, place) if (k.chain_id, k.position) not in left_out]
        for place in room.places
    }
    scores = {
        place.number: rules.Score(_average(links, place, "points"), kept[place.number])
        for place, links in counted.items()
        if links and place.player_id is not None and place.number != room.saboteur_number
    }
    ranks, averages = rules.ranks(scores), [score.average for score in scores.values()]
    standings = [
        Standing(
            name=place.name,
            is_yours=place is table.own_place(room, viewer),
            is_house=place.player_id is None,
            rank=ranks.get(place.number),
            average=_rounded(_average(links, place, "points")),
            average_fidelity=_rounded(_average(links, place, "fidelity")),
            starting_chain=kept[place.number],
            is_level=place.number in scores and averages.count(scores[place.number].average) > 1,
            missed=sum(_is_missed(link, place) for link in links),
            excused=room.size - len(links),
            is_saboteur=place.number == room.saboteur_number,
        )
        for place, links in counted.items()
    ]
    return sorted(standings, key=lambda standing: standing.rank or room.size + 1)


def _average(links: list[Link], place: Place, figure: str) -> Fraction:
    """A missed link counts 0, unless it is a last description, which could have had no score.

    A description that no person rebuilt does not count.
    """
    links = [
        link for link in links if not (link.description and link.position == link.chain.length)
    ]
    values = [0 if _is_missed(link, place) else getattr(link, figure) for link in links]
    return rules.average([value for value in values if value is not None])


def _is_missed(link: Link, place: Place) -> bool:
    return link.player_id is None and place.player_id is not None


def _rounded(average: Fraction) -> int:
    return divide_half_up(average.numerator, average.denominator)


def room_of_chain(lobby: Lobby, chain_id: int) -> Room | None:
    """Among the reveals that the lobby's code opens."""
    return db.session.scalar(_revealed(lobby).where(Room.chains.any(Chain.id == chain_id)))


def _revealed(lobby: Lobby) -> Select[Room]:
    return select(Room).where(Room.lobby_id == lobby.id, Room.revealed_at.is_not(None))
