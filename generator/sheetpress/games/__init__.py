"""Plays a game by its definition: derived values, checks, cards, tables. No I/O and no HTML."""
