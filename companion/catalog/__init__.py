"""Finds, loads and searches TOML, the user's own included. Knows no game."""
