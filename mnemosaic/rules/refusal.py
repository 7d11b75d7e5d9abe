"""How a rule says no."""

from mnemosaic.rules.messages import Spoken


class Refused(Spoken):
    """An action that the rules do not allow. The message is written for the player."""
