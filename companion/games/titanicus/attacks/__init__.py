"""Attacks, from declaring a weapon to the last Armour roll."""
