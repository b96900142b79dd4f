"""From a description to a curve: derive what is absent, and check what is given."""

from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from pairsmith.algebra.field import Field
from pairsmith.curve import (
    equation,
    generators,
    given,
    known_pairing,
    miller_vector,
    tower,
    twisting,
    vectors,
)
from pairsmith.curve.faults import CORRECT_OR_REMOVE, Faults
from pairsmith.curve.hard_part import default_power
from pairsmith.curve.level import check_stated_level, security_of
from pairsmith.curve.model import Curve, ShortVector, Twist
from pairsmith.curve.parameters import parameters
from pairsmith.curve.size import check_size
from pairsmith.spec.catalogue import Description
from pairsmith.spec.curve_file import EXPLICIT_KEYS, GROUP_NAMES
from pairsmith.spec.expression import Formula
from pairsmith.spec.kinds import Entry
from pairsmith.spec.place import PlacedError

# Keys in the groups that stand or fall together.
_EXTENSION_KEYS = (("tower",), ("twist_element",), ("twist",), ("twist_a", "twist_b"))
_SUITE_KEYS = (("id",), ("field_bytes",), ("z",), ("isogeny", "map", "z"))


def derive_curve(description: Description) -> Curve:
    """Raises InputError with every fault of the description."""
    faults = Faults()
    with faults.gather():
        curve = _Derivation(description, faults).curve()
    faults.check()
    return curve


