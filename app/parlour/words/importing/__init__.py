"""Reading a family's own word list, as people really save them.

`files` turns bytes into sheets of cells, and `picking` finds the words on them.
"""

__all__ = ["files", "picking", "sheet"]
