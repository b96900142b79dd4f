"""Our libraries and gnark-crypto or arkworks read each other's bytes. `make test-peers` runs this.

An oracle reads lines of `CURVE QUESTION HEX...`, and answers each with one line:

    multiples K      K as a scalar, both forms of P = [K]g1 and of Q = [K]g2, and e(P, Q)
    hash MSG DST     the hashes to G1 and G2, compressed
    g1, g2 BYTES     both forms of the point that it reads, or "refused"
    gt, scalar BYTES what it reads, written again, or "refused"
    keys             the curve as arkworks publishes it, as the keys of a curve file
"""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path
from random import Random

import pytest

from pairsmith.spec.built_in import forms_of
from support import curve
from support.libraries import scratch_folder
from support.native import load
from support.programs import execute

pytestmark = pytest.mark.peers

FORMS = [(n.removesuffix(f"-{s}"), s) for s in ("gnark", "arkworks") for n in forms_of(s)]
# Not in the catalogue. The first leaves one spare bit, so its flags have a byte of their own.
TOWERS = {"bw6-767": "u^3 - 3, v^2 - u", "cp6-782": "u^3 - 13, v^2 - u"}
CASES = [*FORMS, *((name, "arkworks") for name in TOWERS)]
HASHED = [(n, s) for n, s in FORMS if s == "gnark" or n.startswith("bls12")]


@cache
def oracle(system):
    folder = shutil.copytree(Path(__file__).parent / system, scratch_folder() / system)
    if system == "gnark":
        execute("go", "build", "-mod=mod", "-buildvcs=false", "-o", "oracle", cwd=folder)
        return folder / "oracle"
    execute("cargo", "build", "--target-dir", "target", cwd=folder)
    return folder / "target/debug/oracle"


def ask(name, system, question, *data):
    line = " ".join([name, question, *(each.hex() for each in data)])
    done = subprocess.run(oracle(system), input=line, capture_output=True, text=True, check=True)
    return done.stdout.strip()


def answers(*question):
    text = ask(*question)
    return None if text == "refused" else list(map(bytes.fromhex, text.split()))


@cache
def ours(name, system):
    described = f"{name} like {system}"
    if name in TOWERS:
        keys = json.loads(ask(name, system, "keys"))
        described = json.dumps(keys | {"tower": TOWERS[name], "encoding": system})
    features = ["pairing", *["hash"] * ((name, system) in HASHED)]
    return curve(described), load(described, field="builtin", features=features)


def forms(lib, group, point):
    return [lib.write(f"{group}_{verb}", point) for verb in ("compress", "encode")]


@pytest.mark.parametrize(("name", "system"), CASES)
def test_each_reads_what_the_other_writes(name, system):
    (found, lib), rng = ours(name, system), Random(name)
    for k in (0, 1, found.r - 1, *(rng.randrange(found.r) for _ in range(12))):
        scalar = lib.scalar(k)
        p, q = (lib.make(f"{group}_mul_generator", scalar) for group in ("g1", "g2"))
        written = {"scalar": [lib.write("scalar_encode", scalar)]}
        written |= {"g1": forms(lib, "g1", p), "g2": forms(lib, "g2", q)}
        written["gt"] = [lib.write("gt_encode", e := lib.make("pairing", p, q))]
        theirs = answers(name, system, "multiples", k.to_bytes(100))
        assert theirs == [data for each in written.values() for data in each]
        for kind, value in {"scalar": scalar, "g1": p, "g2": q, "gt": e}.items():
            for data in written[kind]:
                assert answers(name, system, kind, data) == written[kind]
                assert lib.call(f"{kind}_equal", lib.make(f"{kind}_decode", data, len(data)), value)


def is_in_subgroup(found, lib, group, data):
    xy = lib.unpack(lib.coords(group, lib.make(f"{group}_decode_unchecked", data, len(data))))
    e = found.e1 if group == "g1" else found.e2
    return (e.point(xy[: len(xy) // 2], xy[len(xy) // 2 :]) * found.r).is_identity


@pytest.mark.parametrize("group", ["g1", "g2"])
@pytest.mark.parametrize(("name", "system"), CASES)
def test_every_flag(name, system, group):
    """We accept just what the peer reads and writes back the same. arkworks reads more."""
    (found, lib), accepted = ours(name, system), 0
    points = [lib.make(f"{group}_mul_generator", lib.scalar(k)) for k in (0, 5, found.r - 5)]
    for data in (data for point in points for data in forms(lib, group, point)):
        for end, flags in ((end, flags) for end in (0, -1) for flags in range(8)):
            changed = bytearray(data)
            changed[end] = changed[end] & 0x1F | flags << 5
            point, status = lib.read(f"{group}_decode", bytes(changed))
            if status == "SUBGROUP":
                # gnark-crypto lets a point of order 3 pass on one twist, so it is not the judge.
                assert not is_in_subgroup(found, lib, group, bytes(changed))
                continue
            theirs = answers(name, system, group, changed)
            assert (status == "OK") == (theirs is not None and changed in theirs), changed.hex()
            if status == "OK":
                assert forms(lib, group, point) == theirs
                accepted += 1
    assert accepted >= 14


@pytest.mark.parametrize(("name", "system"), HASHED)
def test_hashes(name, system):
    (found, lib), rng = ours(name, system), Random(name)
    # The forms' notes say that gnark-crypto's hash to G2 is its own for k = 24.
    groups = ["g1"] if found.k == 24 else ["g1", "g2"]
    for _ in range(20):
        message, tag = rng.randbytes(rng.randrange(1, 200)), rng.randbytes(rng.randrange(1, 256))
        for group, theirs in zip(groups, answers(name, system, "hash", message, tag), strict=False):
            point = lib.make(f"{group}_hash", message, len(message), tag, len(tag))
            assert lib.write(f"{group}_compress", point) == theirs
