"""The mouse, fingers and keys, on their way to the pieces."""
