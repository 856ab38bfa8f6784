"""What the player is told, and in which words."""
