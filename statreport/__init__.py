"""Self-contained statistical reports from a YAML spec."""
