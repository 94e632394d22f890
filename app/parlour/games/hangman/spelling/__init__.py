"""Practising a list of spellings, for one child."""
