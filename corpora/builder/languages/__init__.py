"""What the judge knows of other languages: enough to tell that a round is in one."""
