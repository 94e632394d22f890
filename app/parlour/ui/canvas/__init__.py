"""The stage, its pages and their pieces, and how they are laid out."""
