"""Adding a former guest's history to their heir's, in a few statements however long it is."""

from typing import Any

from sqlalchemy import ColumnElement, exists, select, update
from sqlalchemy.orm import InstrumentedAttribute, aliased

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState, Link
from mnemosaic.models.guests import FormerGuest
from mnemosaic.models.honours import Awarded
from mnemosaic.models.inbox import Notice, NoticeKind
from mnemosaic.models.lobbies import Lobby, LobbyState
from mnemosaic.models.matches import Contender
from mnemosaic.models.notice_kinds import OF_A_CHAIN, OF_A_MONTH
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place, Room
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn
from mnemosaic.rules.messages import _
from mnemosaic.services import players, timers
from mnemosaic.services.errors import NotFound
from mnemosaic.services.guests import history, month_share, succession, tries
from mnemosaic.services.transaction import transaction


def unanswered(heir: Player) -> Player | None:
    """A former guest that the heir has yet to be asked about."""
    asked = select(Player).join(FormerGuest, FormerGuest.guest_id == Player.id)
    is_open = FormerGuest.is_merged.is_(None) & Player.blocked_at.is_(None)
    latest = asked.where(FormerGuest.heir_id == heir.id, is_open).order_by(Player.id.desc())
    return db.session.scalar(latest.limit(1))


def merged_into(heir: Player) -> list[Player]:
    merged = select(FormerGuest).filter_by(heir_id=heir.id, is_merged=True)
    return [former.guest for former in db.session.scalars(merged)]


@transaction
def answer(heir: Player, guest_id: int, is_wanted: bool) -> bool:
    """Returns whether the history is merged. The first answer stands."""
    former = db.session.get(FormerGuest, guest_id)
    if former is None or former.heir_id != heir.id:
        raise NotFound(_("There are no guest games of yours to add."))
    succession.lock_players(former.guest, heir)
    if former.is_merged is None:
        former.is_merged = is_wanted and not former.guest.blocked_at
        if former.is_merged:
            _merge(former.guest, heir)
    return former.is_merged


def _merge(guest: Player, heir: Player) -> None:
    def hand_over(owner: InstrumentedAttribute[Any], *which: ColumnElement[bool]) -> None:
        rows = update(owner.class_).where(owner == guest.id, *which).values({owner: heir.id})
        db.session.execute(rows, execution_options={"synchronize_session": False})

    def has_no_twin(table: type[Awarded | Notice], *key: str) -> ColumnElement[bool]:
        twin: Any = aliased(table)
        same = (getattr(twin, name) == getattr(table, name) for name in key)
        return ~exists().where(twin.player_id == heir.id, *same)

    _lock_unfinished_games(guest)
    behind = history.overlap(guest, heir)
    hand_over(Turn.player_id, Turn.chain_id.is_not(None), Turn.chain_id.not_in(behind.chains))
    tries.hand_over(guest, heir)
    month_share.hand_over(guest, heir, behind.chains)
    hand_over(Link.player_id, Link.chain_id.not_in(behind.chains))
    hand_over(Chain.opener_id, Chain.id.not_in(behind.chains))
    hand_over(Place.player_id, Place.room_id.not_in(behind.rooms))
    hand_over(Contender.player_id, Contender.match_id.not_in(behind.matches))
    is_new = has_no_twin(Awarded, "chain_id", "award")
    hand_over(Awarded.player_id, Awarded.chain_id.not_in(behind.chains), is_new)
    is_behind = Notice.kind.in_(OF_A_CHAIN) & Notice.subject.in_(behind.chains)
    stays = is_behind | Notice.kind.in_([NoticeKind.MATCH_TURN, *OF_A_MONTH])
    hand_over(Notice.player_id, ~stays, has_no_twin(Notice, "kind", "subject"))
    hand_over(FormerGuest.heir_id)
    heir.language = heir.language or guest.language
    timers.schedule(TimerKind.GUEST, guest.id, clock.now() + players.IDLE_GUEST_LIFETIME)


def _lock_unfinished_games(guest: Player) -> None:
    """Or one could end meanwhile, and give its points, awards and news to the guest."""
    is_theirs = Chain.id.in_(history.chains_of(guest))
    lobbies = select(Lobby.id).where(
        Lobby.state == LobbyState.PLAYING,
        Lobby.id.in_(select(Room.lobby_id).join(Room.chains).where(is_theirs)),
    )
    is_voting = Chain.vote_closes_at.is_not(None) & Chain.verdict.is_(None)
    chains = select(Chain.id).where(
        is_theirs, Chain.room_id.is_(None), (Chain.state == ChainState.WAITING) | is_voting
    )
    for games in (lobbies.order_by(Lobby.id), chains.order_by(Chain.id)):
        db.session.execute(games.with_for_update(key_share=True))
