"""Plugins for documentation tools."""
