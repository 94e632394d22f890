"""Hangman, on the two-sided play unit."""
