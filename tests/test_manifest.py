"""Reading manifests of each release, and writing them again."""

import json

import pytest

from pairsmith.errors import InputError
from pairsmith.manifest import Manifest, release
from support import DATA, ROOT

FIRST_RELEASE = DATA / "release-0.1.0/bls24-509"
CURRENT = ROOT / "out/bn254"


def read_with(folder, original, **keys):
    content = json.loads((original / "manifest.json").read_text()) | keys
    kept = {key: value for key, value in content.items() if value is not ...}
    (folder / "manifest.json").write_text(json.dumps(kept))
    return Manifest.read(folder)


def test_what_is_read_is_written_back_byte_for_byte():
    manifest = Manifest.read(CURRENT)
    assert manifest.is_sealed
    assert manifest.as_text() == (CURRENT / "manifest.json").read_text()


def test_the_first_release_had_sha256_and_no_seal():
    manifest = Manifest.read(FIRST_RELEASE)
    assert (manifest.hash_expander, manifest.hash_security_bits) == ("xmd-sha256", 128)
    assert not manifest.is_edited and not manifest.is_sealed


@pytest.mark.parametrize("keys", [{"name": "other"}, {"note": 1}, {"manifest_digest": ...}])
def test_an_edit_breaks_the_seal(keys, tmp_path):
    assert not read_with(tmp_path, CURRENT).is_edited
    assert read_with(tmp_path, CURRENT, **keys).is_edited


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"prefix": ...}, "lacks prefix"),
        ({"k": "12"}, "no proper value for k"),
        ({"seed": 5, "tower": [1]}, "no proper value for seed, tower"),
        ({"hash": {"g1": []}}, "no proper value for hash"),
        ({"scalar_field": "mine"}, "who supplied the field arithmetic"),
    ],
)
def test_a_wrong_key_is_named(keys, message, tmp_path):
    with pytest.raises(InputError, match=message):
        read_with(tmp_path, CURRENT, **keys)
    assert Manifest.find(tmp_path) is None


def test_releases_sort_by_number():
    assert release("0.2.0") < release("0.10.0") == release("0.10.0.dev1")
