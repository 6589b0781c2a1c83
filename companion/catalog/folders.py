"""Where things are kept."""

import os
from importlib import import_module
from pathlib import Path
from typing import Literal

import platformdirs

Area = Literal["tables", "terminals"]


def config_folder() -> Path:
    """Holds the user's own cards and tables."""
    return Path(os.environ.get("MODERATI_HOME") or platformdirs.user_config_dir("moderati", appauthor=False))


def data_folder() -> Path:
    """Holds battles and rosters."""
    return Path(os.environ.get("MODERATI_HOME") or platformdirs.user_data_dir("moderati", appauthor=False))


def shipped(area: Area) -> Path:
    return Path(import_module(f"companion.{area}").__path__[0])


def roots(area: Area) -> tuple[Path, Path]:
    """Our folder, then the user's, which corrects it."""
    return shipped(area), config_folder() / area
