"""Drawing cards, on the table and on paper."""
