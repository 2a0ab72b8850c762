"""Rules pages: their front matter, folders and order."""
