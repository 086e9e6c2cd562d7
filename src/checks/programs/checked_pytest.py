"""A pytest plugin that reports each result. JUnit XML would shorten the values and lack calls."""

from __future__ import annotations

import os
from typing import Any, Generator

import pytest
from checked_failure import explain, literal
from checked_notes import begin_run, end_run, is_nested, note

is_reported = not is_nested()
compared: list[object] = []
parameters: dict[str, str | None] = {}


def pytest_configure() -> None:
    # A child process may be given a path on which this plugin is not found.
    plugins = os.environ.pop("PYTEST_PLUGINS", "").split(",")
    others = [name for name in plugins if name not in ("", __name__)]
    if others:
        os.environ["PYTEST_PLUGINS"] = ",".join(others)
    if is_reported:
        begin_run()


def pytest_sessionfinish(exitstatus: int) -> None:
    if is_reported and exitstatus != pytest.ExitCode.INTERNAL_ERROR:
        end_run()


def pytest_runtest_setup(item: Any) -> None:
    """Written down first, since the code under test may change its arguments."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    parameters.clear()
    parameters.update({name: literal(value) for name, value in given.items()})


def pytest_assertrepr_compare(left: object, right: object) -> None:
    compared[:] = [left, right]


@pytest.hookimpl(hookwrapper=True)  # type: ignore[misc]
def pytest_runtest_makereport(call: Any) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if report.failed and call.excinfo:
        report.explained = explain(call.excinfo.value, compared, parameters)
    compared.clear()


def pytest_runtest_logreport(report: Any) -> None:
    if report.when == "call" or not report.passed:
        record(report, getattr(report, "explained", {}))


def pytest_collectreport(report: Any) -> None:
    if report.skipped:
        record(report, {})


def pytest_exception_interact(call: Any, report: Any) -> None:
    if report.when == "collect":
        error = call.excinfo.value
        is_wrapped = isinstance(error, pytest.Collector.CollectError) and error.__cause__
        record(report, explain(error.__cause__ if is_wrapped else error))


def record(report: Any, explained: dict[str, object]) -> None:
    if is_reported:
        name = ".".join(report.nodeid.split("[")[0].split("::")[1:]) or report.nodeid
        note("result", test=report.nodeid, name=name, status=report.outcome, **explained)
