"""What a library is built from: a curve, and options in which nothing is left open."""

from dataclasses import dataclass, replace

from pairsmith.curve.level import require_level
from pairsmith.curve.model import Curve
from pairsmith.ir.kernel import Modulus
from pairsmith.profile import Profile
from pairsmith.spec.options import FEATURES, BuildOptions, default_prefix
from pairsmith.targets.registry import DEFAULT_TARGET, target_named
from pairsmith.targets.source import FIAT
from pairsmith.targets.target import Target

# The features that another brings with it. Each comes before those that it needs.
_NEEDS = {"bls": {"pairing", "hash", "msm"}, "pairing": {"g1", "g2", "gt"}}


@dataclass(frozen=True)
class Setting:
    """Every stage of the compiler reads this. `resolve` makes one."""

    curve: Curve
    # As the user gave them. The fields below have the defaults filled in.
    options: BuildOptions
    prefix: str
    target: Target
    optimize: str
    # Those asked for and all that they need, in the order of FEATURES.
    features: tuple[str, ...]
    profile: Profile

    @property
    def word(self) -> int:
        return self.target.word

    @property
    def fp(self) -> Modulus:
        return Modulus(self.curve.p, self.word)

    @property
    def fr(self) -> Modulus:
        return Modulus(self.curve.r, self.word)


def resolve(curve: Curve, options: BuildOptions) -> Setting:
    """Fill in each default. A curve below the options' `min_security` raises InputError."""
    if options.min_security:
        require_level(curve.name, curve.security, options.min_security)
    wanted = set(options.features or FEATURES)
    for feature, needed in _NEEDS.items():
        if feature in wanted:
            wanted |= needed
    if wanted & {"hash", "msm"} and not wanted & {"g1", "g2"}:
        wanted.add("g1")
    features = tuple(feature for feature in FEATURES if feature in wanted)
    target = target_named(options.target or DEFAULT_TARGET)
    prefix, goal = options.prefix or default_prefix(curve.name), options.optimize or "speed"
    profile = target.profiles[goal]
    if options.field == FIAT:
        # Who asks for fiat-crypto's arithmetic gets no other.
        profile = replace(profile, lanes=None)
    return Setting(curve, options, prefix, target, goal, features, profile)
