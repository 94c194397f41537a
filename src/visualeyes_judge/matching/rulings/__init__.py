"""The table's own decisions."""
