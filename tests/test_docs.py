"""The manual is kept true: its commands run, its example files load, and its links lead somewhere."""

import re
import shlex
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from textual.app import App

from companion.catalog import files
from companion.catalog.folders import shipped
from companion.cli import main
from companion.runner.record import Record
from tests import manual
from tests.support.table import Table

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(manual.DOCS.glob("*.md"))]}


def blocks(text, language):
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", text, re.S | re.M)


COMMANDS = [
    (path.stem, line.strip())
    for path, text in PAGES.items()
    for block in blocks(text, "sh")
    for line in block.replace("\\\n", " ").splitlines()
    if line.strip().startswith("moderati")
]


def lay_out_files(page, words):
    """Whatever the command reads, as the reader would have it."""
    game = page if page in ("40k", "imperialis") else "titanicus"
    Path("event/round-1").mkdir(parents=True)
    for before, word in pairwise(words):
        path = Path(word.replace("*", "one"))
        if before == "--out":
            continue
        if word.endswith((".battle", "event")):
            Record.create(path if path.suffix else path / "one.battle", Table.sample().battle).close()
        elif word.endswith((".toml", ".ros", ".rosz", ".json", "/")):
            path = path / "one.toml" if word.endswith("/") else path
            path.parent.mkdir(exist_ok=True)
            sample = files.read_toml(next((shipped("tables") / game / "samples").glob("1*.toml")))
            files.write_toml(path, {"game": game, **sample})


@pytest.mark.parametrize(("page", "command"), COMMANDS)
def test_a_command_in_the_manual_runs(page, command, tmp_path, monkeypatch, capsys):
    words = shlex.split(command.partition(" | ")[0], comments=True)
    monkeypatch.chdir(tmp_path)
    lay_out_files(page, words)
    if "|" not in command and "--json" not in words:
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True, raising=False)

    async def quit_at_once(pilot):
        await pilot.pause()
        pilot.app.exit()

    run = App.run
    monkeypatch.setattr(App, "run", lambda app: run(app, headless=True, auto_pilot=quit_at_once))
    status = main([word.replace("*", "one") for word in words[1:]])
    assert status == 0 or (status == 1 and words[1] in ("check", "log")) or "--at" in words, capsys.readouterr().err


def test_the_example_card_and_table_load(home, capsys):
    for block in blocks(PAGES[manual.DOCS / "cards.md"], "toml"):
        path = home / block.splitlines()[0].removeprefix("# ")
        path.parent.mkdir(parents=True)
        path.write_text(block, encoding="utf-8")
    files.forget()
    titan = Table.of([{"card": "warbringer", "weapons": ["siege mortar"]}])["a1"]
    assert (titan.points, len(titan.card.shields), titan.card.body.points) == (325 + 30, 6, 8)
    assert main(["roll", "weather", "--die", "6"]) == 0
    assert "Ash fall" in capsys.readouterr().out


@pytest.mark.parametrize("page", manual.PAGES)
def test_a_generated_page_is_up_to_date(page):
    assert PAGES[manual.DOCS / page] == manual.PAGES[page](), "run `uv run python -m tests.manual`"


def test_every_link_leads_somewhere():
    links = ((path, link) for path, text in PAGES.items() for link in re.findall(r"\]\((?!http|#)([^)#]+)", text))
    assert not [(path.name, link) for path, link in links if not (path.parent / link).exists()]
