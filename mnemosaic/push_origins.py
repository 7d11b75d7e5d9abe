"""Where a push may be sent. An endpoint is a stranger's URL, so this is all that trusts one."""

import re

KNOWN = (
    "https://fcm.googleapis.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
"""The services of Chrome, Firefox, Safari and Edge."""
LONGEST_ENDPOINT = 2000
_ORIGIN = r"(https?)://({}[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::([0-9]{{1,5}}))?"
_FLAGS = re.IGNORECASE | re.ASCII
_SETTING = re.compile(_ORIGIN.format(r"(?:\*\.)?") + "/?", _FLAGS)
_ENDPOINT = re.compile(_ORIGIN.format("") + r"(/[\w.~%!$&'()*+,;=:@/?-]*)", _FLAGS)
_USUAL_PORTS = {"http": 80, "https": 443}


def parse_origins(setting: str) -> tuple[str, ...]:
    """Raises ValueError for any that is more, or less, than an origin."""
    return tuple(_origin(_SETTING.fullmatch(each)) for each in setting.replace(",", " ").split())


def split(endpoint: str, allowed: tuple[str, ...]) -> tuple[str, str]:
    """Its origin and its path. Raises ValueError unless that origin is allowed."""
    found = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= LONGEST_ENDPOINT else None
    origin = _origin(found)
    patterns = (re.escape(each).replace(r"\*", "[a-z0-9.-]+") for each in allowed)
    if not (found and any(re.fullmatch(pattern, origin) for pattern in patterns)):
        raise ValueError("not a push service")
    return origin, found[4]


def _origin(found: re.Match[str] | None) -> str:
    if found is None or not 0 < int(found[3] or 1) < 2**16:
        raise ValueError("not an origin")
    scheme, host = found[1].lower(), found[2].lower()
    is_usual = found[3] is None or int(found[3]) == _USUAL_PORTS[scheme]
    return f"{scheme}://{host}" if is_usual else f"{scheme}://{host}:{int(found[3])}"
