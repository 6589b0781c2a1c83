"""Titans in Legions Imperialis."""
