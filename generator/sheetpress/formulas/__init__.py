"""The formulas of game files: text, then a tree, then a tree with types, then values."""
