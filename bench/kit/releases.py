"""The source of this checkout and of a release, for a server to run."""

import io
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

CHECKOUT = Path(__file__).parents[2]


@contextmanager
def sources(release: str | None) -> Iterator[dict[str, Path]]:
    """By name, with the release first."""
    with tempfile.TemporaryDirectory() as folder:
        earlier = {release: unpack(release, Path(folder))} if release else {}
        yield earlier | {"This checkout": CHECKOUT}


def unpack(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=CHECKOUT)
    ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder
