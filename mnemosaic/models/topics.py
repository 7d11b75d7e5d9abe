"""What a notice is about. It stores a topic's key, and a reader gets the topic's words.

The first release stored the English, which leads to the same topics.
"""

from enum import StrEnum

from mnemosaic.models import reasons
from mnemosaic.models.notice_kinds import NoticeKind
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.variants import VARIANTS


class Ending(StrEnum):
    """Of a loop, a duel or a relay."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    TEAM_WON = "team_won"
    TEAM_LOST = "team_lost"
    REVEALED = "revealed"
    DECLINED = "declined"
    EXPIRED = "expired"
    UNFINISHED = "unfinished"
    UNFILLED = "unfilled"


_WORDS: dict[str, str] = {
    Ending.WON: _("You won"),
    Ending.LOST: _("You lost"),
    # Translators: neither side won.
    Ending.DRAWN: _("A draw"),
    Ending.TEAM_WON: _("Your team won"),
    Ending.TEAM_LOST: _("Your team lost"),
    # Translators: said of a chain.
    Ending.REVEALED: _("Revealed"),
    # Translators: said of an invitation.
    Ending.DECLINED: _("Declined"),
    Ending.EXPIRED: _("Not accepted in time"),
    Ending.UNFINISHED: _("Cancelled: neither of you finished"),
    Ending.UNFILLED: _("Cancelled: its seats were not filled in time"),
    # Only the first release told these two.
    "missed": _("Revealed after a missed turn"),
    "unplayed": _("Cancelled: its first link was not played"),
    **{name: game.title for name, game in GAMES.items()},
    **{
        f"{name} {number}": variant.at_level(number)
        for name, variant in VARIANTS.items()
        for number in LEVELS
    },
}
_KEYS = {english: key for key, english in _WORDS.items()}
_QUOTING = (NoticeKind.TEXT_HIDDEN, NoticeKind.NICKNAME_REPLACED, NoticeKind.LOGIN_REPLACED)
"""These are about a name or a player's own words, whatever they spell."""


def key_of(kind: str, about: str) -> str:
    """`about` is a key already, a chain's label or a game's title. Any other text is kept."""
    return about if kind in _QUOTING else str(_KEYS.get(about, about))


def words(kind: str, stored: str) -> str:
    if kind == NoticeKind.PRIZE:
        return reasons.words(stored)
    return stored if kind in _QUOTING else _WORDS.get(key_of(kind, stored), stored)
