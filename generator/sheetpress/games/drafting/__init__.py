"""Drafts a party of legal characters."""
