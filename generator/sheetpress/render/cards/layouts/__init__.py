"""Cards drawn from a layout: each region is a leaf of its own, shared by cards that agree on it."""
