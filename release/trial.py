"""Each file of a release, installed in an empty folder and used with no Rust on the PATH."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import licences
from tools import EXE, IS_WINDOWS, ROOT, run

ROLLS = "JJLJLJJ"
PIPES = "(1,1) (1,2) (2,2) (3,2) (3,3) (3,4) (4,4) (5,4)"
LEVEL = json.dumps({"kind": "roll", "rows": ["S##G"]})
EXAMPLES = ROOT / "examples"


def without_rust() -> dict[str, str]:
    folders = [folder for folder in os.get_exec_path() if not Path(folder, f"cargo{EXE}").exists()]
    return {**os.environ, "PATH": os.pathsep.join(folders)}


def use(home: Path, program: Path | str, *words: str | Path) -> str:
    # Node may share a folder with Rust.
    found = program if isinstance(program, Path) else Path(shutil.which(program) or program)
    return run(found, *words, cwd=home, env=without_rust()).strip()


def expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise SystemExit(f"error: {what} is {got!r}, not {wanted!r}")


def holds(path: Path, *texts: str) -> None:
    whole = path.read_text("utf-8")
    expect(f"what {path.name} lacks", [text for text in texts if text not in whole], [])


def has_licences(folder: Path, *more: str) -> None:
    holds(folder / "LICENSE-MIT", "Permission is hereby granted")
    holds(folder / "LICENSE-APACHE", "Apache License")
    holds(folder / licences.FILE, "\nserde ", "\nlzma1 ", *more)


def publishes(home: Path, *command: Path | str) -> None:
    shutil.copy(EXAMPLES / "drawbridge.toml", home)
    use(home, *command, "publish", "drawbridge.toml", "-o", "game.html")
    holds(home / "game.html", "Drawbridge", '<script id="engine"')


def serves_the_studio(home: Path, qturn: Path) -> None:
    command: list[str | Path] = [qturn, "studio", "--port", "0", "--no-open"]
    with subprocess.Popen(command, cwd=home, env=without_rust(), stdout=subprocess.PIPE, text=True) as studio:
        try:
            address = next(studio.stdout or iter([""])).strip()
            fetch = build_opener(ProxyHandler({})).open
            page = fetch(address, timeout=60).read().decode()
            scripts = re.findall(r'<script[^>]* src="(.*?)"', page)
            expect("the studio's script", {fetch(address + name, timeout=60).status for name in scripts}, {200})
            formats = json.load(fetch(f"{address}engine", b'{"ask": "formats"}', timeout=60))
            expect("the studio's first format", formats[0], "s33")
        finally:
            studio.kill()


def archive(path: Path, version: str, home: Path) -> None:
    shutil.unpack_archive(path, home)
    [folder] = home.iterdir()
    qturn, s33 = folder / f"qturn{EXE}", folder / f"s33{EXE}"
    for program in qturn, s33:
        expect("the version", use(folder, program, "--version"), f"{program.stem} {version}")
    use(folder, s33, "examples/s33.txt", "answer.txt")
    expect("the answer to S.33", (folder / "answer.txt").read_bytes(), f"{ROLLS}\n".encode())
    expect("the plumber's path", use(folder, qturn, "solve", "examples/plumber.txt"), PIPES)
    serves_the_studio(folder, qturn)
    publishes(folder, qturn)
    holds(folder / "qturn.1", "QTURN SOLVE")
    holds(folder / "completions/_qturn", "--time-limit")
    has_licences(folder, "\nclap ", "Bitstream")


def wheel(path: Path, version: str, home: Path) -> None:
    use(home, Path(sys.executable), "-m", "venv", "venv")
    programs = home / "venv" / ("Scripts" if IS_WINDOWS else "bin")
    python, qturn = programs / f"python{EXE}", programs / f"qturn{EXE}"
    use(home, python, "-m", "pip", "install", "--quiet", "--no-index", "--disable-pip-version-check", path)
    solve = f"import quarterturn; print(quarterturn.solve({LEVEL})['moves'])"
    expect("Python's answer", use(home, python, "-c", solve), "RR")
    expect("the version", use(home, qturn, "--version"), f"qturn {version}")
    expect("the answer to S.33", use(home, qturn, "solve", EXAMPLES / "s33.txt"), ROLLS)
    expect("the plumber's path", use(home, qturn, "solve", EXAMPLES / "plumber.txt"), PIPES)
    publishes(home, qturn)
    [about] = home.rglob(f"quarterturn-{version}.dist-info")
    has_licences(about / "licenses", "\npyo3 ", "Bitstream")


def npm(path: Path, version: str, home: Path) -> None:
    (home / "package.json").write_text("{}")
    shutil.copy(path, home)
    use(home, "npm", "install", "--offline", "--no-audit", "--no-fund", f"./{path.name}")
    (home / "user.mjs").write_text(f'import {{ solve }} from "quarterturn"; console.log((await solve({LEVEL})).moves);')
    expect("JavaScript's answer", use(home, "node", "user.mjs"), "RR")
    publishes(home, "npx", "--offline", "quarterturn")
    installed = home / "node_modules/quarterturn"
    expect("the version", json.loads((installed / "package.json").read_bytes())["version"], version)
    has_licences(installed)


def site(path: Path, _version: str, home: Path) -> None:
    """Only that it is whole. `.ci/studio --full` uses it in browsers."""
    shutil.unpack_archive(path, home)
    named = re.findall(r'(?:src|href)="([\w/.-]+\.\w+)"', (home / "index.html").read_text("utf-8"))
    wanted = ["main.js", "engine.wasm", "game.html", "offline.js", *named]
    expect("what the site lacks", [name for name in wanted if not (home / name).is_file()], [])
    holds(home / "offline.js", *(name for name in named if name.startswith("style/")))
    has_licences(home)
