"""Build the one table of word vectors, which usage and pictures read."""
