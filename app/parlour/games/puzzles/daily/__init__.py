"""The daily puzzles: ten mixed cards for one person, at levels that follow them."""
