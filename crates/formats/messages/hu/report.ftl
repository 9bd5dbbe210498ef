### The marks of programs, and what is wrong with an answer. Translated by a language model.

verdict-right = helyes
verdict-wrong = hibás
verdict-slow = lassú
verdict-crashed = futási hiba
verdict-not-compiled = nem fordult le

count-points = { $count } pont

report-title = { $problem }: értékelés
report-summary = { $tests } teszt. Mindegyiken helyes: { $programs } programból { $right }.
report-program = Program
report-verdict = Eredmény
report-passed = Sikeres teszt
report-score = Pont
report-fault = Hiba
report-count = { $tests } tesztből { $passed } sikerült.
report-points = Pontszám: { $score }.
report-first = Az első sikertelen teszt: { $test }.
report-untried = A program többször egymás után túllépte az időkorlátot, ezért az utolsó { $count } teszt nem futott le.
report-example = Ez a legkisebb megtalált tábla, amelyen a program hibázik ({ $rows } sor, { $columns } oszlop). A mezők jelölése: (sor,oszlop).
report-test = Ez annak a tesztnek a táblája ({ $rows } sor, { $columns } oszlop).
report-too-large = A legkisebb megtalált tábla túl nagy ahhoz, hogy itt kiírjuk; a jelentésben benne van.
report-yours = A program válasza
report-right = Egy helyes válasz
report-board = A tábla
report-unsolvable = A tábla, amelynek nincs megoldása
report-input = Bemenet
report-output = A program kimenete
report-expected = Egy helyes kimenet
report-errors = A program hibaüzenetei
report-compiler = Miért nem fordult le?
report-nothing = semmi
report-translator = A jelentés szövegét nyelvi modell fordította angolból.

fault-on-board = { $board }. tábla: { $reason }
fault-missing = A program nem ír ki választ.
fault-surplus = A program az utolsó válasz után még mást is kiír.
fault-unreadable = A kimenet nem az előírt alakú ({ $complaint }).
fault-crashed = A program hibával leáll ({ $status }).
fault-time = A program túllépi az időkorlátot ({ $seconds } s).
fault-memory = A program több mint { $megabytes } MB memóriát használ.
fault-flood = A program több mint { $megabytes } MB-ot ír ki.
fault-forks = A program több mint { $processes } folyamatot indít.
fault-solvable = A program szerint nincs megoldás, pedig van.
fault-unsolvable = A program szerint van megoldás, pedig nincs.
fault-number = A program válasza { $given }, de a legkevesebb { $best }.
fault-longer = A lépések célba visznek, de { $given } van belőlük, pedig { $best } is elég.
fault-off-board = { $step }. lépés ({ $letter }, { $way }): a hasáb leesik a tábla szélén.
fault-void = { $step }. lépés ({ $letter }, { $way }): a hasáb lyukba esik ezen a mezőn: { $cell }.
fault-after-win = { $step }. lépés ({ $letter }, { $way }): a hasáb már előtte a célon állt.
fault-unfinished = A lépések végén a hasáb itt { $count ->
        [1] áll
       *[other] fekszik
    }: { $cells }. A célon kellene állnia.
fault-wrong-start = Az útnak ezen a mezőn kell kezdődnie: { $cell }.
fault-wrong-end = Az út vége { $cell }, de a víznek ezen a mezőn kell kifolynia: { $outlet }.
fault-outside = Az út { $step }. mezője, { $cell }, a kerten kívül van.
fault-gap = Az út { $step }. mezője, { $cell }, nem szomszédos az előzővel.
fault-tree = Az út { $step }. mezőjén, { $cell }, fa áll.
fault-reused = Az út { $step }. mezője, { $cell }, már szerepelt, pedig egy mezőn csak egy cső van.
fault-straight = Az út { $step }. mezőjén, { $cell }, a víznek egyenes csőben kellene kanyarodnia.
fault-elbow = Az út { $step }. mezőjén, { $cell }, a víznek egyenesen kellene átfolynia egy könyökön.

direction-up = fel
direction-down = le
direction-left = balra
direction-right = jobbra
