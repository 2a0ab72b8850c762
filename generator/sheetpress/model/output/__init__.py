"""What a build makes, and its record of that."""
