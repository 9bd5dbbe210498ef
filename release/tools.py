"""Running other programs, the same way on every system."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
IS_WINDOWS = os.name == "nt"
EXE = ".exe" if IS_WINDOWS else ""


def run(program: str | Path, *words: str | Path, cwd: Path = ROOT, env: Mapping[str, str] = os.environ) -> str:
    """The output of a command that must succeed."""
    # Windows finds a batch file, such as npm, only by its whole name.
    found = program if isinstance(program, Path) else shutil.which(program, path=env["PATH"])
    if not found:
        raise SystemExit(f"error: {program} is not on the PATH")
    done = subprocess.run([found, *words], cwd=cwd, env=env, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if done.returncode:
        command = " ".join(map(str, [program, *words]))
        raise SystemExit(f"{done.stdout}error: `{command}` ended with {done.returncode}")
    return done.stdout


@cache
def metadata() -> Any:
    return json.loads(run("cargo", "metadata", "--locked", "--format-version", "1"))


@cache
def host() -> str:
    return run("rustc", "--print", "host-tuple").strip()
