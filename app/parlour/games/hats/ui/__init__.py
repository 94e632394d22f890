"""The hat game's models, scene and pieces."""
