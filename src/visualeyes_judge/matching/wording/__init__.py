"""Join answers that use the same words in other grammar."""
