"""Pages and descriptions as linked HTML, for the site and for all that is on paper.

`Links` says where each link leads, and `TextWriter` makes the HTML, asking its caller for the
address of each destination and picture.
"""
