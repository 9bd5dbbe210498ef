### What a player reads and hears, in the studio and in a published game.
### A published game knows two forms of a message: for a $count of 1, and for any other.

## Joining words

game-sentence = { $clause }.
game-comma = { $first }, { $second }
game-and = { $first } and { $second }
game-or = { $first } or { $second }
game-range = { $first } to { $last }
game-others = { $count } more
game-way-up = up
game-way-down = down
game-way-left = left
game-way-right = right
game-way-up-left = up-left
game-way-up-right = up-right
game-way-down-left = down-left
game-way-down-right = down-right

## The screens of a game

game-untitled = Untitled
game-by = by { $author }
game-play = Play
game-continue = Continue
game-play-again = Play again
game-levels = Levels
game-level = Level { $number }
game-locked = Locked
game-back = Back
game-close = Close
game-mute = Mute
game-light-or-dark = Switch between light and dark
game-help = How to play
game-board = Board
game-zoom-in = Zoom in
game-zoom-out = Zoom out
game-next = Next level
game-again = Try again
game-finish = Finish
game-finished = You have finished

## Scores

game-moves = { $count ->
    [1] 1 move
   *[other] { $count } moves
}
game-turns = { $count ->
    [1] 1 turn
   *[other] { $count } turns
}
game-stars = { $count ->
    [1] 1 star
   *[other] { $count } stars
}
game-score = { $steps } · par { $par }
game-par = Par { $par }
game-your-best = your best { $count }
game-tally = { $count ->
    [1] { $won } of 1 level · { $earned } of { $stars } stars
   *[other] { $won } of { $count } levels · { $earned } of { $stars } stars
}
game-solved = Solved!
game-perfect = Perfect!
game-with-hint = A hint cost you a star.
game-star-rule = Par with no hint earns three stars, up to half as much again two, and any other win one.
game-gems-left = { $count ->
    [1] 1 gem is left
   *[other] { $count } gems are left
}

## Controls

game-roll-up = Roll up
game-roll-down = Roll down
game-roll-left = Roll left
game-roll-right = Roll right
game-swap = Swap cubes
game-clockwise = Clockwise
game-anticlockwise = Anticlockwise
game-pin = Pin
game-mistakes = Find my mistake
game-undo = Undo
game-redo = Redo
game-restart = Restart
game-hint = Hint
game-hint-cost = Help costs a star
game-space = Space
game-key-roll = roll; or swipe, or click ahead
game-key-swap = swap cubes
game-key-wires = trace a wire; or point at it
game-key-choose = choose a tile
game-key-turn = turn it; or click it
game-key-reverse = the other way; or right-click
game-key-pin = pin it, or free it
game-key-undo = undo, redo
game-key-restart = restart
game-key-hint = hint, for a star
game-key-mute = mute
game-gamepad = On a gamepad, A turns or swaps, X turns back, B undoes, Y gives a hint, and Start leads to the menu.

## What wins

game-aim-die = Roll the die onto the goal.
game-aim-face = Roll the die onto the goal with its { $face } up.
game-aim-gems = Collect every gem. { $aim }
game-rule-splitter = A splitter turns a box that stands on it into two cubes. One moves at a time, and swapping is free. Side by side they join again, and only the whole box can win.
game-rule-wires = A mechanism acts on the tiles that bear its emblem. A switch brings a bridge whose emblem is plain, takes away one whose emblem is struck out, and does each in turn to one between arrows.

## A position, for a screen reader

game-box-stands = The box stands on { $at }.
game-box-lies = The box lies on { $at }.
game-cubes-are = Your cube is on { $at }, the other on { $other }.
game-die-is = The die is on { $at }, with { $face } on top. Its sides are { $sides }.
game-die-side = { $face } { $way }
game-gems-are = { $count ->
    [1] 1 gem to collect, at { $at }.
   *[other] { $count } gems to collect, at { $at }.
}
game-goal-is = The goal is at { $at }.
game-may-roll = It can roll { $ways }.
game-water-reaches = Water reaches { $at }.
game-no-water = No pipe has water.
game-joined = { $wet } of { $tiles } tiles are joined.
game-enclosed = { $wet } of { $tiles } tiles are in closed networks.
game-cell = { $at }: { $thing }
game-pipe = pipe { $ways }
game-locked-pipe = locked pipe { $ways }
game-pinned-pipe = pinned pipe { $ways }
game-tree = tree
game-hole = hole
game-gem = gem
game-tile-void = void
game-tile-floor = floor
game-tile-start = start
game-tile-goal = goal
game-tile-fragile = fragile tile
game-tile-bridge = bridge
game-tile-gap = absent bridge
game-tile-soft = soft switch
game-tile-heavy = heavy switch
game-tile-splitter = splitter
game-tile-post = post
game-tile-crumbling = crumbling tile
game-tile-cracked = cracked tile
game-tile-teleporter = teleporter
game-tile-number = number { $number }
game-tile-own = tile { $letter }
game-wire = The { $tile } at { $at } { $effects }.
game-toggles = toggles the bridge at { $at }
game-opens = brings the bridge at { $at }
game-closes = takes away the bridge at { $at }
game-sends = leads to { $at }

