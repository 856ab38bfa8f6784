"""Spider Solitaire. The public API is `game.engine` and `game.solver`; the rest is internal."""
