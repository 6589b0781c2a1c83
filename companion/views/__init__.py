"""Drawings shared by the command line, the TUI and the report."""
