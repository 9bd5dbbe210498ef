//! Holding a file of messages to the English ones, so that a slip is found when it is read and not on a printed page.

use std::collections::{HashMap, HashSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

const MOST_BYTES: usize = 1 << 20;
/// The parser recurses.
const DEEPEST: usize = 32;

pub(super) fn vet(source: &str, english: &str) -> Result<(), String> {
    if source.len() > MOST_BYTES {
        return Err(format!("a file of messages may have {MOST_BYTES} bytes"));
    }
    let line_at = |at: usize| 1 + source.bytes().take(at).filter(|&byte| byte == b'\n').count();
    source.bytes().enumerate().try_fold(0, |depth: usize, (at, byte)| match byte {
        b'{' | b'(' if depth == DEEPEST => Err(format!("line {}: too many open brackets", line_at(at))),
        b'{' | b'(' => Ok(depth + 1),
        b'}' | b')' => Ok(depth.saturating_sub(1)),
        _ => Ok(depth),
    })?;
    let resource = parse(source).map_err(|(_, errors)| {
        String::from_iter(errors.first().map(|error| format!("line {}: {error}", line_at(error.pos.start))))
    })?;

    let mut known = HashMap::new();
    for entry in parse(english).unwrap_or_else(|(read, _)| read).body {
        if let Entry::Message(message) = entry {
            known.insert(message.id.name, message.value.as_ref().and_then(variables).unwrap_or_default());
        }
    }
    let mut seen = HashSet::new();
    for entry in resource.body {
        let message = match entry {
            Entry::Message(message) => message,
            Entry::Term(term) => return Err(format!("-{} is a term; write it out in full", term.id.name)),
            _ => continue,
        };
        let id = message.id.name;
        let given = known.get(id).ok_or_else(|| format!("there is no message called {id}"))?;
        let pattern = message.value.filter(|_| message.attributes.is_empty());
        let used = pattern.as_ref().and_then(variables);
        let used =
            used.ok_or_else(|| format!("{id} may hold only text, variables and choices by a variable"))?;
        if let Some(stray) = used.iter().find(|name| !given.contains(name)) {
            return Err(format!("{id} has no variable ${stray}"));
        }
        if !seen.insert(id) {
            return Err(format!("{id} is given twice"));
        }
    }
    Ok(())
}

/// Those that a pattern uses. `None` if it needs anything else.
fn variables<'a>(pattern: &Pattern<&'a str>) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
            Expression::Inline(InlineExpression::VariableReference { id }) => names.push(id.name),
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                names.push(id.name);
                for variant in variants {
                    names.extend(variables(&variant.value)?);
                }
            }
            _ => return None,
        }
    }
    Some(names)
}
