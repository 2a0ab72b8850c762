"""Mappings: where another tool's file keeps its entries, and how their fields are made."""
