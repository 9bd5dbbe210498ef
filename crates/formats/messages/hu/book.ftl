### Books, worksheets, and pictures in pencil. Translated by a language model.

count-moves = { $count } lépés
count-cells = { $count } mező
count-puzzles = { $count } feladvány

difficulty-easy = könnyű
difficulty-medium = közepes
difficulty-hard = nehéz
difficulty-expert = mesterfokú

family-roll = Guruló hasáb
family-s33 = Guruló hasáb (S.33)
family-plumber = Vízvezeték
family-tree = Hálózat
family-connected = Hálózat körökkel
family-closed = Körök

book-untitled = Fejtörők könyve
book-range = { $puzzles }, { $least } és { $most } között
book-rules = Játékszabályok
book-puzzles = Feladványok
book-keys = Hosszú jelmagyarázatok
book-answers = Megoldások
book-key-moved = A jelmagyarázata a „Hosszú jelmagyarázatok” között van.
book-answer = { $number }. megoldás
book-unsolvable = Nincs megoldása.
book-undecided = Nem sikerült időben megoldást találni.
book-other-answers = Más megoldás is van.
book-translator = A szabályokat nyelvi modell fordította angolból.

sheet-untitled = Feladatlap
sheet-name = Név:
sheet-answer = Válasz:

paper-roll = A lépéseket betűkkel írd le! A szürke rész nem padló. A hasáb egy mező széles és kettő magas, ha a feladvány mást nem mond. A mezők jelölése: (sor,oszlop).
paper-plumber = Rajzold be a szürke csövekre a víz útját a BE jeltől a KI jelig, minél kevesebb mezőn át!
paper-plumber-sheet = Az út mezőit írd a vonalra (sor,oszlop) alakban; a bal felső mező az (1,1).
paper-net = Rajzolj minden csövet a helyes állásban a szürke fölé!
paper-bridge = Az A kapcsoló átváltja az A jelű hidat: ha megvan, eltűnik, ha nincs, megjelenik. Az A+ jelűt csak előhozza, az A- jelűt csak eltünteti.
paper-bridge-again = A betűi ugyanazt jelentik.
paper-splitter = Az A célmezői A1 és A2.
paper-teleporter = A célmezőn ugyanaz a betű áll.
paper-die = A pöttyök a tetejét mutatják, a számjegyek az oldalait.
paper-lock = Fekete, és lakat van rajta.
paper-wrap = Ez csak a szaggatott szélű táblákra igaz. Ahol az oldalak számozva vannak, a cső az azonos számú oldalon tér vissza.

example-roll-0 = A hasáb egy mezőn áll.
example-roll-1 = { $letter }: eldől, két mezőre.
example-roll-2 = { $letter }: az oldalán gördül.
example-roll-3 = { $letter }: feláll a célon.
example-plumber-0 = Az első cső egyenes, ezért vízszintesen kell állnia. Előre a fa elzárja az utat, így a könyök lefelé vezet.
example-plumber-1 = A következő könyök jobbra fordítja a vizet, a kimenet felé. Egy csőre nincs szükség.
example-net-0 = Cső nem mutathat ki a táblából. Ezért a bal felső sarok könyöke csak jobbra és lefelé mutathat.
example-net-1 = A szomszédainak csatlakozniuk kell hozzá, így azok is eldőlnek. Folytasd, amíg minden elem illeszkedik!

key-box = A hasáb mérete { $sides }.
key-own = { $letter } jelű lap: { $rule }
key-wire = { $letter }: { $tile } { $cell } { $effect }.
key-toggles = átváltja: { $cells }
key-opens = előhozza: { $cells }
key-closes = eltünteti: { $cells }
key-splits = ide küldi a kockákat: { $first } és { $second }
key-teleports = ide küldi a hasábot: { $cell }

picture-start = RAJT
picture-goal = CÉL
picture-inlet = BE
picture-outlet = KI
