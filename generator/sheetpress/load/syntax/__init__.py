"""Bytes to text, and YAML or JSON to nodes with positions."""
