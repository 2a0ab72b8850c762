"""The versions of the program and of the content format."""

VERSION = "2.0.0"
FORMAT = 1
