### Books and worksheets.

count-moves = { $count ->
    [1] 1 move
   *[other] { $count } moves
}
