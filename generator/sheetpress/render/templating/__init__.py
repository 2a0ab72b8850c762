"""Finds and runs the Jinja templates."""
