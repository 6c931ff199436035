"""The rows that were analysed, and a script with which R checks the results against them."""
