"""The language of a mail or a push, which has no request to go by."""

from mnemosaic import languages
from mnemosaic.languages.language import Language
from mnemosaic.models.players import Player
from mnemosaic.services import policy


def language_of(player: Player) -> Language:
    """Their own, else the operator's."""
    wishes = player.language, policy.current().language
    known = (code for code in wishes if code and code in languages.NAMES)
    return languages.get(next(known, languages.ENGLISH))
