"""Cards, one folder per game."""
