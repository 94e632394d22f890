"""Sheets that lie over any screen."""
