"""What a chart shows, how it looks, and drawing it."""
