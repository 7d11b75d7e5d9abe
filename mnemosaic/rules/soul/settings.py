"""What the host chooses: the pace, when verdicts come, and how well the house plays."""

from collections.abc import Collection
from dataclasses import dataclass

from mnemosaic.rules.match import Settings
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

SECOND = 1000
INSTANT = "instant"
DELAYED = "delayed"


@dataclass(frozen=True)
class Pace:
    rounds: int
    round_ms: int
    lockout_ms: int
    first_criteria_ms: int
    per_change_ms: int
    head_start_ms: int
    attuned_head_start_ms: int
    verdicts: str
    """Unless the host chooses the other kind."""


PACES = {
    "quick": Pace(
        rounds=5,
        round_ms=90 * SECOND,
        lockout_ms=10 * SECOND,
        first_criteria_ms=30 * SECOND,
        per_change_ms=10 * SECOND,
        head_start_ms=7 * SECOND,
        attuned_head_start_ms=20 * SECOND,
        verdicts=INSTANT,
    ),
    "original": Pace(
        rounds=10,
        round_ms=300 * SECOND,
        lockout_ms=30 * SECOND,
        first_criteria_ms=60 * SECOND,
        per_change_ms=15 * SECOND,
        head_start_ms=20 * SECOND,
        attuned_head_start_ms=60 * SECOND,
        verdicts=DELAYED,
    ),
}
_REFUSALS = {
    "pace": _("Choose the pace: quick or original."),
    "verdicts": _("Choose the verdicts: instant or delayed."),
    "strength": _("Choose the strength: 1, 2 or 3."),
}


def read_settings(form: Settings) -> dict[str, str]:
    pace = _choice(form, "pace", PACES, default="quick")
    return {
        "pace": pace,
        "verdicts": _choice(form, "verdicts", (INSTANT, DELAYED), default=PACES[pace].verdicts),
        "strength": _choice(form, "strength", ("1", "2", "3"), default="2"),
    }


def _choice(form: Settings, name: str, options: Collection[str], default: str) -> str:
    chosen = form.get(name, "").strip().lower() or default
    if chosen not in options:
        raise Refused(_REFUSALS[name])
    return chosen
