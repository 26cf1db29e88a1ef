"""Real Caddy in front of a class server, with the Caddyfile that the docs give. It listens on loopback alone."""

import os
import re
import shutil
import socket
import subprocess
import threading
from contextlib import contextmanager

import pytest

from casino_tutor.site import sources
from tests.serving import serving

OWN_CERTIFICATES = """{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
}
"""


@contextmanager
def behind_caddy(site, folder):
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Caddy is not installed.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"localhost:{free.getsockname()[1]}"
    documented = re.search(
        r"(?s)```caddy\n(.*?)```", (sources.ROOT / "docs/publishing.md").read_text("utf-8")
    )[1]
    with serving(site, 0, "localhost", folder, f"https://{host}/casino/", ("127.0.0.1",)) as server:
        ours = documented.replace(":8000", f":{server.port}").replace("school.example", host)
        (folder / "Caddyfile").write_text(OWN_CERTIFICATES + ours)
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        with subprocess.Popen(
            ["caddy", "run"], cwd=folder, env=os.environ | homes, stderr=subprocess.PIPE, text=True
        ) as caddy:
            try:
                assert any("certificate obtained" in line for line in caddy.stderr)
                threading.Thread(target=caddy.stderr.read, daemon=True).start()
                yield server
            finally:
                caddy.kill()
