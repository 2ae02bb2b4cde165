"""The addresses at which a phone might reach this computer."""

import socket
from typing import NamedTuple

import ifaddr

_UNREACHABLE = ("127.", "169.254.")
# How the adapters of containers, virtual machines and tunnels are named.
_VIRTUAL = (
    *("docker", "br-", "podman", "cni", "lxc", "lxd", "virbr", "vbox", "virtualbox", "vmnet"),
    *("vmware", "hyper-v", "tun", "tap", "utun", "wg", "tailscale", "zt"),
)
# Reserved for documentation by RFC 5737, so no route but the default leads there.
_FAR_AWAY = ("198.51.100.1", 9)


class Address(NamedTuple):
    host: str
    adapter: str
    is_default: bool

    @property
    def is_likely(self) -> bool:
        return self.is_default or not self.adapter.lower().startswith(_VIRTUAL)


def addresses() -> list[Address]:
    """The default route's first, then those of real adapters, with a home network's ahead."""
    default = _default_host()
    found = [
        Address(each.ip, adapter.nice_name, each.ip == default)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(_UNREACHABLE)
    ]
    return sorted(found, key=_promise, reverse=True)


def _promise(address: Address) -> tuple[bool, ...]:
    return address.is_default, address.is_likely, address.host.startswith("192.168.")


def _default_host() -> str | None:
    """Connecting a UDP socket sends nothing: the system only looks up the route."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect(_FAR_AWAY)
            return str(unused.getsockname()[0])
    except OSError:
        return None
