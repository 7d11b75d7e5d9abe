"""Where the site listens: checking that it can, and telling people where to go."""

import errno
import ipaddress
import socket
import sys

import ifaddr
import segno

from mnemosaic.config import SetupError

# Bridges of containers and virtual machines have private addresses that no phone can reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "cni", "lxc")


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


def on_the_network(ip: str) -> str | None:
    address = ipaddress.ip_address(ip)
    if not address.is_unspecified:
        return None if address.is_loopback else ip
    adapters = sorted(ifaddr.get_adapters(), key=lambda a: a.name.startswith(_VIRTUAL_ADAPTERS))
    for adapter in adapters:
        for each in adapter.ips:
            if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254.")):
                return each.ip
    return None


def announce(ip: str, port: int) -> None:
    print(f"Mnemosaic is running at {_url(on_this_machine(ip), port)} (Ctrl+C stops it)")
    if network_ip := on_the_network(ip):
        url = _url(network_ip, port)
        print(f"On a phone on the same network, open {url} or scan this:")
        is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(url).terminal(compact=is_unicode, border=2)
    elif ipaddress.ip_address(ip).is_loopback:
        print("To play from a phone on your network, add --host 0.0.0.0")
    sys.stdout.flush()


def _url(ip: str, port: int) -> str:
    return f"http://[{ip}]:{port}/" if ":" in ip else f"http://{ip}:{port}/"
