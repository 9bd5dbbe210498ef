### What a player reads and hears, in the studio and in a published game. Translated by a language model.

## Joining words

game-sentence = { $clause }。
game-comma = { $first }、{ $second }
game-and = { $first }和{ $second }
game-or = { $first }或{ $second }
game-range = { $first } 至 { $last }
game-others = 另外 { $count } 处
game-way-up = 上
game-way-down = 下
game-way-left = 左
game-way-right = 右
game-way-up-left = 左上
game-way-up-right = 右上
game-way-down-left = 左下
game-way-down-right = 右下

## The screens of a game

game-untitled = 未命名
game-by = 作者：{ $author }
game-play = 开始
game-continue = 继续
game-play-again = 再玩一遍
game-levels = 关卡
game-level = 第 { $number } 关
game-locked = 未解锁
game-back = 返回
game-close = 关闭
game-mute = 静音
game-light-or-dark = 切换明暗
game-help = 玩法
game-board = 棋盘
game-zoom-in = 放大
game-zoom-out = 缩小
game-next = 下一关
game-again = 再试一次
game-finish = 完成
game-finished = 恭喜通关

## Scores

game-moves = { $count } 步
game-turns = { $count } 次旋转
game-stars = { $count } 颗星
game-score = { $steps } · 目标 { $par }
game-par = 目标 { $par }
game-your-best = 最佳 { $count }
game-tally = { $won }/{ $count } 关 · { $earned }/{ $stars } 颗星
game-solved = 过关！
game-perfect = 完美！
game-with-hint = 使用提示扣除了一颗星。
game-star-rule = 不用提示且达到目标步数得三颗星，不超过目标的一倍半得两颗，其余得一颗。
game-gems-left = 还剩 { $count } 颗宝石

## Controls

game-roll-up = 向上滚
game-roll-down = 向下滚
game-roll-left = 向左滚
game-roll-right = 向右滚
game-swap = 切换方块
game-clockwise = 顺时针
game-anticlockwise = 逆时针
game-pin = 固定
game-mistakes = 查找错误
game-undo = 撤销
game-redo = 重做
game-restart = 重新开始
game-hint = 提示
game-hint-cost = 求助会扣除一颗星
game-space = 空格
game-key-roll = 滚动；也可滑动或点击前方
game-key-swap = 切换方块
game-key-wires = 查看连线；也可点按它
game-key-choose = 选择格子
game-key-turn = 旋转；也可点击它
game-key-reverse = 反向旋转；也可右键点击
game-key-pin = 固定或取消固定
game-key-undo = 撤销、重做
game-key-restart = 重新开始
game-key-hint = 提示，扣一颗星
game-key-mute = 静音
game-gamepad = 手柄：A 旋转或切换方块，X 反向旋转，B 撤销，Y 提示，Start 返回菜单。

## What wins

game-aim-die = 把骰子滚到终点。
game-aim-face = 把骰子滚到终点，且 { $face } 点朝上。
game-aim-gems = 收集所有宝石。{ $aim }
game-rule-splitter = 长方体立在分裂格上会分成两个方块。每次移动一个，切换不计步数。两个方块相邻时重新合体，只有完整的长方体才能过关。
game-rule-wires = 机关作用于带有相同标记的格子。标记普通的桥会被开关架起，标记被划掉的会被收起，标记在两个箭头之间的则来回切换。

## A position, for a screen reader

game-box-stands = 长方体立在 { $at }。
game-box-lies = 长方体平躺在 { $at }。
game-cubes-are = 当前方块在 { $at }，另一个在 { $other }。
game-die-is = 骰子在 { $at }，{ $face } 点朝上。侧面：{ $sides }。
game-die-side = { $way } { $face } 点
game-gems-are = 还有 { $count } 颗宝石，在 { $at }。
game-goal-is = 终点在 { $at }。
game-may-roll = 可以向{ $ways }滚动。
game-water-reaches = 水流到 { $at }。
game-no-water = 水管里没有水。
game-joined = { $tiles } 个格子中已连通 { $wet } 个。
game-enclosed = { $tiles } 个格子中有 { $wet } 个在闭合网络中。
game-cell = { $at }：{ $thing }
game-pipe = 水管，通向{ $ways }
game-locked-pipe = 锁定的水管，通向{ $ways }
game-pinned-pipe = 已固定的水管，通向{ $ways }
game-tree = 树
game-hole = 空洞
game-gem = 宝石
game-tile-void = 空洞
game-tile-floor = 地板
game-tile-start = 起点
game-tile-goal = 终点
game-tile-fragile = 易碎格
game-tile-bridge = 桥
game-tile-gap = 收起的桥
game-tile-soft = 轻开关
game-tile-heavy = 重开关
game-tile-splitter = 分裂格
game-tile-post = 立柱
game-tile-crumbling = 崩塌格
game-tile-cracked = 裂纹格
game-tile-teleporter = 传送格
game-tile-number = 数字 { $number }
game-tile-own = { $letter } 格
game-wire = { $at } 的{ $tile }：{ $effects }。
game-toggles = 切换 { $at } 的桥
game-opens = 架起 { $at } 的桥
game-closes = 收起 { $at } 的桥
game-sends = 通往 { $at }

