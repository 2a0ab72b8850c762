"""Words and numbers: how they are read, compared and translated."""
