//! Maps of the Tiled editor. `.ci/tiled.py` tries them on the editor itself.

use std::fs;

use quarterturn::format::{Entry, Format, Reader};
use quarterturn::{Puzzle, net};
use serde_json::{Value, json};

use crate::{read, written};

#[test]
fn every_key_of_a_level_comes_back_from_a_map() {
    let levels = [
        json!({ "kind": "roll", "name": "<a> & \"b\"", "note": "one\n  two", "par": 9, "rows": ["S#ox=-@.##!G"],
            "meta": { "a": 1.0, "b": true, "c": "text", "name": "mine", "z": [1, { "big": 9007199254740993_u64 }] },
            "switches": [{ "at": [1, 3], "toggle": [[1, 6], [1, 5]] }, { "at": [1, 4], "open": [[1, 6]], "close": [[1, 5]] }],
            "splits": [{ "at": [1, 7], "to": [[1, 11], [1, 9]] }] }),
        json!({ "kind": "roll", "box": [1, 2, 3], "rows": ["...", "SS.", "#GG"], "meta": {} }),
        json!({ "kind": "plumber", "rows": ["-|L", "F7J", ".-."], "locked": [[1, 2]],
            "inlet": { "at": [1, 3], "side": "up" }, "outlet": { "at": [3, 2], "side": "down" } }),
        json!({ "kind": "net", "wrap": true, "rule": "closed", "rows": [".>^L", "<-JW", "vF|E", "7T3+"],
            "locked": [[2, 2]], "barriers": [{ "at": [1, 4], "side": "right" }] }),
        json!({ "kind": "net", "rows": ["FF", "FF"] }),
    ];
    for (level, format) in levels.iter().flat_map(|level| [(level, Format::Tiled), (level, Format::Tmx)]) {
        let entries = read(level.to_string()).unwrap();
        let back = read(written(&entries, format).unwrap()).unwrap();
        assert_eq!(back[0].format, format);
        assert_eq!(written(&back, Format::Json).unwrap(), written(&entries, Format::Json).unwrap());
    }
}

