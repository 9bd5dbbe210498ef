//! The files of a package.

use std::fmt::Write;

use quarterturn::draw::{self, Style};
use quarterturn::format::{Brackets, WriteError};
use rand::{RngExt, SeedableRng};

use super::problem::{Grading, Mistake, Problem, Random, Verdict, source};
use super::selection::{Test, Tests, input};
use crate::error::Error;

/// For DOMjudge. Kattis works one out from the accepted solutions.
const TIME_LIMIT_SECONDS: u32 = 5;

/// A whole problem. Each file comes with its path in the package.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Package {
    /// All but the pictures.
    pub files: Vec<(String, Vec<u8>)>,
    /// As SVG, for the host to write as PNG.
    pub pictures: Vec<(String, String)>,
    /// How many wrong programs its tests catch.
    pub wrong_programs: usize,
}

impl Package {
    pub(crate) fn new(problem: &Problem, seed: u64, tests: &Tests) -> Result<Self, Error> {
        let mut pictures = Vec::new();
        if let Some(case) = tests.samples.first().and_then(|test| test.cases.first()) {
            let picture = draw::picture(&case.entry.puzzle, case.solution(), &Style::default())?;
            pictures.push(("problem_statement/sample.png".into(), picture.svg));
        }
        Ok(Self { files: files(problem, seed, tests)?, pictures, wrong_programs: problem.mistakes.len() })
    }
}

fn files(problem: &Problem, seed: u64, tests: &Tests) -> Result<Vec<(String, Vec<u8>)>, WriteError> {
    let mut files =
        Vec::from_iter(sources(problem, seed, tests).into_iter().map(|(path, text)| (path, text.into())));
    let samples = tests.samples.iter().zip(1..).map(|(test, number)| (format!("data/sample/{number}"), test));
    let secret = tests.secret.iter().zip(1..).map(|(test @ Test { group, name, .. }, number)| {
        (format!("data/secret/{}-{}/{number:03}-{name}", *group as u8 + 1, group.name()), test)
    });
    for (path, test) in samples.chain(secret) {
        let mut answer = Vec::new();
        test.cases
            .iter()
            .try_for_each(|case| case.answer.write(&mut answer, &case.entry, Brackets::default()))?;
        files.push((format!("{path}.in"), input(problem, &test.cases)?));
        files.push((format!("{path}.ans"), answer));
        files.push((format!("{path}.desc"), format!("{}\n", test.purpose).into()));
    }
    Ok(files)
}

fn sources(problem: &Problem, seed: u64, tests: &Tests) -> Vec<(String, String)> {
    let framed = |frame: &str, rules: &str| frame.replace("// RULES\n", rules);
    let (own, shared) = match problem.grading {
        Grading::Replayed(own) => (own, source!("shared/costs.cpp")),
        Grading::Compared(own) => (own, source!("shared/words.cpp")),
    };
    let grading = [source!("shared/verdict.cpp"), own, shared].join("\n");
    let mut sources = vec![
        ("problem.yaml", settings(problem, seed, tests)),
        ("domjudge-problem.ini", format!("timelimit = {TIME_LIMIT_SECONDS}\n")),
        ("problem_statement/problem.en.tex", problem.statement.into()),
        ("input_validators/validator.cpp", framed(source!("shared/kattis_validator.cpp"), problem.validity)),
        ("polygon_validator.cpp", framed(source!("shared/polygon_validator.cpp"), problem.validity)),
        ("polygon_checker.cpp", framed(source!("shared/polygon_checker.cpp"), &grading)),
        ("submissions/accepted/solution.cpp", problem.solutions[0].into()),
        ("submissions/accepted/solution.py", format!("#!/usr/bin/env python3\n{}", problem.solutions[1])),
    ];
    if let Grading::Replayed(_) = problem.grading {
        // DOMjudge builds an output validator from a folder.
        let checker = framed(source!("shared/kattis_checker.cpp"), &grading);
        sources.push(("output_validators/checker/checker.cpp", checker));
    }
    let wrong = problem.mistakes.iter().map(|mistake| wrong_program(problem, mistake));
    sources.into_iter().map(|(path, text)| (path.to_owned(), text)).chain(wrong).collect()
}

fn settings(
    Problem { format, origin, statement, grading, .. }: &Problem,
    seed: u64,
    tests: &Tests,
) -> String {
    let name = statement.split(['{', '}']).nth(1).unwrap_or_default();
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(1 + *format as u64);
    let [a, b, c, d, e] = [32, 16, 12, 12, 48].map(|bits| random.random::<u64>() >> (64 - bits));
    let ([unsolvable, boards], count) = (tests.tally(), tests.secret.len());
    let mut text = format!(
        "# Made by `qturn contest {format} --seed {seed} --tests {count}`. Of its {boards} boards, {unsolvable} have no solution.\n\
         name: {name}\n\
         uuid: {a:08x}-{b:04x}-4{c:03x}-8{d:03x}-{e:012x}\n\
         source: Quarterturn, after {origin}\n\
         # The statement and the programs are under Quarterturn's licence: MIT or Apache-2.0.\n\
         license: permission\n\
         rights_owner: Quarterturn\n"
    );
    if let Grading::Replayed(_) = grading {
        let _ = writeln!(text, "validation: custom");
    }
    text
}

fn wrong_program(
    problem: &Problem,
    Mistake { name, fault, verdict, base, changes, .. }: &Mistake,
) -> (String, String) {
    let (text, extension) = base.unwrap_or((problem.solutions[0], "cpp"));
    let text = changes.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    let folder = match verdict {
        Verdict::WrongAnswer => "wrong_answer",
        Verdict::RunTimeError => "run_time_error",
        Verdict::TimeLimitExceeded => "time_limit_exceeded",
    };
    let comment = if extension == "py" { "#!/usr/bin/env python3\n#" } else { "//" };
    let path = format!("submissions/{folder}/{}.{extension}", name.replace('-', "_"));
    (path, format!("{comment} WRONG: this program {fault}.\n{text}"))
}
