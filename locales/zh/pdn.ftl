pdn-open-games = 打开棋谱
pdn-download = 下载PDN
pdn-invitation = 复盘任意一局西洋跳棋
pdn-instructions = 选择、拖入或粘贴PDN文件。刷新后只保留你正在看的那一局。
pdn-pasted-games = 粘贴的棋谱
pdn-open-text = 打开文本
pdn-one-file = 一次只能打开一个文件。
pdn-find = 查找棋手、赛事或编号
pdn-none-found = 没有包含这些词的对局。
pdn-show-more = 显示更多
pdn-next-game = 下一局

pdn-reading = 正在读取…
pdn-games = 共{ $count }局。
pdn-faults = { $count }局无法读取。
pdn-warnings = { $count }局有警告。
pdn-cut-short = 其余的已略去：最多{ $limit }局。
pdn-interrupted = 其余的没有读取：请重新打开文件。
pdn-game-number = 第{ $number }局
pdn-unnamed = { $is_black ->
    [yes] 黑方
   *[no] 白方
}
pdn-black-wins = 黑方胜
pdn-white-wins = 白方胜
pdn-draw = 和棋
pdn-first-moves = 只有前几步
pdn-reviewable = 在此之前的走法可以复盘。

pdn-fault = 第{ $game }局，第{ $line }行：{ $cause }
pdn-warning = 第{ $line }行：{ $cause }
pdn-too-many-moves = 第{ $number }局太长：最多{ $limit }步。
pdn-too-large = 文件太大：最大16 MiB。
pdn-no-games = 这里没有对局。PDN格式的对局像这样：1. 11-15 23-19 2. 8-11 *
pdn-not-text = 这不是纯文本。如果是PDN，请另存为UTF-8编码。
pdn-other-game = 这似乎是{ $kind ->
    [chess] 国际象棋
    [international] 10×10国际跳棋
    [italian] 意大利跳棋
    [american] 美式普尔跳棋（pool checkers）
    [spanish] 西班牙跳棋
    [russian] 俄罗斯跳棋
    [brazilian] 巴西跳棋
    [canadian] 12×12加拿大跳棋
    [portuguese] 葡萄牙跳棋
    [czech] 捷克跳棋
    [turkish] 土耳其跳棋
    [thai] 泰国跳棋
    [frisian] 弗里斯兰跳棋
    [spantsiretti] Spantsiretti跳棋
   *[another] 别的棋
}，不是英式西洋跳棋：里面有“{ $sign }”。
pdn-square = { $square }号格
pdn-lettered = “{ $text }”像俄罗斯跳棋那样用字母表示格子。如果这局是英式西洋跳棋，请在它前面加上[GameType "21"]。
pdn-bad-position = 无法摆出这个局面。{ $cause }
pdn-bad-move = 第{ $number }回合的“{ $text }”（双方合计第{ $ply }步）走不了。{ $cause }
pdn-not-a-tag = “{ $text }”不是标签：标签应像[Black "Ada"]这样。
pdn-unexpected = “{ $text }”不是走法、标签或结果。注释要写在{ "{" }和{ "}" }之间。
pdn-unclosed = 有个“{ $bracket }”没有闭合。
pdn-too-deep = 变着嵌套超过了64层。
pdn-too-long = 连同变着超过了20,000步。
pdn-undecoded = 文件不是UTF-8编码，所以有些字显示为�。请另存为UTF-8后重新打开。
pdn-unplayed-move = “{ $text }”像是走法，但被当成了注释。
pdn-repeated-tag = 有两个“{ $name }”标签，采用第一个。
pdn-two-results = 标签里的结果是{ $tagged }，走法末尾的却是{ $last }。以标签为准。
pdn-bad-variation = 有一路变着的剩余部分已保留为注释。{ $cause }

pdn-not-fen = “{ $text }”不是局面：局面应像B:W21,22,K30:B1-12这样。
pdn-not-a-square = “{ $text }”不是格子：格子的编号是1到32。
pdn-shared-square = { $square }号格上有两枚棋子。
pdn-too-many-pieces = { $is_black ->
    [yes] 黑方有{ $count }枚棋子，而每方最多12枚。
   *[no] 白方有{ $count }枚棋子，而每方最多12枚。
}
pdn-empty-board = 棋盘上没有棋子。
pdn-not-a-move = “{ $text }”不是走法：走法应像11-15或26x17x10这样。
pdn-game-over = 对局已经结束了。
pdn-no-piece = { $is_black ->
    [yes] 轮到黑方，但{ $square }号格上没有黑方的棋子。
   *[no] 轮到白方，但{ $square }号格上没有白方的棋子。
}
pdn-jump-due = 有吃必吃，比如{ $jump }。
pdn-jump-unfinished = 必须继续连吃，比如{ $jump }。
pdn-unreachable = { $from }号格的棋子走不到{ $to }号格。
pdn-ambiguous = 它可能指{ $one }，也可能指{ $other }。
