"""DOM events, turned into gestures, keys and actions."""
