"""Icons, and the symbols that stand in text."""
