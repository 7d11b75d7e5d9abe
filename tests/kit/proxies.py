"""The examples in deploy/, run by the real nginx with a certificate of their own."""

import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from .programs import eventually, require

DEPLOY = Path(__file__).parents[2] / "deploy"
_BUFFERS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]


def make_certificate(folder):
    command = [require("OpenSSL", "openssl"), "req", "-x509", "-nodes", "-subj", "/CN=test"]
    command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1"]
    command += ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


@contextmanager
def running_nginx(example, folder, port, site_port):
    """Only the example's ports and certificate are changed. It listens on loopback alone."""
    program = require("nginx", "nginx", "/usr/sbin/nginx")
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
            eventually(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None
            yield
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
