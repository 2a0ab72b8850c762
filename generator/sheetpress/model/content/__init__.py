"""What a project holds, and how much of it players may know."""
