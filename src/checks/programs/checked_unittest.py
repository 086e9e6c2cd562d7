"""Reports unittest's results, whichever runner prints them."""

from __future__ import annotations

import sys
from typing import Any
from unittest.result import TestResult

from checked_notes import begin_run, end_run, is_nested, note

reported: list[TestResult] = []


def started(result: TestResult) -> None:
    if not is_nested():
        reported.append(result)
        begin_run()


def stopped(result: TestResult) -> None:
    # A runner also stops its run while an exit passes through it.
    if result in reported and not isinstance(sys.exc_info()[1], (SystemExit, KeyboardInterrupt)):
        reported.remove(result)
        end_run()


def record(result: TestResult, test: Any, status: str, raised: Any = None) -> None:
    if result not in reported:
        return
    from checked_failure import explain

    whole = getattr(test, "test_case", test).id()
    name = whole.split(" ")[0].split(".")[-1]
    note("result", test=whole, name=name, status=status, **(explain(raised[1]) if raised else {}))


def before(method: str, listener: Any) -> None:
    original = getattr(TestResult, method)

    def tell(*arguments: Any) -> Any:
        listener(*arguments)
        return original(*arguments)

    setattr(TestResult, method, tell)


def install() -> None:
    before("startTestRun", started)
    before("stopTestRun", stopped)
    before("addSuccess", lambda result, test: record(result, test, "passed"))
    before("addUnexpectedSuccess", lambda result, test: record(result, test, "failed"))
    for method in "addSkip", "addExpectedFailure":
        before(method, lambda result, test, _: record(result, test, "skipped"))
    for method in "addFailure", "addError":
        before(method, lambda result, test, raised: record(result, test, "failed", raised))
    before(
        "addSubTest",
        lambda result, test, _, raised: record(
            result, test, "failed" if raised else "passed", raised
        ),
    )
