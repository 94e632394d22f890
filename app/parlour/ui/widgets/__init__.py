"""Buttons, menus, fields and signs."""
