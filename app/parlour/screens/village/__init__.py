"""A player's village."""
