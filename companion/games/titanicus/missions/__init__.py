"""Missions."""

from collections.abc import Mapping

from companion.games.titanicus.addon import Addon

ADDON = Addon()


def names() -> Mapping[str, str]:
    return {}
