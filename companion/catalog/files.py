"""Loads printed things. A user's file of the same name corrects ours key by key; any other adds to them."""

import os
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from companion.catalog.folders import Area, config_folder, roots
from companion.catalog.schema import checked
from companion.errors import Problem

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
Data = dict[str, Any]

_caches: list[Any] = []


def remembered(load: F) -> F:
    """Cache what is read from the catalogue until `forget`."""
    _caches.append(cache(load))
    cached: F = _caches[-1]
    return cached


def forget() -> None:
    for cached in _caches:
        cached.cache_clear()


def parse_toml(content: bytes, source: object) -> Data:
    try:
        return tomllib.loads(content.decode("utf-8-sig").replace("\xa0", " "))  # As pasted from a web page.
    except UnicodeDecodeError:
        raise Problem(f"{source}: not UTF-8 text; save it again as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise Problem(f"{source}: not valid TOML: {error}") from None


def read_toml(path: Path) -> Data:
    try:
        return parse_toml(path.read_bytes(), path)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from None


def corrected(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> Data:
    merged = dict(ours)
    for key, value in theirs.items():
        both_tables = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = corrected(merged[key], value) if both_tables else value
    return merged


@remembered
def names(area: Area, folder: str) -> tuple[str, ...]:
    """The files in a folder such as `titanicus/rolls`, ours and the user's, without their ending."""
    return tuple(sorted({path.stem for root in roots(area) for path in (root / folder).glob("[!.]*.toml")}))


def read(area: Area, name: str) -> tuple[Data, Path]:
    """The contents of `name`, such as `titanicus/orders`, and the file to blame for a mistake in them."""
    paths = [root / f"{name}.toml" for root in roots(area)]
    data: Data = {}
    found = [path for path in paths if path.exists()] or paths[:1]
    for path in found:
        data = corrected(data, read_toml(path))
    return data, found[-1]


@remembered
def load(area: Area, name: str, kind: type[T]) -> T:
    """A file that holds one thing; its `id` is the file's name."""
    data, path = read(area, name)
    return checked({**data, "id": path.stem}, kind, path)


@remembered
def load_each(name: str, kind: type[T]) -> Mapping[str, T]:
    """A file under tables/ that holds many things, each a TOML table whose key is its `id`."""
    data, path = read("tables", name)
    entries = checked(data, dict[str, Data], path)
    return checked({key: {**entry, "id": key} for key, entry in entries.items()}, dict[str, kind], path)  # type: ignore[valid-type]


def write_toml(path: Path, data: Mapping[str, Any]) -> None:
    """Replace the file whole or not at all."""
    import tomli_w

    draft = path.with_name(f".{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            tomli_w.dump(data, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise Problem(f"{path}: not saved: {error.strerror}") from None


def save_correction(area: Area, name: str, changes: Mapping[str, Any]) -> Path:
    """Add `changes` to the user's own copy of a file."""
    path = config_folder() / area / f"{name}.toml"
    write_toml(path, corrected(read_toml(path) if path.exists() else {}, changes))
    forget()
    return path
