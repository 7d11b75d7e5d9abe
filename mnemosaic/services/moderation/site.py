"""Changing the site's policy. Each change is safe to repeat, and is logged once."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any
from urllib.parse import quote_plus

from mnemosaic import clock, languages
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules import site_texts
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import policy, timers
from mnemosaic.services.moderation import actions
from mnemosaic.services.policy import OWN_NAME, PAGES, Policy, SignUps
from mnemosaic.services.transaction import transaction

LONGEST = {"site_name": 40, "contact": 120, "announcement": 300}
FORM_BYTES = 15_000
"""Of a request's 16 kB, for the texts of one form. What is stored must be able to come back."""
LONGEST_IN_THE_LOG = 300
KNOWN_EVERYWHERE = timedelta(seconds=policy.REFRESH_SECONDS + 1)
"""A page that is drawn again any sooner might come from a process with the old policy."""

_TEXTS: dict[str, Callable[[str], str]] = {
    "site_name": lambda typed: site_texts.one_line(typed) or OWN_NAME,
    "contact": site_texts.one_line,
    "announcement": site_texts.one_line,
    "blocked_words": site_texts.word_list,
    **dict.fromkeys(PAGES, site_texts.lines),
}
_SWITCH = {"on": True, "off": False}
_OPTIONS: dict[str, Mapping[str, Any]] = {
    "sign_ups": {each.value: each.value for each in SignUps},
    "has_public_chains": _SWITCH,
    "has_gallery": _SWITCH,
    "made_up_names": _SWITCH,
    "language": {code: code for code in languages.NAMES},
}
MAIN_FORM = (*LONGEST, "blocked_words", *_OPTIONS)
_TOO_LONG = {
    "site_name": "The site's name has at most {most} characters, and this one has {length}.",
    "contact": "The contact has at most {most} characters, and this one has {length}.",
    "announcement": "An announcement has at most {most} characters, and this one has {length}.",
}


def as_typed(chosen: Policy, name: str) -> str:
    """What a form's field holds for this choice."""
    value = getattr(chosen, name)
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def save(admin: Player | None, typed: Mapping[str, str]) -> None:
    """All of these or none, by the names of `Policy`. With no admin, it is the command line."""
    _save(admin, {name: _parse(name, text) for name, text in typed.items()})
    policy.refresh()


def replace_invitation(admin: Player, number: int) -> None:
    """End the sign-up link of this number, unless another has taken its place already."""
    _replace_invitation(admin, number)
    policy.refresh()


def _parse(name: str, typed: str) -> Any:
    if name in _OPTIONS:
        if (value := _OPTIONS[name].get(typed.strip().lower())) is None:
            raise Refused("Choose one of the options that each question offers.")
        return value
    text = _TEXTS[name](typed)
    if name in LONGEST and len(text) > LONGEST[name]:
        raise Refused(_TOO_LONG[name].format(most=LONGEST[name], length=len(text)))
    if name in PAGES and _as_sent(text) > FORM_BYTES:
        excess = len(text) - len(text) * FORM_BYTES // _as_sent(text)
        raise Refused(f"This is more than a form can carry. Cut about {excess} characters.")
    return text


@transaction
def _save(admin: Player | None, choices: dict[str, Any]) -> None:
    before, after = policy.change(**choices)
    _check_room_for_the_words(after)
    if after.announcement != before.announcement:
        policy.change(announcement_number=before.announcement_number + 1)
    if (after.blocked_words, after.made_up_names) != (before.blocked_words, before.made_up_names):
        timers.schedule(TimerKind.NAMES, 0, clock.now() + KNOWN_EVERYWHERE)
    for name in choices:
        if getattr(before, name) != getattr(after, name):
            _log(admin, name, before, after)


@transaction
def _replace_invitation(admin: Player, number: int) -> None:
    stored, _ = policy.change()
    if stored.invitation_number == number:
        policy.change(invitation_number=number + 1)
        actions.record(admin, "site.invitation", None)


def _check_room_for_the_words(chosen: Policy) -> None:
    room = FORM_BYTES - sum(_as_sent(getattr(chosen, name)) for name in LONGEST)
    if (size := _as_sent(chosen.blocked_words)) > room:
        count = len(chosen.blocked_words.splitlines())
        raise Refused(
            f"This form has room for about {count * room // size} such blocked words, "
            f"and the list has {count}. Remove some, and save again."
        )


def _as_sent(text: str) -> int:
    """In bytes, as a browser encodes it. Unlike Python, it escapes a tilde."""
    return len(quote_plus(text.replace("\n", "\r\n").replace("~", "!")))


def _log(admin: Player | None, name: str, before: Policy, after: Policy) -> None:
    value = as_typed(after, name)
    if name in _OPTIONS and name != "language":
        actions.record(admin, f"site.{name}.{value}", None)
        return
    if name == "blocked_words":
        old, new = set(before.blocked_words.splitlines()), set(value.splitlines())
        changes = [f"+{word}" for word in new - old] + [f"-{word}" for word in old - new]
        value = " ".join(sorted(changes))
    if len(value) > LONGEST_IN_THE_LOG:
        value = f"{value[:LONGEST_IN_THE_LOG]}…"
    actions.record(admin, f"site.{name}", None, value)
