"""A translation as a pattern that is safe to fill in.

A catalogue is somebody else's text. It may only move the English's tags and parameters.
"""

import re
from typing import NamedTuple

TAG = re.compile(r"(</?[a-z][^<>]*>)")
PARAMETER = re.compile(r"\{(\w+)\}")
# Apostrophes stay as they are: the templates quote every attribute with ".
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;"})
_ISOLATED = "\u2068{\\1}\u2069"


class Pattern(NamedTuple):
    """Both are for `str.format_map`."""

    text: str
    html: str


def fits(translation: str, *english: str) -> bool:
    """Whether it has the tags of one of these forms, and no parameter that they lack."""
    known = {name for form in english for name in PARAMETER.findall(form)}
    return (
        sorted(TAG.findall(translation)) in [sorted(TAG.findall(form)) for form in english]
        and known.issuperset(PARAMETER.findall(translation))
        and not set(PARAMETER.sub("", translation)) & set("{}")
    )


def compile_pattern(source: str, *, is_rtl: bool) -> Pattern:
    """Right to left, each parameter is isolated, so a name, a code or a sum keeps its order."""
    pieces = TAG.split(source)
    if is_rtl:
        pieces[::2] = [PARAMETER.sub(_ISOLATED, piece) for piece in pieces[::2]]
    text = "".join(pieces[::2])
    pieces[::2] = [piece.translate(_ESCAPES) for piece in pieces[::2]]
    return Pattern(text, "".join(pieces))
