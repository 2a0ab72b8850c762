"""Reads game files: what is written, then fields and schemas, then formulas."""
