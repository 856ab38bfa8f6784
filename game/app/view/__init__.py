"""Where the cards lie and how they move, in pixels."""
