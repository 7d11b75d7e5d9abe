"""What tests of deploy/ share."""

import socket
from pathlib import Path

DEPLOY = Path(__file__).parents[2] / "deploy"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
