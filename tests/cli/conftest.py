import json

import pytest

from companion.cli import main


@pytest.fixture
def moderati(capsys):
    """Runs a command, and returns its exit status, its output (parsed, with `--json`) and its errors."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments and out else out, err

    return run
