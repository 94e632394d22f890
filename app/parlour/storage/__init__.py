"""What the family keeps on disk. Free of Qt."""
