"""The finished values that templates print."""
