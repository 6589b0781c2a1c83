"""Stratagems."""

from companion.games.titanicus.addon import Addon

ADDON = Addon()
