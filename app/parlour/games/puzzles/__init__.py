"""Brain Race: slap-the-card puzzles."""
