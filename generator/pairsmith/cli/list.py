"""pairsmith list"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from pairsmith.cli.naming import curves_option
from pairsmith.cli.output import json_option, print_json
from pairsmith.cli.progress import reporting
from pairsmith.curve.level import check_stated_level, security_of
from pairsmith.curve.parameters import Parameters, parameters
from pairsmith.errors import printable
from pairsmith.spec.catalogue import Catalogue, Description
from pairsmith.spec.place import Problems
from pairsmith.ternary.curve import WARNING, derive_ternary


@click.command("list")
@curves_option
@click.option("--families", is_flag=True, help="List the families in place of the curves.")
@click.option("--builds", is_flag=True, help="List the named builds in place of the curves.")
@json_option
def command(curves: tuple[Path, ...], families: bool, builds: bool, as_json: bool) -> None:
    """List the curves, families or builds.

    Security is the published figure, where there is one that allows for the tower number field
    sieve, or the cost of Pollard's rho if that is less. `pairsmith audit` estimates it for any
    curve.
    """
    if families and builds:
        raise click.UsageError("--families and --builds exclude each other")
    catalogue = Catalogue.open(*curves)
    columns: Sequence[str]
    if families:
        columns = ("name", "k", "D", "source")
        rows = [
            {"name": name, "k": entry["k"], "D": entry.get("D"), "source": entry.get("source")}
            | {key: entry.written[key] for key in "prt"}
            for name, entry in catalogue.families.items()
        ]
    elif builds:
        columns = ("name", "curve", "target", "field", "optimize", "features")
        rows = [{"name": name, **entry} for name, entry in catalogue.builds.items()]
    else:
        columns = ("name", "family", "k", "p_bits", "r_bits", "security_bits", "like", "aliases")
        rows, problems = [], Problems()
        with reporting("reading the curves") as advance:
            for name in catalogue.curve_names:
                advance(f"checking {name}")
                with problems.gather():
                    row = _curve_row(catalogue.describe(name))
                    rows.append(row | {"like": catalogue.systems_of(name)})
        problems.check()
    if as_json:
        print_json(rows)
    else:
        click.echo(_table(columns, rows))


def _curve_row(description: Description) -> dict[str, Any]:
    entry, warning = description.curve, None
    level: int | None
    if description.is_ternary:
        curve, warning = derive_ternary(description), WARNING
        k, size, r, level = curve.k, curve.q, curve.r, curve.security_bits
    else:
        found = parameters(description)
        k, size, r, level = found.k, found.p, found.r, _stated_level(found, description)
    return {
        "name": description.name,
        "family": description.family_name,
        "k": k,
        "p_bits": size.bit_length(),
        "r_bits": r.bit_length(),
        "security_bits": level,
        "aliases": entry.get("aliases", ()),
        "source": entry.get("source"),
        "warning": warning,
    }


def _stated_level(found: Parameters, description: Description) -> int | None:
    if "security_bits" not in description.curve:
        return None
    security = security_of(found, description)
    check_stated_level(security, description)
    return security.bits


def _table(columns: Sequence[str], rows: Sequence[dict[str, Any]]) -> str:
    cells = [[column.replace("_", " ") for column in columns]]
    cells += [[_cell(row.get(column)) for column in columns] for row in rows]
    for line, row in zip(cells[1:], rows, strict=True):
        if warning := row.get("warning"):
            line[-1] = f"{line[-1]} ({warning})".strip()
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in cells)


def _cell(value: object) -> str:
    text = ", ".join(value) if isinstance(value, tuple) else "-" if value is None else str(value)
    return printable(text)
