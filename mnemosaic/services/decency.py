"""The operator's blocked words and "Made-up names only", as they apply to what players type.

Stored names are never rewritten for either. Views pass them through `shown`, so a change of the
policy applies at once, and can be taken back.
"""

from collections.abc import Collection
from functools import lru_cache

from mnemosaic import languages
from mnemosaic.languages.language import Language
from mnemosaic.models.players import FORMER_PLAYER, PlayerRecord
from mnemosaic.rules import made_up, own_names
from mnemosaic.rules.blocked import blocked_words
from mnemosaic.rules.lobby import is_house_name
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import house
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import names, policy, vocabulary

NAMES_ON_OFFER = 3


def objection(text: str) -> str | None:
    word = blocked_words(policy.current().blocked_words).find(text)
    return _("“{word}” is not allowed on this site.", word=word) if word else None


def checked(text: str) -> str:
    if reason := objection(text):
        raise Refused(reason)
    return text


def cleaned(text: str) -> str:
    return blocked_words(policy.current().blocked_words).without(text)


def is_clean(name: str) -> bool:
    return _is_clean(policy.current().blocked_words, name)


@lru_cache(maxsize=4096)  # Every poll of a lobby asks about each of its seats.
def _is_clean(listed: str, name: str) -> bool:
    return not listed or blocked_words(listed).find(name) is None


def parse_nickname(typed: str) -> str:
    """For a player's own name, rather than a seat's."""
    nickname = checked(names.parse_nickname(typed))
    if policy.current().made_up_names and not vocabulary.is_made_up(nickname):
        raise Refused(_("This site has made-up names only. Choose one of these."))
    return nickname


def shown(name: str) -> str:
    """A stored name, or its stand-in while the policy does not allow it.

    The site's own names are read in each reader's language, and a person's is the same for all.
    """
    chosen = policy.current()
    is_allowed = not chosen.made_up_names or is_house_name(name)
    if (is_allowed and _is_clean(chosen.blocked_words, name)) or name in (
        FORMER_PLAYER,
        house.NAME,
    ):
        return own_names.shown_name(name)
    return stand_in(name)


def shown_login(player: PlayerRecord) -> str | None:
    """For a link to their profile. A login is a typed name too."""
    login = player.public_login
    return login if login and not policy.current().made_up_names and is_clean(login) else None


def stand_in(name: str, taken: Collection[str] = (), language: Language | None = None) -> str:
    """Itself, if it is made up and will do. By default in the site's language, whoever reads it."""

    def will_do(each: str) -> bool:
        return each not in taken and is_clean(each)

    if vocabulary.is_made_up(name) and will_do(name):
        return name
    language = language or languages.get(policy.current().language)
    return made_up.stand_in(name, will_do, vocabulary.of(language).made_up)


def suggest_nickname() -> str:
    return stand_in(names.suggest_nickname(), (), languages.current())


def on_offer(current: str, taken: Collection[str] = ()) -> list[str]:
    """Made-up names to choose from: the one that this player has or would get, and fresh ones."""
    language = languages.current()
    offered = [stand_in(current, taken, language)]
    while len(offered) < NAMES_ON_OFFER:
        offered.append(stand_in(names.suggest_nickname(), [*taken, *offered], language))
    return offered
