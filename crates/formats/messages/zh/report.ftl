### The marks of programs, and what is wrong with an answer. Translated by a language model.

verdict-right = 正确
verdict-wrong = 答案错误
verdict-slow = 超时
verdict-crashed = 运行错误
verdict-not-compiled = 编译失败

count-points = { $count } 分

report-title = { $problem }：评测结果
report-summary = 共 { $programs } 个程序，其中 { $right } 个通过了全部 { $tests } 个测试点。
report-program = 程序
report-verdict = 结果
report-passed = 通过的测试点
report-score = 得分
report-fault = 错误
report-count = 共 { $tests } 个测试点，通过 { $passed } 个。
report-points = 得 { $score } 分。
report-first = 第一个未通过的是 { $test }。
report-untried = 程序连续超时，所以最后 { $count } 个测试点没有运行。
report-example = 这是找到的能使程序出错的最小棋盘（{ $rows } 行，{ $columns } 列）。格子记作 (行,列)。
report-test = 这是该测试点的棋盘（{ $rows } 行，{ $columns } 列）。
report-too-large = 找到的最小棋盘太大，不在这里显示；报告里有。
report-yours = 程序的答案
report-right = 一个正确答案
report-board = 棋盘
report-unsolvable = 棋盘（无解）
report-input = 输入
report-output = 程序的输出
report-expected = 一个正确的输出
report-errors = 程序的错误信息
report-compiler = 编译失败的原因
report-nothing = 无
report-translator = 本报告的文字由语言模型从英文译出。

fault-on-board = 第 { $board } 个棋盘：{ $reason }
fault-missing = 程序没有输出答案。
fault-surplus = 程序在最后一个答案之后还有多余的输出。
fault-unreadable = 输出不符合题目要求的格式（{ $complaint }）。
fault-crashed = 程序异常退出（{ $status }）。
fault-time = 程序的运行时间超过了 { $seconds } 秒。
fault-memory = 程序使用的内存超过了 { $megabytes } MB。
fault-flood = 程序的输出超过了 { $megabytes } MB。
fault-forks = 程序启动的进程超过了 { $processes } 个。
fault-solvable = 程序认为无解，但其实有解。
fault-unsolvable = 程序认为有解，但其实无解。
fault-number = 程序输出 { $given }，但最少是 { $best }。
fault-longer = 这样走能到达终点，但用了 { $given } 步，而 { $best } 步就够了。
fault-off-board = 第 { $step } 步（{ $letter }，{ $way }）使长方体掉出了棋盘。
fault-void = 第 { $step } 步（{ $letter }，{ $way }）使长方体掉进了 { $cell } 的空洞。
fault-after-win = 第 { $step } 步（{ $letter }，{ $way }）之前，长方体已经竖立在终点上了。
fault-unfinished = 走完之后，长方体{ $count ->
        [1] 竖立
       *[other] 平躺
    }在 { $cells }。它必须竖立在终点上。
fault-wrong-start = 路径必须从 { $cell } 开始。
fault-wrong-end = 路径在 { $cell } 结束，但水必须从 { $outlet } 流出。
fault-outside = 路径的第 { $step } 格 { $cell } 在花园之外。
fault-gap = 路径的第 { $step } 格 { $cell } 与前一格不相邻。
fault-tree = 路径的第 { $step } 格 { $cell } 是一棵树。
fault-reused = 路径的第 { $step } 格 { $cell } 已经走过了，而每个格子里只有一根水管。
fault-straight = 在路径的第 { $step } 格 { $cell }，水得在直管里拐弯。
fault-elbow = 在路径的第 { $step } 格 { $cell }，水得径直穿过弯管。

direction-up = 向上
direction-down = 向下
direction-left = 向左
direction-right = 向右
