"""The examples in deploy/, run on loopback by the real nginx, and by Caddy without TLS."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bench.kit.server import wait_for_port

DEPLOY = Path(__file__).parents[2] / "deploy"
_BUFFERS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]


def make_certificate(openssl: str, folder: Path) -> Path:
    command = [openssl, "req", "-x509", "-nodes", "-subj", "/CN=test"]
    command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1"]
    command += ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


@contextmanager
def running_nginx(
    program: str, example: str, folder: Path, port: int, site_port: int
) -> Iterator[None]:
    """Only the example's ports and certificate are changed. It listens on loopback alone."""
    text = (DEPLOY / "nginx" / example).read_text()
    text = re.sub(r" *listen \[::\].*\n", "", text)
    for shipped, ours in {
        "listen 80;": f"listen unix:{folder}/http;",
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000;": f"127.0.0.1:{site_port};",
        "/etc/letsencrypt/live/example.org": str(folder),
    }.items():
        assert shipped in text
        text = text.replace(shipped, ours)
    buffers = "".join(f"{name}_temp_path {name};" for name in _BUFFERS)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
        f"http {{ access_log off; {buffers}\n{text}}}"
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_for_port(port, 30)
            yield
        finally:
            process.terminate()


@contextmanager
def running_caddy(
    program: str, example: str, folder: Path, port: int, site_port: int
) -> Iterator[None]:
    """`example` is root or sub-path."""
    text = (DEPLOY / "caddy" / f"{example}.Caddyfile").read_text()
    for shipped, ours in {
        "\n{\n": "\n{\n\tadmin off\n",
        "\nexample.org {": f"\nhttp://:{port} {{\n\tbind 127.0.0.1",
        "127.0.0.1:8000": f"127.0.0.1:{site_port}",
    }.items():
        assert shipped in text
        text = text.replace(shipped, ours)
    (folder / "Caddyfile").write_text(text)
    env = os.environ | {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen([program, "run"], cwd=folder, env=env, stderr=log) as process,
    ):
        try:
            wait_for_port(port, 30)
            yield
        finally:
            process.kill()
