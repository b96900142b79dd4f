"""The built-in file, read an entry at a time, against the same file parsed whole."""

from pairsmith.resources import CATALOGUE
from pairsmith.spec import limits
from pairsmith.spec.built_in import built_in, families_of_degree
from pairsmith.spec.curve_file import SECTIONS, read_curve_file
from pairsmith.spec.document import read_document
from pairsmith.spec.place import Problems


def test_entries_have_the_values_and_places_of_the_whole_file():
    problems = Problems()
    whole = read_curve_file(read_document(CATALOGUE, problems), problems)
    for section in SECTIONS:
        expected, found = getattr(whole, section), getattr(built_in(), section)
        assert list(found) == list(expected)
        for name, entry in expected.items():
            assert vars(found[name]) == vars(entry), name
    for k in range(limits.EMBEDDING_DEGREE + 1):
        assert list(families_of_degree(k)) == [n for n, e in whole.families.items() if e["k"] == k]
