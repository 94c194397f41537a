"""Build the word list, the speller and the table of related words, which matching reads."""
