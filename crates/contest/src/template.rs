//! Programs that are made from the files in `templates/`.

use crate::error::Error;

macro_rules! source {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $path))
    };
}
pub(crate) use source;

/// A template with each text replaced. Git may have checked it out with CRLF, and a package is the same everywhere.
pub(crate) fn patched(template: &str, changes: &[(&str, impl AsRef<str>)]) -> Result<String, Error> {
    changes.iter().try_fold(unix(template), |text, (old, new)| match text.contains(old) {
        true => Ok(text.replace(old, &unix(new.as_ref()))),
        false => Err(Error::Template((*old).into())),
    })
}

pub(crate) fn unix(text: &str) -> String {
    text.replace("\r\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::patched;

    #[test]
    fn a_patch_applies_whatever_the_line_ends_or_else_is_an_error() {
        for template in ["a\n// RULES\nb\n", "a\r\n// RULES\r\nb\r\n"] {
            assert_eq!(patched(template, &[("// RULES\n", "x\r\n")]).unwrap(), "a\nx\nb\n");
            let error = patched(template, &[("a", "c"), ("// LIMITS\n", "")]).unwrap_err();
            assert!(error.to_string().contains("LIMITS"), "{error}");
        }
    }
}
