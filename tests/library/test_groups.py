"""The groups through the public C API: published vectors, and every case on tiny curves."""

from functools import partial
from random import Random

import pytest

from support import curve, vectors
from support.curves import all_points
from support.native import load

GROUPS = ("g1", "g2")
exhaustive = pytest.mark.exhaustive
PARTS = {"features": ("g1", "g2", "gt", "msm"), "field": "builtin"}


def api(name):
    return load(name) if name in ("bls12-381", "bn254") else load(name, **PARTS)


def like_ethereum(name):
    options = {"features": ("pairing", "msm"), "field": "builtin", "optimize": "size"}
    return load(f"{name} like ethereum", **options)


def unchecked(lib, group, x, y):
    return lib.point(group, x, y, reader="from_coords_unchecked")


def pairing_check(lib, pairs):
    p, q = (lib.array(pair[i] for pair in pairs) for i in range(2))
    return lib.call("pairing_check", p, q, len(pairs))


def msm_vartime(lib, group, points, scalars, scratch_count=None):
    if scratch_count is None:
        scratch_count = lib.call(f"{group}_msm_scratch_count", len(points))
    inputs = lib.array(points), lib.array(scalars), len(points)
    return lib.make(f"{group}_msm_vartime", *inputs, lib.new(group, scratch_count), scratch_count)


def assert_products(lib, group, point, k, expected):
    for function in ("mul", "mul_vartime"):
        assert lib.coords(group, lib.make(f"{group}_{function}", point, lib.scalar(k))) == expected


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("bls12-381", "bls12_381"),
        ("bn254", "bn254"),
        ("bls12-377", "bls12_377"),
        pytest.param("bn254-nogami", "bn254_z_neg", marks=exhaustive),
        pytest.param("bw6-761", "bw6_761", marks=exhaustive),
    ],
)
def test_constantine(name, file):
    data, lib = vectors(f"constantine/scalar_mul_{file}.json"), api(name)
    for group in GROUPS:
        for case in data[group]:
            point, status = lib.read(f"{group}_from_coords", lib.pack(*case["P"].values()))
            assert status == "OK"
            assert_products(lib, group, point, int(case["k"], 0), lib.pack(*case["kP"].values()))


EIP2537_BYTES = {"g1": 128, "g2": 256}


class RejectedError(Exception):
    pass


def eip2537_point(lib, group, chunk, function):
    data = chunk[: EIP2537_BYTES[group]]
    value, status = lib.read(f"{group}_{function}", data)
    if status == "RANGE" and any(any(data[i : i + 16]) for i in range(0, len(data), 64)):
        raise RejectedError("top bytes")
    if status != "OK":
        raise RejectedError({"RANGE": "encoding", "CURVE": "on curve"}.get(status, status.lower()))
    return value


def eip2537(lib, group, operation, data):
    """The precompile: its framing here, and everything else in the library."""
    size, point = EIP2537_BYTES[group], partial(eip2537_point, lib, group)
    stride = size if operation == "add" else size + 32
    chunks = [data[i : i + stride] for i in range(0, len(data), stride)]
    if len(data) % stride or len(chunks) != {"add": 2, "mul": 1}.get(operation, len(chunks) or 1):
        raise RejectedError("length")
    if operation == "add":
        result = lib.make(f"{group}_add", *(point(c, "decode_unchecked") for c in chunks))
    else:
        points = [point(chunk, "decode") for chunk in chunks]
        scalars = [lib.scalar(int.from_bytes(chunk[size:], "big")) for chunk in chunks]
        if operation == "mul":
            result = lib.make(f"{group}_mul", *points, *scalars)
        else:
            result = msm_vartime(lib, group, points, scalars)
    return lib.write(f"{group}_encode", result)


@pytest.mark.parametrize("operation", ["add", "mul", "msm"])
@pytest.mark.parametrize("group", GROUPS)
def test_eip2537(group, operation):
    for case in vectors(f"eip2537/{group}_{operation}.json"):
        arguments = like_ethereum("bls12-381"), group, operation, bytes.fromhex(case["input"])
        if case["expected"] == "reject":
            with pytest.raises(RejectedError) as rejection:
                eip2537(*arguments)
            assert str(rejection.value) in case["reason"], case["name"]
        else:
            assert eip2537(*arguments).hex() == case["expected"], case["name"]


def eip2537_pairing_check(lib, data):
    if not data or len(data) % 384:
        raise RejectedError("length")
    point = partial(eip2537_point, lib, function="decode")
    chunks = [data[i : i + 384] for i in range(0, len(data), 384)]
    return pairing_check(lib, [(point("g1", c), point("g2", c[128:])) for c in chunks])


