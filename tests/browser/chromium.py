"""Find Chromium, installing it if it is missing: python -m tests.browser.chromium"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# A name that is not localhost, so that pages get no more than they would on a classroom's http.
CLASSROOM_HOST = "classroom.test"
# The headless shell is the same engine without the windows, and opens a page for much less work.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# A test is over before optimising Pyodide pays back, and the work would take the other test's core.
SHORT_LIVED = "--js-flags=--liftoff-only"


def find(playwright):
    names = (os.environ.get("CHROMIUM", ""), *NAMES)
    found = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
    return found if Path(found).exists() else None


def launch(playwright, *flags):
    rules = f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=find(playwright), args=[rules, "--disable-gpu", *flags]
    )


def install():
    with sync_playwright() as playwright:
        if find(playwright):
            return
    print("Installing Chromium.", flush=True)
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        for name in NAMES[:2]:
            apt = subprocess.run(["apt-get", "install", "-y", "-qq", name, "fonts-dejavu-core"])
            if apt.returncode == 0:
                return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
