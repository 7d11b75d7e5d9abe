import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from mnemosaic.languages import NAMES
from tests.kit.programs import require
from tests.kit.server import serving

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    subprocess.run([str(word) for word in command], check=True, capture_output=True, **options)


def as_wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def as_git_url(folder):
    git = require("git", "git")
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    run(git, "init", cwd=folder)
    run(git, "add", ".", cwd=folder)
    run(git, "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-mx", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_installed_outside_the_checkout_it_serves(tmp_path, package):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    # The dependencies are borrowed, to need no network. The checkout's own .pth is not followed.
    next(venv.glob("lib/*/site-packages")).joinpath("borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    python = venv / "bin/python"
    source = package(tmp_path / "source")
    run(python, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "-I", source)
    probe = [python, "-c", "from mnemosaic.models import schema; print(schema.MIGRATIONS)"]
    assert subprocess.check_output(probe, cwd=tmp_path, text=True).startswith(str(venv))
    assert len(list(venv.glob("lib/*/site-packages/mnemosaic/locale/*/*/*.mo"))) == len(NAMES) - 1

    with serving(tmp_path, program=venv / "bin/mnemosaic") as server:
        status, page = server.get("/gallery")
        assets = re.findall(r'"(/static/[^"]+)"', page.decode())
        assert (status, len(assets)) == (200, 5)
        assert "<title>Galerie" in server.get("/gallery", **{"Accept-Language": "de"})[1].decode()
        assert {server.get(asset)[0] for asset in assets} == {200}
