"""Nodes to typed values, by their JSON Schemas."""
