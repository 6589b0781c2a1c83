"""Turns a BattleScribe or New Recruit roster into one of ours."""

from companion.games.titanicus.importer.forces import TitanicusImporter
from companion.play.selections import Importer

IMPORTER: Importer = TitanicusImporter()
