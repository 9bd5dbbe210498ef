//! What the marks of bare rows stand for.

use std::str::FromStr;
use std::sync::LazyLock;

use crate::roll::Tile;

const ROLES: [(&str, Tile); 5] = [
    ("void", Tile::Void),
    ("floor", Tile::Floor),
    ("start", Tile::Start),
    ("goal", Tile::Goal),
    ("fragile", Tile::Fragile),
];

/// By role: ours, those of Coursera's Scala course, and those of Codewars.
const KNOWN: [[&str; 5]; 3] =
    [[".", "#", "S", "G", "!"], ["-–", "o", "S", "T", "."], ["0", "1", "B", "X", ""]];

/// The characters that stand for each tile of a roll level in the `rows` format.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::format::Reader;
///
/// let legend = "floor=ab,start=@,goal=*".parse::<quarterturn::format::Legend>()?;
/// let entry = Reader::new("@ab*".as_bytes()).with_legend(legend).next().unwrap()?;
/// assert_eq!(entry.puzzle, "S##G".parse()?);
/// # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Legend([String; 5]);

impl Legend {
    pub(super) fn known() -> &'static [Self; 3] {
        static LEGENDS: LazyLock<[Legend; 3]> =
            LazyLock::new(|| KNOWN.map(|marks| Legend(marks.map(str::to_owned))));
        &LEGENDS
    }

    /// Whether a start and a goal are among these marks.
    pub(super) fn finds_both_ends(&self, marks: &str) -> bool {
        [Tile::Start, Tile::Goal].iter().all(|&end| marks.chars().any(|mark| self.tile(mark) == Some(end)))
    }

    pub(super) fn tile(&self, mark: char) -> Option<Tile> {
        self.0.iter().position(|marks| marks.contains(mark)).map(|role| ROLES[role].1)
    }

    pub(super) fn has(&self, mark: char) -> bool {
        self.tile(mark).is_some()
    }
}

impl FromStr for Legend {
    type Err = String;

    /// Reads `role=marks,role=marks`. A comma that no role follows is a mark.
    fn from_str(mut text: &str) -> Result<Self, String> {
        const EXPECTED: &str = "expected void=, floor=, start=, goal= or fragile=, each with its marks";
        let mut legend = Self(Default::default());
        let is_role_next = |rest: &str| {
            rest.split_once('=').is_some_and(|(word, _)| {
                word.trim_start().len() > 1 && word.trim_start().chars().all(char::is_alphabetic)
            })
        };
        loop {
            let (word, rest) = text.split_once('=').ok_or(EXPECTED)?;
            let role = ROLES.iter().position(|(role, _)| role.eq_ignore_ascii_case(word.trim()));
            let role = role.ok_or_else(|| format!("{word:?} is no role: {EXPECTED}"))?;
            let end = rest.match_indices(',').map(|(at, _)| at).find(|&at| is_role_next(&rest[at + 1..]));
            for mark in rest[..end.unwrap_or(rest.len())].chars() {
                match legend.tile(mark) {
                    None => legend.0[role].push(mark),
                    Some(tile) if tile == ROLES[role].1 => {}
                    Some(tile) => {
                        return Err(format!("{mark:?} stands for both {tile} and {}", ROLES[role].1));
                    }
                }
            }
            let Some(end) = end else { return Ok(legend) };
            text = &rest[end + 1..];
        }
    }
}

impl TryFrom<String> for Legend {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
