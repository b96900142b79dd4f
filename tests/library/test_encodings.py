"""Each encoding in C: the values of other libraries, and every byte string on tiny curves."""

import json
from itertools import product

import pytest

from support.libraries import SMALL, check_harness
from support.native import load
from support.peers import PUBLISHED, published

exhaustive = pytest.mark.exhaustive
QUICK = [("arkworks", "mnt4-298"), ("gnark", "bn254")]


@pytest.mark.parametrize(
    ("system", "name"),
    [pytest.param(*one, marks=[] if one in QUICK else exhaustive) for one in PUBLISHED],
)
def test_published_values(system, name):
    known = published(system, name)
    features = ["pairing", *["hash"] * ("hash" in known)]
    lib = load(f"{name} like {system}", "-O0", field="builtin", optimize="size", features=features)
    p, q = lib.make("g1_generator"), lib.make("g2_generator")
    for group, generator in (("g1", p), ("g2", q)):
        assert lib.coords(group, generator) == lib.pack(known[group])
        for k, texts in enumerate(known.get(f"{group}_bytes", ())):
            point = lib.make(f"{group}_mul", generator, lib.scalar(k))
            for verb, data in zip(("compress", "encode"), map(bytes.fromhex, texts), strict=True):
                assert lib.write(f"{group}_{verb}", point) == data
                assert lib.call(
                    f"{group}_equal", lib.make(f"{group}_decode", data, len(data)), point
                )
    value, texts = lib.make("pairing", p, q), known["gt_bytes"]
    for data in map(bytes.fromhex, [texts] if isinstance(texts, str) else texts):
        assert lib.write("gt_encode", value) == data
        assert lib.call("gt_equal", lib.make("gt_decode", data, len(data)), value)
    for message, points in known.get("hash", {}).items():
        for group, expected in zip(("g1", "g2"), points, strict=True):
            point = lib.make(f"{group}_hash", message.encode(), len(message), b"TEST-DST", 8)
            assert lib.coords(group, point) == lib.pack(expected)


def with_encoding(name, encoding, **keys):
    family, seed = name.split(":")
    return json.dumps({"family": family, "seed": seed, "encoding": encoding, **keys})


@pytest.mark.parametrize(
    ("name", "encoding", "expander"),
    [
        (SMALL, "arkworks", "xof-shake128"),
        (SMALL, "gnark", "xmd-sha384"),
        pytest.param(SMALL, "ethereum", "xof-shake256", marks=exhaustive),
        pytest.param(SMALL, "sec1", "xmd-sha512", marks=exhaustive),
        # p has 64 bits, and so no room for flags.
        pytest.param("bn:-26732", "arkworks", "xmd-sha256", marks=exhaustive),
        pytest.param("bn:-26732", "ethereum", "xmd-sha256", marks=exhaustive),
    ],
)
def test_the_harness_passes(name, encoding, expander):
    check_harness(with_encoding(name, encoding, hash={"expander": expander}), optimize="size")


@pytest.mark.parametrize("name", ["bls12:-2", "bn:1"])
def test_every_short_string_of_arkworks_is_refused_or_written_back(name):
    """p is 37, which leaves room for the flags, or 103, which does not."""
    lib = load(with_encoding(name, "arkworks"), "-O0", features=["g1"])
    order = int(lib.manifest["h1"], 0) * int(lib.manifest["r"], 0)
    for verb, size in (("compress", "G1_COMPRESSED_BYTES"), ("encode", "G1_UNCOMPRESSED_BYTES")):
        if (length := lib.size(size)) > 2:
            continue
        accepted = 0
        for data in map(bytes, product(range(256), repeat=length)):
            point, status = lib.read("g1_decode_unchecked", data)
            if status == "OK":
                assert lib.write(f"g1_{verb}", point) == data
                accepted += 1
        assert accepted == order


def test_a_point_of_zeros_is_not_written_as_the_identity():
    keys = {"extends": "gmt8-544", "encoding": "ethereum"}
    lib = load(json.dumps(keys), "-O0", features=["g1"], field="builtin", optimize="size")
    point = lib.make("g1_from_x_unchecked", bytes(68), 68, 0)
    assert lib.write("g1_encode", point) == b"\xff" * 192
