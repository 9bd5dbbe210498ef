//! From a level file's keys to a puzzle, or to the key that is at fault.

use std::fmt::Display;

use super::LevelFile;
use super::file::usual_box;
use crate::format::document::Step::{self, Index, Key, Letter};
use crate::format::error::counted;
use crate::format::{ErrorKind, glyphs};
use crate::grid::{Pos, Size};
use crate::lenient::Whole;
use crate::limits::{BOX_SIDE, PIPE_CELLS, SizeError, check_size};
use crate::plumber::BoardError;
use crate::roll::{Cuboid, Level, LevelError, Setup, Sketch, Tile};
use crate::{Kind, Puzzle, net, plumber};

pub(super) struct BuildError {
    pub(super) path: Vec<Step>,
    /// The character of the string at that path.
    pub(super) column: Option<usize>,
    pub(super) message: String,
    pub(super) kind: ErrorKind,
}

impl BuildError {
    fn at(path: &[Step], message: impl Display) -> Self {
        Self { path: path.to_vec(), column: None, message: message.to_string(), kind: ErrorKind::Malformed }
    }

    fn in_cell(at: Pos, message: impl Display) -> Self {
        Self { column: Some(at.col), ..Self::at(&[Key("rows"), Index(at.row)], message) }
    }

    fn of_size(error: &SizeError) -> Self {
        let kind = if *error == SizeError::Empty { ErrorKind::Malformed } else { ErrorKind::Limit };
        Self { kind, ..Self::at(&[Key("rows")], error) }
    }
}

impl LevelFile {
    pub(super) fn build(&self) -> Result<Puzzle, BuildError> {
        match self.kind {
            Kind::Roll => {
                let builder = Level::builder(&self.rows).setup(self.setup()?);
                builder.build().map(Puzzle::Roll).map_err(|error| roll_error(&error, self))
            }
            Kind::Plumber => plumber(self).map(Puzzle::Plumber),
            Kind::Net => net(self).map(Puzzle::Net),
        }
    }

    /// The puzzle, or why there is none.
    #[doc(hidden)]
    pub fn puzzle(&self) -> Result<Puzzle, String> {
        self.build().map_err(|fault| fault.message)
    }

    /// The rows and the wiring of a roll level, whether or not they fit together.
    #[doc(hidden)]
    pub fn sketch(&self) -> Result<Sketch, String> {
        Sketch::from_rows(&self.rows, self.setup().map_err(|fault| fault.message)?)
            .map_err(|error| error.to_string())
    }

    fn setup(&self) -> Result<Setup, BuildError> {
        Ok(Setup {
            cuboid: cuboid(self)?,
            die: self.die.clone(),
            tiles: self.tiles.clone(),
            start: self.start.clone(),
            goal: self.goal.clone(),
            gems: self.gems.clone(),
            switches: self.switches.clone(),
            splits: self.splits.clone(),
            teleports: self.teleports.clone(),
        })
    }
}

fn cuboid(fields: &LevelFile) -> Result<Cuboid, BuildError> {
    let Some(sides) = &fields.sides else { return Ok(usual_box(fields.die.as_ref())) };
    let sides: [Whole; 3] = sides[..]
        .try_into()
        .map_err(|_| BuildError::at(&[Key("box")], "expected the box's three sides, such as [1, 1, 2]"))?;
    Cuboid::new(sides.map(|side| side.0)).map_err(|error| roll_error(&error, fields))
}

