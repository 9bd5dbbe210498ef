//! A checker's verdict, as each contest system wants it.

/// What a checker says of an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// Every answer is right.
    Right,
    /// Some answer is not.
    Wrong,
    /// The output is not in the problem's form.
    Unreadable,
    /// The test or the jury's answer is bad, or the checker could not decide.
    JuryAtFault,
}

impl Ruling {
    /// The exit status of a testlib checker.
    pub fn testlib_status(self) -> u8 {
        self as u8
    }

    /// The exit status of a Kattis output validator.
    pub fn kattis_status(self) -> u8 {
        [42, 43, 43, 3][self as usize]
    }

    /// The words that testlib's message begins with.
    pub fn testlib_words(self) -> &'static str {
        ["ok", "wrong answer", "wrong output format", "FAIL"][self as usize]
    }

    /// The report that testlib writes for `-appes`. The text is kept to ASCII, so that it is right in any encoding
    /// that a judge assumes.
    pub fn appes_report(self, text: &str) -> String {
        let outcome = ["accepted", "wrong-answer", "presentation-error", "fail"][self as usize];
        let escaped = |symbol: char| match symbol {
            '\u{fffe}' | '\u{ffff}' | ..' ' if symbol != '\n' => ".".into(),
            '&' | '<' | '>' | '"' | '\n' | '\u{7f}'.. => format!("&#{};", u32::from(symbol)),
            _ => String::from(symbol),
        };
        let text: String = text.chars().map(escaped).collect();
        format!(
            r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">{text}</result>"#
        )
    }
}
