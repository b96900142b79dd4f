"""The pipeline: each stage depends on the values before it, and none on rendered text."""

import re

import jinja2
import pytest

from pairsmith.compile import build_library
from pairsmith.curve import reference
from pairsmith.emit import render
from pairsmith.spec.options import BuildOptions
from support import curve
from support.commands import run

TINY = "bn:-41"


def test_a_comment_in_a_test_template_changes_nothing_in_src(monkeypatch):
    comment = "/* see also fp6_inv, fp6_sqr, fp12_add, fp2_add and cyclotomic_pow_seed */\n"
    options = BuildOptions(field="builtin", features=("gt",))
    environment = render._ENVIRONMENT
    loader = environment.loader

    def with_comment(name):
        source = loader.get_source(environment, name)[0]
        return source + comment if re.match("test_|ops_", name) else source

    before = build_library(curve(TINY), options).files
    monkeypatch.setattr(environment, "loader", jinja2.FunctionLoader(with_comment))
    after = build_library(curve(TINY), options).files

    changed = {path for path in before | after if before.get(path) != after.get(path)}
    assert comment in after["test/test_field.c"]
    assert {path.partition("/")[0] for path in changed} == {"test", "manifest.json"}


@pytest.mark.parametrize(("command", "row"), [("info", "final_exp"), ("compare", "g2_in_subgroup")])
def test_reports_render_no_library_and_compute_no_pairing(monkeypatch, command, row):
    def refuse(*_):
        raise AssertionError("a report must read the plan alone")

    environment = render._ENVIRONMENT
    loader = environment.loader

    def only_reports(name):
        return loader.get_source(environment, name)[0] if name.startswith("reports/") else refuse()

    monkeypatch.setattr(environment, "loader", jinja2.FunctionLoader(only_reports))
    monkeypatch.setattr(reference, "miller_value", refuse)
    assert row in run(command, "mnt6-160").stdout
