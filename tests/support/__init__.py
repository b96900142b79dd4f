"""What tests share. The names that nearly all of them need can be imported from here."""

from support.curves import curve
from support.data import DATA, ROOT, catalogue_facts, known_answers, vectors
from support.libraries import library

__all__ = ["DATA", "ROOT", "catalogue_facts", "curve", "known_answers", "library", "vectors"]
