### The statements of contest problems. Translated by a language model.

statement-input = Bemenet
statement-output = Kimenet
statement-scoring = Pontozás
statement-subtasks = A tesztek csoportokat alkotnak. Egy csoport pontszáma akkor jár, ha a program a csoport minden tesztjét helyesen oldja meg.
statement-group = Csoport
statement-points = Pont
statement-bounds = Korlátok
statement-no-bounds = nincs további korlát
statement-translator = A feladat szövegét nyelvi modell fordította angolból.

s33-name = A guruló hasáb
s33-story =
    Egy $1 × 1 × 2$-es hasáb áll egy lyukas padló egyik mezőjén. Egy lépésben átbillentheted valamelyik alsó élén: jobbra, balra, fel vagy le. Így vagy egy mezőn áll, vagy kettőn fekszik. Minden lépés után padlónak kell lennie a hasáb alatti összes mezőn. A tábla szélén túl nincs padló.

    Adj meg egy legrövidebb lépéssorozatot, amely után a hasáb a célon *áll*! A célra rá is feküdhet, de azzal még nem nyer.
s33-picture = Az első példa. A számok azt mutatják, hová érkezik a hasáb az egyes lépések után.
s33-input = Az első sorban a tábla $W$ szélessége, majd $H$ magassága áll ($1 ≤ W ≤ { $width }$, $1 ≤ H ≤ { $height }$). A következő $H$ sor mindegyike $W$ számjegyből áll, szóközök nélkül: a `0` lyuk, az `1` padló, a `2` a rajt, a `3` a cél. Pontosan egy rajt és egy cél van, és mindkettő padló.
s33-output = A lépéseket egyetlen szóként írd ki, mindegyiket egy betűvel: `J` jobbra, `B` balra, `F` fel, `L` le. Bármelyik legrövidebb lépéssorozat megfelel. Ha nincs megoldás, a kimenet ez legyen: `Nem megoldhato`.
s33-bounds = $W ≤ { $width }$, $H ≤ { $height }$

plumber-name = A vízvezeték-szerelő
plumber-story =
    Egy kert minden mezőjén fa, egyenes cső vagy könyök van. Az egyenes cső a mező két szemközti oldalát köti össze, a könyök két szomszédos oldalát. Bármelyik csövet elforgathatod akárhány negyedfordulattal.

    A víz balról lép be a bal felső mezőbe. Vezesd végig a csöveken úgy, hogy a jobb alsó mezőből jobbra folyjon ki! Fán nem haladhat át, és máshol nem hagyhatja el a kertet. Egy mezőn egy cső van, ezért a víz minden mezőn legfeljebb egyszer folyhat át.
plumber-picture = Az első példa, a csövek elforgatása után.
plumber-input =
    Az első sorban a sorok $N$ és az oszlopok $M$ száma áll ($1 ≤ N ≤ { $height }$, $1 ≤ M ≤ { $width }$). A következő $N$ sor mindegyikében $M$ szám van: a `0` fa, az `1`, `2`, `3` és `4` a könyök négy állása, az `5` és a `6` az egyenes cső két állása.

    A zsűri megoldásainak futásideje $M$-ben exponenciális, ezért keskeny a kert. A korlátokon belül minden kertre elég gyorsak. Az összes út kipróbálása nem feltétlenül az.
plumber-output = Írd ki sorrendben, szóközzel elválasztva azokat a mezőket, amelyeken a víz átfolyik, `(sor,oszlop)` alakban, $1$-től számozva. Bármilyen hosszú út megfelel. Ha nincs ilyen út, a kimenet ez legyen: `impossible`.
plumber-bounds = $N ≤ { $height }$, $M ≤ { $width }$

poj-name = Vékony jég
poj-story =
    Egy $1 × 1 × 2$-es hasáb van egy lyukas padlón. Egy lépésben átbillentheted valamelyik alsó élén: jobbra, balra, fel vagy le. Így vagy egy mezőn áll, vagy kettőn fekszik. Minden lépés után padlónak kell lennie a hasáb alatti összes mezőn. A tábla szélén túl nincs padló. A padló egy része *törékeny*: a hasáb feküdhet rajta, de nem állhat rá.

    Legalább hány lépés kell ahhoz, hogy a hasáb a célon *álljon*?
