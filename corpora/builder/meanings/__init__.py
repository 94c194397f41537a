"""Build the tables that Eye to Eye needs: verb forms, and what WordNet knows of each word."""
