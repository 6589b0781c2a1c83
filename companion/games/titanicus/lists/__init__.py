"""Battlegroup lists: what they say, what they come to, and whether they are legal."""
