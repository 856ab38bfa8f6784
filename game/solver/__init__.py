"""Search and advice."""
