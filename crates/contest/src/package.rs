//! The files of a package.

use std::fmt::Write;
use std::time::Duration;

use quarterturn::Language;
use quarterturn::draw::{self, Style};
use quarterturn::grid::Size;
use rand::{RngExt, SeedableRng};

use crate::error::Error;
use crate::grading::{self, Program};
use crate::groups::Group;
use crate::preset::Preset;
use crate::problem::{Grading, Mistake, Problem, Random, Verdict, answer, input};
use crate::selection::{Test, Tests, select};
use crate::statement;
use crate::template::{patched, source, unix};

/// What a setter chooses. The same choices give the same package on every machine.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setting {
    /// Picks the tests.
    pub seed: u64,
    /// How many secret tests: by default 40, or 60 with subtasks.
    pub tests: Option<usize>,
    /// The limit on a board, in place of the problem's own.
    pub size: Option<Size>,
    /// Whether each group of tests earns points.
    pub has_subtasks: bool,
    /// Of the statement.
    pub language: Language,
}

impl Setting {
    pub(crate) fn count(&self) -> usize {
        self.tests.unwrap_or(if self.has_subtasks { 60 } else { 40 })
    }
}

/// A whole problem.
pub struct Package {
    problem: Problem,
    setting: Setting,
    tests: Tests,
}

/// What came of looking for a test that a program fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Catch {
    /// The package had one.
    Already,
    /// It has one now.
    Added,
    /// The program passed every test, and so many other boards.
    Escaped(usize),
}

impl Package {
    /// Chooses the tests.
    pub fn new(preset: Preset, setting: Setting) -> Result<Self, Error> {
        let problem = preset.problem(setting.size)?;
        Ok(Self { tests: select(&problem, &setting)?, problem, setting })
    }

    /// How many secret tests it has.
    pub fn tests(&self) -> usize {
        self.tests.secret.len()
    }

    /// How many wrong programs it has, and how many more it would have with more tests.
    pub fn wrong_programs(&self) -> [usize; 2] {
        [self.tests.caught.len(), self.tests.crowded_out]
    }

