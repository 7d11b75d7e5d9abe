"""The backup file: gzipped lines of JSON, written and read a row at a time.

First comes a header, then for each table an object and its rows as arrays, and last the number of
rows. gzip's checksum covers it all.
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, Any

from mnemosaic.config import SetupError

FORMAT = 1
_MARK = "mnemosaic_backup"
_OPENING = f'{{"{_MARK}":'.encode()
_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode

Row = Sequence[Any]


@dataclass(frozen=True)
class Header:
    made_at: str
    revision: str
    """The last migration that the database had had."""
    secret_key: str | None


@dataclass(frozen=True)
class Heading:
    table: str
    columns: list[str]
    last_id: int | None
    """The highest that was ever given out, though its row may be gone."""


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


@contextmanager
def reading(path: Path) -> Iterator[tuple[Header, Iterator[Heading | Row]]]:
    if not is_backup(path):
        raise SetupError(f"{path} is not a Mnemosaic backup, or its beginning is damaged.")
    with gzip.open(path) as file:
        with _naming_damage(path):
            fields = json.loads(file.readline())
            if (version := fields.pop(_MARK)) != FORMAT:
                raise SetupError(
                    f"{path} is in backup format {version}, from a newer Mnemosaic. Upgrade first."
                )
            header = Header(**fields)
        yield header, _entries(path, file)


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


def _entries(path: Path, lines: Iterator[bytes]) -> Iterator[Heading | Row]:
    rows, width = 0, None
    with _naming_damage(path):
        for entry in map(json.loads, lines):
            if isinstance(entry, list) and len(entry) == width:
                rows += 1
                yield entry
            elif entry == {"rows": rows} and next(lines, None) is None:
                return  # Reading past the end has made gzip compare its checksum.
            else:
                heading = Heading(**entry)
                width = len(heading.columns)
                yield heading
        raise EOFError


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except EOFError as error:
        raise SetupError(f"{path} is damaged: it is cut short. Use another copy.") from error
    except (gzip.BadGzipFile, zlib.error, ValueError, TypeError) as error:
        raise SetupError(
            f"{path} is damaged: it is not as it was written. Use another copy."
        ) from error


def _line(value: object) -> bytes:
    return f"{_encode(value)}\n".encode()
