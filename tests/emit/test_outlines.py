"""What templates declare of their C, held against a reader of the C itself."""

from dataclasses import replace

import pytest

from pairsmith.emit.c.outline import MARKS, Declaration, Opening, Outline, outlines
from pairsmith.emit.c.stack_depth import CALL_BYTES, Depth, Frame, depths, frames
from pairsmith.emit.prefix import filled_in, stand_in
from pairsmith.spec.options import BuildOptions
from pairsmith.tools.any_curve import library_api
from pairsmith.tools.generation import build_at_hand
from support import c_reader, curve

PLAIN_SSWU = '{"family": "mnt6", "seed": 2, "hash": {"g1": {"map": "sswu"}}}'
OTHER_BYTES = '{"family": "bn", "seed": 5, "encoding": "%s", "hash": {"expander": "%s"}}'
# Each wire format, map to the curve and kind of twist, both goals and word sizes, and each walk.
BUILDS = [
    ("bn:5", {"field": "builtin"}),
    ("unseen/kss8", {"target": "portable32", "optimize": "size", "field": "builtin"}),
    ("unseen/fst5-2", {"field": "builtin"}),
    ("bls12-381", {"features": ("g1", "hash"), "optimize": "size"}),
    ("mnt6-160", {"features": ("g1", "hash"), "field": "builtin"}),
    (PLAIN_SSWU, {"features": ("g1", "hash"), "field": "builtin"}),
    (OTHER_BYTES % ("arkworks", "xof-shake256"), {"field": "builtin", "optimize": "size"}),
    (OTHER_BYTES % ("ethereum", "xmd-sha384"), {"field": "builtin", "features": ("g2", "hash")}),
    (OTHER_BYTES % ("gnark", "xmd-sha256"), {"field": "builtin", "features": ("gt",)}),
    ("bn:5", {"field": "builtin", "features": ("g1", "msm"), "resist_faults": True}),
    ("unseen/fst12-7", {"field": "builtin", "features": ("g1",)}),
    ("ss3-97", {}),
]
OPENINGS = {
    "INTERNAL": Opening.INTERNAL,
    "NOINLINE": Opening.STATIC_NOINLINE,
    "inline": Opening.STATIC_INLINE,
    "WORD_FUNCTION": Opening.STATIC_INLINE,
    "static": Opening.STATIC,
}


def frames_as_read(files, callees):
    """Those of all but the kernels, the wrappers and the debug build's checks."""
    read = c_reader.functions({p: text for p, text in files.items() if p.endswith((".c", ".h"))})
    skipped = ("_kernels.c", "wipe.c", "range_checks.h")
    read = {name: each for name, each in read.items() if not each.path.endswith(skipped)}
    return {
        name: Frame(
            next((o for word, o in OPENINGS.items() if word in each.specifiers), Opening.PUBLIC),
            each.objects,
            each.variables,
            each.addresses,
            each.mentions & {*read, *callees},
        )
        for name, each in read.items()
    }


def check_declarations(library):
    prefix, marked = "toy", stand_in("toy")

    def spelled(name):
        return filled_in({"": name}, prefix)[""]

    kernels = {kernel.name: file.stem for file in library.kernel_files for kernel in file.kernels}
    functions = library_api(library.manifest, prefix).functions
    wrappers = {f.c_name: f"{f.name}_unwiped" for f in functions if f.clears_stack}
    word = library.manifest.word
    declared = {
        spelled(name): replace(frame, calls=frozenset(map(spelled, frame.calls)))
        for name, frame in frames(library.outlines, marked, word).items()
    }
    shipped = {p: text for p, text in library.files.items() if p.startswith(("src/", "include/"))}
    read = frames_as_read(shipped, [*kernels, *wrappers])

    assert declared.keys() <= read.keys()
    wrong = {}
    for name, frame in read.items():
        # What is left undeclared must be a small inline function that calls only its like.
        stated = declared.get(name, Frame(Opening.STATIC_INLINE, 0, 0, 0, frozenset()))
        calls = frame.calls & {*declared, *kernels, *wrappers}
        if (stated.opening, stated.size, stated.calls) != (frame.opening, frame.size, calls):
            wrong[name] = stated, frame
    assert not wrong
    needed = depths(read, kernels, wrappers)
    bounds = depths(declared, kernels, wrappers)
    assert [name for name, bound in bounds.items() if bound | needed[name] != bound] == []


@pytest.mark.parametrize(("name", "options"), BUILDS)
def test_the_declarations_are_complete(name, options):
    check_declarations(build_at_hand(curve(name), BuildOptions(prefix="toy", **options)))


def test_marks_declare_and_plain_text_does_not():
    f, local = MARKS["names"]("fp2"), MARKS["local"]
    pieces = [MARKS["INTERNAL"], " void ", f["cube"], "(a) {", local(f, 2), " s, t;"]
    pieces += [f["sqr"], "(&s, a); /* not fp2_inv(a) */ }"]
    assert "".join(pieces).startswith("INTERNAL void fp2_cube(a) {fp2 s, t;fp2_sqr(")
    cube = Outline(Opening.INTERNAL, "fp2_cube", [Declaration("fp2", 2)], {"fp2_sqr"})
    assert outlines(pieces) == [cube]


def test_what_may_be_inlined_adds_up_and_what_may_not_shares_the_stack():
    def depth(callees):
        declared = [
            Outline(Opening.STRUCT, "pair", [Declaration("limb", 2)]),
            Outline(callees, "small", [Declaration("pair")], {"fp_mul"}),
            Outline(callees, "large", [Declaration("pair", 0, (10,))]),
            Outline(Opening.INTERNAL, "top", [Declaration("uint8_t", 0, (5,))], {"small", "large"}),
        ]
        return depths(frames(declared, "toy", 64), {"fp_mul": "fp"}, {})["top"]

    two_calls = Depth(2 * CALL_BYTES, 2, 0, frozenset(["fp"]))
    assert depth(Opening.STATIC_NOINLINE) == two_calls.under(0, size=8 + 160)
    assert depth(Opening.STATIC) == two_calls.under(0, size=8 + 160 + 16)


def test_a_call_of_what_nothing_defines_is_refused():
    caller = Outline(Opening.INTERNAL, "top", calls={"fp6_inv"})
    with pytest.raises(ValueError, match="top calls fp6_inv"):
        depths(frames([caller], "toy", 64), {}, {})
