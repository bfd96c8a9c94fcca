status-you = 你
status-you-in-a-list = 你
status-friend = 朋友
status-player-1 = 玩家1
status-player-2 = 玩家2
status-total = { $name } { $total }
status-points = 比分：{ $totals }。

status-resigned = { $name }认输了。
status-draw-agreed = 双方同意和棋。
status-repeated = 同一局面出现了三次。
status-draw-offered = { $name }提和了。
status-chosen = { $name }选好了。
status-both-games = 两局合计：{ $totals }。

status-request = { $request }
status-request-by-name = { $name }，{ $request }
status-your-turn = 轮到你了。
status-pass-device = 把设备交给{ $name }。
status-thinking = { $name }正在思考…

status-win = { $name }赢了
status-lose = 你输了
status-draw = 平局
status-result-with-totals = { $result } { $mine }–{ $theirs }
status-result-for = 。{ $name }：{ $result }

status-progress = { $unit ->
    [round] 第{ $number }轮
   *[move] 第{ $number }步
}
status-length = { $unit ->
    [round] 共{ $count }轮。
   *[move] 共{ $count }步。
}

status-who-starts = 谁先走
status-swap-turns = 交换先后
status-your-opponent = 对手
