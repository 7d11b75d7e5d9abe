"""Leaving a player out of a month, as if they were blocked, and putting them back."""

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.honours import MonthExclusion, MonthScore
from mnemosaic.models.notice_kinds import NoticeKind
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.month import Month, month_of, start_of
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import inbox
from mnemosaic.services.honours.month import lock_unless_closed
from mnemosaic.services.moderation.actions import record
from mnemosaic.services.transaction import lock, transaction


@transaction
def set_left_out(admin: Player, player: Player, month: Month, is_left_out: bool) -> None:
    """Their links still add up meanwhile, so putting them back loses nothing."""
    if not lock_unless_closed(month) or month != month_of(clock.now()):
        raise Refused("That month is over, so its table can no longer change.")
    if lock(player).closed_at:
        raise Refused("That account is closed, and takes no place.")
    exclusion = db.session.get(MonthExclusion, (month, player.id))
    if (exclusion is not None) == is_left_out:
        return
    if exclusion:
        db.session.delete(exclusion)
    elif db.session.get(MonthScore, (month, player.id)):
        db.session.add(MonthExclusion(month=month, player_id=player.id))
    else:  # A guest's links may have gone to their account since the page was drawn.
        raise Refused("That player has no links in this month any more.")
    which = f"{start_of(month):%Y-%m}"
    for kind in (NoticeKind.LEFT_OUT, NoticeKind.PUT_BACK):
        inbox.withdraw(kind, month, player.id)
    inbox.tell(
        [player.id], NoticeKind.LEFT_OUT if is_left_out else NoticeKind.PUT_BACK, month, which
    )
    action = "left out of the month:" if is_left_out else "put back in the month:"
    record(admin, action, player, which)
