"""Spider's solver."""
