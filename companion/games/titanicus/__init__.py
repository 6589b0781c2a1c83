"""Adeptus Titanicus."""
