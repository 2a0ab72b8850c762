"""Sheetpress."""
