### The rules in words. Translated by a language model.

aim-roll = Billentsd a hasábot úgy, hogy végül pontosan a célt fedje!
aim-plumber = Forgasd a csöveket úgy, hogy a víz eljusson a bemenettől a kimenetig!
aim-tree = Forgasd az elemeket úgy, hogy a csövek egyetlen hálózatot alkossanak, kör és szabad csővég nélkül!
aim-connected = Forgasd az elemeket úgy, hogy a csövek egyetlen hálózatot alkossanak, szabad csővég nélkül! Kör lehet benne.
aim-closed = Forgasd az elemeket úgy, hogy ne maradjon szabad csővég! Lehetnek körök és különálló hálózatok is.

moves-roll = Egy lépésben az egyik alsó élén billen át: fel ({ $up }), le ({ $down }), balra ({ $left }) vagy jobbra ({ $right }). Akkor áll, ha magasabb, mint az alsó lapjának bármelyik oldala; különben fekszik. Egyetlen része sem kerülhet a padlón kívülre. Lépj minél kevesebbet!
moves-plumber = Az egyenes csövön a víz egyenesen folyik át, a könyökben pedig elkanyarodik. Egy mezőn csak egyszer haladhat át. Nem kell minden csövet felhasználni.
moves-net = Az elemek alakja nem változik: csak a középpontjuk körül forognak.
sentences = { $first } { $second }

name-fragile = törékeny lap
name-bridge = híd
name-gap = híd
name-soft = könnyű kapcsoló
name-heavy = nehéz kapcsoló
name-splitter = kettéosztó
name-post = cölöp
name-crumbling = málló lap
name-cracked = repedt lap
name-teleporter = teleport
noun-built-in = a { $name }
noun-own = a(z) { $name }
noun-letter = a(z) { $letter } jelű lap
noun-again = ez a lap

tile-bridge = { $tile }, ha kezdetben megvan, addig számít padlónak, amíg egy kapcsoló el nem tünteti.
tile-gap = { $tile }, ha kezdetben hiányzik, csak akkor lesz padló, amikor egy kapcsoló előhozza.
tile-splitter = { $tile } a rá állva érkező hasábot két kockára osztja. Ezek a két célmezőjén jelennek meg, és ott semmit sem nyomnak le. Az első célmező kockája mozog, egyszerre egy mezőt; az S a másikra vált, és nem számít lépésnek. A kockák csak könnyű kapcsolót nyomnak le, a törékeny lap megtartja őket, és ha egy lépés után egymás mellé kerülnek, hasábbá állnak össze. Kettéosztót használni és nyerni csak a hasáb tud.
tile-teleporter = { $tile } a célmezőjére küldi azt az egész hasábot, amely csak őt fedi. Ott a hasáb semmit sem hoz működésbe.
tile-soft = { $tile } mindig lenyomódik, ha bármi ráérkezik.
tile-heavy = { $tile } csak akkor nyomódik le, ha a hasáb állva érkezik rá.
tile-number = Számozott lapon csak úgy lehet a dobókocka, ha az a szám van felül.
tile-holds-flat = { $tile } beszakad az álló hasáb alatt. A fekvőt megtartja.
tile-holds-standing = { $tile } csak az álló hasábot tartja meg.
tile-plain = { $tile } ugyanolyan biztonságos, mint a padló.
tile-changes = { $tile } { $into ->
        [void] leszakad
        [floor] padlóvá válik
       *[other] olyan lesz, mint { $next }
    }, amikor { $under ->
        [standing] legördül róla a rajta álló hasáb
        [flat] legördül róla, ami rajta feküdt
       *[any] bármi legördül róla
    }.

die-start = Kezdetben a dobókocka tetején { $top }, a lap teteje felé néző oldalán { $north }, a jobb oldalán { $east } van.
die-never = Egyik lépés után sem lehet felül { $faces }.
die-or = { $first } vagy { $second }
die-before = A lap számának a rágurulás előtt kell felül lennie, nem utána.
die-goal = Csak akkor nyer, ha felül { $face } van.

rule-gem = A drágakövet az gyűjti be, ami ráérkezik. Amíg nincs meg az összes, a cél csak közönséges padló.
rule-die = A hasáb itt dobókocka: egyszerre egy mezőt gurul, és sosem számít állónak. Szemközti lapjainak összege 7.
rule-round-trip = Ha a hasáb a célról indul, el kell hagynia, majd vissza kell térnie.
rule-tree = Fa. A víz nem folyhat át rajta.
rule-tee = Az elágazásba és a keresztbe a víz az egyik nyíláson folyik be, és egy másikon ki. A többi nyílás nem számít.
rule-lock = A lezárt cső nem forgatható.
rule-hole = Lyuk. Nem mutathat bele cső.
rule-barrier = Falra nem mutathat cső.
rule-other-grid = Az elemek nem mindig négyzetek. Egy forgatás minden csövüket a következő oldalra viszi.
rule-wrap = A tábla körbeér: a kilépő cső a szemközti szélén tér vissza, ugyanabban a sorban vagy oszlopban.
rule-switch-timing = A padlónak érkezéskor kell tartania, még a kapcsolók működése előtt; ha a híd ezután tűnik el, az nem ejti le azt, ami rajta van. Két egyszerre lenyomott kapcsoló közül az alsó sorban lévő működik előbb, egy soron belül pedig a bal oldali.
