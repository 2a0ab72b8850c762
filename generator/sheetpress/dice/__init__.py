"""Dice and their exact chances."""
