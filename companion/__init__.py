"""Moderati: a terminal companion for Titan wargames."""