def test_eip2537_pairing_check():
    for case in vectors("eip2537/pairing_check.json"):
        arguments = like_ethereum("bls12-381"), bytes.fromhex(case["input"])
        if case["expected"] == "reject":
            with pytest.raises(RejectedError) as rejection:
                eip2537_pairing_check(*arguments)
            assert str(rejection.value) in case["reason"], case["name"]
        else:
            assert eip2537_pairing_check(*arguments) == int(case["expected"], 16), case["name"]


def test_eip197():
    cases, lib = vectors("eip196-197/pairing_check.json"), like_ethereum("bn254")
    for case in cases:
        data = bytes.fromhex(case["input"])
        pairs = [
            (lib.read("g1_decode", pair[:64])[0], lib.read("g2_decode", pair[64:])[0])
            for pair in (data[i : i + 192] for i in range(0, len(data), 192))
        ]
        assert pairing_check(lib, pairs) == int(case["expected"], 16), case["name"]


@pytest.mark.parametrize("operation", ["add", "mul"])
def test_eip196(operation):
    cases, lib = vectors(f"eip196-197/g1_{operation}.json"), like_ethereum("bn254")
    for case in cases:
        data, expected = (
            bytes.fromhex(case["input"]).ljust(128, b"\0"),
            bytes.fromhex(case["expected"]),
        )
        point, _ = lib.read("g1_decode", data[:64])
        if operation == "mul":
            assert_products(lib, "g1", point, int.from_bytes(data[64:96], "big"), expected)
        else:
            other, _ = lib.read("g1_decode", data[64:128])
            assert lib.write("g1_encode", lib.make("g1_add", point, other)) == expected


@pytest.mark.parametrize("name", ["bls12-381", "bn254"])
def test_edge_cases_are_outside_the_subgroups(name):
    cases, lib = vectors("derived/edge_cases.json")[name.replace("-", "_")], api(name)
    for group in GROUPS:
        for case in cases.get(f"{group}_off_subgroup", ()):
            assert lib.read(f"{group}_from_coords", lib.pack(case["x"], case["y"]))[1] == "SUBGROUP"
            point = unchecked(lib, group, case["x"], case["y"])
            assert not lib.call(f"{group}_is_identity", point)
            assert lib.call(f"{group}_in_subgroup", lib.make(f"{group}_clear_cofactor", point))

    cyclotomic = cases["cyclotomic_zero_w_coefficient"]
    assert lib.read("gt_decode", lib.pack(cyclotomic["f"]))[1] == "SUBGROUP"
    f, _ = lib.read("gt_decode_unchecked", lib.pack(cyclotomic["f"]))
    assert lib.call("gt_is_cyclotomic", f)
    assert lib.write("gt_encode", lib.make("gt_sqr", f)) == lib.pack(cyclotomic["f_squared"])


def test_a_point_of_another_curve_is_refused():
    lib = api("bls12-381")
    g = curve("bls12-381").g1
    assert lib.read("g1_from_coords", lib.pack(4 * g.x, 8 * g.y))[1] == "CURVE"


def test_multiples_of_a_point_of_order_two():
    """The usual projective formulas reach (0 : 0 : 0) here, which equals everything."""
    lib = api("bls12-377")
    point, g = unchecked(lib, "g1", curve("bls12-377").p - 1, 0), lib.make("g1_generator")
    twice = lib.make("g1_add", point, point)
    assert lib.call("g1_is_identity", twice) and not lib.call("g1_equal", twice, g)
    assert lib.call("g1_equal", lib.make("g1_add", twice, point), point)
    assert not lib.call("g1_in_subgroup", point)
    assert not lib.call("g1_in_subgroup", lib.make("g1_add", point, g))
    x = lib.pack(curve("bls12-377").p - 1)
    assert [lib.read("g1_from_x_unchecked", x, odd)[1] for odd in (0, 1)] == ["OK", "CURVE"]


# With j = 0 and an odd cofactor, and with a general a and an even one.
TINY = [
    ("bls12:-2", "g1"),
    ("bls12:-2", "g2"),
    ("mnt6h2:1", "g1"),
    pytest.param("mnt6h2:1", "g2", marks=exhaustive),
]


