#!/usr/bin/env python3
"""Marks each package's own programs with `qturn grade`: contest_grading.py QTURN SEEDS [FORMAT...]"""

import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

QTURN, SEEDS = Path(sys.argv[1]).resolve(), int(sys.argv[2])
VERDICTS = {"accepted": "right", "wrong_answer": "wrong", "run_time_error": "crashed", "time_limit_exceeded": "slow"}
MOST_CELLS = 20


def cells(problem: str, test: str) -> int:
    lines = [line.split() for line in test.splitlines()]
    if problem in ("plumber", "p4003"):
        return sum(map(len, lines[1:]))
    if problem == "cf-pipes":
        return 2 * sum(int(line[0]) for line in lines[1::3])
    return sum(len(line[0]) for line in lines if len(line) == 1)


def build(source: Path, folder: Path) -> None:
    """Once for all seeds, since a package's programs do not depend on its seed."""
    target = folder / source.parent.name / source.name
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.suffix == ".py":
        target.write_bytes(source.read_bytes())
    elif not target.with_suffix("").exists():
        subprocess.run(["g++", "-O2", "-o", target.with_suffix(""), source], check=True)


def check(problem: str, home: Path) -> None:
    programs, largest, count = home / "programs", 0, 0
    for seed in range(1, SEEDS + 1):
        package = home / f"seed{seed}"
        subprocess.run([QTURN, "contest", problem, "-o", package, "--seed", str(seed)], check=True, capture_output=True)
        sources = list(package.glob("submissions/*/*"))
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(build, sources, [programs] * len(sources)))
        # A mistake of scale has no small example, so little time goes on looking for one.
        of_scale = {path for path in programs.glob("*/*") if "gives_up" in path.name or "_error" in path.parent.name}
        accepted = set(programs.glob("accepted/*"))
        runs = [
            (accepted | of_scale, ["--search-time", "0.2"]),
            (set(programs.glob("*/*")) - accepted - of_scale, ["--time-limit", "1"]),
        ]
        marked = 0
        for paths, options in runs:
            words = [str(word) for word in (QTURN, "grade", package, *paths, "--json", *options)]
            for line in subprocess.run(words, capture_output=True, check=False).stdout.splitlines():
                marks = json.loads(line)
                path, marked = Path(marks["program"]), marked + 1
                size = cells(problem, marks["example"]["input"]) if "example" in marks and path not in of_scale else 0
                has_example = ("example" in marks) == (marks["verdict"] in ("wrong", "crashed"))
                if marks["verdict"] != VERDICTS[path.parent.name] or size > MOST_CELLS or not has_example:
                    sys.exit(f"failed: {problem}, seed {seed}: {line[:1000]!r}")
                largest = max(largest, size)
        if marked != len(sources):
            sys.exit(f"failed: {problem}, seed {seed}: {marked} marks for {len(sources)} programs")
        count += marked
    print(f"{problem}: {count} verdicts agree, and no example of a rule has more than {largest} cells", flush=True)


for name in sys.argv[3:] or ["s33", "plumber", "cf-pipes", "p4003", "piperotation", "poj"]:
    with tempfile.TemporaryDirectory() as scratch:
        check(name, Path(scratch))
