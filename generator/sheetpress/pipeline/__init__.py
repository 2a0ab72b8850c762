"""Where the stages meet: load, derive, render, write."""
