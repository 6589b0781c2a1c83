"""Roll tables, rules and samples, one folder per game."""
