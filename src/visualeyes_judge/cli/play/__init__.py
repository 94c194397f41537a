"""The `play` and `replay` commands."""
