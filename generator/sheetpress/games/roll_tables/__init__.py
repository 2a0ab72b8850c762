"""Tables to roll on: their rows and ranges, their checks, and how they are rolled and printed."""
