"""The window, and the way from each screen to the next."""
