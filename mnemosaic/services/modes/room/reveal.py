"""A room's reveal: all its chains, then its vote if it has one, then its standings."""

from dataclasses import dataclass, replace

from sqlalchemy import Select, bindparam, func, select
from sqlalchemy.orm import aliased

from mnemosaic.models import records, relations
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainRecord
from mnemosaic.models.lobbies import Lobby, LobbyRecord
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.rooms import Room, RoomRecord, Stage, whole_room, with_places
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.rules.night import Finisher
from mnemosaic.services import decency
from mnemosaic.services.chains import views as chain_views
from mnemosaic.services.chains.unmasking import Ballot, Unmasking
from mnemosaic.services.honours import awards
from mnemosaic.services.lobbies import snapshots
from mnemosaic.services.modes.room import saboteur, table
from mnemosaic.services.modes.room.standings import Standing as Standing
from mnemosaic.services.modes.room.standings import standings_of

PAGE_SIZE = 8
_each = aliased(Room)
_LATEST = select(func.max(_each.launch)).where(
    _each.lobby_id == bindparam("lobby"),
    _each.revealed_at.is_not(None),
    (_each.launch == bindparam("launch")) | (bindparam("launch") == 0),
)
_REVEALED = with_places(
    Room.lobby_id == bindparam("lobby"), Room.launch == _LATEST.scalar_subquery()
)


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
    is_relaxed: bool = False
    is_party: bool = False
    page: int = 1
    pages: int = 1
    """Of chains. The reader's own are all on the first."""

    @property
    def best_house(self) -> int | None:
        """The fidelity to beat, for someone who had only the house to play against."""
        houses = [each.average_fidelity for each in self.standings if each.is_house]
        is_alone = sum(each.rank is not None for each in self.standings) == 1
        return max(houses) if houses and is_alone else None

    @property
    def finishers(self) -> list[Finisher]:
        return [standing.finisher for standing in self.standings]


def last_reveal(
    lobby: LobbyRecord, viewer: PlayerRecord | None, launch: int | None = None, page: int = 1
) -> RoomReveal | None:
    """The latest, unless one is named."""
    room = _revealed_room(snapshots.of(lobby), launch or 0)
    if room is None:
        return None
    pages = _pages(room, viewer)
    page = min(max(page, 1), len(pages))
    return RoomReveal(
        launch=room.launch,
        level=room.level,
        variant=room.variant,
        was_deserted=room.was_deserted,
        chains=[
            (decency.shown(room.places[n].name), chain_reveal(room, n, viewer))
            for n in pages[page - 1]
        ],
        standings=_standings(room, viewer) if room.stage is Stage.OVER else [],
        ballot=saboteur.ballot(room, viewer),
        unmasking=saboteur.unmasking(room),
        awards=_winners(room),
        is_relaxed=room.is_relaxed,
        is_party=room.is_party,
        page=page,
        pages=len(pages),
    )


@snapshots.once
def _revealed_room(lobby: LobbyRecord, launch: int) -> RoomRecord | None:
    if room := _REVEALED.first(lobby=lobby.id, launch=launch):
        relations.attach(room, lobby=lobby).load_links()
    return room


def _standings(room: RoomRecord, viewer: PlayerRecord | None) -> list[Standing]:
    return [
        replace(each, is_yours=True) if viewer and each.player_id == viewer.id else each
        for each in _public_standings(room)
    ]


@snapshots.once
def _public_standings(room: RoomRecord) -> list[Standing]:
    return standings_of(room, [chain.final_fidelity for chain in room.chains], None)


@snapshots.once
def _winners(room: RoomRecord) -> awards.Winners:
    return awards.winners(room.chains, _names_by_player(room))


def _names_by_player(room: RoomRecord) -> dict[int | None, str]:
    """A seat that has moved keeps its name for the links of whoever held it before."""
    played = ((link, place) for place in room.places for link in table.links_of(room, place))
    earlier = {link.player_id: place.name for link, place in played}
    return earlier | {place.player_id: place.name for place in room.places}


def _pages(room: RoomRecord, viewer: PlayerRecord | None) -> list[list[int]]:
    """In a party, first the chains that the viewer played, from the one that they began."""
    place = table.own_place(room, viewer) if room.is_party else None
    rounds = range(1, room.length + 1)
    own = [room.chains.index(room.chain_for(place, each)) for each in rounds] if place else []
    others = [number for number in range(room.size) if number not in own]
    pages = [own, *(others[at : at + PAGE_SIZE] for at in range(0, len(others), PAGE_SIZE))]
    return [page for page in pages if page]


def chain_reveal(room: RoomRecord, number: int, viewer: PlayerRecord | None) -> chain_views.Reveal:
    chain, own = _public_chain(room, number), table.own_place(room, viewer)
    links = [*chain.links]
    for at, stored in enumerate(room.chains[number].links):
        if room.place_for(number, at + 1) is own and not links[at].stands_in_for:
            links[at] = replace(links[at], is_yours=True)
        if viewer and stored.flag and stored.player_id == viewer.id:
            links[at] = replace(links[at], flag=stored.flag)
    return replace(chain, links=links)


@snapshots.once
def _public_chain(room: RoomRecord, number: int) -> chain_views.Reveal:
    """People go by the names of their seats here, which tell two Sams apart."""
    chain, links = chain_views.reveal(room.chains[number], None), []
    for position, link in enumerate(chain.links, 1):
        place = room.place_for(number, position)
        name = decency.shown(place.name)
        if link.is_house and place.player_id is not None:
            links.append(replace(link, stands_in_for=name))
        else:
            links.append(replace(link, name=name, login=None, emblem=place.emblem))
    return replace(chain, links=links)


def one_chain(
    chain: ChainRecord, viewer: PlayerRecord | None
) -> tuple[chain_views.Reveal, awards.Winners]:
    """For its own page, with its awards. A nickname there would undo "Made-up names only"."""
    room = whole_room(records.still_there(chain.room_id))
    room.load_links()
    number = [each.id for each in room.chains].index(chain.id)
    return chain_reveal(room, number, viewer), awards.winners([chain], _names_by_player(room))


def room_of_chain(lobby: Lobby, chain_id: int) -> Room | None:
    """Among the reveals that the lobby's code opens."""
    return db.session.scalar(_revealed(lobby).where(Room.chains.any(Chain.id == chain_id)))


def _revealed(lobby: Lobby) -> Select[Room]:
    return select(Room).where(Room.lobby_id == lobby.id, Room.revealed_at.is_not(None))