    /// For each run of a program.
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.problem.seconds as u64)
    }

    /// Adds a test that the program fails, unless there is one. The search for it ends after `patience`.
    pub fn catch(&mut self, program: &mut dyn Program, patience: Duration) -> Result<Catch, Error> {
        for test in &self.tests.secret {
            if grading::fails(program, &test.cases)? {
                return Ok(Catch::Already);
            }
        }
        let cases = match grading::hunt(&self.problem, self.setting.seed, program, patience)? {
            Ok(cases) => cases,
            Err(tried) => return Ok(Catch::Escaped(tried)),
        };
        let (group, purpose) =
            (Group::of(&cases, &self.tests.groups), "Catches a program that the setter gave.");
        self.tests.secret.push(Test { name: "against".into(), purpose: purpose.into(), cases, group });
        self.tests.secret.sort_by_key(|test| test.group);
        Ok(Catch::Added)
    }

    /// The statement's picture, as SVG, and the path at which the host must write it as PNG.
    pub fn picture(&self) -> Result<(String, String), Error> {
        let case = &self.tests.samples[0].cases[0];
        let picture = draw::picture(&case.entry.puzzle, case.solution(), &Style::default())?;
        Ok(("problem_statement/sample.png".into(), picture.svg))
    }

    /// All but the picture, each with its path in the package.
    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let Self { problem, setting, tests } = self;
        let statement = statement::statement(problem, self.subtasks(), &setting.language);
        let mut files = vec![
            ("problem.yaml".into(), self.settings()),
            ("domjudge-problem.ini".into(), format!("timelimit = {}\n", problem.seconds)),
            (format!("problem_statement/problem.{}.tex", setting.language.code()), statement),
        ];
        files.extend(self.programs()?.into_iter().map(|(path, text)| (path.to_owned(), text)));
        for &index in &tests.caught {
            files.push(self.wrong_program(&problem.mistakes[index])?);
        }
        files.extend(self.scoring());
        let samples =
            tests.samples.iter().zip(1..).map(|(test, number)| (format!("data/sample/{number}"), test));
        let secret = tests.secret.iter().zip(1..);
        let secret = secret
            .map(|(test, number)| (format!("{}/{number:03}-{}", self.folder(test.group), test.name), test));
        for (path, test) in samples.chain(secret) {
            files.push((format!("{path}.in"), input(&test.cases)?));
            files.push((format!("{path}.ans"), answer(&test.cases)?));
            files.push((format!("{path}.desc"), format!("{}\n", test.purpose)));
        }
        Ok(files.into_iter().map(|(path, text)| (path, text.into())).collect())
    }

    fn subtasks(&self) -> &[Group] {
        if self.setting.has_subtasks { &self.tests.groups } else { &[] }
    }

    fn folder(&self, group: usize) -> String {
        format!("data/secret/{}-{}", group + 1, self.tests.groups[group].name)
    }

    fn programs(&self) -> Result<Vec<(&'static str, String)>, Error> {
        const RULES: &str = "// RULES\n";
        let Problem { limit: Size { width, height }, most_cells, validity, grading, solutions, .. } =
            &self.problem;
        let mut limits = format!("int maxWidth = {width}, maxHeight = {height};\n");
        if validity.contains("MAX_CELLS") {
            let _ = writeln!(limits, "const int MAX_CELLS = {most_cells};");
        }
        let validity = &format!("{limits}\n{validity}");
        let groups = &String::from_iter(self.subtasks().iter().zip(1..).map(|(group, number)| {
            let Size { width, height } = group.limit;
            format!("    if (validator.group() == \"{number}\") maxWidth = {width}, maxHeight = {height};\n")
        }));
        let (own, shared) = match *grading {
            Grading::Replayed(own) => (own, source!("shared/costs.cpp")),
            Grading::Compared(own) => (own, source!("shared/words.cpp")),
        };
        let rules = &[source!("shared/verdict.cpp"), own, shared].join("\n");
        let polygon = patched(
            source!("shared/polygon_validator.cpp"),
            &[(RULES, validity), ("    // GROUPS\n", groups)],
        );
        let mut programs = vec![
            (
                "input_validators/validator.cpp",
                patched(source!("shared/kattis_validator.cpp"), &[(RULES, validity)])?,
            ),
            ("polygon_validator.cpp", polygon?),
            ("polygon_checker.cpp", patched(source!("shared/polygon_checker.cpp"), &[(RULES, rules)])?),
            ("submissions/accepted/solution.cpp", unix(solutions[0])),
            ("submissions/accepted/solution.py", format!("#!/usr/bin/env python3\n{}", unix(solutions[1]))),
        ];
        if let Grading::Replayed(_) = grading {
            // DOMjudge builds an output validator from a folder.
            let checker = patched(source!("shared/kattis_checker.cpp"), &[(RULES, rules)])?;
            programs.push(("output_validators/checker/checker.cpp", checker));
        }
        Ok(programs)
    }

    fn settings(&self) -> String {
        let (Problem { format, origin, grading, .. }, setting) = (&self.problem, &self.setting);
        let mut options = format!("--seed {} --tests {}", setting.seed, setting.count());
        options.extend(setting.size.map(|size| format!(" --size {}x{}", size.width, size.height)));
        options.extend(setting.has_subtasks.then_some(" --subtasks"));
        let mut random = Random::seed_from_u64(setting.seed);
        random.set_stream(1 + *format as u64 + 256 * setting.size.map_or(0, |size| size.cells() as u64));
        let [a, b, c, d, e] = [32, 16, 12, 12, 48].map(|bits| random.random::<u64>() >> (64 - bits));
        let [unsolvable, boards] = self.tests.tally();
        let name = statement::name(*format, &setting.language).replace('\'', "''").replace('\n', " ");
        let mut text = format!(
            "# Made by `qturn contest {format} {options}`. Of its {boards} boards, {unsolvable} have no solution.\n\
             name: '{name}'\n\
             uuid: {a:08x}-{b:04x}-4{c:03x}-8{d:03x}-{e:012x}\n\
             source: Quarterturn, after {origin}\n\
             # The statement and the programs are under Quarterturn's licence: MIT or Apache-2.0.\n\
             license: permission\n\
             rights_owner: Quarterturn\n"
        );
        text.extend(matches!(grading, Grading::Replayed(_)).then_some("validation: custom\n"));
        text.extend(
            setting.has_subtasks.then_some("type: scoring\ngrading:\n  show_test_data_groups: true\n"),
        );
        text
    }

    /// A group earns its points if all of its tests pass.
    fn scoring(&self) -> Vec<(String, String)> {
        let groups = self.subtasks().iter().enumerate().map(|(index, &Group { limit, points, .. })| {
            let settings = format!(
                "on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n\
                 input_validator_flags: max_width={} max_height={}\n",
                limit.width, limit.height
            );
            (self.folder(index), settings)
        });
        let above = [
            ("data", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n"),
            ("data/sample", "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: first_error\n"),
            (
                "data/secret",
                "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n",
            ),
        ];
        let above = above
            .into_iter()
            .filter(|_| self.setting.has_subtasks)
            .map(|(folder, text)| (folder.into(), text.into()));
        above.chain(groups).map(|(folder, text)| (folder + "/testdata.yaml", text)).collect()
    }

    fn wrong_program(&self, mistake: &Mistake) -> Result<(String, String), Error> {
        let Mistake { name, fault, verdict, base, changes, .. } = mistake;
        let (template, extension) = base.unwrap_or((self.problem.solutions[0], "cpp"));
        let folder = match verdict {
            _ if mistake.is_of_scale && self.setting.has_subtasks => "partially_accepted",
            Verdict::WrongAnswer => "wrong_answer",
            Verdict::RunTimeError => "run_time_error",
            Verdict::TimeLimitExceeded => "time_limit_exceeded",
        };
        let comment = if extension == "py" { "#!/usr/bin/env python3\n#" } else { "//" };
        let path = format!("submissions/{folder}/{}.{extension}", name.replace('-', "_"));
        Ok((path, format!("{comment} WRONG: this program {fault}.\n{}", patched(template, changes)?)))
    }
}
