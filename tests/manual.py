"""Writes the manual's generated pages: `uv run python -m tests.manual`."""

from pathlib import Path

from companion import games
from companion.catalog import files
from companion.play.modifiers import Rule
from companion.tui.keys import AT_A_PROMPT, commands

DOCS = Path(__file__).parent.parent / "docs"


def _table(heads, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, ["---"] * len(heads), *rows]) + "\n"


def keys_page():
    every = games.every_game()
    own = {action.key for action in every[0].actions}
    shared = [(f"`{each.shown}`", each.title) for each in commands(every[0]).values() if each.key not in own]
    sections = [
        "# Keys\n\n`?` shows these in the app, and Ctrl+P finds any of them by name. Capitals need Shift.\n",
        "## In every game\n\n" + _table(["Key", "Does"], shared),
        "## At a prompt\n\n" + _table(["Key", "Does"], AT_A_PROMPT),
        *(
            f"## {game.name}\n\n" + _table(["Key", "Does"], [(f"`{a.key}`", a.title) for a in game.actions])
            for game in every
        ),
    ]
    return "\n".join(sections)


def rulings_page():
    sections = [
        "# Rulings\n\nWhere our sources are silent, unclear or at odds, the app does what this page says.\n"
        "These are our readings, not the games' rules. Lookup shows each beside its rule, and any outcome can be\n"
        "overruled at the table.\n"
    ]
    for game in games.every_game():
        for name in files.names("tables", f"{game.id}/rulings"):
            rulings = files.load_each(f"{game.id}/rulings/{name}", Rule).values()
            rows = [(each.name, " ".join(each.text.split())) for each in rulings]
            sections.append(f"## {game.name}: {name}\n\n" + _table(["Subject", "Ruling"], rows))
    return "\n".join(sections)


PAGES = {"keys.md": keys_page, "rulings.md": rulings_page}

if __name__ == "__main__":
    for page, write in PAGES.items():
        (DOCS / page).write_text(write(), encoding="utf-8")
