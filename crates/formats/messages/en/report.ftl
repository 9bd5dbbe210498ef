### The marks of programs, and what is wrong with an answer. A cell is written (row,column).

verdict-right = right
verdict-wrong = wrong
verdict-slow = slow
verdict-crashed = crashed
verdict-not-compiled = not compiled

count-points = { $count } points

report-title = { $problem }: marks
report-summary = Right on all { $tests } tests: { $right } of { $programs }.
report-program = Program
report-verdict = Verdict
report-passed = Tests passed
report-score = Points
report-fault = Fault
report-count = It passed { $passed } of { $tests } tests.
report-points = It earned { $score } points.
report-first = The first that it failed is { $test }.
report-untried = It kept running out of time, so the last { $count } were not run.
report-example = This is the smallest board that was found on which it fails (rows: { $rows }, columns: { $columns }). A cell is written (row,column).
report-test = This is the board of that test (rows: { $rows }, columns: { $columns }).
report-too-large = The smallest board that was found is too large to print here; a report has it.
report-yours = The program's answer
report-right = A right answer
report-board = The board
report-unsolvable = The board, which has no solution
report-input = Input
report-output = The program printed
report-expected = A right output
report-errors = Its error messages
report-compiler = Why it could not be built
report-nothing = nothing
# It ends the table of a report that is not in English.
report-translator = This report is a translation.

fault-on-board = Board { $board }: { $reason }
fault-missing = The program prints no answer.
fault-surplus = The program prints more after its last answer.
# The complaint is in English.
fault-unreadable = The output is not in the problem's form: { $complaint }.
fault-crashed = The program crashes ({ $status }).
fault-time = The program runs past the limit of { $seconds } s.
fault-memory = The program uses more than { $megabytes } MB of memory.
fault-flood = The program prints more than { $megabytes } MB.
fault-forks = The program starts more than { $processes } processes.
fault-solvable = The program says that there is no solution, but there is one.
fault-unsolvable = The program says that there is a solution, but there is none.
fault-number = The program prints { $given }, but the least is { $best }.
fault-longer = The moves win, but there are { $given } of them, and { $best } are enough.
fault-off-board = Move { $step } ({ $letter }, { $way }) falls off the edge of the board.
fault-void = Move { $step } ({ $letter }, { $way }) falls into the hole at { $cell }.
fault-after-win = Move { $step } ({ $letter }, { $way }) comes after the box has stood on the goal.
fault-unfinished = The moves end with the box { $count ->
        [1] standing
       *[other] lying
    } on { $cells }. It must stand on the goal.
fault-wrong-start = The path must begin at { $cell }.
fault-wrong-end = The path ends at { $cell }, but the water must leave from { $outlet }.
fault-outside = Step { $step } of the path, { $cell }, is outside the garden.
fault-gap = Step { $step } of the path, { $cell }, is not next to the cell before it.
fault-tree = Step { $step } of the path, { $cell }, is a tree.
fault-reused = Step { $step } of the path, { $cell }, passes that cell a second time, but a cell holds one pipe.
fault-straight = At step { $step }, { $cell }, the water would have to turn in a straight pipe.
fault-elbow = At step { $step }, { $cell }, the water would have to go straight through an elbow.

direction-up = up
direction-down = down
direction-left = left
direction-right = right
