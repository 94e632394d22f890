"""Pixie Parlour: three table games for a family on one computer."""

__version__ = "0.1.0"
