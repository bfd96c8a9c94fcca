checkers-title = 西洋跳棋
checkers-credit = 这里采用世界西洋跳棋联合会（WCDF）的英式规则，棋盘为8×8，与10×10的国际跳棋不同。
checkers-counting-flaw = 结局多得数不完，所以它用随机对局来抽样。
checkers-swap = 交换黑白
checkers-odds = 对手开局时有
checkers-odds-pieces = { $pieces }枚
checkers-odds-with-fen = 从指定局面开始的对局不能让子。
checkers-goal = 吃光或堵死对方的棋子。
checkers-rule-moves = 英式规则，8×8棋盘。兵向斜前方走一格，黑方先走。
checkers-rule-jumps = 跳过对方的棋子就吃掉它，兵只能向前吃。有吃必吃，能连吃就要吃到底，但不必选吃得最多的路线。
checkers-rule-kings = 兵到达对方底线就升为王。王可以后退，但每步仍只走一格。
checkers-rule-loss = 无棋可走的一方输。
checkers-must-jump = 你必须吃子。
checkers-rule-draws = 同一局面出现三次，或双方各走{ $moves }步都没有吃子、也没有动兵，就是和棋。
checkers-pieces = 棋子数：{ $totals }。
checkers-quiet-draw = 双方各走了{ $moves }步，没有吃子，也没有动兵。
checkers-played = { $name }走了{ $played }。
checkers-crowned = { $name }走了{ $played }，升王了。
checkers-no-pieces = { $name }的棋子被吃光了。
checkers-no-moves = { $name }无棋可走。

checkers-jump-due = 有吃必吃
checkers-jump-unfinished = 继续吃
checkers-blocked = 这枚棋子被堵住了
checkers-not-yours = 这不是你的棋子
checkers-no-piece = 先选一枚棋子
checkers-backwards = 只有王能后退
checkers-unreachable = 走不到那里
checkers-last-repeat = 再重复一次就和棋
checkers-square = { $square }号格
checkers-empty = 空
checkers-man = { $is_black ->
    [yes] 黑兵
   *[no] 白兵
}
checkers-king = { $is_black ->
    [yes] 黑王
   *[no] 白王
}
checkers-colour = { $is_black ->
    [yes] 黑方
   *[no] 白方
}
checkers-onward = { $must_jump ->
    [yes] 必须跳到{ $squares }
   *[no] 可以走到{ $squares }
}
checkers-land-here = { $must_jump ->
    [yes] 跳到这里
   *[no] 走到这里
}
checkers-place = { $is_king ->
    [yes] 王{ $square }
   *[no] { $square }
}
checkers-selected = 已选中
checkers-jumped = 被吃
checkers-back-here = 退回这里
checkers-from-to = 从{ $square }到{ $squares }？
checkers-side = { $count ->
    [0] { $colour }：无。
   *[other] { $colour }：{ $places }。
}
checkers-count-of = { $colour }：
checkers-draw-in = 再走{ $moves }步判和
checkers-board = 棋盘，{ $colour }在近端。
checkers-marked = 标记：{ $squares }。
checkers-arrows = 箭头：{ $moves }。
checkers-mark = { $kind ->
    [right] 正确：{ $played }。
    [wrong] 错误：{ $played }。
   *[played] 已走：{ $played }。
}

checkers-primer-step = { $number }/{ $steps }
checkers-primer-move = 向斜前方走
checkers-primer-jump = 能吃就必须吃
checkers-primer-jump-on = 能连吃就吃到底
checkers-primer-crown = 到对方底线就升王
checkers-primer-king = 王还能后退
checkers-primer-win = 让对方无棋可走就赢
checkers-primer-again = 从头再来
checkers-primer-next = 下一条
checkers-square-numbers = 格子编号
