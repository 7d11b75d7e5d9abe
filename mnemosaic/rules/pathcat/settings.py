"""What the host chooses: the pace."""

from mnemosaic.rules.match import Settings
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

SECOND = 1000
PHASE_MS = {"quick": 90 * SECOND, "original": 24 * 60 * 60 * SECOND}


def read_settings(form: Settings) -> dict[str, str]:
    pace = form.get("pace", "").strip().lower() or "quick"
    if pace not in PHASE_MS:
        raise Refused(_("Choose the pace: quick or original."))
    return {"pace": pace}
