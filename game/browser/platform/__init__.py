"""Thin adapters over the browser's own interfaces."""
