"""Digits as any keyboard types them."""

import re

_OTHER_DIGIT = re.compile(r"[^\D0-9]")


def in_ascii(typed: str) -> str:
    """The same text, with the digits of every script written as 0 to 9."""
    return _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), typed)
