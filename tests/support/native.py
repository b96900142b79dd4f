"""A generated library, compiled and loaded, for calls through its public API."""

import ctypes
import json
import re
from functools import cache

from pairsmith.profile import FAST
from pairsmith.targets.registry import target_named
from pairsmith.tools.run.build import Build
from pairsmith.tools.run.toolchain import choose_toolchain
from support.data import flat
from support.libraries import library, scratch_folder

STATUSES = [
    *("OK", "LENGTH", "ENCODING", "RANGE", "CURVE", "SUBGROUP"),
    *("RANDOM", "INVALID", "IDENTITY", "SIGNATURE", "NO_ROOT", "REPEATED"),
]
_RESULTS = {"void": None, "bool": ctypes.c_bool, "size_t": ctypes.c_size_t, "status": ctypes.c_int}
_RESULTS["char"] = ctypes.c_char_p
# The macro that gives the length of a function's output, less the name of its group.
_LENGTHS = {"to_coords": "COORDS", "compress": "COMPRESSED", "encode": "UNCOMPRESSED", "to_x": "X"}


def load(name, cflags="-O1", **options):
    """The library of `support.library`, compiled once for each set of flags."""
    return _load(library(name, **options), cflags)


@cache
def _load(folder, cflags):
    return Library(folder, cflags)


class Library:
    """Names have no prefix: `lib.make("g1_add", a, b)`. An object is a buffer of the size that
    the compiler gives its type, an integer goes as a `size_t`, and a status comes as its name."""

    def __init__(self, folder, cflags):
        self.manifest = json.loads((folder / "manifest.json").read_text())
        name, prefix, target = (self.manifest[key] for key in ("name", "prefix", "target"))
        header = (folder / "include" / f"{prefix}.h").read_text()
        code = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
        prototypes = re.findall(rf"(\w+)\s+\*?{prefix}_(\w+)\(\s*(\w+)", code)
        self._results = {f: result.removeprefix(f"{prefix}_") for result, f, _ in prototypes}
        self._outputs = {f: first.removeprefix(f"{prefix}_") for _, f, first in prototypes}

        work = scratch_folder()
        (work / "sizes.c").write_text(_sizes_source(code, prefix))
        toolchain = choose_toolchain(target_named(target), FAST, None, f"{cflags} -fPIC")
        self.build = Build(folder.resolve(), name, prefix, toolchain, work)
        self.path = work / "library.so"
        objects = [*self.build.library_objects, *self.build.compile([work / "sizes.c"])]
        toolchain.link("-shared", *objects, "-o", self.path)
        self._shared = ctypes.CDLL(str(self.path))

    def size(self, name):
        """The size of a type, such as `g1`, or the value of a macro, such as `FP_BYTES`."""
        return ctypes.c_size_t.in_dll(self._shared, f"size_of_{name}").value

    def new(self, kind, count=1):
        return ctypes.create_string_buffer(self.size(kind) * count)

    def array(self, objects):
        data = b"".join(map(bytes, objects))
        return ctypes.create_string_buffer(data, len(data))

    def call(self, name, *arguments):
        function = getattr(self._shared, f"{self.manifest['prefix']}_{name}")
        function.restype = _RESULTS[self._results[name]]
        result = function(*(ctypes.c_size_t(a) if isinstance(a, int) else a for a in arguments))
        return STATUSES[result] if self._results[name] == "status" else result

    def attempt(self, name, *arguments):
        """The object that a function writes through its first parameter, and its status."""
        out = self.new(self._outputs[name])
        return out, self.call(name, out, *arguments)

    def make(self, name, *arguments):
        """The object that a function writes. It must not fail."""
        out, status = self.attempt(name, *arguments)
        assert status in ("OK", None)
        return out

    def read(self, name, data, *arguments):
        """`attempt` for a function that takes bytes and their length."""
        return self.attempt(name, data, len(data), *arguments)

    def write(self, name, value):
        """The bytes that an encoder, such as `g1_compress`, makes of an object."""
        kind, verb = name.split("_", 1)
        macro = f"{kind}_{_LENGTHS[verb]}" if kind in ("g1", "g2") else kind
        out = ctypes.create_string_buffer(self.size(f"{macro.upper()}_BYTES"))
        self.call(name, out, value)
        return out.raw

    def pack(self, *values):
        """The bytes of numbers, their spellings, field elements, and lists of any of these."""
        return b"".join(map(self._pack, values))

    def _pack(self, value):
        value = getattr(value, "coeffs", value)
        if isinstance(value, list | tuple):
            return self.pack(*value)
        return (int(value, 0) if isinstance(value, str) else value).to_bytes(self.size("FP_BYTES"))

    def unpack(self, data):
        width = self.size("FP_BYTES")
        return [int.from_bytes(data[i : i + width]) for i in range(0, len(data), width)]

    def scalar(self, number):
        return self.read("scalar_reduce", number.to_bytes(number.bit_length() // 8 + 1))[0]

    def point(self, group, *coordinates, reader="from_coords"):
        data = self.pack(*coordinates)
        return self.make(f"{group}_{reader}", data, len(data))

    def coords(self, group, point):
        return self.write(f"{group}_to_coords", point)

    def pairing(self, p, q, power=None):
        """The coefficients of e(p, q), for points as the data files write them."""
        value = self.make("pairing", self.point("g1", flat(p)), self.point("g2", flat(q)))
        if power is not None:
            value = self.make("gt_exp", value, self.scalar(power))
        return self.unpack(self.write("gt_encode", value))


def _sizes_source(header, prefix):
    """C that exports the size of each public type, and the value of each length macro."""
    types = re.findall(rf"(?:\}}|typedef \w+)\s*{prefix}_(\w+);", header)
    sizes = {n: f"sizeof({prefix}_{n})" for n in types}
    for name in re.findall(rf"#define {prefix.upper()}_(\w+_BYTES)\b", header):
        sizes[name] = f"{prefix.upper()}_{name}"
    lines = [f"const size_t size_of_{name} = {value};\n" for name, value in sizes.items()]
    return f'#include "{prefix}.h"\n' + "".join(lines)
