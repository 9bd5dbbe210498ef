// The npm package, installed from its tarball into an empty folder, beside the command line.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const [QTURN, CASES] = [resolve(process.env.QTURN ?? "../target/debug/qturn"), "../../shared/cases"];
const cwd = mkdtempSync(join(tmpdir(), "quarterturn-package-"));
after(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
writeFileSync(join(cwd, "user.js"), 'export * from "quarterturn";');
execFileSync(
  "npm",
  ["install", "--offline", "--no-audit", "--no-fund", resolve("../target/web/quarterturn.tgz")],
  { cwd },
);
const qt = await import(pathToFileURL(join(cwd, "user.js")));

const run = (program, words, input) =>
  spawnSync(program, words, { input, cwd, encoding: "utf8", maxBuffer: 1 << 28 });
const printed = (words, input) =>
  run(QTURN, words, input)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("it gives the command line's answers on the shared cases", { skip: !existsSync(CASES) }, async () => {
  const files = readdirSync(CASES, { recursive: true }).filter((name) => /(?<!hard)\.jsonl$/.test(name));
  const cases = files.flatMap((name) =>
    readFileSync(join(CASES, name), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  const plain = cases.filter(({ input, options, saved_as: bytes }) => input && !options && !bytes);
  assert(plain.length > 100);
  for (const { name, input, format, expect } of plain) {
    const command = "unique" in expect ? "analyze" : "solve";
    const { stdout, stderr, status } = run(
      QTURN,
      [command, "--json", "--format", format, "--level", "1"],
      input,
    );
    const answer = await qt[command](input, { format, level: 1 }).catch((error) => error);
    if (status === 2) assert.equal(stderr.trim().replace(/^error: <stdin>: ?/, ""), answer.message, name);
    else assert.deepEqual({ ...JSON.parse(stdout), file: 0, line: 0 }, { ...answer, file: 0, line: 0 }, name);
  }
});

test("its vector instructions give the same routes on large boards", async () => {
  for (const words of [
    ["boards.py", "roll-holes25", "300"],
    ["levels.py", "cubes", "1"],
    ["levels.py", "many", "1"],
  ]) {
    const text = run("python3", [resolve("../bench/baselines", words[0]), ...words.slice(1)]).stdout;
    assert.deepEqual([await qt.solve(text)], printed(["solve", "--json"], text));
  }
});

test("a seed gives the same puzzles, and they get the same analysis", async () => {
  for (const [kind, options, flags] of [
    [
      "roll",
      { with: ["fragile", "switches", "splits"], minLength: 12 },
      "--with fragile,switches,splits --min-length 12",
    ],
    ["roll", { with: ["soft", "traps"], difficulty: "medium" }, "--with soft,traps --difficulty medium"],
    ["roll", { box: [1, 2, 3], distinct: true }, "--box 1x2x3 --distinct"],
    ["plumber", { trap: true, unique: true }, "--trap --unique"],
    ["plumber", { campaign: true }, "--campaign"],
    ["net", { grid: "hexagonal", difficulty: "expert" }, "--grid hexagonal --difficulty expert"],
    ["net", { wrap: true, barriers: 9 }, "--wrap --barriers 9"],
  ]) {
    const levels = await qt.generate(kind, { size: [10, 7], seed: 5, count: 3, ...options });
    const own = printed([
      "generate",
      kind,
      ...`--size 10x7 --seed 5 --count 3 --to json ${flags}`.split(" "),
    ]);
    assert.deepEqual(
      levels,
      options.campaign ? own[0].levels.map((level) => ({ version: 1, ...level })) : own,
      flags,
    );
    assert.deepEqual(
      { file: "<stdin>", line: 1, ...(await qt.analyze(levels[2])) },
      printed(["analyze", "--json"], JSON.stringify(levels[2]))[0],
    );
  }
});

test("neither bad input, an abort, nor a crash of the engine leaves it dead", async () => {
  await assert.rejects(qt.solve("3 2\n211\n1?3"), /3:2: expected a digit from 0 to 3/);
  await assert.rejects(qt.generate("net", { size: [5, 5], trap: true }), /--trap is only for plumber/);
  await assert.rejects(
    qt.generate("roll", { size: "15x10", switches: 6, minLength: 9000, signal: AbortSignal.timeout(50) }),
    { name: "TimeoutError" },
  );
  // No 32-bit memory holds this board.
  await assert.rejects(qt.generate("roll", { size: [9000, 9000], memoryLimit: 0 }), /the engine failed/);
  assert.deepEqual(await qt.check("4 1\n2113", "<answer>RR</answer>", { extract: true }), {
    verdict: "right",
    score: 1,
    answer: "RR",
  });
});

test("npx publishes a pack, and names a level that cannot be won", () => {
  const publish = (row) => {
    writeFileSync(
      join(cwd, "pack.toml"),
      `kind = "pack"\n[[levels]]\nkind = "roll"\nname = "Gap"\nrows = ["${row}"]`,
    );
    return run("npx", ["--offline", "quarterturn", "publish", "pack.toml", "-o", "game.html"]);
  };
  const refused = publish("S#G");
  assert(
    refused.status === 2 &&
      refused.stderr.includes("“Gap” cannot be won") &&
      !existsSync(join(cwd, "game.html")),
    refused.stderr,
  );
  assert.equal(publish("S##G").status, 0);
  assert.match(readFileSync(join(cwd, "game.html"), "utf8"), /^<!doctype html>/);
});

test("its types check a program, and a bundler finds its browser build", () => {
  const program = `import { generate, solve } from "quarterturn";
    const [level] = await generate("roll", { size: [8, 6], minLength: 5, with: ["fragile"] });
    export const moves: string | undefined = (await solve(level, { time_limit: 1 })).moves;
    // @ts-expect-error
    await solve(level, { timeLimt: 1 });`;
  writeFileSync(join(cwd, "program.ts"), program);
  const checked = run(
    resolve("node_modules/.bin/tsc"),
    "--strict --noEmit --module nodenext --target es2022 program.ts".split(" "),
  );
  assert.equal(checked.status, 0, checked.stdout);
  const [bundle] = buildSync({
    entryPoints: [join(cwd, "program.ts")],
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  assert.match(bundle.text, /new URL\("\.\/engine\.wasm", import\.meta\.url\)/);
});
