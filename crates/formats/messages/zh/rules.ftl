### The rules in words. Translated by a language model.

aim-roll = 翻滚长方体，使它恰好盖住终点。
aim-plumber = 旋转水管，让水从进水口流到出水口。
aim-tree = 旋转方块，使所有水管连成一个管网，没有环，也没有悬空的管口。
aim-connected = 旋转方块，使所有水管连成一个管网，没有悬空的管口。可以有环。
aim-closed = 旋转方块，使水管没有悬空的管口。可以有环，也可以分成几个管网。

moves-roll = 每一步让它绕底面的一条棱翻倒：向上（{ $up }）、向下（{ $down }）、向左（{ $left }）或向右（{ $right }）。它的高比底面的两条边都长时叫作竖立，否则叫作平躺。它的任何部分都不能落在地板之外。步数越少越好。
moves-plumber = 水在直管里直行，在弯管里必须拐弯。每个格子只能经过一次。不必用上所有水管。
moves-net = 方块的形状不变，只能绕中心旋转。
sentences = { $first }{ $second }

name-fragile = 易碎地板
name-bridge = 桥
name-gap = 桥
name-soft = 轻开关
name-heavy = 重开关
name-splitter = 分裂格
name-post = 木桩
name-crumbling = 塌陷地板
name-cracked = 开裂地板
name-teleporter = 传送格
noun-built-in = { $name }
noun-own = “{ $name }”
noun-letter = { $letter } 格
noun-again = 它

tile-bridge = 一开始就在的{ $tile }是地板，直到被开关收起。
tile-gap = 一开始不在的{ $tile }不是地板，直到被开关放出。
tile-splitter = { $tile }把竖立在它上面的长方体分成两个小方块，放到它的两个目标格上，这时它们不会按下任何开关。先移动第一个目标格上的小方块，每步一格；S 表示换成另一个，不计步数。小方块只能按下轻开关，不会压碎易碎地板；走完一步后如果两个小方块相邻，就合成长方体。只有长方体才能使用分裂格或获胜。
tile-teleporter = { $tile }把只盖住它这一格的完整长方体送到目标格，到达时不触发任何机关。
tile-soft = 任何东西落在{ $tile }上都会把它按下。
tile-heavy = 只有竖立着落下的长方体才能按下{ $tile }。
tile-number = 只有相同的点数朝上，骰子才能停在数字格上。
tile-holds-flat = { $tile }会被竖立的长方体压碎，平躺则没有问题。
tile-holds-standing = { $tile }只能承受竖立的长方体。
tile-plain = { $tile }和地板一样安全。
tile-changes = { $under ->
        [standing] 竖立在上面的长方体滚走后
        [flat] 平躺在上面的东西滚走后
       *[any] 上面的东西滚走后
    }，{ $tile }{ $into ->
        [void] 就会掉落
        [floor] 就会变成地板
       *[other] 就会变成{ $next }
    }。

die-start = 开始时，骰子的 { $top } 点朝上，{ $north } 点朝向纸的上方，{ $east } 点朝右。
die-never = 任何一步都不能使 { $faces } 点朝上。
die-or = { $first } 或 { $second }
die-before = 格子上的点数必须在滚上去之前朝上，而不是之后。
die-goal = 只有 { $face } 点朝上才算获胜。

rule-gem = 落到或传送到宝石上就能收集它。收齐所有宝石之前，终点只是普通的地板。
rule-die = 这里滚动的是骰子，每步滚一格，任何时候都不算竖立。相对两面的点数之和是 7。
rule-round-trip = 从终点出发的长方体必须先离开，再回来。
rule-tree = 树。水不能经过。
rule-tee = 水从三通或四通的一个管口流入，从另一个管口流出，其余管口不用管。
rule-lock = 锁住的水管不能旋转。
rule-hole = 空洞。水管不能指向它。
rule-barrier = 水管不能指向隔板。
rule-other-grid = 方块不一定是正方形。无论什么形状，每转一次，它的每根水管都移到下一条边。
rule-wrap = 棋盘首尾相连：从一边伸出的水管，会从对边的同一行或同一列回来。
rule-switch-timing = 落下的那一刻，也就是开关起作用之前，下面必须有地板；之后脚下的桥被收起，也不会掉下去。同时按下两个开关时，靠下一行的先起作用，同一行则从左到右。
