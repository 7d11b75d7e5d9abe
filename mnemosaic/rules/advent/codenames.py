"""Hell's codenames. A state holds the English, and each viewer reads it in their own language."""

from mnemosaic.rules.messages import pgettext

_NAMES = (
    # Translators: each codename is one short, dark word, and no two may be the same.
    pgettext("codename", "Ash"),
    pgettext("codename", "Blaze"),
    pgettext("codename", "Cinder"),
    pgettext("codename", "Dusk"),
    pgettext("codename", "Ember"),
    pgettext("codename", "Fang"),
    pgettext("codename", "Gloom"),
    pgettext("codename", "Hex"),
    pgettext("codename", "Imp"),
    pgettext("codename", "Jinx"),
    pgettext("codename", "Moth"),
    pgettext("codename", "Onyx"),
    pgettext("codename", "Pyre"),
    pgettext("codename", "Raven"),
    pgettext("codename", "Soot"),
    pgettext("codename", "Thorn"),
    pgettext("codename", "Viper"),
    pgettext("codename", "Wraith"),
)
BY_STORED_NAME: dict[str, str] = {"".join(name): name for name in _NAMES}
"""The seed shuffles them from this order."""


def codename(stored: str) -> str:
    return BY_STORED_NAME.get(stored, stored)
