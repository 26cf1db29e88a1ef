"""Where the pupils' tablets can reach this computer."""

import ipaddress
import re
import socket

import psutil

_VIRTUAL = re.compile(
    "docker|br-|bridge|veth|vir|vmnet|vbox|tun|tap|utun|wg|ppp|zt|tailscale|.*(vpn|vmware|wireguard)",
    re.I,
)
_WIRELESS = re.compile("wl|wi-?fi|trådløs|en0$", re.I)


def network_addresses() -> list[str]:
    """This computer's addresses on local networks, the likeliest first. Tablets are on the wifi."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, ipaddress.IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    ranked = sorted(
        (
            bool(_VIRTUAL.match(name)),
            ip.is_link_local,
            not _WIRELESS.match(name),
            not ip.is_private,
            ip,
        )
        for name, ip in found
        if not ip.is_loopback
    )
    return [str(ip) for *_rank, ip in ranked]
