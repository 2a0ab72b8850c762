"""Writes a character's link, as the browser does."""

import base64
import json
import zlib


def write_link(content):
    """What follows a page's address."""
    packed = zlib.compress(json.dumps(content, separators=(",", ":")).encode())
    return f"#character=1.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}z"
