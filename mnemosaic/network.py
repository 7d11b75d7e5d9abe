"""How phones reach this machine. The supervisor loads this, so no Flask."""

import ipaddress

import ifaddr

PROXY_FILE = "undeclared_proxy"
"""In the data folder, where a web process leaves it for the doctor."""
UNDECLARED_PROXY = (
    "A request came through a proxy that was not declared, so invites may be wrong and all "
    "visitors share one rate limit."
)
DECLARE_THE_PROXY = "If the proxy is yours, set MNEMOSAIC_TRUSTED_PROXIES=1."
# Bridges of containers and virtual machines have private addresses that no phone can reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "cni", "lxc")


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


def url_of(ip: str, port: int) -> str:
    return f"http://[{ip}]:{port}/" if ":" in ip else f"http://{ip}:{port}/"
