import datetime
import json
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import quarterturn as qt

STROLL = {"kind": "roll", "rows": ["S##G"]}
# The switches have 2^40 settings, and no search ends.
ENDLESS = {
    "kind": "roll",
    "box": [1, 1, 1],
    "rows": ["S" + "o" * 40 + "-" * 41 + "G"],
    "switches": [{"at": [1, col], "toggle": [[1, col + 40], [1, col + 41]]} for col in range(2, 42)],
}


def qturn(*words, text=""):
    command = [Path(sys.executable).with_name("qturn"), *words]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


def lines(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize(
    ("kind", "options", "flags"),
    [
        ("roll", {"with_": ["fragile", "switches"], "min_length": 9}, "--with fragile,switches --min-length 9"),
        ("roll", {"box": (1, 2, 3), "distinct": True, "start": 2}, "--box 1x2x3 --distinct --start 2"),
        ("plumber", {"difficulty": "medium", "unique": True}, "--difficulty medium --unique"),
        ("net", {"grid": "hexagonal", "wrap": True}, "--grid hexagonal --wrap"),
    ],
)
def test_results_are_the_command_lines(kind, options, flags):
    levels = qt.generate(kind, size=(9, 7), seed=np.int64(3), count=4, **options)
    printed = qturn("generate", kind, "--size", "9x7", "--seed", "3", "--count", "4", *flags.split())
    assert levels == lines(printed)
    assert (
        qt.solve_many(levels)
        == [qt.solve(level) for level in levels]
        == lines(qturn("solve", "--json", text=printed.stdout))
    )
    reports = lines(qturn("analyze", "--json", text=printed.stdout))
    assert [{"file": "<stdin>", "line": n, **report} for n, report in enumerate(qt.analyze_many(levels), 1)] == reports
    assert qt.convert(levels, "toml") == qturn("convert", "--to", "toml", text=printed.stdout).stdout
    assert qt.render(levels[0]) == qturn("render", "--level", "1", text=printed.stdout).stdout


def test_any_answer_gets_a_verdict():
    answers = ["RR", "RLRR", "R", "", None, "no idea", "RR\0"]
    scores = qt.check_many([STROLL] * len(answers), answers)
    assert [score["score"] for score in scores] == [1, 0.5, 0, 0, 0, 0, 0]
    assert [score["verdict"] for score in scores[:4]] == ["right", "longer", "wrong", "unreadable"]
    assert qt.check("4 1\n2113", "So <answer>RLRR</answer>", extract=True, any_length=True) == {
        "verdict": "right",
        "score": 1,
        "answer": "RLRR",
    }
    assert qt.check(ENDLESS, "impossible", time_limit=0.01)["score"] is None


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: qt.solve("3 2\n211\n1?3\n"), "3:2: expected a digit from 0 to 3, found '?'"),
        (lambda: qt.solve({"kind": "roll", "rows": ["S##"]}), "the board has no goal"),
        (lambda: qt.solve(7), "expected a puzzle"),
        (lambda: qt.solve(b"4 1 2113"), "found bytes"),
        (lambda: qt.solve("2x1:14\n2x1:14"), "there are 2 puzzles"),
        (lambda: qt.solve(STROLL, timelimit=1), "no option `timelimit`"),
        (lambda: qt.solve(STROLL, time_limit=-1), "`time_limit`: expected a number of seconds"),
        (lambda: qt.solve_many([STROLL, "?"]), "puzzle 2: "),
        (lambda: qt.check_many([STROLL], []), "one answer for each"),
        (lambda: qt.generate("net", (5, 5), trap=True), "--trap is only for plumber puzzles"),
        (lambda: qt.generate("roll", (5,)), "`size`: expected a width and a height"),
        (lambda: qt.generate("net", (2, 2), count=9, distinct=True), "found only 1 distinct 2x2 net"),
        (lambda: qt.convert(STROLL, "tatham"), "cannot hold a roll puzzle"),
        (lambda: qt.render(STROLL, cell=0), "`cell`"),
    ],
)
def test_bad_input_is_a_value_error(call, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        call()


def test_a_level_draws_itself_and_keeps_its_meta():
    [level] = qt.generate("net", "4x3")
    assert level._repr_svg_().startswith("<svg") and qt.render([level, STROLL])._repr_svg_().count("<g><title>") == 2
    assert qt.render(level, "png").startswith(b"\x89PNG") and qt.render(level, "gif", solution=True).startswith(b"GIF")
    assert "day = 2026-02-03" in qt.convert({**STROLL, "meta": {"day": datetime.date(2026, 2, 3)}}, "toml")


@pytest.mark.parametrize(
    "search", [lambda: qt.solve(ENDLESS, time_limit=0), lambda: qt.solve_many([ENDLESS] * 9, time_limit=0)]
)
def test_a_search_lets_other_threads_run_and_stops_on_ctrl_c(search):
    # A shell starts a background job with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_all_cores_work_after_a_fork():
    expected = qt.solve_many([STROLL] * 9)
    if not (child := os.fork()):
        signal.alarm(60)
        os._exit(qt.solve_many([STROLL] * 9) != expected)
    assert os.waitpid(child, 0)[1] == 0


def test_the_command_has_the_exit_statuses():
    assert [
        qturn(*words, text="4 1\n2113").returncode for words in (["solve"], ["analyze", "--par", "3"], ["dance"])
    ] == [0, 1, 2]


@pytest.mark.parametrize("page", ["python.md", "guides/researcher.md", "guides/programmer.md"])
def test_the_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    assert blocks
    exec("\n".join(blocks), {"ask_your_model": lambda _: "<answer>RRD</answer>"})  # noqa: S102


def test_refine_lengthens_a_level_and_leaves_what_is_kept():
    room = {"kind": "roll", "rows": ["S######", "#######", "#######", "######G"]}
    [longer] = qt.refine(room, longest=True, changes=3, keep=["1,2:1,3"], seed=1)
    assert qt.solve(longer)["length"] > qt.solve(room)["length"]
    assert longer["rows"][0].startswith("S##") and 1 <= "".join(longer["rows"]).count(".") <= 3


def test_what_if_is_given_only_when_asked_for():
    lane = {"kind": "roll", "rows": ["S###.#G"]}
    assert not qt.analyze(lane).get("what_if")
    assert qt.analyze(lane, what_if=True)["what_if"] == [{"at": [1, 5], "length": 4}]
