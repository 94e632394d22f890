"""Spelling practice on the stage."""