/// Tiles 1 to 7 are floor, start, goal, one with no class, lava, an elbow and an end.
fn map(layers: Value) -> Value {
    let classes = ["Floor", "start", "goal", "", "lava", "elbow", "end"];
    let tiles =
        Vec::from_iter(classes.iter().zip(0..).map(|(class, id)| json!({ "id": id, "class": class })));
    json!({ "orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{ "firstgid": 1, "tiles": tiles }], "layers": layers })
}

fn layer(data: [u32; 4]) -> Value {
    json!({ "name": "Ground", "width": 4, "height": 1, "data": data })
}

fn puzzle_of(map: &Value) -> Result<Puzzle, String> {
    map.to_string().parse().map_err(|error: quarterturn::format::ReadError| error.to_string())
}

#[test]
fn layers_cover_each_other_and_decoration_is_left_out() {
    let goal = json!({ "objects": [{ "id": 1, "gid": 3, "x": 48, "y": 16, "width": 16, "height": 16 }, { "id": 2, "type": "light" }] });
    let layers = json!([layer([4; 4]), { "layers": [layer([1; 4]), layer([2 | 1 << 31, 0, 0, 0])] }, goal]);
    assert_eq!(puzzle_of(&map(layers)), Ok("S##G".parse().unwrap()));
}

#[test]
fn an_infinite_map_is_cut_to_its_board() {
    let chunk = |x, data| json!({ "x": x, "y": -3, "width": 4, "height": 1, "data": data });
    let mut map = map(json!([{ "chunks": [chunk(-4, [0, 0, 2, 1]), chunk(0, [1, 3, 0, 0])] }]));
    map["infinite"] = true.into();
    assert_eq!(puzzle_of(&map), Ok("S##G".parse().unwrap()));
}

#[test]
fn all_eight_flips_turn_a_pipe_as_tiled_draws_it() {
    let tiles = |first: u32, tile: u32| {
        let Ok(Puzzle::Net(board)) = puzzle_of(&map(json!([layer(
            [0, 1, 2, 3].map(|flags| (first + flags) << 29 | if flags == 3 { 7 } else { tile })
        )]))) else {
            panic!()
        };
        net::Board::tiles(&board).to_vec()
    };
    // From the highest bit down, the flags are across, upside down, and diagonal.
    assert_eq!([tiles(0, 7), tiles(4, 7)].concat(), [1, 8, 1, 2, 4, 8, 4, 2]);
    assert_eq!([tiles(0, 6), tiles(4, 6)].concat(), [3, 12, 9, 2, 6, 9, 12, 2]);
}

#[test]
fn what_cannot_be_told_is_refused_at_its_place() {
    let refusal = |layers| puzzle_of(&map(layers)).unwrap_err();
    assert!(
        refusal(json!([layer([2, 1, 5, 3])]))
            .contains("\"Ground\", the tile at [1, 3] (x 2, y 0 in Tiled) has the unknown class \"lava\"")
    );
    assert!(
        refusal(json!([layer([2, 4, 1, 3])])).contains("the tile at [1, 2] (x 1, y 0 in Tiled) has no class")
    );
    assert!(refusal(json!([layer([2, 6, 1, 3])])).contains("[1, 2] does not belong in a roll puzzle"));
    let dangling =
        json!({ "objects": [{ "id": 7, "properties": [{ "name": "open", "type": "object", "value": 0 }] }] });
    assert!(
        refusal(json!([layer([2, 1, 1, 3]), dangling]))
            .contains("object 7 of the map has a property \"open\" that points at no object")
    );
    assert!(
        refusal(json!([{ "width": 1_u64 << 40, "height": 1_u64 << 40, "data": [] }]))
            .contains("past the limit")
    );
    let mut outside = map(json!([]));
    outside["tilesets"][0]["source"] = "tiles.tsx".into();
    assert!(puzzle_of(&outside).unwrap_err().contains("\"tiles.tsx\" is in a file of its own"));
    assert!(
        read(format!("<map >{}", "<group>".repeat(100_000)))
            .unwrap_err()
            .message()
            .contains("past the limit")
    );
}

/// Five cells by three, 16 pixels each. Tiles 1 to 6 are floor, start, goal, a switch, a gap and a straight pipe.
fn tmx(data: &str, objects: &str) -> String {
    let classes = ["floor", "start", "goal", "soft", "gap", "straight"];
    let tiles = String::from_iter(
        classes.iter().zip(0..).map(|(class, id)| format!("<tile id='{id}' type='{class}'/>")),
    );
    format!(
        "<map orientation='orthogonal' width='5' height='3' tilewidth='16' tileheight='16'>\n\
         <tileset firstgid='1' tilewidth='16' tileheight='16'>{tiles}</tileset>\n\
         <layer name='Ground' width='5' height='3'><data encoding='csv'>{data}</data></layer>\n\
         <objectgroup name='Things'>{objects}</objectgroup>\n</map>\n"
    )
}

const FLOOR: &str = "2,1,1,1,1, 1,1,1,1,1, 1,1,1,1,1";
const WIRED: &str = "2,1,4,5,5, 1,1,1,1,1, 1,1,1,1,3";
const PIPES: &str = "6,6,6,6,6, 6,6,6,6,6, 6,6,6,6,6";

fn keys(map: &str) -> Value {
    keys_of(&read(map).unwrap_or_else(|error| panic!("{map}{error}")))
}

fn keys_of(entries: &[Entry]) -> Value {
    serde_json::from_str(&written(entries, Format::Json).unwrap()).unwrap()
}

#[test]
fn a_tile_object_lies_where_its_alignment_puts_it() {
    let goal = |x, y| tmx(FLOOR, &format!("<object id='1' gid='3' x='{x}' y='{y}' width='16' height='16'/>"));
    let aligned =
        |name, map: String| map.replace("<tileset ", &format!("<tileset objectalignment='{name}' "));
    let isometric =
        |map: String| map.replace("orthogonal", "isometric").replacen("tilewidth='16'", "tilewidth='32'", 1);
    let names =
        ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
    let mut maps = Vec::from_iter(
        names
            .iter()
            .zip(0..)
            .map(|(name, index)| aligned(name, goal(48 + index % 3 * 8, 16 + index / 3 * 8))),
    );
    maps.extend([
        goal(48, 32).replace(" width='16' height='16'", ""),
        goal(32, 32).replace("<objectgroup ", "<objectgroup offsetx='16' "),
        isometric(goal(64, 32)),
        isometric(aligned(&"center", goal(56, 24))),
        isometric(goal(48, 48)).replace("<objectgroup ", "<objectgroup offsetx='32' "),
    ]);
    for map in maps {
        assert_eq!(keys(&map)["rows"], json!(["S####", "###G#", "#####"]), "{map}");
    }
}

fn switch(properties: &str) -> String {
    let targets = "<object id='2' x='56' y='8'/><object id='3' x='72' y='8'/>";
    tmx(
        WIRED,
        &format!("<object id='1' x='40' y='8'><properties>{properties}</properties></object>{targets}"),
    )
}

#[test]
fn a_list_holds_wires_or_meta() {
    let items = "<item type='object' value='2'/><item type='object' value='3'/>";
    let list = "<property name='l' type='list'><item value='a'/><item type='list'><item type='float' value='1'/></item></property>";
    let map = switch(&format!("<property name='open' type='list'>{items}</property>"))
        .replace("<tileset ", &format!("<properties>{list}</properties><tileset "));
    let level = keys(&map);
    assert_eq!(level["switches"], json!([{ "at": [1, 3], "open": [[1, 4], [1, 5]] }]));
    assert_eq!(level["meta"], json!({ "l": ["a", [1.0]] }));
}

#[test]
fn an_object_takes_what_it_lacks_from_its_template() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("templates");
    fs::create_dir_all(folder.join("parts")).unwrap();
    let side = json!({ "name": "side", "value": "down" });
    for (name, text) in [
        ("lock.tx", "<template><object type='lock' width='32' height='16'/></template>".into()),
        ("port.tj", json!({ "object": { "type": "inlet", "properties": [side] } }).to_string()),
        (
            "parts/bend.tx",
            "<template><tileset firstgid='1' source='t.tsx'/><object gid='1' rotation='90'/></template>"
                .into(),
        ),
        ("parts/t.tsx", "<tileset objectalignment='center'><tile id='0' type='elbow'/></tileset>".to_owned()),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let map = tmx(
        PIPES,
        "<object id='1' template='lock.tx' x='48' y='0'/><object id='2' template='lock.tx' x='0' y='16' width='16'/>\
         <object id='3' template='port.tj' x='8' y='40'/><object id='4' template='parts/bend.tx' x='24' y='8'/>",
    );
    let level = keys_of(&[Reader::new(map.as_bytes()).with_folder(folder).next().unwrap().unwrap()]);
    assert_eq!(level["locked"], json!([[1, 4], [1, 5], [2, 1]]));
    assert_eq!(
        (&level["inlet"], &level["rows"][0]),
        (&json!({ "at": [3, 1], "side": "down" }), &json!("─┌───"))
    );
    assert!(read(map).unwrap_err().message().contains("the template \"lock.tx\" is in a file of its own"));
}

#[test]
fn whatever_could_change_the_board_is_refused_by_name() {
    let on_pipes = |attributes: &str, inner: &str| {
        tmx(PIPES, &format!("<object id='1' x='16' y='16' {attributes}>{inner}</object>"))
    };
    let (large, side) =
        ("type='lock' width='48' height='32'", "<properties><property name='side' value='up'/></properties>");
    let (plain, wire) = (tmx(WIRED, ""), "<property name='open' type='object' value='2'/>");
    let goal = tmx(FLOOR, "<object id='1' gid='3' x='16' y='32' width='16' height='16'/>");
    for (map, words) in [
        (on_pipes("type='lock'", "<polygon points='0,0 9,9 0,9'/>"), "is a polygon"),
        (on_pipes("type='lock'", "<polyline points='0,0 9,9'/>"), "is a polyline"),
        (on_pipes(large, "<ellipse/>"), "is an ellipse"),
        (on_pipes(&format!("{large} rotation='30'"), ""), "rotation"),
        (on_pipes("gid='6' rotation='40'", ""), "rotation is no quarter turn"),
        (on_pipes("type='inlet' width='48' height='16'", side), "covers several cells"),
        (on_pipes("type='barier'", side), "has the class \"barier\""),
        (on_pipes("name='Lock'", ""), "has the class \"\""),
        (tmx(PIPES, &format!("<object type='inlet'>{side}</object>").repeat(2)), "a second inlet"),
        (tmx(PIPES, "<object type='lock' x='14' width='4' height='16'/>"), "evenly across two cells"),
        (tmx(WIRED, "<object type='fragile' x='8' y='24'/>"), "but the tile at [2, 1] has not"),
        (switch("<property name='toggle' value='2'/>"), "\"toggle\" of the wrong type"),
        (switch("<property name='open' type='list'><item type='int' value='2'/></property>"), "wrong type"),
        (
            switch(&format!("<property name='w' type='class'><properties>{wire}</properties></property>")),
            "a reference \"w\"",
        ),
        (switch(wire).replace("id='3' x", "id='2' x"), "or at several"),
        (switch(&format!("{wire}{}", wire.replace("open", "first"))), "both a switch and a splitter"),
        (goal.replace("width='16' height='16'/>", "width='16' height='32'/>"), "a tile over several cells"),
        (goal.replace("</tileset>", "<tileoffset x='16' y='0'/></tileset>"), "drawing offset"),
        (goal.replace("<tileset ", "<tileset objectalignment='middle' "), "unknown objectalignment"),
        (
            plain.replace("<layer ", "<group offsety='8'><layer ").replace("</layer>", "</layer></group>"),
            "an offset",
        ),
        (plain.repeat(2), "a second map"),
        (format!("{plain}S##G"), "outside the map"),
    ] {
        let error = read(&map).expect_err(&map);
        assert!(error.message().contains(words), "{map}{error}");
    }
    let scenery = "<object type='cloud' rotation='30'><polygon points='0,0 9,9 0,9'/></object><object type='bridge' x='56'/>";
    assert_eq!(keys(&tmx(WIRED, scenery).replace("<layer ", "<layer offsety='-4' ")), keys(&plain));
}

#[test]
fn a_zstd_layer_is_held_to_its_checksum() {
    let with = |data: &str| {
        puzzle_of(&map(
            json!([{ "width": 4, "height": 1, "encoding": "base64", "compression": "zstd", "data": data }]),
        ))
    };
    let sound = "KLUv/QRYgQAAAgAAAAEAAAABAAAAAwAAALWhTos=";
    assert_eq!(with(sound), Ok("S##G".parse().unwrap()));
    assert!(with(&sound.replace("AAEAAAAB", "AAAAAAAB")).unwrap_err().contains("checksum"));
}
