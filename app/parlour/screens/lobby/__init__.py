"""Home, the players and their scoreboard."""
