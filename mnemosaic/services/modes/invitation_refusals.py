"""The refusals that name a loop or a duel, by its noun. Each is whole, since a noun inflects."""

from mnemosaic.models.invitations import InvitationState
from mnemosaic.rules.messages import _

NOT_YOURS = {
    "loop": _("This loop is not one of yours."),
    "duel": _("This duel is not one of yours."),
}
HAS_BEGUN = {
    "loop": _("This loop has begun, so it cannot be called off."),
    "duel": _("This duel has begun, so it cannot be called off."),
}
TOO_LATE = {
    "loop": {
        InvitationState.DECLINED: _("It is too late to accept: this loop was declined."),
        InvitationState.WITHDRAWN: _("It is too late to accept: this loop was withdrawn."),
        InvitationState.EXPIRED: _("It is too late to accept: this loop was expired."),
        InvitationState.UNPLAYED: _("It is too late to accept: this loop was unplayed."),
    },
    "duel": {
        InvitationState.DECLINED: _("It is too late to accept: this duel was declined."),
        InvitationState.WITHDRAWN: _("It is too late to accept: this duel was withdrawn."),
        InvitationState.EXPIRED: _("It is too late to accept: this duel was expired."),
        InvitationState.UNPLAYED: _("It is too late to accept: this duel was unplayed."),
    },
}
