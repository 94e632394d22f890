"""Painting: art, shapes, text and colours."""
