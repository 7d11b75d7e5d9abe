"""What the host chooses: the pace."""

from mnemosaic.rules.match import Settings
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

MINUTE = 60_000
DAY = 24 * 60 * MINUTE
FIRST_ROUND_MS = {"quick": MINUTE, "original": DAY}
"""The first round has only a draw."""
ROUND_MS = {"quick": 4 * MINUTE, "original": DAY}


def read_settings(form: Settings) -> dict[str, str]:
    pace = form.get("pace", "").strip().lower()
    if pace and pace not in ROUND_MS:
        raise Refused(_("Choose the pace: quick or original."))
    return {"pace": pace or "quick"}
