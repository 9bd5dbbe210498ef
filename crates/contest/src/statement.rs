//! A problem's statement, from its messages to LaTeX.

use quarterturn::format::Format;
use quarterturn::grid::Size;
use quarterturn::{Language, message};

use crate::groups::Group;
use crate::problem::Problem;
use crate::template::{source, unix};

pub(crate) fn name(format: Format, language: &Language) -> String {
    language.text(&format!("{format}-name"))
}

/// `subtasks` is empty for a problem that has none.
pub(crate) fn statement(problem: &Problem, subtasks: &[Group], language: &Language) -> String {
    let Problem { format, limit, most_cells, .. } = *problem;
    let part = |part: &str, Size { width, height }: Size| {
        let (id, columns) = (format!("{format}-{part}"), most_cells / height);
        latex(&message!(language, id, width = width, height = height, cells = most_cells, columns = columns))
    };
    let section = |id| format!("\\section*{{{}}}", latex(&language.text(id)));
    let width = if problem.sample.width > 5 { 0.55 } else { 0.35 };
    let mut parts = Vec::from_iter((language.code() == "zh").then(|| unix(source!("shared/chinese.tex"))));
    parts.extend([
        format!("\\problemname{{{}}}", part("name", limit)),
        part("story", limit),
        format!(
            "\\begin{{figure}}[h]\n\\centering\n\\includegraphics[width={width}\\textwidth]{{sample}}\n\n\
             {{\\small {}}}\n\\end{{figure}}",
            part("picture", limit)
        ),
        section("statement-input"),
        part("input", limit),
        section("statement-output"),
        part("output", limit),
    ]);
    if let Some((last, smaller)) = subtasks.split_last() {
        let bounds = smaller.iter().map(|group| (group, part("bounds", group.limit)));
        let bounds = bounds.chain([(last, latex(&language.text("statement-no-bounds")))]);
        let rows = bounds
            .zip(1..)
            .map(|((group, bounds), number)| format!("{number} & {} & {bounds} \\\\\n", group.points));
        let head = ["group", "points", "bounds"].map(|id| latex(&language.text(&format!("statement-{id}"))));
        parts.extend([
            section("statement-scoring"),
            latex(&language.text("statement-subtasks")),
            format!(
                "\\medskip\n\\begin{{tabular}}{{ccl}}\n{} \\\\\n\\hline\n{}\\end{{tabular}}",
                head.join(" & "),
                String::from_iter(rows)
            ),
        ]);
    }
    if language.code() != "en" {
        parts
            .push(format!("\\medskip\n{{\\footnotesize {}}}", latex(&language.text("statement-translator"))));
    }
    parts.join("\n\n") + "\n"
}

/// A message may have `code`, *stress* and $formulas$. All else is text.
fn latex(message: &str) -> String {
    let (mut text, mut open) = (String::new(), None);
    for symbol in message.chars() {
        match (symbol, open) {
            ('`' | '*' | '$', None) => {
                text += ["\\texttt{", "\\textbf{", "$"]["`*$".find(symbol).unwrap_or_default()];
                open = Some(symbol);
            }
            _ if open == Some(symbol) => {
                text.push(if symbol == '$' { '$' } else { '}' });
                open = None;
            }
            ('≤', Some('$')) => text += "\\le ",
            ('×', Some('$')) => text += "\\times ",
            ('#' | '%' | '&' | '_' | '{' | '}' | '$', _) => text.extend(['\\', symbol]),
            ('\\', _) => text += "\\textbackslash{}",
            ('^' | '~', _) => text.extend(['\\', symbol, '{', '}']),
            _ => text.push(symbol),
        }
    }
    text.extend(open.map(|mark| if mark == '$' { '$' } else { '}' }));
    text.replace("  ", " ")
}
