"""The parts of the page. Each is given the values that it draws."""