## What a move did

game-pressed = Switch pressed at { $at }.
game-raised = A bridge swings up at { $at }.
game-lowered = A bridge swings away at { $at }.
game-crumbled = The floor falls away at { $at }.
game-became = { $at } turns into { $tile }.
game-collected = { $count ->
    [1] Gem collected.
   *[other] { $count } gems collected.
}
game-unsealed = The goal is open.
game-teleported = Teleported.
game-split = The box splits into two cubes.
game-rejoined = The cubes join.
game-undone = Taken back.

## Why a move is refused. These are clauses, which `game-sentence` ends

game-falls-off = that move falls off the edge
game-falls-gap = that move falls where a bridge is absent
game-falls-fragile = a box that stands on a fragile tile falls through
game-falls-standing = that tile does not hold a standing box
game-falls-flat = that tile holds only a standing box
game-not-split = there is no other cube while the box is whole
game-forbidden-face = that move brings the { $face } up, which must never be on top
game-wrong-face = the die has the { $face } up, but that tile takes only the { $number }
game-is-locked = the pipe at { $at } is locked
game-is-pinned = That tile is pinned. Pin it again to free it
game-no-pipe = there is no pipe at { $at }

## Advice

game-thinking = Thinking…
game-hint-has-cost = This costs a star, until you restart.
game-lost = The level can no longer be won
game-astray = This way the level can no longer be won
game-false-trail = The water is on a false trail: an earlier pipe must turn.
game-show-which = Show which
game-start-again = Start again
game-take-back = Take back { $moves }
game-do-roll = Roll { $way }.
game-do-swap = Swap to the other cube.
game-turn-clockwise = Turn the tile at { $at } clockwise { $times }.
game-turn-anticlockwise = Turn the tile at { $at } anticlockwise { $times }.
game-times-1 = once
game-times-2 = twice
game-times-3 = three times
game-times-4 = four times
game-free-pin = Free the pinned tile at { $at }.
game-no-pins = No tile is pinned.
game-no-mistake = No mistake so far.
game-wrong-pins = { $count ->
    [1] One pinned tile is wrong.
   *[other] { $count } pinned tiles are wrong.
}

## The reasons for advice, as clauses

game-moves-win = { $count ->
    [1] one move wins from here
   *[other] { $count } moves win from here
}
game-first-pipe = it is the first pipe out of line on the way to the outlet
game-pin-is-wrong = no solution has it as it lies
game-pin-first = pin the tiles that you are sure of, and ask again
game-pins-fit = the board can be solved with every pinned tile as it lies
game-first-wrong-pin = { $count ->
    [1] it is the tile at { $at }
   *[other] the first that you pinned is at { $at }, marked 1
}
game-searched = no simple deduction shows it, but every other turn fails when tried
game-chosen = the board has several solutions that differ here: this is one of them
game-cannot-point = it cannot point { $ways }: { $why }
game-cannot-point-all = it cannot point { $ways } at once: { $why }
game-must-point = it must point { $ways }: { $why }
game-why-border = the board ends there
game-why-barrier = there is a barrier
game-why-hole = { $at } is a hole
game-why-itself = the board wraps round to the same tile
game-why-avoids = the tile at { $at } cannot point back
game-why-points = the tile at { $at } has to point at it
game-why-ends = it and the tile at { $at } are both dead ends
game-why-loop = it would close a loop
game-why-cuts = it would cut off { $count } tiles from the rest
game-no-way = there is no way to win from here
game-out-of-time = no way to win was found: the time limit was reached
game-out-of-memory = no way to win was found: the memory limit was reached
