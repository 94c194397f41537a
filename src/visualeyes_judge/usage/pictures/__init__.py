"""Check that two pictures can give a phrase, and find the phrases that a roll can give."""
