"""The saboteur of a room: the role screen before round 1, and the vote after the reveal.

Declining and voting move no stamp, since nobody else may notice them.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from mnemosaic.models.base import LiveTime
from mnemosaic.models.lobbies import Lobby, SeatRecord
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.records import write
from mnemosaic.models.rooms import Place, PlaceRecord, Room, RoomRecord, Stage
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.mosaic import saboteur as rules
from mnemosaic.rules.mosaic import show
from mnemosaic.rules.mosaic.combinations import LENGTHS
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import decency, timers, uptime
from mnemosaic.services.chains.unmasking import Ballot, Suspect, Tally, Unmasking
from mnemosaic.services.chance import rng
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.honours import awards
from mnemosaic.services.modes.room import ending, launches, table
from mnemosaic.services.transaction import lock, transaction


def check_company(seats: Sequence[SeatRecord]) -> None:
    fewest = min(LENGTHS["room"]["saboteur"])
    present = sum(not (seat.is_house or seat.is_away) for seat in seats)
    if present < fewest:
        raise Refused(
            ngettext(
                "Saboteur takes {n} person who is here, and you are {present}. "
                "The house does not count.",
                "Saboteur takes {n} people who are here, and you are {present}. "
                "The house does not count.",
                fewest,
                present=present,
            )
        )


def deal_roles(room: RoomRecord) -> None:
    write(room, saboteur_number=_draw(room))
    _begin(room, Stage.ROLES, rules.ROLE_TIME)


@transaction
def decline(lobby: Lobby, player: Player) -> None:
    """Anyone may: the role must not pass to someone who had no chance to refuse it."""
    room, place = _own_place(lobby, player)
    if not (place.has_declined or _is_in(room, Stage.ROLES)):
        raise Refused(_("It is too late to decline: the roles are settled."))
    place.has_declined = True


def settle_role(room: Room) -> None:
    if room.saboteur_number not in _willing(room):
        room.saboteur_number = _draw(room)


def open_vote(room: RoomRecord) -> None:
    played = [place.number for place in _who_played(room)]
    write(room, verdict=rules.verdict_without_a_vote(room.saboteur_number in played, len(played)))
    if room.verdict is rules.Verdict.NOBODY:
        write(room, saboteur_number=None)
    if room.verdict:
        ending.finish(room)
    else:
        write(room, vote_opened_at=uptime.live_now())
        for_the_show = timedelta(0) if room.was_deserted else show.LONGEST_BEFORE_A_VOTE
        _begin(room, Stage.VOTE, for_the_show + rules.ROOM_VOTE_TIME)


def start_the_clock(room: RoomRecord, at: LiveTime) -> None:
    """The chains have been shown, so the vote has its own time left and no more."""
    closes_at = at + rules.ROOM_VOTE_TIME
    if room.stage is Stage.VOTE and room.closes_at and closes_at < room.closes_at:
        write(room, closes_at=closes_at)
        timers.schedule_live(TimerKind.ROOM, room.id, closes_at)


@transaction
def cast(lobby: Lobby, voter: Player, choice: int | None) -> None:
    room, place = _own_place(lobby, voter)
    if not _is_in(room, Stage.VOTE):
        if place.ballot != choice:
            raise Refused(_("The vote is closed, so your ballot was not counted."))
        return
    if choice not in [suspect.choice for suspect in _suspects(room, place)]:
        raise Refused(_("Choose another player: not yourself, and not the house."))
    place.ballot = choice
    end_vote_if_complete(room)


def end_vote_if_complete(room: Room) -> None:
    """It waits for the saboteur as for the others, or an open vote would clear whoever is last."""
    if _is_in(room, Stage.VOTE) and all(
        place.ballot is not None or _has_gone(room, place) for place in room.places
    ):
        _begin(room, Stage.VOTE, timedelta(0))


def close_vote(room: Room) -> None:
    assert room.saboteur_number is not None
    ballots = [place.ballot for place in _counted(room) if place.ballot is not None]
    room.verdict = rules.verdict(ballots, [room.saboteur_number])
    ending.finish(room)
    sabotage = [link for chain in room.chains for link in chain.links if link.is_sabotage]
    awards.honour_the_vote(room.chains[0], sabotage, (p.player_id for p in sleuths_of(room)))


def ballot(room: RoomRecord, viewer: PlayerRecord | None) -> Ballot | None:
    if room.stage is not Stage.VOTE or room.closes_at is None:
        return None
    own = table.own_place(room, viewer)
    return Ballot(
        suspects=_suspects(room, own) if own and table.is_seated(own) else [],
        chosen=own.ballot if own else None,
        closes_at=uptime.on_the_calendar(room.closes_at),
        time_left=room.closes_at - uptime.live_now(),
    )


def unmasking(room: RoomRecord) -> Unmasking | None:
    if room.verdict is None:
        return None
    votes = Counter(place.ballot for place in _counted(room))
    tallies = [
        Tally(
            decency.shown(place.name),
            votes[place.number],
            place.number == room.saboteur_number,
            place.emblem,
        )
        for place in _who_played(room)
    ]
    name = (
        None
        if room.saboteur_number is None
        else decency.shown(room.places[room.saboteur_number].name)
    )
    sleuths = [decency.shown(place.name) for place in sleuths_of(room)]
    return Unmasking(room.verdict, name, tallies, sleuths, len(tallies))


def sleuths_of(room: RoomRecord) -> list[PlaceRecord]:
    if room.verdict not in (rules.Verdict.UNMASKED, rules.Verdict.ESCAPED):
        return []
    return [place for place in _counted(room) if place.ballot == room.saboteur_number]


def _begin(room: RoomRecord, stage: Stage, lasting: timedelta) -> None:
    write(room, stage=stage, closes_at=(closes_at := uptime.live_now() + lasting))
    timers.schedule_live(TimerKind.ROOM, room.id, closes_at)


def _is_in(room: Room, stage: Stage) -> bool:
    return room.stage is stage and room.closes_at is not None and uptime.live_now() < room.closes_at


def _has_gone(room: RoomRecord, place: PlaceRecord) -> bool:
    """A closed tab and a bad network look alike, so silence counts only after a missed round."""
    if table.is_covered(place):
        return True
    assert room.closes_at is not None
    seen_at = place.seat.seen_at if place.seat else None
    opened_at = room.vote_opened_at or room.closes_at - rules.ROOM_VOTE_TIME
    is_silent = seen_at is None or seen_at < opened_at
    return place.misses > 0 and is_silent


def _own_place(lobby: Lobby, player: Player) -> tuple[Room, Place]:
    room = launches.last_played(lock(lobby))
    if room and (place := table.own_place(room, player)) and place.seat and place.seat.is_in:
        return room, room.places[place.number]
    raise Forbidden(_("You have no seat in this game."))


def _willing(room: RoomRecord) -> list[int]:
    there = [place for place in room.places if place.seat and not place.seat.is_away]
    return [place.number for place in there if not (table.is_covered(place) or place.has_declined)]


def _draw(room: RoomRecord) -> int | None:
    willing = _willing(room)
    return rng.choice(willing) if willing else None


def _who_played(room: RoomRecord) -> list[PlaceRecord]:
    return [p for p in room.places if any(link.player_id for link in table.links_of(room, p))]


def _counted(room: RoomRecord) -> list[PlaceRecord]:
    return [p for p in room.places if p.player_id and p.number != room.saboteur_number]


def _suspects(room: RoomRecord, voter: PlaceRecord) -> list[Suspect]:
    return [
        Suspect(p.number, decency.shown(p.name), p.emblem)
        for p in _who_played(room)
        if p is not voter
    ]
