"""Withholds what an author has marked as hidden, and stops at what only looks so."""
