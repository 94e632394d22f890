"""The window, and the screens around the games."""
