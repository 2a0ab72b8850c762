"""A game's colours and fonts, in a theme and a direction of writing."""
