"""Supersingular curves in characteristic 3. They are broken, and are here for study.

They share the API, the hashing and the packaging of other libraries, and none of the arithmetic:
that is C in templates/ternary/, which is tested and not proved.
"""
