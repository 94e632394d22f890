"""Qt models of records, and the pieces that follow them."""
