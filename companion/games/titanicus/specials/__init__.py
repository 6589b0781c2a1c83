"""Specials."""

from companion.games.titanicus.addon import Addon

ADDON = Addon()