poj-picture = A példa első táblája. A számok azt mutatják, hová érkezik a hasáb az egyes lépések után.
poj-input = A bemenet legalább $1$ és legfeljebb $20$ táblát ír le, összesen legfeljebb ${ $cells }$ mezővel, és egy `0 0` sor zárja. Minden tábla a sorok $R$ és az oszlopok $C$ számával kezdődik ($1 ≤ R ≤ { $height }$, $1 ≤ C ≤ { $width }$). A következő $R$ sor mindegyike $C$ karakter: `#` lyuk, `.` padló, `E` törékeny padló, `O` a cél, `X` a hasáb alatti padló. Pontosan egy `O` van, és vagy egy `X`, vagy kettő egymás mellett. A táblát nem feltétlenül szegélyezik lyukak.
poj-output = Minden táblához egy sort írj ki: a lépések legkisebb számát, vagy ha nincs megoldás, azt, hogy `Impossible`.
poj-bounds = $R ≤ { $height }$, $C ≤ { $width }$

cf-pipes-name = Két sor cső
cf-pipes-story =
    Egy tábla két sorból áll, és minden mezőjén egyenes cső vagy könyök van. Az egyenes cső a mező két szemközti oldalát köti össze, a könyök két szomszédos oldalát. Bármelyik csövet elforgathatod akárhány negyedfordulattal.

    A víz balról lép be a bal felső mezőbe. Végig lehet-e vezetni a csöveken úgy, hogy a jobb alsó mezőből jobbra folyjon ki?
cf-pipes-picture = A példa első táblája, a csövek elforgatása után.
cf-pipes-input = Az első sorban a táblák $q$ száma áll ($1 ≤ q ≤ 10000$). Minden tábla első sora az $n$ szélesség ($1 ≤ n ≤ { $width }$), ezt két, egyenként $n$ számjegyből álló sor követi, szóközök nélkül. Az `1` és a `2` az egyenes cső két állása, a `3`, `4`, `5` és `6` a könyök négy állása. A szélességek összege legfeljebb ${ $columns }$.
cf-pipes-output = Minden táblához egy sort írj ki: `YES`, ha a víz átjuthat, és `NO`, ha nem.
cf-pipes-bounds = $n ≤ { $width }$

p4003-name = Szabad vég nélkül
p4003-story =
    Egy tábla minden mezőjén egy elem van, amelynek közepéből a négy oldala közül néhányhoz cső vezet. A tábla *zárt*, ha minden cső a szomszédos elem egy csövéhez csatlakozik. A csövek akárhány hálózatot alkothatnak, körökkel vagy azok nélkül.

    Egy lépésben egy elemet forgathatsz el negyedfordulattal, bármelyik irányba. Az *egyenes* elem azonban, amelynek két csöve szemközti oldalakra mutat, nem forgatható. Legalább hány lépés kell ahhoz, hogy a tábla zárt legyen?
p4003-picture = Az első példa, zárttá forgatva. Az egyenes elemeket lakat jelöli.
p4003-input = Az első sorban a sorok $n$ és az oszlopok $m$ száma áll ($1 ≤ n ≤ { $height }$, $1 ≤ m ≤ { $width }$, $n × m ≤ { $cells }$). A következő $n$ sor mindegyikében $m$ szám van, $0$ és $15$ között. Egy elem száma összeg: a felfelé vezető cső $1$-et, a jobbra vezető $2$-t, a lefelé vezető $4$-et, a balra vezető $8$-at ér.
p4003-output = Írd ki a lépések legkisebb számát, vagy ha a tábla nem tehető zárttá, azt, hogy `-1`.
p4003-bounds = $n ≤ { $height }$, $m ≤ { $width }$

piperotation-name = Zárt körök
piperotation-story =
    Egy tábla minden mezőjén négyféle elem egyike van. Az `A` üres. A `B` egyenes cső, amely a mező két szemközti oldalát köti össze. A `C` könyök, amely két szomszédos oldalt köt össze. A `D` kereszt, amely mind a négyet.

    Bármelyik elemet elforgathatod akárhány negyedfordulattal. El lehet-e forgatni őket úgy, hogy minden csővég a szomszédos elem egy csővégéhez csatlakozzon? Cső nem mutathat ki a táblából. A csövek akárhány hálózatot alkothatnak, akár egyet sem.
piperotation-picture = Az első példa, az elemek elforgatása után.
piperotation-input = Az első sorban a sorok $r$ és az oszlopok $c$ száma áll ($1 ≤ r ≤ { $height }$, $1 ≤ c ≤ { $width }$). A következő $r$ sor mindegyike $c$ betűből áll (`A`, `B`, `C` vagy `D`), szóközök nélkül.
piperotation-output = A kimenet `Possible` legyen, ha az elemek elforgathatók így, különben `Impossible`.
piperotation-bounds = $r ≤ { $height }$, $c ≤ { $width }$
