"""Users' pictures, and a print shop's colour profile."""
