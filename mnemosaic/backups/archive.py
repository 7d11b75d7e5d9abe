"""The backup file: gzipped lines of JSON, written and read a row at a time.

First comes a header, then for each table an object and its rows as arrays, and last the number of
rows. gzip's checksum covers it all.
"""

import gzip
import json
import os
import re
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import IO, Any

from mnemosaic.config import SHORTEST_SECRET, SetupError

FORMAT = 1
_MARK = "mnemosaic_backup"
_OPENING = f'{{"{_MARK}":'.encode()
_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode
MEGABYTE = 2**20
LONGEST_ROW = 32 * MEGABYTE
"""Far above what the site stores. gzip packs 1,000 to 1, so a small file can claim any length."""
_SHORT_LINE = MEGABYTE
"""Up to here a line may hold any JSON, whose objects can take 30 times the memory of their text."""
_PLAIN_VALUE = rb'(?:"(?:[^"\\]++|\\.)*+"|[\w.+-]++)'

Row = Sequence[Any]


@dataclass(frozen=True)
class Header:
    made_at: str
    revision: str
    """The last migration that the database had had."""
    secret_key: str | None

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.made_at)
        if not (self.made_at.isprintable() and re.fullmatch(r"[\w.-]{1,32}", self.revision)):
            raise ValueError("not a header")


@dataclass(frozen=True)
class Heading:
    table: str
    columns: list[str]
    last_id: int | None
    """The highest that was ever given out, though its row may be gone."""

    def __post_init__(self) -> None:
        names = [self.table, *self.columns] if isinstance(self.columns, list) else [None]
        if not all(isinstance(name, str) and len(name) < 256 for name in names):
            raise TypeError("not names")
        if self.last_id is not None and not (type(self.last_id) is int and self.last_id < 2**63):
            raise TypeError("not an id")


class Unread(tuple[()]):
    """Stands for a row that was passed over, since it would take too much memory."""


def write(path: Path, header: Header, entries: Iterable[Heading | Row]) -> int:
    """Returns the number of rows. Nothing takes the name until it has been read back whole."""
    rows = 0
    with replacing(path) as draft:
        with gzip.GzipFile("", "wb", compresslevel=4, fileobj=draft) as file:
            file.write(_line({_MARK: FORMAT, **asdict(header)}))
            for entry in entries:
                file.write(_line(asdict(entry) if isinstance(entry, Heading) else entry))
                rows += not isinstance(entry, Heading)
            file.write(_line({"rows": rows}))
        draft.flush()
        if verify(Path(draft.name)) != (header, rows):
            raise SetupError(f"What was written to {path} reads back wrong. Check the disk.")
    return rows


def verify(path: Path) -> tuple[Header, int]:
    with reading(path) as (header, entries):
        return header, sum(not isinstance(entry, Heading) for entry in entries)


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(len(_OPENING)) == _OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def is_key(key: object) -> bool:
    """Whether a site could start with it."""
    return (
        isinstance(key, str)
        and len(key.strip()) >= SHORTEST_SECRET
        and not re.search(r"[\ud800-\udfff]", key)
    )


@contextmanager
def reading(
    path: Path, longest_row: int | None = None
) -> Iterator[tuple[Header, Iterator[Heading | Row]]]:
    if not is_backup(path):
        raise SetupError(f"{path} is not a Mnemosaic backup, or its beginning is damaged.")
    with gzip.open(path) as file:
        with _naming_damage(path):
            fields = json.loads(file.readline(_SHORT_LINE))
            if (version := fields.pop(_MARK)) != FORMAT:
                if type(version) is not int or version not in range(FORMAT, 1000):
                    raise ValueError("not a format")
                raise SetupError(
                    f"{path} is in backup format {version}, from a newer Mnemosaic. Upgrade first."
                )
            header = Header(**fields)
        # A file that is large itself may well hold a large row.
        longest = longest_row or max(LONGEST_ROW, 10 * path.stat().st_size)
        yield header, _entries(path, file, longest)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A draft of mode 600, which takes the place of `path` once it is safely on disk."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        name = Path(folder, path.name)
        name.touch(0o600)
        with name.open("wb") as draft:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
        name.replace(path)
    parent = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(parent)
    finally:
        os.close(parent)


def _entries(path: Path, file: gzip.GzipFile, longest_row: int) -> Iterator[Heading | Row]:
    rows, width, tables = 0, None, set()
    with _naming_damage(path):
        while line := file.readline(_SHORT_LINE):
            if line.endswith(b"\n"):
                entry, has_ended = json.loads(line), True
            else:
                entry, has_ended = _long_row(line, file, width, longest_row)
            if isinstance(entry, Unread) or (isinstance(entry, list) and len(entry) == width):
                rows += 1
                yield entry
                while not has_ended:  # Only now, since an unread row mostly ends the reading.
                    has_ended = _more(file).endswith(b"\n")
            elif entry == {"rows": rows} and not file.read(1):
                return  # Reading past the end has made gzip compare its checksum.
            else:
                heading = Heading(**entry)
                if heading.table in tables:
                    raise ValueError("a table twice")
                tables.add(heading.table)
                width = len(heading.columns)
                yield heading
        raise EOFError


def _long_row(
    start: bytes, file: gzip.GzipFile, width: int | None, longest: int
) -> tuple[Row, bool]:
    """The row, and whether its line was read to the end.

    It is parsed only if it is as many plain values as the table has columns.
    """
    if len(start) < _SHORT_LINE:
        raise EOFError
    if not (width and start.startswith(b"[")):
        raise ValueError("not a row")
    line = bytearray(start)
    while not line.endswith(b"\n"):
        if len(line) >= longest:
            return Unread(), False
        line += _more(file)
    if not re.fullmatch(rb"\[(?:%b,){%d}%b\]\n" % (_PLAIN_VALUE, width - 1, _PLAIN_VALUE), line):
        return Unread(), True
    text = line.decode()
    del line
    return json.loads(text), True


def _more(file: gzip.GzipFile) -> bytes:
    if part := file.readline(_SHORT_LINE):
        return part
    raise EOFError


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except EOFError as error:
        raise SetupError(f"{path} is damaged: it is cut short. Use another copy.") from error
    except (gzip.BadGzipFile, zlib.error, ValueError, TypeError, KeyError, RecursionError) as error:
        raise SetupError(
            f"{path} is damaged: it is not as it was written. Use another copy."
        ) from error


def _line(value: object) -> bytes:
    return f"{_encode(value)}\n".encode()