## What a move did

game-pressed = 按下了 { $at } 的开关。
game-raised = { $at } 的桥架起了。
game-lowered = { $at } 的桥收起了。
game-crumbled = { $at } 的地板塌了。
game-became = { $at } 变成了{ $tile }。
game-collected = 收集到 { $count } 颗宝石。
game-unsealed = 终点已开启。
game-teleported = 已传送。
game-split = 长方体分成了两个方块。
game-rejoined = 两个方块合在一起了。
game-undone = 已撤销。

## Why a move is refused. These are clauses, which `game-sentence` ends

game-falls-off = 这一步会掉下去
game-falls-gap = 那里现在没有桥
game-falls-fragile = 长方体立在易碎格上会掉下去
game-falls-standing = 那个格子承受不了直立的长方体
game-falls-flat = 那个格子只能承受直立的长方体
game-not-split = 长方体没有分开，没有另一个方块
game-forbidden-face = 这一步会让 { $face } 点朝上，这是不允许的
game-wrong-face = 骰子是 { $face } 点朝上，但那个格子只接受 { $number } 点
game-is-locked = { $at } 的水管已锁定
game-is-pinned = 这个格子已固定。再固定一次即可解除
game-no-pipe = { $at } 没有水管

## Advice

game-thinking = 思考中…
game-hint-has-cost = 这会扣除一颗星，重新开始即可恢复。
game-lost = 这一关已无法通过
game-astray = 这样走已无法通过
game-false-trail = 水走错了路：需要旋转前面的某根水管。
game-show-which = 指出是哪根
game-start-again = 从头再来
game-take-back = 撤销 { $moves }
game-do-roll = 向{ $way }滚。
game-do-swap = 切换到另一个方块。
game-turn-clockwise = 把 { $at } 的格子顺时针转{ $times }。
game-turn-anticlockwise = 把 { $at } 的格子逆时针转{ $times }。
game-times-1 = 一次
game-times-2 = 两次
game-times-3 = 三次
game-times-4 = 四次
game-free-pin = 解除 { $at } 格子的固定。
game-no-pins = 还没有固定任何格子。
game-no-mistake = 目前没有错误。
game-wrong-pins = 有 { $count } 个固定的格子不对。

## The reasons for advice, as clauses

game-moves-win = 从这里再走 { $count } 步即可过关
game-first-pipe = 这是通往出水口的路上第一根没对准的水管
game-pin-is-wrong = 没有哪个解是这样摆的
game-pin-first = 先固定你有把握的格子，再来查找
game-pins-fit = 保持所有固定的格子不动，可以解开
game-first-wrong-pin = 最早固定错的格子在 { $at }
game-searched = 无法简单推出，但其他朝向试过都不行
game-chosen = 这里有多个不同的解，这是其中之一
game-cannot-point = 它不能朝{ $ways }：{ $why }
game-cannot-point-all = 它不能同时朝{ $ways }：{ $why }
game-must-point = 它必须朝{ $ways }：{ $why }
game-why-border = 那里是棋盘边缘
game-why-barrier = 那里有挡板
game-why-hole = { $at } 是空洞
game-why-itself = 棋盘绕回到同一个格子
game-why-avoids = { $at } 的格子无法朝向它
game-why-points = { $at } 的格子必须朝向它
game-why-ends = 它和 { $at } 的格子都是端点
game-why-loop = 那样会形成环路
game-why-cuts = 那样会把 { $count } 个格子与其余部分隔开
game-no-way = 从这里已无法过关
game-out-of-time = 没有找到解法：已达到时间上限
game-out-of-memory = 没有找到解法：已达到内存上限
