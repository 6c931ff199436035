"""The five views of one marker against a yes-or-no outcome, and the accuracy of a cutoff, which reports share."""
