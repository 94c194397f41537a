"""Find the addresses at which phones on the same network can reach this computer."""

import ipaddress
import socket

import ifaddr

# A VPN may hold the default route, and still phones cannot reach it.
_TUNNELS = ("tun", "utun", "wg", "wireguard", "tailscale", "zt", "zerotier", "tap", "wintun")
# These lead to containers or virtual machines, unless the default route uses them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "hyper-v", "virtualbox")
# Set aside for documentation, so only the default route leads to it.
_ELSEWHERE = ("192.0.2.1", 9)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to work first."""
    found, default = [], _default_route_address()
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                faults = (
                    name.startswith(_TUNNELS),
                    str(address) != default,
                    name.startswith(_VIRTUAL),
                    address not in ipaddress.IPv4Network("192.168.0.0/16"),
                    not address.is_private,
                )
                found.append((faults, str(address)))
    return [address for _, address in sorted(found)]


def _default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system choose the route."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None
