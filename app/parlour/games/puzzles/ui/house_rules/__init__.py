"""What the table has beyond the printed game: a card for everyone, and changes in Pause."""