class _Derivation:
    """Settles a curve's identity in order: numbers, pairing, equation, tower, twist and pins.

    It goes on after a fault wherever the later values can still be checked.
    """

    def __init__(self, description: Description, faults: Faults) -> None:
        self.description, self.entry, self.faults = description, description.curve, faults
        # For each key that is derived, the rule that chose it.
        self.rules: dict[str, str] = {}
        implied = [[key] for key in (*(EXPLICIT_KEYS if description.family else ()), "D")]
        if description.family or "t" in self.entry:
            implied.append(["h1"])
        self.c = faults.settle(
            lambda kept: parameters(replace(description, curve=kept)), self.entry, *implied
        )

    def curve(self) -> Curve:
        c, description, entry, faults = self.c, self.description, self.entry, self.faults
        at_k, at_p = (description.family or entry).at("k"), entry.at("seed" if c.family else "p")
        check_size(c.k, c.D, c.p.bit_length(), at_k, at_p)
        security = security_of(c, description)
        with faults.gather():
            check_stated_level(security, description)
        wire = given.encoding(c, entry, faults)
        given_vectors = given.short_vectors(c, description, faults)
        pairing = self._pairing(given_vectors.pop("miller", None))
        curve = Curve(
            **vars(c) | pairing | self._groups(),
            name=description.name,
            description=description,
            security=security,
            expander=given.expander(security, entry, faults),
            wire=wire,
            chains=given.chains(c, entry, faults),
            source=entry.get("source"),
            derived=self.rules,
        )
        curve, short_vectors = self._with_pins(curve), {}
        # The value depends on all of the above, so any fault there would be blamed on it too.
        if "known_pairing" in entry and not faults:
            with faults.gather():
                curve = known_pairing.fitted(curve)
        for key, vector in given_vectors.items():
            with faults.gather():
                short_vectors[key] = vectors.checked(curve, key, vector)
        return replace(curve, short_vectors=short_vectors)

    def _groups(self) -> dict[str, Any]:
        """The fields of the curve that define its groups: the equation, tower and twist."""
        c, entry, faults = self.c, self.entry, self.faults
        try:
            a, b, chosen = faults.settle(partial(equation.coefficients, c), entry, ("a", "b"))
        except PlacedError:
            if "tower" in entry:
                with faults.gather():
                    tower.read_tower(c.p, c.k, entry["tower"], entry.at("tower"))
            # That a and b cannot be derived is no fault of a file that gives them.
            if {"a", "b"} & set(faults.replaced):
                faults.check()
            raise
        with faults.depending_on("tower", "twist_element"):
            fpk, twist, h2 = faults.settle(partial(self._extension, a, b), entry, *_EXTENSION_KEYS)
        self.rules |= chosen
        if "tower" not in entry:
            self.rules["tower"] = tower.RULE
        pinned = entry.get("generators", {})
        if "twist" not in entry and twist.type:
            is_implied = "g2" in pinned or "twist_a" in entry or "twist_b" in entry
            self.rules["twist"] = twisting.GIVEN_RULE if is_implied else twisting.RULE
        self.rules |= {name: generators.RULE for name in GROUP_NAMES if name not in pinned}
        return {"a": a, "b": b, "fpk": fpk, "twist": twist, "h2": h2}

    def _extension(self, a: int, b: int, entry: Entry) -> tuple[Field, Twist, int]:
        c = self.c
        if "tower" in entry:
            fpk = tower.read_tower(c.p, c.k, entry["tower"], entry.at("tower"))
        else:
            fpk = tower.derive_tower(c.p, c.k, twisting.twist_degree(c.k, a, b))
        return fpk, *twisting.find_twist(c, a, b, fpk, entry)

    def _with_pins(self, curve: Curve) -> Curve:
        """With the generators and the hash suites that its file gives."""
        faults, points, suites = self.faults, {}, {}
        for group in curve.groups:
            basis = ("a", "b") if group.is_first else ("a", "b", *chain(*_EXTENSION_KEYS))
            if (point := self.entry.get("generators", {}).get(group.name)) is not None:
                with faults.depending_on(*basis), faults.gather():
                    points[group.name] = given.generator(group, point)
            if (keys := self.entry.get("hash", {}).get(group.name)) is not None:
                with faults.depending_on(*basis), faults.gather():
                    suites[group.name] = faults.settle(
                        partial(given.suite, group), keys, *_SUITE_KEYS
                    )
        return replace(curve, pinned_generators=points, pinned_suites=suites)

    def _pairing(self, miller: ShortVector | None) -> dict[str, Any]:
        """The fields of the curve that define its pairing."""
        fields: dict[str, Any] = {}
        with self.faults.gather():
            if miller:
                vector, polynomials = miller_vector.checked_vector(self.c, miller)
            else:
                vector, polynomials = miller_vector.derive_vector(self.c)
                rule = miller_vector.FAMILY_RULE if polynomials else miller_vector.NUMERIC_RULE
                self.rules["miller_vector"] = rule
            fields.update(miller_vector=vector, miller_polynomials=polynomials)
        multiple = None
        with self.faults.gather():
            formula, multiple, required = self._final_exp()
            fields.update(final_exp=formula, final_exp_required=required)
        with self.faults.gather():
            fields.update(pairing_power=self._pairing_power(multiple))
        return fields

    def _final_exp(self) -> tuple[Formula | None, int | None, bool]:
        """The formula, its multiple of the hard part, and whether it must be the one used."""
        holder = self.description.holder("final_exp")
        if holder is None:
            return None, None, False
        place = holder.at("final_exp")
        optional = self.entry.get("cheapest_final_exp", holder.get("cheapest_final_exp", False))
        # A family's formula need not suit each of its seeds, but a curve's must suit the curve.
        may_lapse = optional and holder is self.description.family
        multiple = given.hard_part_multiple(self.c, holder["final_exp"], place, may_lapse)
        if multiple % self.c.r:
            return holder["final_exp"], multiple, not optional
        if may_lapse:
            return None, None, False
        raise place.error(
            "final_exp is a multiple of r times the hard part, so every pairing would be 1",
            CORRECT_OR_REMOVE,
        )

    def _pairing_power(self, multiple: int | None) -> int:
        c, holder = self.c, self.description.holder("pairing_power")
        # A curve's own formula outranks its family's power.
        if holder and (holder is self.entry or "final_exp" not in self.entry):
            place = holder.at("pairing_power")
            if power := given.at_seed(c, holder["pairing_power"], place) % c.r:
                return power
            raise place.error("pairing_power is 0 mod r, so every pairing would be 1", "Write 1.")
        if multiple:
            self.rules["pairing_power"] = "the multiple of the hard part that final_exp computes"
            return multiple % c.r
        rule = "the multiple that the standard decomposition of the hard part has"
        self.rules["pairing_power"] = rule
        return default_power(c)
