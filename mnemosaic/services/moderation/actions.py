"""What an admin can do. Each action is safe to repeat, and is logged once."""

from sqlalchemy import select, update

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Link
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.moderation import OF_A_LINK, AdminAction, Report, TextKind
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import names, privacy, timers
from mnemosaic.services.errors import NotFound
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.lobbies.door import seats_of
from mnemosaic.services.moderation import drawings, reports
from mnemosaic.services.moderation.texts import HIDDEN
from mnemosaic.services.transaction import lock, transaction


@transaction
def hide(admin: Player, report_id: int) -> None:
    """A nickname gives way to a made-up one. A login cannot change, so its account is blocked."""
    report = _find(report_id)
    author = db.session.get(Player, report.author_id) if report.author_id else None
    if report.settled_at:
        return
    if report.kind in OF_A_LINK:
        _hide_in(db.session.get(Link, report.subject), report.kind)
    elif author and report.kind == TextKind.LOGIN:
        set_blocked(admin, author, True)
        privacy.rename_everywhere(author, names.suggest_nickname(), only=report.text[1:])
    elif author and report.kind == TextKind.NICKNAME:
        _refresh_lobbies_of(lock(author))
        privacy.rename_everywhere(author, names.suggest_nickname(), only=report.text)
    elif author:
        _refresh_lobbies_of(author)
        db.session.execute(update(ChatLine).filter_by(id=report.subject).values(text=HIDDEN))
    reports.settle(kind=report.kind, subject=report.subject, text=report.text, is_upheld=True)
    record(admin, f"hid the {report.kind} of", author, report.text)


@transaction
def dismiss(admin: Player, report_id: int) -> None:
    report = _find(report_id)
    if not report.settled_at:
        reports.settle(kind=report.kind, subject=report.subject, text=report.text, is_upheld=False)
        author = db.session.get(Player, report.author_id) if report.author_id else None
        record(admin, "dismissed a report of", author, report.text)


@transaction
def rename(admin: Player, player: Player, nickname: str) -> None:
    if lock(player).closed_at:
        raise Refused("That account is closed, and has no nickname.")
    if player.nickname != nickname:
        record(admin, "renamed", player, f"{player.nickname} → {nickname}")
    _refresh_lobbies_of(player)
    privacy.rename_everywhere(player, nickname)
    reports.settle(kind=TextKind.NICKNAME, subject=player.id, is_upheld=True)


@transaction
def set_blocked(admin: Player, player: Player, is_blocked: bool) -> None:
    if lock(player).is_admin and is_blocked:
        raise Refused("An admin cannot be blocked. Revoke the role on the command line first.")
    if (player.blocked_at is not None) != is_blocked:
        if is_blocked:
            privacy.withdraw_from_games(player)
        player.blocked_at = clock.now() if is_blocked else None
        record(admin, "blocked" if is_blocked else "unblocked", player)


@transaction
def retry(admin: Player, kind: TimerKind, subject: int) -> None:
    if timers.retry_now(kind, subject):
        record(admin, "retried a timer", None, f"{kind} {subject}")


@transaction
def set_admin(member: Player, is_admin: bool) -> None:
    """Only the command line does this."""
    if lock(member).is_admin != is_admin:
        member.is_admin = is_admin
        record(None, "made an admin of" if is_admin else "took the admin role from", member)


def admins() -> list[Player]:
    return list(db.session.scalars(select(Player).where(Player.is_admin).order_by(Player.login)))


def record(admin: Player | None, action: str, player: Player | None, detail: str = "") -> None:
    done = AdminAction(admin=admin, action=action, player=player, detail=detail)
    done.created_at = clock.now()
    db.session.add(done)


def _find(report_id: int) -> Report:
    report = db.session.get(Report, report_id)
    if report is None:
        raise NotFound("That report is gone.")
    return lock(report)


def _hide_in(link: Link | None, kind: str) -> None:
    if link and kind == TextKind.DRAWING:
        drawings.hide(link.chain)
    elif link:
        drawings.refresh_its_room(link.chain)
        link.description = HIDDEN


def _refresh_lobbies_of(player: Player) -> None:
    for seat in seats_of(player):
        stamps.touch(lock(seat.lobby))
