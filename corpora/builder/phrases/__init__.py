"""Build the tables that say whether a phrase is in common use."""
