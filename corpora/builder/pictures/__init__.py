"""Build the tables that say which words a picture can stand for."""
