"""Settles which entry each name stands for."""
