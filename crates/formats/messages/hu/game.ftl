### What a player reads and hears, in the studio and in a published game. Translated by a language model.

## Joining words

game-sentence = { $clause }.
game-comma = { $first }, { $second }
game-and = { $first } és { $second }
game-or = { $first } vagy { $second }
game-range = { $first } – { $last }
game-others = további { $count }
game-way-up = felfelé
game-way-down = lefelé
game-way-left = balra
game-way-right = jobbra
game-way-up-left = balra fel
game-way-up-right = jobbra fel
game-way-down-left = balra le
game-way-down-right = jobbra le

## The screens of a game

game-untitled = Névtelen
game-by = Készítette: { $author }
game-play = Játék
game-continue = Folytatás
game-play-again = Újra az elejéről
game-levels = Pályák
game-level = { $number }. pálya
game-locked = Zárva
game-back = Vissza
game-close = Bezárás
game-mute = Némítás
game-light-or-dark = Világos vagy sötét
game-help = Hogyan kell játszani?
game-board = Tábla
game-zoom-in = Nagyítás
game-zoom-out = Kicsinyítés
game-next = Következő pálya
game-again = Még egyszer
game-finish = Befejezés
game-finished = Végigjátszottad

## Scores

game-moves = { $count } lépés
game-turns = { $count } forgatás
game-stars = { $count } csillag
game-score = { $steps } · elég: { $par }
game-par = Elég: { $par }
game-your-best = rekordod: { $count }
game-tally = { $won }/{ $count } pálya · { $earned }/{ $stars } csillag
game-solved = Megvan!
game-perfect = Tökéletes!
game-with-hint = A tipp egy csillagba került.
game-star-rule = Három csillag jár a legrövidebb megoldásért, ha nem kértél tippet; kettő, ha legfeljebb másfélszer annyit lépsz; különben egy.
game-gems-left = Még { $count } drágakő van hátra

## Controls

game-roll-up = Gördítés felfelé
game-roll-down = Gördítés lefelé
game-roll-left = Gördítés balra
game-roll-right = Gördítés jobbra
game-swap = Másik kocka
game-clockwise = Jobbra forgatás
game-anticlockwise = Balra forgatás
game-pin = Rögzítés
game-mistakes = Hol hibáztam?
game-undo = Visszavonás
game-redo = Mégis
game-restart = Újrakezdés
game-hint = Tipp
game-hint-cost = A segítség egy csillagba kerül
game-space = Szóköz
game-key-roll = gördítés; vagy húzd az ujjad, vagy kattints elé
game-key-swap = másik kocka
game-key-wires = vezeték mutatása; vagy mutass rá
game-key-choose = mező kiválasztása
game-key-turn = forgatás; vagy kattints rá
game-key-reverse = a másik irányba; vagy jobb kattintás
game-key-pin = rögzítés vagy feloldás
game-key-undo = visszavonás, mégis
game-key-restart = újrakezdés
game-key-hint = tipp, egy csillagért
game-key-mute = némítás
game-gamepad = Kontrolleren az A forgat vagy kockát vált, az X visszafelé forgat, a B visszavon, az Y tippet ad, a Start a menübe visz.

## What wins

game-aim-die = Gördítsd a dobókockát a célra.
game-aim-face = Gördítsd a dobókockát a célra úgy, hogy ez legyen felül: { $face }.
game-aim-gems = Gyűjtsd össze az összes drágakövet. { $aim }
game-rule-splitter = A kettéosztó két kockára bontja a ráálló hasábot. Egyszerre az egyik mozog, a váltás ingyenes. Egymás mellett újra összeállnak, és nyerni csak az egész hasábbal lehet.
game-rule-wires = Minden szerkezet a saját jelét viselő mezőkre hat. A kapcsoló a sima jelű hidat kinyitja, az áthúzott jelűt elveszi, a nyilak közöttit pedig átváltja.

## A position, for a screen reader

game-box-stands = A hasáb itt áll: { $at }.
game-box-lies = A hasáb itt fekszik: { $at }.
game-cubes-are = A kockád helye { $at }, a másiké { $other }.
game-die-is = A dobókocka helye { $at }, felül { $face }. Az oldalai: { $sides }.
game-die-side = { $way } { $face }
game-gems-are = Még { $count } drágakő van, itt: { $at }.
game-goal-is = A cél helye { $at }.
game-may-roll = Erre gördülhet: { $ways }.
game-water-reaches = A víz eddig jut: { $at }.
game-no-water = Egy csőben sincs víz.
game-joined = { $tiles } mezőből { $wet } van bekötve.
game-enclosed = { $tiles } mezőből { $wet } van zárt hálózatban.
game-cell = { $at }: { $thing }
game-pipe = cső { $ways }
game-locked-pipe = lezárt cső { $ways }
game-pinned-pipe = rögzített cső { $ways }
game-tree = fa
game-hole = lyuk
game-gem = drágakő
game-tile-void = lyuk
game-tile-floor = padló
game-tile-start = rajt
game-tile-goal = cél
game-tile-fragile = törékeny mező
game-tile-bridge = híd
game-tile-gap = hiányzó híd
game-tile-soft = könnyű kapcsoló
game-tile-heavy = nehéz kapcsoló
game-tile-splitter = kettéosztó
game-tile-post = oszlop
game-tile-crumbling = omladozó mező
game-tile-cracked = repedt mező
game-tile-teleporter = teleport
game-tile-number = { $number } számú mező
game-tile-own = { $letter } mező
game-wire = { $at }, { $tile }: { $effects }.
game-toggles = átváltja a hidat itt: { $at }
game-opens = kinyitja a hidat itt: { $at }
game-closes = elveszi a hidat itt: { $at }
game-sends = ide visz: { $at }

