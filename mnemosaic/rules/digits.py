"""Digits as people type them, in whatever script."""

import re
import unicodedata

_OTHER_DIGIT = re.compile(r"(?![0-9])\d")


def in_ascii(typed: str) -> str:
    """With each decimal digit as 0 to 9, and all else as it was."""
    return _OTHER_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), typed)
