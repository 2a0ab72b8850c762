"""Checked content to pages: HTML, PDFs and pictures."""
