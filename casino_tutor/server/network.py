"""Where the pupils' tablets can reach this computer."""

import ipaddress
import socket

import psutil


def network_addresses() -> list[str]:
    """This computer's addresses on local networks, the likeliest first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (
            name.startswith(("docker", "br-", "veth", "vir", "vEthernet", "tun", "utun")),
            entry.address,
        )
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    usable = ((virtual, ipaddress.ip_address(address)) for virtual, address in found)
    ranked = ((virtual, ip.is_link_local, str(ip)) for virtual, ip in usable if not ip.is_loopback)
    return [address for *_, address in sorted(ranked)]
