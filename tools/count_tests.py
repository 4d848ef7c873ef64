"""Adds up the test cases in Meson's logs, as "N passed, N failed". Usage: count_tests.py TESTLOG.JSON..."""

import json
import re
import sys
from pathlib import Path

CATCH_ALL_PASSED = re.compile(r"All tests passed \(.* in (\d+) test cases?\)")
CATCH_SUMMARY = re.compile(r"^test cases:.*$", re.MULTILINE)
# The closing lines of pytest and of Playwright.
SUMMARY = re.compile(r"^[ =]*\d+ (?:passed|failed|errors?)\b.*$", re.MULTILINE)


def count(output: str, outcome: str) -> int:
    if all_passed := CATCH_ALL_PASSED.search(output):
        return int(all_passed[1]) if outcome == "passed" else 0
    summary = " ".join(CATCH_SUMMARY.findall(output) or SUMMARY.findall(output))
    return sum(int(number) for number in re.findall(rf"(\d+) (?:{outcome})", summary))


def main(*logs: str) -> int:
    passed = failed = 0
    for log in logs:
        for line in Path(log).read_text(encoding="utf-8").splitlines():
            test = json.loads(line)
            output = re.sub(r"\x1b\[[0-9;]*m", "", test.get("stdout", ""))
            # A program that gives no count, or crashes before it does, counts as one test.
            passed += max(count(output, "passed"), test["result"] == "OK")
            failed += max(count(output, "failed|error"), test["result"] not in ("OK", "SKIP"))
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
