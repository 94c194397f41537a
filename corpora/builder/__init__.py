"""Compile the word data that ships in the wheel. Run `python -m corpora.builder --help`."""
