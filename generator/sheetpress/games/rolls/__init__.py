"""The dice of a game file: what each character rolls, and with what chances."""
