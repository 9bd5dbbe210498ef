//! New levels, from the fields of the page's form.

use quarterturn_design::Declaration;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::keywords::Keywords;
use super::level::{Context, Nothing, check_size};
use super::problem::Reply;
use crate::format::LevelFile;
use crate::grid::Grid;
use crate::{Kind, Options, Promises, Seed, net};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Generating {
    /// Those of `qturn generate`, for one puzzle.
    #[cfg_attr(feature = "typescript", ts(type = "Partial<GenerateOptions>"))]
    options: Option<Map<String, Value>>,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    fields: Map<String, Value>,
}

impl Generating {
    fn options(self) -> Reply<Options> {
        let options: Options = match self.options {
            Some(options) => Keywords::new(options).take_rest("generate")?,
            None => released_fields(self.fields)?.take()?,
        };
        check_size(options.sized(0).size).map(|()| options)
    }
}

/// Releases sent some of the options beside `ask`, under other names, and those of other kinds too.
fn released_fields(fields: Map<String, Value>) -> Reply<Keywords> {
    let Keywords(mut fields) = Keywords::new(fields);
    let kind = Kind::deserialize(fields.get("kind").ok_or("missing field `kind`")?)?;
    let mut with = Vec::<Value>::deserialize(fields.remove("with").unwrap_or(json!([])))?;
    let ticked = ["fragile", "switches", "splits"]
        .into_iter()
        .filter(|&name| fields.remove(name) == Some(true.into()));
    with.extend(ticked.map(Value::from));
    with.retain(|_| kind == Kind::Roll);
    let (size, sides) = (json!([fields.get("width"), fields.get("height")]), json!(fields.get("sides")));
    fields.extend([("size".into(), size), ("box".into(), sides), ("with".into(), with.into())]);
    let declarations = Promises::declarations();
    fields.retain(|name, _| !declarations.iter().any(|declaration| declaration.is_stray(name, kind)));
    Ok(Keywords(fields))
}

/// What the page makes its form of.
pub(super) fn promises(_: Nothing, _: &Context<'_>) -> Reply<Vec<Declaration>> {
    Ok(Promises::declarations())
}

pub(super) fn generate(request: Generating, context: &Context<'_>) -> Reply<LevelFile> {
    let options = request.options()?;
    let seed = options.seed.unwrap_or(0);
    let puzzle = options.generate(Seed::new(seed, options.start), context.budget)?;
    Ok(LevelFile { name: Some(format!("Seed {seed}")), ..LevelFile::default() }.with_puzzle(&puzzle))
}

/// The least that the editor can start from: two tiles, and the pipe between them.
pub(super) fn blank_net(request: Generating, _: &Context<'_>) -> Reply<LevelFile> {
    let Options { size: called, promises: Promises { grid, wrap, rule, .. }, .. } = request.options()?;
    let lattice = grid.unwrap_or_default();
    let size = lattice.cells_for(called, wrap);
    let joint = Grid::new(lattice, size, wrap).and_then(|grid| {
        let sides = size.positions().flat_map(|at| grid.shape(at).sides().map(move |side| (at, side)));
        sides
            .filter_map(|(at, side)| Some([(at, side), (grid.neighbour(at, side)?, lattice.opposite(side))]))
            .find(|ends| ends[0].0 != ends[1].0 && ends.iter().all(|&(at, _)| !grid.is_margin(at)))
    });
    let mut tiles = vec![0; size.cells()];
    for (at, side) in joint.ok_or(format!("a {called} {lattice} board has no two tiles to join"))? {
        tiles[size.index(at)] = 1 << side;
    }
    let board = net::Board::under(rule.unwrap_or_default(), lattice, size, wrap, tiles)?;
    Ok(LevelFile::default().with_puzzle(&board.with_size_called(called)?.into()))
}
