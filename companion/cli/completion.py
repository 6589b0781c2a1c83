"""`moderati completion`. The shell calls back for candidates, so no other command pays for it."""

from argparse import REMAINDER, SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from importlib import import_module

from companion import games
from companion.catalog import roll_tables
from companion.catalog.folders import roots
from companion.cli import COMMANDS
from companion.errors import Problem

_BASH = """_moderati() {
  local IFS=$'\\n' word
  COMPREPLY=()
  for word in $(moderati completion --after "${COMP_WORDS[@]:1:$((COMP_CWORD - 1))}"); do
    [[ $word == "${COMP_WORDS[COMP_CWORD]}"* ]] && COMPREPLY+=("$word")
  done
}
complete -o default -F _moderati moderati"""
_SCRIPTS = {
    "bash": _BASH,
    "zsh": f"autoload -U +X bashcompinit && bashcompinit\n{_BASH}",
    "fish": "complete -c moderati -a '(moderati completion --after (commandline -opc)[2..])'",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", nargs="?", choices=list(_SCRIPTS))
    parser.add_argument("--after", nargs=REMAINDER, help=SUPPRESS)


def run(options: Namespace) -> int:
    if options.after is None and not options.shell:
        raise Problem(f"name a shell: {', '.join(_SCRIPTS)}")
    print(_SCRIPTS[options.shell] if options.after is None else "\n".join(_candidates(options.after)))
    return 0


def _candidates(words: Sequence[str]) -> Iterable[str]:
    """What may follow these words. With nothing, the shell offers files."""
    if not words or words[0] not in COMMANDS:
        return () if words else COMMANDS
    command, last = words[0], words[-1]
    if last in ("--attacker", "--target", "lookup"):
        cards = {path.stem for root in roots("terminals") for path in root.rglob("[!.]*.toml")}
        return sorted(cards | (set(roll_tables.index()) if last == "lookup" else set()))
    if last == "--mission":
        return [mission for game in games.every_game() for mission in game.missions()]
    if last == "roll":
        return roll_tables.index()
    parser = ArgumentParser()
    import_module(f"companion.cli.{command}").add_arguments(parser)
    for action in parser._actions:
        if last in action.option_strings and action.nargs != 0:
            return map(str, action.choices or ())
    flags = (flag for action in parser._actions for flag in action.option_strings if flag.startswith("--"))
    return flags if command in ("roll", "odds") else ()