fn roll_error(error: &LevelError, fields: &LevelFile) -> BuildError {
    use LevelError::*;
    let of_switch =
        |switch, rest: &[Step]| BuildError::at(&[&[Key("switches"), Index(switch)], rest].concat(), error);
    let of_split = |split, key| BuildError::at(&[Key("splits"), Index(split), Key(key)], error);
    let of_teleport = |teleport, key| BuildError::at(&[Key("teleports"), Index(teleport), Key(key)], error);
    let past_limit = |path: &[Step]| BuildError { kind: ErrorKind::Limit, ..BuildError::at(path, error) };
    let list_of = |end| if end == Tile::Start { ("start", &fields.start) } else { ("goal", &fields.goal) };
    match *error {
        Scattered { tile, at } | NotAFace { tile, at, .. } | EndOnVoid { tile, at }
            if !list_of(tile).1.is_empty() =>
        {
            let (key, cells) = list_of(tile);
            BuildError::at(&[Key(key), Index(cells.iter().position(|&cell| cell == at).unwrap_or(0))], error)
        }
        Size(ref size) => BuildError::of_size(size),
        RowLength { row, found, expected } => BuildError::in_cell(Pos::new(row, found.min(expected)), error),
        UnknownTile { at, .. }
        | Scattered { at, .. }
        | NotAFace { at, .. }
        | Unsplittable { at, .. }
        | ListedAndMarked { at, .. }
        | NoDestination(at)
        | NumberWithoutDie(at)
        | NoTargets(at) => BuildError::in_cell(at, error),
        BoxSide(side) if side > BOX_SIDE => past_limit(&[Key("box")]),
        BoxSide(_) | DieOfAnotherShape(_) => BuildError::at(&[Key("box")], error),
        NotASwitch { switch, .. } | RepeatedSwitch { switch, .. } => of_switch(switch, &[Key("at")]),
        NotABridge { switch, at, .. } => {
            let wiring = &fields.switches[switch];
            let lists = [("toggle", &wiring.toggle), ("open", &wiring.open), ("close", &wiring.close)];
            let entry = |(key, list): (_, &Vec<_>)| {
                Some([Key(key), Index(list.iter().position(|&bridge| bridge == at)?)])
            };
            of_switch(switch, &lists.into_iter().find_map(entry).unwrap_or([Key("at"); 2]))
        }
        NotASplitter { split, .. } | RepeatedSplit { split, .. } => of_split(split, "at"),
        UnsafeTarget { split, .. } | CloseTargets { split, .. } | ChangingTarget { split, .. } => {
            of_split(split, "to")
        }
        NotATeleporter { teleport, .. } | RepeatedTeleport { teleport, .. } => of_teleport(teleport, "at"),
        UnsafeDestination { teleport, .. } => of_teleport(teleport, "to"),
        GemOnVoid { gem, .. } | GemUnderStart { gem, .. } => {
            BuildError::at(&[Key("gems"), Index(gem)], error)
        }
        TooManyGems(_) => past_limit(&[Key("gems")]),
        TooManyTiles(_) => past_limit(&[Key("tiles")]),
        NotAFreeLetter(letter) => BuildError::at(&[Key("tiles"), Letter(letter)], error),
        TileName(letter) => BuildError::at(&[Key("tiles"), Letter(letter), Key("name")], error),
        UnknownOutcome { letter, .. } => {
            BuildError::at(&[Key("tiles"), Letter(letter), Key("becomes")], error)
        }
        NoSuchFace { key, .. } | FacesAlike { key, .. } | FacesOpposite { key, .. } => {
            BuildError::at(&[Key("die"), Key(key)], error)
        }
        _ => BuildError::at(&[Key("rows")], error),
    }
}

fn plumber(fields: &LevelFile) -> Result<plumber::Board, BuildError> {
    let board = plumber::Board::from_rows(&fields.rows).and_then(|board| {
        let ports = (fields.inlet.unwrap_or(board.inlet()), fields.outlet.unwrap_or(board.outlet()));
        board.with_ports(ports.0, ports.1)?.with_locks(fields.locked.iter().copied())
    });
    let locate = |error: BoardError| match error {
        BoardError::Size(ref size) => BuildError::of_size(size),
        BoardError::RowLength { row, found, expected } => {
            BuildError::in_cell(Pos::new(row, found.min(expected)), error)
        }
        BoardError::UnknownCell { at, .. } => BuildError::in_cell(at, error),
        BoardError::InnerPort(port) | BoardError::SamePort(port) => {
            BuildError::at(&[Key(if fields.outlet == Some(port) { "outlet" } else { "inlet" })], error)
        }
        BoardError::NothingToLock(at) => {
            let index = fields.locked.iter().position(|&lock| lock == at).unwrap_or_default();
            BuildError::at(&[Key("locked"), Index(index)], error)
        }
        _ => BuildError::at(&[Key("rows")], error),
    };
    board.map_err(locate)
}

fn net(fields: &LevelFile) -> Result<net::Board, BuildError> {
    let grid = fields.grid.unwrap_or_default();
    let (mut size, mut tiles) = (Size::new(0, fields.rows.len()), Vec::new());
    for (row, text) in fields.rows.iter().enumerate() {
        let masks = glyphs::typed_row(grid, text).map_err(|col| {
            let (expected, found) = (glyphs::alphabet(grid), text.chars().nth(col).unwrap_or_default());
            BuildError::in_cell(Pos::new(row, col), format_args!("expected {expected}, found {found:?}"))
        })?;
        if row == 0 {
            size.width = masks.len();
            check_size(size, PIPE_CELLS).map_err(|error| BuildError::of_size(&error))?;
        } else if masks.len() != size.width {
            let (found, expected) = (counted(masks.len(), "tile"), size.width);
            let message =
                format_args!("row {} has {found}: expected {expected}, as in the first row", row + 1);
            return Err(BuildError::at(&[Key("rows"), Index(row)], message));
        }
        tiles.extend(masks);
    }
    let mut board =
        net::Board::under(fields.rule.unwrap_or_default(), grid, size, fields.wrap.unwrap_or(false), tiles)
            .map_err(|error| BuildError::at(&[Key("rows")], error))?;
    if let Some([Whole(width), Whole(height)]) = fields.size {
        let called = Size::new(width, height);
        check_size(called, PIPE_CELLS).map_err(|error| BuildError::at(&[Key("size")], error))?;
        board = board.with_size_called(called).map_err(|error| BuildError::at(&[Key("size")], error))?;
    }
    let board = board.with_locks(fields.locked.iter().copied()).map_err(|error| {
        let index = fields.locked.iter().position(|&lock| Some(lock) == error.at());
        BuildError::at(&[Key("locked"), Index(index.unwrap_or_default())], error)
    })?;
    board.with_barriers(fields.barriers.iter().map(|barrier| (barrier.at, barrier.side))).map_err(|error| {
        let index = fields.barriers.iter().position(|barrier| Some(barrier.at) == error.at());
        BuildError::at(&[Key("barriers"), Index(index.unwrap_or_default())], error)
    })
}
