"""Titans in Warhammer 40,000, by the rules of Daniel Crocker."""
