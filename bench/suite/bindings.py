"""The Python package, the engine as WebAssembly, and a published game."""

import gzip
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

from . import states
from .harness import (
    ANSWER,
    QTURN,
    ROOT,
    WORK,
    Entrant,
    board,
    build,
    call,
    duration,
    race,
    ratio,
    require,
    table,
)
from .variants import generated

WEB = ROOT / "target" / "web"


def python(rules: Path | None) -> None:
    environment = WORK / "python"
    call(sys.executable, "-m", "venv", environment)
    call(environment / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check", f"{ROOT}[gymnasium]")
    subprocess.run(
        [environment / "bin" / "python", ROOT / "bench" / "in_python.py", *([rules] if rules else [])], check=True
    )


def distinct() -> None:
    words = ["generate", "roll", "--size", "8x6", "--seed", "1", "--count", "100000"]
    plain, unlike = (Entrant([QTURN, *words, *flag]) for flag in ([], ["--distinct"]))
    race(plain, unlike, rounds=3)
    table(
        "100,000 roll levels of 8×6",
        ["", "Time"],
        [["as they come", plain.time], ["`--distinct`", f"{unlike.time}, {unlike.times_slower(plain)}"]],
    )


def game() -> None:
    call(ROOT / "web" / "build", "--game")
    # Only now does qturn carry the engine for browsers.
    build()
    pack = generated("roll --campaign --count 30 --size 15x10 --with fragile,switches,splits --seed 1")
    call(QTURN, "publish", pack, "-o", WORK / "game.html")
    size = (WORK / "game.html").stat().st_size
    table("A published game", ["Levels", "Size"], [["30 of 15×10, with hints and sound", f"{size / 1e3:.0f} kB"]])
    rows = []
    for line in call("node", ROOT / "bench" / "in_browser.js", QTURN).splitlines():
        times = json.loads(line)
        cells = [duration(times[key] / 1000) for key in ("median", "most", "worst", "first")]
        rows.append([times["name"], *cells, ratio(times["last"] / times["first"])])
    table(
        "Script in a frame, and the time from a key to its result, in Chromium slowed fourfold",
        ["Level", "Median frame", "95th percentile", "Worst", "Move 1", "Move 1,000 ÷ move 1"],
        rows,
    )


def web() -> None:
    call(ROOT / "web" / "build")
    site = sum(len(gzip.compress(path.read_bytes())) for path in (WEB / "site").rglob("*.*"))
    table("Downloads", ["File", "Size"], [["the whole site, with gzip", f"{site / 1e6:.2f} MB"]])

    def rows() -> Iterator[list[str]]:
        boards = {
            "roll-holes25 2000": board("roll-holes25", 2000),
            **{f"roll, {family}": states.levels(family, 11) for family in ("wide", "many", "cubes")},
            "plumber-trees 1000": board("plumber-trees", 1000, 2002),
            "net 500×500": generated("net --size 500x500 --seed 1 --to tatham"),
        }
        ratios = []
        for name, path in boards.items():
            native = Entrant(["taskset", "-c", "0", QTURN, "solve", "--json", path])
            race(native, rounds=5)
            report = json.loads(ANSWER.read_text())
            seconds, *answer = call("node", ROOT / "bench" / "in_node.js", path).split()
            require(answer == [report["status"], str(report.get("length"))], name)
            ratios.append(float(seconds) / native.seconds)
            yield [name, native.time, duration(float(seconds)), ratio(ratios[-1])]
        yield ["geometric mean", "", "", ratio(geometric_mean(ratios))]

    table("WebAssembly under Node, once it is loaded", ["Board", "One native core", "WebAssembly", "÷ native"], rows())
