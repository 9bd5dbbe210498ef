### Books, worksheets, and pictures in pencil. Translated by a language model.

count-moves = { $count } 步
count-cells = { $count } 格
count-puzzles = { $count } 道题

difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
difficulty-expert = 专家

family-roll = 滚动长方体
family-s33 = 滚动长方体（S.33）
family-plumber = 水管工
family-tree = 管网
family-connected = 有环的管网
family-closed = 回路

book-untitled = 谜题集
book-range = { $puzzles }，从{ $least }到{ $most }
book-rules = 玩法
book-puzzles = 题目
book-keys = 较长的说明
book-answers = 答案
book-key-moved = 本题的说明见“较长的说明”。
book-answer = 第 { $number } 题答案
book-unsolvable = 本题无解。
book-undecided = 未能在限定时间内找到答案。
book-other-answers = 答案不止一个。
book-translator = 规则由语言模型从英文译出。

sheet-untitled = 练习卷
sheet-name = 姓名：
sheet-answer = 答案：

paper-roll = 请用字母写下各步。图中 S 是起点，G 是终点，灰色部分不是地板。除非题目另有说明，长方体宽一格、高两格。位置记作 (行,列)。
paper-plumber = 在灰色的水管上画出水从“入”到“出”的路线，经过的格子越少越好。
paper-plumber-sheet = 把经过的格子按 (行,列) 写在横线上，左上角是 (1,1)。
paper-net = 在灰色的水管上画出每根水管的正确朝向。
paper-bridge = 开关 A 切换标有 A 的桥：在就收起，不在就放出。标有 A+ 的桥只会被放出，标有 A- 的桥只会被收起。
paper-bridge-again = 字母的含义同上。
paper-splitter = A 的目标格是 A1 和 A2。
paper-teleporter = 目标格标有相同的字母。
paper-die = 圆点表示顶面，数字表示侧面。
paper-lock = 它是黑色的，带一把挂锁。
paper-wrap = 只有边缘是虚线的棋盘才这样。如果边上标有数字，水管从数字相同的那条边回来。

example-roll-0 = 长方体竖立在一格上。
example-roll-1 = { $letter }：倒下，盖住两格。
example-roll-2 = { $letter }：向侧面滚动。
example-roll-3 = { $letter }：竖立在终点上。
example-plumber-0 = 第一根是直管，只能横放。前方有树挡路，所以弯管要朝下。
example-plumber-1 = 下一根弯管把水引向右边的出口。有一根水管用不上。
example-net-0 = 水管不能指向棋盘之外，所以左上角的弯管只能朝右和朝下。
example-net-1 = 相邻的方块必须与它相接，于是也依次确定。继续下去，直到每个方块都接好。

key-box = 长方体的尺寸是 { $sides }。
key-own = { $letter } 格：{ $rule }
key-wire = { $letter }：{ $cell } 的{ $tile }{ $effect }。
key-toggles = 切换 { $cells }
key-opens = 放出 { $cells }
key-closes = 收起 { $cells }
key-splits = 把小方块送到 { $first } 和 { $second }
key-teleports = 把长方体送到 { $cell }

picture-start = S
picture-goal = G
picture-inlet = 入
picture-outlet = 出
