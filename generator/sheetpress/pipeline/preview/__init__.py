"""The live preview.

After each save (`watching`), `loop` has what is on screen made again at once (`first_look`), and
then the whole project built by another process (`background`). Both put `documents` in the `state`,
which the `server` gives to the browser.
"""
