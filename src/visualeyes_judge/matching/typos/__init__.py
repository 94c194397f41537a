"""Find the answers that are misspellings of others."""
