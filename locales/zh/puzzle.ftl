puzzle-invitation = 每日一题
puzzle-days-in-a-row = 天连续解出
puzzle-kinds = 各游戏的谜题
puzzle-week = 每日谜题
puzzle-today = 今天
puzzle-play-today = 做今日谜题
puzzle-tomorrow = 明天会有新谜题。
puzzle-carry-on = 继续闯关
puzzle-start = 从简单的开始
puzzle-tick = 已解出
puzzle-path = { $game }闯关
puzzle-progress = 闯关共{ $all }道题，你已解出{ $solved }道。
puzzle-your-streak = 你已连续解出{ $count }天。
puzzle-streak = 连续{ $count }天
puzzle-todays = { $is_solved ->
    [yes] 今日谜题，已解出。
   *[no] 今日谜题。
}
puzzle-first = 你的第一道谜题。
puzzle-missed = 你错过的胜机
puzzle-missed-title = { $game }：对战{ $name }，{ $turn }

puzzle-path-title = 第{ $number }题：{ $chapter }
puzzle-own-title = 来自你的对局
puzzle-easy = 简单
puzzle-medium = 中等
puzzle-hard = 困难
puzzle-very-hard = 极难
puzzle-early = 当天解出才算数
puzzle-failures = 失败{ $count }次
puzzle-failures-then-solved = { $count ->
    [0] 一次就解出
   *[other] 失败{ $count }次后解出
}
puzzle-tries-left = { $count ->
    [0] 没有机会了。
   *[other] 还有{ $count }次机会。
}
puzzle-rules-in-use = { $rules }。
puzzle-goal = 找出必胜的一步：不管{ $name }怎么应对，你都能赢。
puzzle-right-so-far = 到目前都对，接着赢下来吧。
puzzle-follow-the-marks = 答案来了，照着标记一步步走。
puzzle-marked = 标记：{ $best }。
puzzle-solved = 解出来了
puzzle-failed = 这次没成功

puzzle-only-answer = 只有{ $moves }才必胜。
puzzle-answers = { $moves }必胜。
puzzle-beaten-at-once = 如果{ $name }出{ $reply }，你{ $slip }就赢不了。
puzzle-answered = 面对你的{ $card }，{ $name }会{ $answer }。
puzzle-lets-go = { $slip }就错过了胜机。
puzzle-slip-ends = { $outcome ->
    [draw] { $slip }之后对局结束，是平局。
    [draw-on-points] { $slip }之后对局结束，{ $most }–{ $fewest }，是平局。
    [win-on-points] { $slip }之后对局结束，{ $name }以{ $most }–{ $fewest }获胜。
   *[win] { $slip }之后对局结束，{ $name }获胜。
}
puzzle-best-play = { $outcome ->
    [draw] 此后你走得再好，也只是平局。
    [draw-on-points] 此后你走得再好，也只是{ $most }–{ $fewest }的平局。
    [win-on-points] 此后你走得再好，{ $name }也会以{ $most }–{ $fewest }获胜。
   *[win] 此后你走得再好，{ $name }也会获胜。
}

puzzle-why-it-wins = 为什么能赢
puzzle-how-to-play = 玩法
puzzle-rules = 规则
puzzle-try-again = 再试一次
puzzle-start-again = 从头再来
puzzle-show-answer = 看答案
puzzle-daily = 今日谜题
puzzle-next-day = 后一天
puzzle-next = 下一题
puzzle-all = 全部谜题
puzzle-share = 分享
puzzle-share-result = 分享你的成绩
puzzle-your-result = 你的成绩
puzzle-shared-title = { $game }谜题 { $day }

puzzle-not-here = 本设备的对局里没有这道谜题。<a>看看别的</a>
puzzle-searching = 正在寻找你错过的胜机…
puzzle-not-on-path = { $game }闯关里没有这个编号的谜题。
puzzle-bad-link = 谜题要用“day”或“puzzle”指定（可以带“kind”），或者用“game”加“turn”指定。
