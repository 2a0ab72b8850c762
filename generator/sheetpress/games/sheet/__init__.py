"""Sheets, as blocks."""
