"""What the site itself calls its bots, and what is gone. They are stored in English."""

import re
from functools import lru_cache

from mnemosaic.rules.messages import _, pgettext

# Translators: the name of the site's bot. No player may take it as a nickname.
THE_HOUSE = _("The house")
# Translators: stands in place of the name of someone who has closed their account.
FORMER_PLAYER = _("Former player")
HIDDEN = _("(hidden by an admin)")
BOTS = (
    pgettext("a bot's short name: an animal and 'bot'", "Owlbot"),
    pgettext("a bot's short name: an animal and 'bot'", "Foxbot"),
    pgettext("a bot's short name: an animal and 'bot'", "Yakbot"),
    pgettext("a bot's short name: an animal and 'bot'", "Crabbot"),
    pgettext("a bot's short name: an animal and 'bot'", "Mothbot"),
    pgettext("a bot's short name: an animal and 'bot'", "Newtbot"),
    pgettext("a bot's short name: an animal and 'bot'", "Swanbot"),
    pgettext("a bot's short name: an animal and 'bot'", "Pugbot"),
)
_BY_ENGLISH: dict[str, str] = {each: each for each in (THE_HOUSE, FORMER_PLAYER, HIDDEN, *BOTS)}
_NUMBERED = re.compile("(.+) ([0-9]{1,2})")


@lru_cache(maxsize=4096)  # Every poll of a lobby asks about each of its seats.
def shown_name(name: str) -> str:
    """One of the site's own becomes a value, which still equals what is stored."""
    numbered = _NUMBERED.fullmatch(name)
    if numbered and numbered[1] in _BY_ENGLISH:
        # Translators: tells two bots of one name apart, as in "Owlbot 2".
        return _("{name} {number}", name=_BY_ENGLISH[numbered[1]], number=numbered[2])
    return _BY_ENGLISH.get(name, name)


def shown_text(text: str) -> str:
    """A line of chat, a description or a title."""
    return HIDDEN if text == HIDDEN else text
