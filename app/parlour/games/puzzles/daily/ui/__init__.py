"""The daily puzzles' table, medals and page."""
