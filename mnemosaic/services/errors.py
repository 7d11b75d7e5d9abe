"""The ways, besides a rule's `Refused`, in which a use case can turn a player away."""

from mnemosaic.rules.messages import Spoken


class NotFound(Spoken):
    """It does not exist, or this player may not know that it does."""


class Forbidden(Spoken):
    """It is no secret, but it is not this player's to do."""


class UnknownCode(NotFound):
    """Counted against the player, so that codes cannot be found by guessing."""
