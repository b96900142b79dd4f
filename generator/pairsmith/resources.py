"""Internal: where the templates, the harness and the catalogue are, in a wheel or a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

TEMPLATES = _ROOT / "templates"
HARNESS = _ROOT / "harness"
CATALOGUE = _ROOT / "curves.yaml"
