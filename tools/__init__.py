"""Programs for developing Sheetpress. They are not installed with it."""
