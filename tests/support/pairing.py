"""A library compiled once, for its harness and for calls through its public API."""

import ctypes
import json

from pairsmith.tools.run.build import Build
from pairsmith.tools.run.toolchain import choose_toolchain
from support import library

_STATUSES = ["OK", "LENGTH", "ENCODING", "RANGE", "CURVE", "SUBGROUP"]
# More than any point, scalar or element of GT takes.
_OBJECT_WORDS = 4096


def flat(value):
    """The numbers of a point or a field element, as the data files write them."""
    if isinstance(value, dict):
        return flat(value["x"]) + flat(value["y"])
    return [int(c, 0) for c in ([value] if isinstance(value, str) else value)]


class Compiled:
    def __init__(self, name, work, level="-O1", **options):
        folder = library(name, **options)
        self.name = name
        self.manifest = json.loads((folder / "manifest.json").read_text())
        toolchain = choose_toolchain(self.manifest["target"], "speed", None, f"{level} -fPIC")
        self.build = Build(folder, name, self.manifest["prefix"], toolchain, work)
        toolchain.link("-shared", *self.build.library_objects, "-o", work / "library.so")
        self._shared = ctypes.CDLL(str(work / "library.so"))
        self._width = (int(self.manifest["p"], 0).bit_length() + 7) // 8

    def _call(self, function, *arguments):
        """The function's output and what it returned."""
        out = (ctypes.c_uint64 * _OBJECT_WORDS)()
        return out, getattr(self._shared, f"{self.build.prefix}_{function}")(out, *arguments)

    def _read(self, function, data):
        return self._call(function, data, ctypes.c_size_t(len(data)))

    def _read_point(self, group, point):
        data = b"".join(c.to_bytes(self._width) for c in flat(point))
        return self._read(f"{group}_from_coords", data)

    def _numbers(self, function, value, count):
        data, width = bytes(self._call(function, value)[0]), self._width
        return [int.from_bytes(data[i * width : (i + 1) * width]) for i in range(count)]

    def status(self, group, point):
        return _STATUSES[self._read_point(group, point)[1]]

    def point(self, group, point):
        value, status = self._read_point(group, point)
        assert _STATUSES[status] == "OK"
        return value

    def generator(self, group):
        return self._call(f"{group}_generator")[0]

    def coordinates(self, group, value):
        degree = 1 if group == "g1" else self.manifest["k"] // self.manifest["twist"]["degree"]
        return self._numbers(f"{group}_to_coords", value, 2 * degree)

    def scalar(self, number):
        value = int(number, 0)
        return self._read("scalar_reduce", value.to_bytes(value.bit_length() // 8 + 1))[0]

    def multiply(self, group, value, number):
        return self._call(f"{group}_mul", value, self.scalar(number))[0]

    def pairing(self, p, q, power=None):
        value = self._call("pairing", self.point("g1", p), self.point("g2", q))[0]
        if power is not None:
            value = self._call("gt_exp", value, self.scalar(power))[0]
        return self._numbers("gt_encode", value, self.manifest["k"])
