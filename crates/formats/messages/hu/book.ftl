### Books and worksheets. Translated by a language model.

count-moves = { $count } lépés
