"""The files of test/. Nothing here has any effect on src/.

Known answers come from Python's integers and from the textbook reference in `curve`, never from
the formulas and plans that the library is made of.
"""
