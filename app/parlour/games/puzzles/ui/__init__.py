"""Brain Race's models, scene and pieces."""
