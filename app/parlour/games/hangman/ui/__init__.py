"""Hangman's models, scene and pieces."""
