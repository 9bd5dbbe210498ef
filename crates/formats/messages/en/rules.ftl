### The rules in words, for books, worksheets, prompts and games. A sentence gets its capital letter where it is used.

aim-roll = Tip the box until it covers exactly the goal.
aim-plumber = Turn the pipes until water runs from the inlet to the outlet.
aim-tree = Turn the tiles until all pipes form one network, with no loop and no loose end.
aim-connected = Turn the tiles until all pipes form one network, with no loose end. Loops are allowed.
aim-closed = Turn the tiles until no pipe has a loose end. Loops and separate networks are allowed.

moves-roll = A move tips it over one of its bottom edges: up ({ $up }), down ({ $down }), left ({ $left }) or right ({ $right }). It stands when it is taller than both sides of the face that it rests on, and otherwise lies. No part of it may land off the floor. Use as few moves as you can.
moves-plumber = Water goes straight through a straight pipe, and must turn in an elbow. It passes a cell only once. Not every pipe is needed.
moves-net = A tile keeps its shape: it only turns about its middle.
# How two sentences are joined.
sentences = { $first } { $second }

## The names of tiles, and how a sentence mentions one.

name-fragile = fragile tile
name-bridge = bridge
name-gap = bridge
name-soft = soft switch
name-heavy = heavy switch
name-splitter = splitter
name-post = post
name-crumbling = crumbling tile
name-cracked = cracked tile
name-teleporter = teleporter
noun-built-in = a { $name }
# A designer's name may be that of a material.
noun-own = { $name }
noun-letter = tile { $letter }
noun-again = it

## Tiles

tile-bridge = { $tile } that is there at the start is floor until a switch removes it.
tile-gap = { $tile } that is missing at the start is no floor until a switch brings it.
tile-splitter = { $tile } turns a box that lands on it standing into two cubes on its targets, where they press nothing. The cube on the first target moves, a tile at a time; S chooses the other, and is not counted. Cubes press only soft switches, are safe on fragile tiles, and join into the box when a move leaves them side by side. Only the box can use a splitter or win.
tile-teleporter = { $tile } sends a whole box that lands on it alone to its target, where it sets nothing off.
tile-soft = { $tile } is pressed whenever anything lands on it.
tile-heavy = { $tile } is pressed only by a box that lands on it standing.
tile-number = A numbered tile takes the die only with that number up.
tile-holds-flat = { $tile } breaks under a box that stands. One that lies is safe.
tile-holds-standing = { $tile } holds only a box that stands.
tile-plain = { $tile } is as safe as floor.
tile-changes = { $tile } { $into ->
        [void] falls away
        [floor] turns into floor
       *[other] turns into { $next }
    } when { $under ->
        [standing] a box that stood on it rolls off
        [flat] a piece that lay on it rolls off
       *[any] a piece rolls off it
    }.

## The die

die-start = The die starts with { $top } on top, { $north } toward the top of the page and { $east } to the right.
die-never = No roll may bring { $faces } up.
die-or = { $first } or { $second }
die-before = A tile's number must be up before the roll onto it, not after.
die-goal = It wins only with { $face } up.

## What only some puzzles have

rule-gem = A piece collects each gem that it lands or arrives on. Until all are collected, the goal is plain floor.
rule-die = The box is a die, which rolls one tile at a time and never stands. Its opposite faces add up to 7.
rule-round-trip = A box that starts on its goal must leave, and come back.
rule-tree = A tree. No water passes.
rule-tee = Water goes into a tee or a cross by one opening and out by another. The others do not matter.
rule-lock = A locked pipe cannot turn.
rule-hole = A hole. No pipe may point into it.
rule-barrier = No pipe may point at a barrier.
rule-other-grid = A tile need not be square. Whatever its shape, a turn takes each of its pipes to the next side.
rule-wrap = The board wraps round: a pipe that leaves it comes back at the opposite edge, in the same row or column.
rule-switch-timing = The floor must hold when a piece lands, before any switch acts; a bridge that then goes from under it does not drop it. Two switches that are pressed at once act bottom row first, and then from left to right.
