"""What an admin can do. Each action is safe to repeat, and is logged once."""

from sqlalchemy import select, update

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Link
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.moderation import OF_A_LINK, AdminAction, Report, TextKind
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import privacy, timers
from mnemosaic.services.errors import NotFound
from mnemosaic.services.lobbies import classroom, door
from mnemosaic.services.moderation import descriptions, drawings, renaming, reports
from mnemosaic.services.moderation.texts import HIDDEN
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock, transaction


@transaction
def hide(admin: Player, report_id: int) -> None:
    """A nickname or a login gives way to a made-up one. Its author is told."""
    report = _find(report_id)
    author = db.session.get(Player, report.author_id) if report.author_id else None
    if report.settled_at:
        return
    action_id = _log(admin, f"hid the {report.kind} of", author, report.text).id
    if report.kind in OF_A_LINK:
        _hide_in(db.session.get(Link, report.subject), report, action_id)
    elif author and report.kind == TextKind.CHAT:
        renaming.refresh_lobbies_of(author)
        # SQLite may have given a deleted line's id to another.
        line = update(ChatLine).filter_by(id=report.subject, text=report.text)
        db.session.execute(line.values(text=HIDDEN))
        notify([author.id], NoticeKind.TEXT_HIDDEN, action_id, report.text)
    elif author and not lock(author).closed_at:
        name = report.text[1:] if report.kind == TextKind.LOGIN else report.text
        renaming.replace(author, name, action_id)
    reports.settle(kind=report.kind, subject=report.subject, text=report.text, is_upheld=True)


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
    renaming.refresh_lobbies_of(player)
    if player.nickname != nickname:
        done = _log(admin, "renamed", player, f"{player.nickname} → {nickname}")
        renaming.rename(player, nickname, done.id)
    privacy.rename_everywhere(player, nickname)
    for seat in door.seats_of(player):
        if seat.lobby.made_up_names:
            classroom.replace_typed_names(seat.lobby)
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
    _log(admin, action, player, detail)


def _log(admin: Player | None, action: str, player: Player | None, detail: str) -> AdminAction:
    done = AdminAction(admin=admin, action=action, player=player, detail=detail)
    done.created_at = clock.now()
    db.session.add(done)
    db.session.flush()
    return done


def _find(report_id: int) -> Report:
    report = db.session.get(Report, report_id)
    if report is None:
        raise NotFound("That report is gone.")
    return lock(report)


def _hide_in(link: Link | None, report: Report, action_id: int) -> None:
    if link and report.kind == TextKind.DRAWING:
        drawings.hide(link.chain)
        notify([link.player_id], NoticeKind.DRAWING_HIDDEN, action_id, link.chain.label)
    elif link:
        descriptions.hide(link)
        notify([link.player_id], NoticeKind.TEXT_HIDDEN, action_id, report.text)
