"""Seating the family, and keeping its scores and game nights. Free of Qt."""
