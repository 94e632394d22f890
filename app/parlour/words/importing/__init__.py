"""Reading a family's own word list, as people really save them.

1. `files` tells what a file is, and a reader in `formats` turns it into sheets of cells.
2. `cutting` cuts those into pieces: a line of text may be a list, a pair or a sentence.
3. `tables` marks the pieces in columns, and `titles` those that stand alone.
4. `picking` takes the words from the marked pieces, and accounts for all the rest.
"""

__all__ = ["files", "picking", "sheet"]
