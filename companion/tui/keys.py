"""One registry of what the keys do. It feeds the key handler, the footer, the help and the palette."""

from typing import NamedTuple

from textual import events
from textual.screen import Screen

from companion.play.battle import Call
from companion.play.game import Game


class Open(NamedTuple):
    """A screen to open over the battle, as `module:Class` within this package. It is given the `Seat`."""

    screen: str


class Command(NamedTuple):
    """`does` is a call for the selected unit, a screen to open, or the name of a method of `Seat`."""

    key: str
    title: str
    does: Call | Open | str
    footer: str = ""

    @property
    def shown(self) -> str:
        return self.key if len(self.key) == 1 else self.key.title()


_FIRST = (
    Command("space", "Do the next thing on the checklist", "do_next", "next"),
    Command("tab", "Select the other side; with one side, the unit that is to act", "other_side"),
    Command("down", "Select the next unit; 1-9 and 0 select by number", "next_unit"),
    Command("up", "Select the previous unit", "previous_unit"),
)
_LAST = (
    Command(".", "Act with this unit now, or be done with it, even out of turn", "act_now"),
    Command("x", "Waive the next step, or drop the action set aside", "waive"),
    Command("n", "Next phase; lists what is still owed first", Call("next-phase")),
    Command("X", "Destroy this unit, or bring it back", Call("destroy")),
    Command("+", "Add or take away victory points", Call("score")),
    Command("i", "Show the whole card, with its rules", Open("pages:CardPage")),
    Command("m", "The mission, and the score line by line", Open("briefing:BriefingPage")),
    Command("%", "Exact odds and advice", Open("odds:OddsScreen")),
    Command("g", "The log; step back through the battle", Open("log:LogScreen")),
    Command("j", "Judge: notes, penalties and the clock", Open("judging:JudgingScreen")),
    Command("E", "Write the battle report, as a web page beside the battle file", "write_report"),
    Command(",", "Settings: dice, round limit, tournament game, players", Call("settings")),
    Command("/", "Look anything up", Open("lookup:LookupScreen"), "look up"),
    Command("u", "Undo", "undo", "undo"),
    Command("U", "Redo", "redo"),
    Command("T", "Switch between the dark and light themes", "app.switch_theme"),
    Command("N", "Other battles, or a new one", "app.home"),
    Command("?", "Help", Open("pages:HelpPage"), "help"),
    Command("q", "Quit; the battle is already saved", "app.quit"),
)

AT_A_PROMPT = (
    ("digits, Enter", "Type the dice, as 4 6 1 or 461, with 10 or 0 for a ten; Enter submits"),
    ("=3", "Three passed, where only the count matters; y or n for a single die"),
    ("*", "The app rolls for you"),
    ("+ and -", "Overrule the target number or bonus"),
    ("letters", "Pick an option, name a special die's face, or switch on a choice shown under the prompt"),
    ("u, Backspace", "Go back one answer (Backspace once the line is empty; Ctrl+U empties it)"),
    ("Esc", "Set the action aside; markers can be moved meanwhile, and Space resumes it"),
    ("/, ? and q", "Lookup, help and quit, without losing your place (Ctrl+Q where q could be text)"),
)


def commands(game: Game) -> dict[str, Command]:
    own = (Command(action.key, action.title, action.call, action.footer) for action in game.actions)
    every = (*_FIRST, *own, *_LAST)
    by_key = {command.key: command for command in every}
    assert len(by_key) == len(every), f"{game.name} gives one key two jobs"
    return by_key


def keys_for(screen: Screen[None], event: events.Key) -> list[str]:
    """Take the event as the character typed or the key's name, unless it is the app's or another screen's.

    A key that closely follows Esc arrives as Alt with that key, and is both.
    """
    if event.key.startswith("ctrl+") and event.key != "ctrl+u":
        return []
    event.stop()
    if not screen.is_active:  # It was typed ahead of a change of screen.
        screen.app.screen.post_message(events.Key(event.key, event.character))
        return []
    name = event.key.removeprefix("alt+")
    key = event.character if event.character and event.is_printable and name != "space" else name
    return [key] if name == event.key else ["escape", key]
