"""Build the one table of word vectors, which meaning, usage and pictures all read."""
