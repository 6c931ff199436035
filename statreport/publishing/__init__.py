"""`statreport export`: figures and tables as the files that a journal asks for."""
