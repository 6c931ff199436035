"""Help with submitting a paper: files for the journal, and what changed since the last build."""
