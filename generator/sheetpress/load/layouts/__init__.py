"""Reads the `layouts` of content files."""
