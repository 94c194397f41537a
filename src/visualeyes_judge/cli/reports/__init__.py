"""A scored sheet as text, CSV or HTML."""
