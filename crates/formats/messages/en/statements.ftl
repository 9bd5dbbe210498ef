### The statements of contest problems. They may have `code`, *stress* and $formulas$; a blank line ends a paragraph.

statement-input = Input
statement-output = Output
statement-scoring = Scoring
statement-subtasks = The tests come in groups. A group earns its points if the program passes all of its tests.
statement-group = Group
statement-points = Points
statement-bounds = Bounds
statement-no-bounds = no further bounds
# It ends a statement that is not in English.
statement-translator = This statement is a translation.

s33-name = Rolling a Box
s33-story =
    A box of $1 × 1 × 2$ stands upright on one cell of a floor that has holes in it. In one move you tip it over one of its bottom edges: to the right, to the left, up or down. So it stands on one cell, or lies on two. After every move, each cell under the box must be floor. There is no floor beyond the edge of the board.

    Find a shortest sequence of moves after which the box *stands* on the goal. Lying across the goal is allowed, but does not win.
s33-picture = The first sample. The numbers show where each move lands.
s33-input = The first line has the width $W$ and then the height $H$ of the board ($1 ≤ W ≤ { $width }$, $1 ≤ H ≤ { $height }$). Each of the next $H$ lines has $W$ digits, with no spaces: `0` is a hole, `1` floor, `2` the start and `3` the goal. There is exactly one start and one goal, and both are floor.
s33-output = Print the moves as one word, a letter each: `J` for right, `B` for left, `F` for up and `L` for *down*. They are the initials of the Hungarian words. Any shortest sequence is accepted. If there is none, print `Nem megoldhato`.
s33-bounds = $W ≤ { $width }$, $H ≤ { $height }$

plumber-name = The Plumber
plumber-story =
    Each cell of a garden holds a tree, a straight pipe or an elbow. A straight pipe joins two opposite sides of its cell, and an elbow joins two sides that meet at a corner. You may turn every pipe by any number of quarter turns.

    Water enters the top left cell from the left. Lead it through the pipes so that it leaves the bottom right cell to the right. It cannot pass a tree or leave the garden elsewhere. A cell holds one pipe, so the water passes it at most once.
plumber-picture = The first sample, with its pipes turned.
plumber-input =
    The first line has the numbers of rows $N$ and columns $M$ ($1 ≤ N ≤ { $height }$, $1 ≤ M ≤ { $width }$). Each of the next $N$ lines has $M$ numbers: `0` is a tree, `1` to `4` are an elbow in its four positions, and `5` and `6` are a straight pipe in its two.

    The jury's solutions take time exponential in $M$, which is why the garden is narrow. They are fast enough for every garden within these limits. Trying all the paths may not be.
plumber-output = Print the cells that the water passes, in order, each as `(row,column)` and counted from $1$, with spaces between them. Any path is accepted, however long. If there is none, print `impossible`.
plumber-bounds = $N ≤ { $height }$, $M ≤ { $width }$

poj-name = Thin Ice
poj-story =
    A box of $1 × 1 × 2$ rests on a floor that has holes in it. In one move you tip it over one of its bottom edges: to the right, to the left, up or down. So it stands on one cell, or lies on two. After every move, each cell under the box must be floor. There is no floor beyond the edge of the board. Some of the floor is *fragile*: the box may lie on it, but may not stand on it.

    What is the least number of moves after which the box *stands* on the goal?
poj-picture = The first board of the sample. The numbers show where each move lands.
poj-input = There are from $1$ to $20$ boards, with at most ${ $cells }$ cells in all, and then a line `0 0`. A board begins with its numbers of rows $R$ and columns $C$ ($1 ≤ R ≤ { $height }$, $1 ≤ C ≤ { $width }$). Each of the next $R$ lines has $C$ characters: `#` is a hole, `.` floor, `E` fragile floor, `O` the goal, and `X` the floor under the box. There is exactly one `O`, and either one `X` or two side by side. A board need not have a border of holes.
poj-output = For each board, print a line with the least number of moves, or `Impossible` if no moves win.
poj-bounds = $R ≤ { $height }$, $C ≤ { $width }$

cf-pipes-name = Two Rows of Pipes
cf-pipes-story =
    A board has two rows of cells, and each cell holds a straight pipe or an elbow. A straight pipe joins two opposite sides of its cell, and an elbow joins two sides that meet at a corner. You may turn every pipe by any number of quarter turns.

    Water enters the top left cell from the left. Can you lead it through the pipes so that it leaves the bottom right cell to the right?
cf-pipes-picture = The first board of the sample, with its pipes turned.
cf-pipes-input = The first line has the number of boards $q$ ($1 ≤ q ≤ 10000$). Each board is a line with its width $n$ ($1 ≤ n ≤ { $width }$), and then two lines of $n$ digits, with no spaces. `1` and `2` are a straight pipe in its two positions, and `3` to `6` are an elbow in its four. The widths add up to at most ${ $columns }$.
cf-pipes-output = For each board, print a line with `YES` if the water can get through, and `NO` if not.
cf-pipes-bounds = $n ≤ { $width }$

p4003-name = No Loose Ends
p4003-story =
    Each cell of a board holds a tile, with pipes from its middle to some of its four sides. The board is *tight* if every pipe meets a pipe of the neighbouring tile. The pipes may form any number of networks, with or without loops.

    In one move you turn one tile by a quarter turn, in either direction. But a *straight* tile, whose two pipes point to opposite sides, cannot be turned. What is the least number of moves that makes the board tight?
p4003-picture = The first sample, made tight. A padlock marks a straight tile.
p4003-input = The first line has the numbers of rows $n$ and columns $m$ ($1 ≤ n ≤ { $height }$, $1 ≤ m ≤ { $width }$, $n × m ≤ { $cells }$). Each of the next $n$ lines has $m$ numbers from $0$ to $15$. A tile's number is the sum of $1$ if it has a pipe up, $2$ if it has one to the right, $4$ if it has one down, and $8$ if it has one to the left.
p4003-output = Print the least number of moves, or `-1` if the board cannot be made tight.
p4003-bounds = $n ≤ { $height }$, $m ≤ { $width }$

piperotation-name = Closed Circuits
piperotation-story =
    Each cell of a board holds one of four tiles. `A` is empty. `B` is a straight pipe, which joins two opposite sides of its cell. `C` is an elbow, which joins two sides that meet at a corner. `D` is a cross, which joins all four.

    You may turn every tile by any number of quarter turns. Can you turn them so that every end of a pipe meets an end on the neighbouring tile? No pipe may point off the board. The pipes may form any number of networks, or none.
piperotation-picture = The first sample, with its tiles turned.
piperotation-input = The first line has the numbers of rows $r$ and columns $c$ ($1 ≤ r ≤ { $height }$, $1 ≤ c ≤ { $width }$). Each of the next $r$ lines has $c$ letters from `A` to `D`, with no spaces.
piperotation-output = Print `Possible` if the tiles can be turned so, and `Impossible` if not.
piperotation-bounds = $r ≤ { $height }$, $c ≤ { $width }$
