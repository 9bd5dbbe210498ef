### Books, worksheets, and pictures in pencil.

count-moves = { $count ->
        [1] 1 move
       *[other] { $count } moves
    }
count-cells = { $count ->
        [1] 1 cell
       *[other] { $count } cells
    }
count-puzzles = { $count ->
        [1] 1 puzzle
       *[other] { $count } puzzles
    }

difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
difficulty-expert = expert

family-roll = Roll
family-s33 = Roll (S.33)
family-plumber = Plumber
family-tree = Net
family-connected = Net with loops
family-closed = Loops

book-untitled = A book of puzzles
book-range = { $puzzles }, from { $least } to { $most }
book-rules = How to play
book-puzzles = Puzzles
book-keys = Long keys
book-answers = Answers
book-key-moved = Its key is under “Long keys”.
book-answer = Answer { $number }
book-unsolvable = It has no solution.
book-undecided = No answer was found in time.
book-other-answers = There are other answers too.
# At the foot of a first page that is not in English.
book-translator = The rules are a translation.

sheet-untitled = Worksheet
sheet-name = Name:
sheet-answer = Answer:

## What a puzzle asks for on paper, and how a sign is read there.

paper-roll = Write them down as letters. The grey is no floor. The box is one tile wide and two tall, unless the puzzle says otherwise. A place is given as (row,column).
paper-plumber = Draw the water's way from IN to OUT over the grey pipes, through as few cells as you can.
paper-plumber-sheet = Write its cells on the line as (row,column), counted from (1,1) at the top left.
paper-net = Draw each pipe the right way round over the grey one.
paper-bridge = Switch A toggles a bridge marked A: it goes if it is there, and comes if it is not. It only opens (brings) one marked A+, and only closes (removes) one marked A-.
paper-bridge-again = Its letters are read in the same way.
paper-splitter = The targets of A are A1 and A2.
paper-teleporter = The target has the same letter.
paper-die = The pips show its top, and the digits its sides.
paper-lock = It is black, with a padlock.
paper-wrap = Only a board with a dashed edge does. Where the sides have numbers, the pipe comes back at the side with the same number.

## The captions of the worked examples.

example-roll-0 = The box stands on one tile.
example-roll-1 = { $letter }: it falls over, onto two.
example-roll-2 = { $letter }: it rolls on its side.
example-roll-3 = { $letter }: it stands on the goal.
example-plumber-0 = The first pipe is straight, so it must lie flat. The tree blocks the way on, so the elbow leads down.
example-plumber-1 = The next elbow turns the water to the right, and out. One pipe is not needed.
example-net-0 = No pipe may point off the board. So the elbow in the top left corner can only point right and down.
example-net-1 = Its neighbours must meet it, which settles them in turn. Go on until every tile fits.

## The key under a roll level.

key-box = The box is { $sides }.
key-own = Tile { $letter }: { $rule }
key-wire = { $letter }: the { $tile } at { $cell } { $effect }.
key-toggles = toggles { $cells }
key-opens = opens { $cells }
key-closes = closes { $cells }
key-splits = sends the cubes to { $first } and { $second }
key-teleports = sends the box to { $cell }

## Words within a picture. They are drawn, not set, so they may have only Latin capitals, with Hungarian's accents.

picture-start = START
picture-goal = GOAL
picture-inlet = IN
picture-outlet = OUT
