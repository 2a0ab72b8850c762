"""Cards: which (selection), how each looks (designer), and where it lies on paper (imposition)."""
