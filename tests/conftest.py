"""In CI, a test that skips for want of a tool, a module or a set of vectors fails instead."""

import os

import pytest

pytest.register_assert_rewrite("support")

# Nothing that CI could install would let a test run whose reason starts like this.
ALLOWED_REASONS = ("this processor", "this system", "this copy")


def _refuse_skip(report):
    if os.environ.get("PAIRSMITH_NO_SKIPS") and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        if not reason.startswith(ALLOWED_REASONS):
            report.outcome = "failed"
            report.longrepr = f"PAIRSMITH_NO_SKIPS is set, and this would be skipped: {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    """No test sees the checkpoints or the fiat-crypto of whoever runs it."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """Runs the test in an empty folder."""
    monkeypatch.chdir(tmp_path)
