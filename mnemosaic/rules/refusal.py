"""How a rule says no."""


class Refused(Exception):
    """An action that the rules do not allow. The message is written for the player."""
