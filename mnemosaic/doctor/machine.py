"""Checks of the settings, and of the data folder and its disk."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from difflib import get_close_matches
from pathlib import Path

from mnemosaic import network, roles
from mnemosaic.config import KEY_FILE, SHORTEST_SECRET, Settings
from mnemosaic.doctor.findings import Finding, fault, note, ok
from mnemosaic.models import engine
from mnemosaic.models.engine import sqlite_file

MEGABYTE = 10**6
LEAST_FREE = 200 * MEGABYTE
_PREFIX = "MNEMOSAIC_"


def check_settings(settings: Settings) -> Iterator[Finding]:
    findings = [*_check_key(settings), *_check_variables()]
    proxies = settings.trusted_proxies
    if not proxies and os.path.exists(seen := settings.data_dir / network.PROXY_FILE):  # noqa: PTH110
        remedy = f"{network.DECLARE_THE_PROXY} If not, delete {seen}."
        findings.append(note(network.UNDECLARED_PROXY, remedy))
    yield from findings or [ok(f"Forwarded headers are {'believed' if proxies else 'ignored'}.")]


def check_disk(settings: Settings) -> Iterator[Finding]:
    folder = settings.data_dir
    if not folder.is_dir():
        yield fault(f"There is no folder {folder}.", "Name the site's folder with --data-dir.")
        return
    owner = folder.stat().st_uid
    if strays := [path.name for path in folder.iterdir() if path.lstat().st_uid != owner]:
        yield fault(
            f"The data folder's owner does not own {', '.join(sorted(strays))}.",
            f"Run `chown -R --reference={folder} {folder}`.",
        )
    if not os.access(folder, os.W_OK):
        yield fault(f"{folder} is read-only.", "Check its owner, and how its disk is mounted.")
    file = sqlite_file(settings.database_url)
    # A migration needs room for a backup, and for a second copy of each table that it rebuilds.
    size = file.stat().st_size if file and file.exists() else 0
    free, wanted = shutil.disk_usage(folder).free, max(LEAST_FREE, 2 * size)
    text = f"{free // MEGABYTE:,} MB are free in {folder}."
    remedy = f"Free at least {wanted // MEGABYTE:,} MB: old backups and logs first."
    yield ok(text) if free >= wanted else fault(text, remedy)
    if file and roles.taken(folder):  # What a crash left behind goes at the next start.
        yield from _check_wal(file)


def _check_wal(file: Path) -> Iterator[Finding]:
    """The site empties it within a second of passing its limit, unless somebody still reads."""
    wal = Path(f"{file}-wal")
    if wal.exists() and (size := wal.stat().st_size) >= 2 * engine.LARGEST_WAL:
        yield fault(
            f"A read that stays open keeps the database's WAL file at {size // MEGABYTE:,} MB. "
            f"Reading now: {', '.join(_readers(file)) or 'a program that cannot be seen'}.",
            "Let a backup finish, and end any other program's transaction. Never delete the file.",
        )


def _readers(file: Path) -> list[str]:
    """The site's own come and go, so only those that are seen each time. Only Linux tells."""
    with suppress(OSError):
        # A reader locks one of these bytes of the WAL's index.
        mark = rf"POSIX +\w+ +READ +(\d+) \S+:{Path(f'{file}-shm').stat().st_ino} 12[3-7] "
        looks = []
        for _ in range(10):
            looks.append(set(re.findall(mark, Path("/proc/locks").read_text())))
            time.sleep(0.02)
        return [
            f"{Path('/proc', pid, 'comm').read_text().strip()} (process {pid})"
            for pid in sorted(set.intersection(*looks))
        ]
    return []


def _check_key(settings: Settings) -> Iterator[Finding]:
    file = settings.data_dir / KEY_FILE
    if not settings.secret_key:
        yield fault(
            f"There is no secret key in {file} or MNEMOSAIC_SECRET_KEY.",
            "The next start makes one. If the site had players, put the old one back first.",
        )
    elif len(settings.secret_key) < SHORTEST_SECRET:
        yield fault(
            f"The secret key has fewer than {SHORTEST_SECRET} characters.",
            f"Mend MNEMOSAIC_SECRET_KEY, or else delete {file}.",
        )
    if file.exists() and file.stat().st_mode & 0o077:
        yield fault("The secret key is open to other users.", f"Run `chmod 600 {file}`.")


def _check_variables() -> Iterator[Finding]:
    known = [*(field.name.upper() for field in fields(Settings)), "SMTP_URL", "MAIL_FROM"]
    given = {name.removeprefix(_PREFIX) for name in os.environ if name.startswith(_PREFIX)}
    for name in sorted(given.difference(known)):
        for meant in get_close_matches(name, known, n=1, cutoff=0.8):
            yield note(f"{_PREFIX}{name} is not a setting.", f"Did you mean {_PREFIX}{meant}?")
    if "CLOCK_OFFSET_FILE" in given:
        yield note("The clock is shifted, as for a test.", "Unset MNEMOSAIC_CLOCK_OFFSET_FILE.")
