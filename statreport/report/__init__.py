"""The parts of a Document that every analysis shares."""
