"""Log lines, on standard error. Each names the request or the timer that it belongs to."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

label: ContextVar[str] = ContextVar("label", default="-")

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]")
# PostgreSQL quotes the row that it refused, whatever is in it.
_ROW = re.compile(r"^DETAIL: .*", re.MULTILINE)


class Formatter(logging.Formatter):
    """Further lines are indented, so that no text in an error can pass for an entry of its own."""

    def format(self, record: logging.LogRecord) -> str:
        record.label = label.get()
        text = _ROW.sub("DETAIL: left out", super().format(record))
        return _CONTROL.sub("\ufffd", text).replace("\n", "\n  ")


FORMATTER = Formatter("%(asctime)s %(levelname)s [%(label)s] %(message)s")


def start_logging(level: str = "warning") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(FORMATTER)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("mnemosaic").setLevel(level.upper())


@contextmanager
def labelled(name: str) -> Iterator[None]:
    before = label.set(name)
    try:
        yield
    finally:
        label.reset(before)
