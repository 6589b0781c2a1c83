"""The briefing page's way in."""

from companion.games.titanicus.missions.describing import briefing

BRIEFING = briefing
