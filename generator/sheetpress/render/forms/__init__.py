"""Fills in a PDF form that the user brings, such as a publisher's character sheet."""
