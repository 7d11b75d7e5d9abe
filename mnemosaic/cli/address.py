"""Where the site listens: checking that it can, and telling people where to go."""

import errno
import ipaddress
import socket
import sys

import segno

from mnemosaic.config import SetupError
from mnemosaic.network import on_the_network, url_of


def check_free(host: str, port: int) -> str:
    """Return the host as an IP address. granian would silently share a port with its like."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, kind, _, _, address = min(found, key=lambda each: each[0])
        with socket.socket(family, kind) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(address)
    except (socket.gaierror, UnicodeError) as error:
        raise SetupError(f"The host {host} is unknown. Choose another with --host.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is already in use. Choose another with --port."
            ) from error
        raise SetupError(
            f"Cannot listen on {host}:{port} ({error.strerror}). Change --host or --port."
        ) from error
    return str(address[0])


def on_this_machine(ip: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(ip, ip)


def announce(ip: str, port: int) -> None:
    print(f"Mnemosaic is running at {url_of(on_this_machine(ip), port)} (Ctrl+C stops it)")
    if network_ip := on_the_network(ip):
        url = url_of(network_ip, port)
        print(f"On a phone on the same network, open {url} or scan this:")
        is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(url).terminal(compact=is_unicode, border=2)
    elif ipaddress.ip_address(ip).is_loopback:
        print("To play from a phone on your network, add --host 0.0.0.0")
    sys.stdout.flush()
