"""The scalar, G1, G2 and GT functions of a compiled library, as Python calls."""

import ctypes

from pairsmith.spec.options import default_prefix
from support import curve, shared_object

STATUSES = ["OK", "LENGTH", "ENCODING", "RANGE", "CURVE", "SUBGROUP"]
# More than any point, scalar or element of GT of these curves takes.
_OBJECT_WORDS = 256


class Api:
    def __init__(self, name, **options):
        self.curve = curve(name)
        self._shared = shared_object(name, **options)
        self._prefix = default_prefix(self.curve.name)
        self.width = (self.curve.p.bit_length() + 7) // 8
        word = 4 if options.get("target") == "portable32" else 8
        self._word, self._limbs = word, -(-self.width // word)

    def _function(self, name, result):
        function = getattr(self._shared, f"{self._prefix}_{name}")
        function.restype = result
        return function

    def make(self, name, *arguments):
        """The output of a function that cannot fail."""
        out = (ctypes.c_uint64 * _OBJECT_WORDS)()
        self._function(name, None)(out, *arguments)
        return out

    def ask(self, name, *arguments):
        return self._function(name, ctypes.c_bool)(*arguments)

    def read(self, name, data, *arguments):
        """The output of a function that reads bytes, and the name of its status."""
        out = (ctypes.c_uint64 * _OBJECT_WORDS)()
        status = self._function(name, ctypes.c_int)(
            out, data, ctypes.c_size_t(len(data)), *arguments
        )
        return out, STATUSES[status]

    def scalar(self, number):
        data = number.to_bytes(number.bit_length() // 8 + 1, "big")
        return self.make("scalar_reduce", data, ctypes.c_size_t(len(data)))

    def pack(self, *values):
        """The bytes of numbers, hexadecimal strings, field elements and lists of them."""
        return b"".join(map(self._pack, values))

    def _pack(self, value):
        value = getattr(value, "coeffs", value)
        if isinstance(value, list | tuple):
            return self.pack(*value)
        return (int(value, 0) if isinstance(value, str) else value).to_bytes(self.width, "big")

    def point(self, group, x, y):
        value, status = self.read(f"{group}_from_coords_unchecked", self.pack(x, y))
        assert status == "OK"
        return value

    def degree(self, group):
        return 1 if group == "g1" else self.curve.fq.degree

    def coords(self, group, value):
        return bytes(self.make(f"{group}_to_coords", value))[: 2 * self.degree(group) * self.width]

    def _point_size(self, group):
        return (3 * self.degree(group) * self._limbs + 1) * self._word

    def pairing_check(self, pairs):
        arrays = (
            b"".join(bytes(pair[i])[: self._point_size(group)] for pair in pairs)
            for i, group in enumerate(("g1", "g2"))
        )
        buffers = [ctypes.create_string_buffer(data, len(data) + 16) for data in arrays]
        return self.ask("pairing_check", *buffers, ctypes.c_size_t(len(pairs)))

    def msm_vartime(self, group, points, scalars, scratch_count=None):
        size = self._point_size(group)
        scalar_size = (-(-self.curve.r.bit_length() // (8 * self._word)) + 1) * self._word
        n = ctypes.c_size_t(len(points))
        if scratch_count is None:
            scratch_count = self._function(f"{group}_msm_scratch_count", ctypes.c_size_t)(n)
        arrays = [
            b"".join(bytes(point)[:size] for point in points),
            b"".join(bytes(scalar)[:scalar_size] for scalar in scalars),
            bytes(size * scratch_count),
        ]
        a, k, scratch = (ctypes.create_string_buffer(data, len(data) + 16) for data in arrays)
        return self.make(f"{group}_msm_vartime", a, k, n, scratch, ctypes.c_size_t(scratch_count))


def all_points(elliptic_curve):
    """Every point but the identity of a tiny curve."""
    field = elliptic_curve.field
    for index in range(field.order):
        x = field([index // field.p**i for i in range(field.degree)])
        if point := elliptic_curve.lift_x(x):
            yield from {point.y.coeffs: point, (-point.y).coeffs: -point}.values()
