"""`make bench`: our speed beside that of other tools and of our first release."""
