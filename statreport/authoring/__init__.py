"""`statreport new`: a first spec to start from."""
