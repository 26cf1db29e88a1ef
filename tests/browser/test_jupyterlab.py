import json
import os
import re
import socket
import subprocess
import sys

import nbformat
from playwright.sync_api import expect

from tests.browser import driver

EXERCISE = {"hand": "9H 2C", "table": "9S 6D 3C", "goal": "sweep"}
CELL = f"""
from ipywidgets import Label, VBox
from casino_tutor.widgets import Play, puzzle

board, label = puzzle(**{EXERCISE}), Label("unsolved")
board.observe(lambda change: setattr(label, "value", "observed in Python"), "solved")
VBox([label, board, Play(language="nb")])
"""


def test_a_puzzle_and_a_game_in_a_real_jupyterlab(browser, tmp_path):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)], metadata=kernel),
        tmp_path / "a.ipynb",
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    quiet = {
        "LabApp": {"news_url": None, "extension_manager": "readonly", "expose_app_in_browser": True,
                   "check_for_updates_class": "jupyterlab.NeverCheckForUpdate"},
    }  # fmt: skip
    (tmp_path / "lab.json").write_text(json.dumps(quiet))
    command = [
        sys.executable,
        "-m",
        "jupyterlab",
        "--no-browser",
        "--allow-root",
        f"--port={port}",
        "--config=lab.json",
    ]
    folders = {
        f"JUPYTER{name}_DIR": str(tmp_path / name)
        for name in ("_CONFIG", "_RUNTIME", "LAB_WORKSPACES")
    }
    with subprocess.Popen(
        command, cwd=tmp_path, env=os.environ | folders, stderr=subprocess.PIPE, text=True
    ) as lab:
        try:
            token = next(
                found[1] for line in lab.stderr if (found := re.search(r"token=(\w+)", line))
            )
            page = browser.new_page(viewport={"width": 1200, "height": 1600})
            page.goto(f"http://localhost:{port}/lab/tree/a.ipynb?token={token}")
            expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
            page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
            board, game = (page.locator("[data-casino-board]").nth(n) for n in (0, 1))
            driver.go_wrong(board, EXERCISE)
            driver.solve(board, EXERCISE)
            expect(page.locator(".jp-OutputArea").get_by_text("observed in Python")).to_be_visible()
            game.locator("[data-zone=hand] button").first.click()
            game.get_by_role("button", name="Legg ut").click()
            expect(board.locator("[data-action=trail]")).to_have_text("Trail")
            expect(game.locator(".ct-log")).to_contain_text("legger ut")
            expect(game.locator(".ct-log li")).to_have_count(3)
            assert game.locator("[data-zone=hand] button").first.bounding_box()["width"] >= 44
        finally:
            lab.terminate()
