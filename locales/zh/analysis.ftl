analysis-title = 分析棋盘
analysis-analyse = 分析
analysis-flip = 翻转
analysis-next-mistake = 下个失误
analysis-next-move = 下一步棋
analysis-to-start = 回到开头
analysis-retry = 重走这步
analysis-play-on = 从这里下
analysis-your-colour = 你执
analysis-notes = 注释

analysis-moves = 棋谱
analysis-no-moves = 走一步棋，黑白双方都由你来走。
analysis-variation = 变着
analysis-delete = 从这里删除
analysis-promote = 设为主线
analysis-full = 放不下了：最多{ $moves }步，变着最多嵌套{ $depth }层。

analysis-to-move = { $is_black ->
    [yes] 轮到黑方。
   *[no] 轮到白方。
}
analysis-in-variation = 这个变着里走的是{ $played }。
analysis-won = { $is_black ->
    [yes] 黑方胜。
   *[no] 白方胜。
}
analysis-drawn = 和棋。
analysis-will-draw = 双方都走最佳就是和棋。
analysis-will-win = { $is_black ->
    [yes] 黑方{ $moves }步获胜（双方共{ $plies }步）。
   *[no] 白方{ $moves }步获胜（双方共{ $plies }步）。
}

analysis-lines = Zero的最佳走法
analysis-estimate = Zero眼中{ $name }的胜算
analysis-depth = 深度{ $depth }
analysis-exact = 棋子不超过四枚，结果是精确的。
analysis-over = 对局已结束。
analysis-win-in = { $is_black ->
    [yes] 黑{ $moves }步胜
   *[no] 白{ $moves }步胜
}

analysis-set-up = 摆棋
analysis-tap = 点格子，放上或拿走选中的棋子。
analysis-clear = 清空
analysis-usual = 初始局面
analysis-turn = 轮到
analysis-fen = FEN
analysis-fen-too-long = 太长了：一个局面最多{ $most }个字符。
analysis-done = 完成
