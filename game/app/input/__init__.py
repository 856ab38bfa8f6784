"""Pointer and keys, turned into commands for the table."""
