"""What gnark-crypto, arkworks and other owners publish of their curves."""

import json

from pairsmith.spec.catalogue import Catalogue
from support.data import DATA

FOLDER = DATA / "peers"
# Each file of values, as the system and the curve's name.
PUBLISHED = [tuple(path.stem.split("-", 1)) for path in sorted(FOLDER.glob("*-*.json"))]
# Curves in use elsewhere, with the keys that the first release needs to match their owners.
IN_USE = Catalogue.open(FOLDER / "curves.yaml")


def published(system, name):
    return json.loads((FOLDER / f"{system}-{name}.json").read_text())


def owners_pairings():
    return json.loads((FOLDER / "pairings.json").read_text())
