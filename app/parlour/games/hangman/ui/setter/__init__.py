"""The side of the unit where a word is hidden."""
