"""The family's own word lists: their screens, and their way into a match."""
