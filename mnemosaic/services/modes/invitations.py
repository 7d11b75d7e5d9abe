"""An invitation from one member to another: sent, then accepted, declined, withdrawn or expired."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from sqlalchemy import ColumnElement, delete, func, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.invitations import Block, Invitation, InvitationState, Offer
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.topics import Ending
from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import accounts, decency, inbox, names, timers, uptime
from mnemosaic.services.errors import Forbidden, NotFound
from mnemosaic.services.modes.invitation_refusals import HAS_BEGUN, NOT_YOURS, TOO_LATE
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock, transaction

Game = TypeVar("Game", bound=Invitation)

ACCEPTING_TIME = timedelta(hours=48)
MOST_UNANSWERED = 10
MOST_LISTED = 30
UNDER_WAY = (InvitationState.INVITED, InvitationState.PLAYING)


@dataclass(frozen=True)
class InvitationView:
    id: int
    state: InvitationState
    label: str
    other: str
    other_login: str | None
    is_sender: bool
    closes_at: datetime

    @property
    def is_under_way(self) -> bool:
        return self.state in UNDER_WAY


@dataclass(frozen=True)
class Invitations(Generic[Game]):
    """The invitations of one kind of game."""

    noun: str
    table: type[Game]
    timer: TimerKind
    invited: NoticeKind
    news: NoticeKind
    begin: Callable[[Game], None]
    cancelled: Callable[[Game], None]

    def find(self, game_id: int, player: Player) -> Game:
        game = db.session.get(self.table, game_id)
        if game is None or player.id not in (game.sender_id, game.recipient_id):
            raise NotFound(NOT_YOURS[self.noun])
        return game

    def of(self, player: Player) -> Sequence[Game]:
        """Those under way first, then the latest."""
        table = self.table
        theirs = select(table).where(
            (table.sender_id == player.id) | (table.recipient_id == player.id)
        )
        order = (table.state.not_in(UNDER_WAY), table.id.desc())
        return db.session.scalars(theirs.order_by(*order).limit(MOST_LISTED)).all()

    def already_sent(self, game: Game) -> Game | None:
        """The invitation that the same form made, if it is being sent twice."""
        if not game.nonce:
            return None
        same = select(self.table).filter_by(
            sender_id=game.sender_id, recipient_id=game.recipient_id, nonce=game.nonce
        )
        return next((each for each in db.session.scalars(same) if each.terms == game.terms), None)

    def crossing(self, game: Game) -> Game | None:
        """An open invitation the other way, on the same terms."""
        theirs = select(self.table).filter_by(
            sender_id=game.recipient_id, recipient_id=game.sender_id, state=InvitationState.INVITED
        )
        in_time = db.session.scalars(theirs.where(self.table.closes_at > uptime.live_now()))
        return next((each for each in in_time if each.terms == game.terms), None)

    def send(self, game: Game) -> None:
        """Inside a use case that holds the sender's lock."""
        self.check_room(game.sender_id)
        self.store(game)
        timers.schedule_live(self.timer, game.id, game.closes_at)
        notify([game.recipient_id], self.invited, game.id, game.label, game.sender)

    def store(self, game: Game) -> Game:
        game.created_at, game.closes_at = clock.now(), uptime.live_now() + ACCEPTING_TIME
        db.session.add(game)
        db.session.flush()
        return game

    def check_room(self, sender_id: int) -> None:
        """For one more invitation. Those by a link count too."""
        table = self.table
        is_sent = (table.sender_id == sender_id) & (table.state == InvitationState.INVITED)
        counts = (select(func.count()).where(c) for c in (is_sent, self.is_offered_by(sender_id)))
        if sum(db.session.scalar(count) or 0 for count in counts) >= MOST_UNANSWERED:
            raise Refused(
                ngettext(
                    "You have {n} invitation unanswered. Withdraw one first.",
                    "You have {n} invitations unanswered. Withdraw one first.",
                    MOST_UNANSWERED,
                )
            )

    def is_offered_by(self, sender_id: int) -> ColumnElement[bool]:
        is_open = Offer.game_id.is_(None) & (Offer.closes_at > uptime.live_now())
        return (Offer.sender_id == sender_id) & (Offer.game == self.noun) & is_open

    def accept(self, game: Game, by: Player) -> None:
        self._accept(game, by)
        if game.state not in (InvitationState.PLAYING, InvitationState.FINISHED):
            raise Refused(TOO_LATE[self.noun][game.state])

    @transaction
    def _accept(self, game: Game, by: Player) -> None:
        if by.id != game.recipient_id:
            raise Forbidden(_("Only the member who was invited can accept."))
        if self.is_open(game):
            game.state = InvitationState.PLAYING
            inbox.withdraw(self.invited, game.id)
            timers.cancel(self.timer, game.id)
            self.begin(game)

    @transaction
    def call_off(self, game: Game, by: Player) -> None:
        """The recipient declines, or the sender withdraws."""
        if self.is_open(game):
            is_sender = by.id == game.sender_id
            self._cancel(game, InvitationState.WITHDRAWN if is_sender else InvitationState.DECLINED)
        elif game.state is InvitationState.PLAYING:
            raise Refused(HAS_BEGUN[self.noun])

    def call_off_all(self, by: Player, sender: Player | None = None) -> None:
        """Inside a use case: all of a member's open invitations, or those from one sender."""
        table = self.table
        theirs = (table.sender_id == by.id) | (table.recipient_id == by.id)
        query = select(table).where(theirs, table.state == InvitationState.INVITED)
        for game in db.session.scalars(query).all():
            if (sender is None or game.sender_id == sender.id) and self.is_open(game):
                self.call_off(game, by)
        if sender is None:
            db.session.execute(delete(Offer).filter_by(sender_id=by.id, game=self.noun))

    def is_open(self, game: Game) -> bool:
        """Inside a use case: lock it, and expire it if the clock says so."""
        if lock(game).state is InvitationState.INVITED and uptime.live_now() >= game.closes_at:
            self._cancel(game, InvitationState.EXPIRED)
        return game.state is InvitationState.INVITED

    def tell_both(self, game: Game, news: str) -> None:
        for player in game.players:
            notify([player.id], self.news, game.id, news, game.other_than(player))

    def _cancel(self, game: Game, state: InvitationState) -> None:
        game.state = state
        inbox.withdraw(self.invited, game.id)
        if state is not InvitationState.WITHDRAWN:
            news = Ending.DECLINED if state is InvitationState.DECLINED else Ending.EXPIRED
            notify([game.sender_id], self.news, game.id, news, game.recipient)
        self.cancelled(game)


def view_of(game: Invitation, viewer: Player) -> InvitationView:
    other = game.other_than(viewer)
    return InvitationView(
        id=game.id,
        state=game.state,
        label=game.label,
        other=decency.shown(other.nickname),
        other_login=other.public_login,
        is_sender=viewer.id == game.sender_id,
        closes_at=uptime.on_the_calendar(game.closes_at),
    )


def find_recipient(typed_login: str, sender: Player) -> Player:
    login = names.normal_login(typed_login)
    if not login:
        raise Refused(_("Type the login of the member to invite."))
    recipient = accounts.find_member(login) if names.is_login(login) else None
    if recipient is None or recipient.blocked_at:
        raise Refused(
            _(
                "No member has the login {login}. "
                "It is on their Me page, and can differ from their nickname.",
                login=login[: names.LOGIN_LENGTHS.stop],
            )
        )
    if recipient.id == sender.id:
        raise Refused(_("You cannot invite yourself. Type another member's login."))
    if db.session.get(Block, (recipient.id, sender.id)):
        raise Refused(_("{name} is not taking invitations from you.", name=login))
    return recipient