@pytest.mark.parametrize(("name", "group"), TINY)
def test_every_point_of_a_tiny_curve(name, group):
    lib = api(name)
    c = curve(name)
    points = [p for p in all_points(c.e1 if group == "g1" else c.e2) if p.x or p.y]
    loaded = [unchecked(lib, group, p.x, p.y) for p in points]
    rng, images = Random(6), set()
    for point, value in zip(points, loaded, strict=True):
        assert lib.call(f"{group}_in_subgroup", value) == (c.r * point).is_identity
        images.add(lib.coords(group, lib.make(f"{group}_clear_cofactor", value)))
        # Every point when there are few; always the point itself and its opposite.
        others = points if len(points) < 50 else [point, -point, rng.choice(points)]
        for other in others:
            total = point + other
            result = lib.make(f"{group}_add", value, unchecked(lib, group, other.x, other.y))
            assert lib.coords(group, result) == lib.pack(total.x, total.y)
            assert lib.call(f"{group}_is_identity", result) == total.is_identity
    subgroup = [k * (c.g1 if group == "g1" else c.g2) for k in range(c.r)]
    assert images | {lib.pack(subgroup[0].x, subgroup[0].y)} == {
        lib.pack(p.x, p.y) for p in subgroup
    }


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("bls12:-2", {}),
        ("mnt6h2:1", {}),
        ("bn:-3", {"target": "portable32", "optimize": "size"}),
        pytest.param("sg18:3", {}, marks=exhaustive),
        pytest.param("fm18:7", {}, marks=exhaustive),
    ],
)
def test_every_scalar_of_a_tiny_curve(name, options):
    lib = load(name, **PARTS, **options)
    for group in GROUPS:
        base = curve(name).g1 if group == "g1" else curve(name).g2
        g, multiple = lib.make(f"{group}_generator"), base.curve.identity
        for k in range(curve(name).r):
            expected = lib.pack(multiple.x, multiple.y)
            assert_products(lib, group, g, k, expected)
            assert lib.coords(group, lib.make(f"{group}_mul_generator", lib.scalar(k))) == expected
            multiple += base


@pytest.mark.parametrize("name", ["bls12:-2", "bn254"])
@pytest.mark.parametrize(("n", "scratch"), [(3, None), (40, 3), (300, 1), (300, 4), (1500, None)])
def test_msm_at_several_widths(name, n, scratch):
    """On the tiny curve, buckets keep meeting equal and opposite points."""
    lib, rng = api(name), Random(n)
    c = curve(name)
    logarithms = [rng.randrange(c.r) for _ in range(20)] * (n // 20 + 1)
    points = [lib.make("g1_mul_generator", lib.scalar(e)) for e in logarithms[:20]] * (n // 20 + 1)
    ks = [rng.randrange(c.r) for _ in range(n)]
    result = msm_vartime(lib, "g1", points[:n], [lib.scalar(k) for k in ks], scratch)
    expected = sum(k * e for k, e in zip(ks, logarithms, strict=False)) % c.r * c.g1
    assert lib.coords("g1", result) == lib.pack(expected.x, expected.y)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("gg22-457", {}),
        pytest.param("gg22-457", {"resist_faults": True}, marks=pytest.mark.exhaustive),
        pytest.param("unseen/fst12-7", {"optimize": "size"}, marks=pytest.mark.exhaustive),
    ],
)
def test_glv_by_an_endomorphism_of_degree_two(name, options):
    """D = 7 and D = 2. The expected multiples are those of plain doubling and adding."""
    lib, c, rng = load(name, "-O0", features=["g1"], **options), curve(name), Random(7)
    split = lib.manifest["plans"]["glv"]
    assert (split["parts"], split["bits"] <= c.r.bit_length() // 2 + 3) == (2, True)
    for k in (0, 1, c.r - 1, *(rng.randrange(c.r) for _ in range(5))):
        base, expected = lib.point("g1", c.g1.x, c.g1.y), k * c.g1
        for function in ("g1_mul", "g1_mul_vartime"):
            found = lib.make(function, base, lib.scalar(k))
            assert lib.coords("g1", found) == lib.pack(expected.x, expected.y)
            identity = lib.make(function, lib.make("g1_identity"), lib.scalar(k))
            assert lib.call("g1_is_identity", identity)


def test_x_alone_verifies_under_each_pair_of_signs():
    lib, message = load("bn254"), b"message"
    for key, signature, variant in (("g1", "g2", "minpk"), ("g2", "g1", "minsig")):
        seen = set()
        for secret in map(lib.scalar, range(2, 22)):
            points = {
                key: lib.make(f"bls_{variant}_public_key", secret),
                signature: lib.make(f"bls_{variant}_sign", 1, secret, message, len(message)),
            }
            xs = {group: lib.write(f"{group}_to_x", point) for group, point in points.items()}
            even = {group: lib.read(f"{group}_from_x", x, 0)[0] for group, x in xs.items()}
            seen.add(tuple(lib.call(f"{g}_equal", points[g], even[g]) for g in points))
            for length, status in (len(message), "OK"), (1, "SIGNATURE"):
                spans = xs[key], len(xs[key]), message, length, xs[signature], len(xs[signature])
                assert lib.call(f"bls_{variant}_verify_x", *spans) == status
        assert len(seen) == 4