## What a move did

game-pressed = Kapcsoló megnyomva: { $at }.
game-raised = Híd emelkedik itt: { $at }.
game-lowered = Híd tűnik el itt: { $at }.
game-crumbled = Leomlik a padló itt: { $at }.
game-became = { $at } mostantól { $tile }.
game-collected = Megvan { $count } drágakő.
game-unsealed = Megnyílt a cél.
game-teleported = A teleport elvitt.
game-split = A hasáb két kockára válik.
game-rejoined = A kockák összeállnak.
game-undone = Visszavonva.

## Why a move is refused. These are clauses, which `game-sentence` ends

game-falls-off = ezzel a lépéssel leesik
game-falls-gap = ott most nincs híd
game-falls-fragile = a törékeny mező beszakad az álló hasáb alatt
game-falls-standing = az a mező nem bírja el az álló hasábot
game-falls-flat = az a mező csak az álló hasábot tartja meg
game-not-split = amíg a hasáb egyben van, nincs másik kocka
game-forbidden-face = ez a szám soha nem kerülhet felülre: { $face }
game-wrong-face = felül { $face } van, de arra a mezőre { $number } kell
game-is-locked = ez a cső le van zárva: { $at }
game-is-pinned = Ez a mező rögzítve van. Rögzítsd újra, és feloldódik
game-no-pipe = itt nincs cső: { $at }

## Advice

game-thinking = Gondolkodom…
game-hint-has-cost = Ez egy csillagba kerül, hacsak újra nem kezded.
game-lost = Innen már nem lehet nyerni
game-astray = Erre már nem lehet nyerni
game-false-trail = A víz rossz úton jár: egy korábbi csövet kell elforgatni.
game-show-which = Melyiket?
game-start-again = Kezdd újra
game-take-back = { $moves } visszavonása
game-do-roll = Gördítsd { $way }.
game-do-swap = Válts a másik kockára.
game-turn-clockwise = Forgasd jobbra { $times } ezt a mezőt: { $at }.
game-turn-anticlockwise = Forgasd balra { $times } ezt a mezőt: { $at }.
game-times-1 = egyszer
game-times-2 = kétszer
game-times-3 = háromszor
game-times-4 = négyszer
game-free-pin = Oldd fel ezt a rögzített mezőt: { $at }.
game-no-pins = Nincs rögzített mező.
game-no-mistake = Eddig nincs hiba.
game-wrong-pins = { $count } rögzített mező hibás.

## The reasons for advice, as clauses

game-moves-win = innen { $count } lépés kell a győzelemhez
game-first-pipe = ez az első rosszul álló cső a kimenet felé
game-pin-is-wrong = egyik megoldásban sem így áll
game-pin-first = rögzítsd a mezőket, amelyekben biztos vagy, és kérdezz újra
game-pins-fit = a tábla megoldható úgy, hogy minden rögzített mező így marad
game-first-wrong-pin = az elsőként rögzített hibás mező: { $at }
game-searched = egyszerűen nem következik, de minden más állása kudarcra vezet
game-chosen = a táblának több megoldása van, és itt eltérnek: ez az egyik
game-cannot-point = nem nézhet { $ways }: { $why }
game-cannot-point-all = nem nézhet egyszerre { $ways }: { $why }
game-must-point = { $ways } kell néznie: { $why }
game-why-border = ott véget ér a tábla
game-why-barrier = ott fal van
game-why-hole = { $at } egy lyuk
game-why-itself = a tábla körbeér ugyanehhez a mezőhöz
game-why-avoids = { $at } nem nézhet vissza rá
game-why-points = { $at } biztosan felé néz
game-why-ends = ez is, { $at } is csővég
game-why-loop = kört zárna be
game-why-cuts = { $count } mezőt elvágna a többitől
game-no-way = innen nem lehet nyerni
game-out-of-time = nem találtam megoldást: lejárt az idő
game-out-of-memory = nem találtam megoldást: elfogyott a memória
