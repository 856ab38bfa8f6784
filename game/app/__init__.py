"""The game without a browser. Internal: any name here may change."""
