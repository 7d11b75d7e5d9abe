"""Blocked words in a turn's answer: a description, a title or a guess."""

from dataclasses import replace
from typing import TypeVar

from mnemosaic.rules.mosaic.description import Description
from mnemosaic.rules.mosaic.drawing import Drawing
from mnemosaic.rules.mosaic.tasks import Answer
from mnemosaic.services import decency

Words = TypeVar("Words", bound=Description)


def objection(answer: Answer) -> str | None:
    words = answer.title if isinstance(answer, Drawing) else answer
    if answer.objection is None and isinstance(words, Description):
        return decency.objection(words.text)
    return answer.objection


def at_the_deadline(draft: Answer) -> Answer:
    """As much of it as is allowed."""
    answer = draft.at_the_deadline()
    if isinstance(answer, Drawing):
        return replace(answer, title=_cleaned(answer.title))
    return _cleaned(answer) if isinstance(answer, Description) else answer


def _cleaned(words: Words) -> Words:
    """Taking a word out may leave an address, and taking that out another word."""
    while (text := decency.cleaned(words.text)) != words.text:
        words = type(words)(text).at_the_deadline()
    return words
