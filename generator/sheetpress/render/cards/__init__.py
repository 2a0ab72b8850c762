"""Cards: which (choosing), how each looks (faces), and where it lies on paper (imposition)."""
