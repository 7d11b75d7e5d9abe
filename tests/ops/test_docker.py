"""No image is built here. These hold its files to the real commands, settings and routes."""

import json
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from bench.kit.proxies import DEPLOY
from mnemosaic.cli import main
from mnemosaic.cli.supervisor import STOP_SECONDS
from mnemosaic.config import load_settings

ROOT = DEPLOY.parent
DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
COMPOSE = (ROOT / "compose.yaml").read_text()


def said(instruction):
    return re.findall(rf"^{instruction} (.*)", DOCKERFILE, re.MULTILINE)


def test_the_image_copies_what_the_package_needs_and_serves_as_its_own_user():
    copied = {source for line in said("COPY") for source in line.split()[:-1]}
    assert copied == {"requirements.txt", "pyproject.toml", "README.md", "migrations", "mnemosaic"}
    assert copied == set(re.findall("^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE))
    assert all((ROOT / source).exists() for source in copied)
    assert (said("USER"), said("VOLUME")) == (["10001:10001"], ["/data"])
    assert "MNEMOSAIC_DATA_DIR=/data" in said("ENV")[0].split()
    assert json.loads(said("ENTRYPOINT")[0])[-1] == "mnemosaic"
    command, *arguments = json.loads(said("CMD")[0])
    options = main.commands[command].make_context(command, arguments).params
    assert (command, options["host"], [str(options["port"])]) == (
        "serve",
        "0.0.0.0",
        said("EXPOSE"),
    )


def test_the_health_check_fails_unless_healthz_answers_200():
    statuses, paths = [200, 503], []

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            self.send_response(statuses.pop(0))
            self.end_headers()

    _, flags, code = json.loads(said("HEALTHCHECK")[0].partition("CMD")[2])
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        assert said("EXPOSE")[0] in code
        check = [sys.executable, flags, code.replace(said("EXPOSE")[0], str(server.server_port))]
        for expected in (0, 1):
            Thread(target=server.handle_request, daemon=True).start()
            assert subprocess.run(check, check=False).returncode == expected
    assert paths == ["/healthz"] * 2


def test_compose_gives_real_settings_time_to_stop_and_the_proxy_of_the_other_example(tmp_path):
    both = COMPOSE + (DEPLOY / "docker" / "postgres.yaml").read_text()
    given = re.findall(
        r"^ +(MNEMOSAIC_\w+): (.*)", re.sub(r"\$\{.*?\}", "x.org", both), re.MULTILINE
    )
    settings = load_settings(tmp_path, dict(given))
    assert (len(given), settings.trusted_proxies, settings.base_url) == (3, 1, "https://x.org")
    assert "@postgres/mnemosaic" in str(settings.database_url)
    assert "ports:" not in COMPOSE.partition("  caddy:")[0]
    assert int(re.findall(r"stop_grace_period: (\d+)s", COMPOSE)[0]) > 2 * STOP_SECONDS

    own, other = (
        (DEPLOY / path).read_text().partition("\n\n")[2]
        for path in ("docker/Caddyfile", "caddy/root.Caddyfile")
    )
    other = other.replace("example.org", "{$DOMAIN}")
    assert own == other.replace("127.0.0.1:8000", f"site:{said('EXPOSE')[0]}")
