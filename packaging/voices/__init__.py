"""Rendering the app's speech, and checking it by ear."""
