"""The built-in file, read an entry at a time, against the same file parsed whole."""

import json

from pairsmith.resources import CATALOGUE
from pairsmith.spec import limits
from pairsmith.spec.built_in import built_in, families_of_degree
from pairsmith.spec.catalogue import Catalogue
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


def test_a_recorded_definition_is_recorded_again_as_the_same_text():
    """`verify` compares a manifest with the one that its own definition gives."""
    catalogue = Catalogue()
    for name in catalogue.curve_names:
        for like in (None, *catalogue.systems_of(name)):
            first = catalogue.describe(name, like=like).as_file()
            second = Catalogue.of(first, "test").describe(name).as_file()
            assert json.dumps(first) == json.dumps(second)
