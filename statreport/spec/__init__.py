"""From YAML text to frozen, validated models."""
