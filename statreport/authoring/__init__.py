"""Help with writing a spec: a first one to start from, and a preview that follows every save."""
