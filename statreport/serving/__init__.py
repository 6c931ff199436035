"""`statreport serve`: a site that follows every save, and the server that shows it."""
