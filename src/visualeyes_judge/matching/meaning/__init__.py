"""Find the answers that may mean the same."""
