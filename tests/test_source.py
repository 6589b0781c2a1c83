import ast
from pathlib import Path

import companion

TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in Path(companion.__file__).parent.rglob("*.py")}


def asking():
    """Names that, wherever they are defined, are a prompt or return `Steps`."""
    asks, plain = {"Roll", "Tally", "Choose", "Pick", "Ask"}, set()
    for tree in TREES.values():
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and node.returns:
                (asks if ast.unparse(node.returns).startswith(("Steps", "Ask", "Choose")) else plain).add(node.name)
    return asks - plain


def test_no_rule_forgets_yield_from():
    """Without it the step would be skipped in silence."""
    names = asking()
    forgotten = [
        f"{path}:{node.lineno}"
        for path, tree in TREES.items()
        for node in ast.walk(tree)
        for call in [node.value if isinstance(node, ast.Expr) else node.test if isinstance(node, ast.If) else None]
        if isinstance(call, ast.Call) and getattr(call.func, "id", getattr(call.func, "attr", "")) in names
    ]
    assert not forgotten
