"""The Python half of the Quarto extension. The Lua half is in templates/quarto."""
