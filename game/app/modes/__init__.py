"""What the table is doing. It is in one mode at a time, and entering one drops the last, whole."""
