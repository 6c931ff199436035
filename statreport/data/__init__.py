"""A file and the columns wanted become a `Table`, with an account of every row."""
