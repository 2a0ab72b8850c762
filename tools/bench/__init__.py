"""`make bench`: our speed beside that of plain WeasyPrint, Chromium and PyYAML."""
