"""Where the commands choose between a curve over a prime field and one in characteristic 3."""

from pairsmith.curve.load import derive_curve
from pairsmith.curve.model import Curve
from pairsmith.emit.api.records import Api
from pairsmith.emit.api.table import public_api
from pairsmith.manifest import Manifest
from pairsmith.spec.catalogue import Description
from pairsmith.ternary.api import ternary_api
from pairsmith.ternary.curve import TernaryCurve, derive_ternary

AnyCurve = Curve | TernaryCurve


def derive_any(description: Description) -> AnyCurve:
    return derive_ternary(description) if description.is_ternary else derive_curve(description)


def library_api(manifest: Manifest, prefix: str) -> Api:
    return (ternary_api if manifest.is_ternary else public_api)(manifest, prefix)
