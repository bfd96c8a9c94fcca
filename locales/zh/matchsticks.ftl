matchsticks-title = 取火柴
matchsticks-with-rules = { $last ->
    [loses] 取火柴（共{ $pile }根，最多取{ $take }根，取最后一根输）
   *[wins] 取火柴（共{ $pile }根，最多取{ $take }根，取最后一根赢）
}
matchsticks-credit = 数学上叫作减法游戏（也叫巴什博弈），是尼姆游戏的一种。
matchsticks-counting-flaw = 靠数结局玩不好这个游戏：取得越少，输赢各种结局都越多。不过能一步获胜时它不会放过。
matchsticks-pile = 火柴根数
matchsticks-largest-take = 每次最多取
matchsticks-last-match = 取最后一根
matchsticks-last-wins = 赢
matchsticks-last-loses = 输
matchsticks-goal = { $last ->
    [loses] 共{ $pile }根火柴，每次取1到{ $most }根。取到最后一根的人输。
   *[wins] 共{ $pile }根火柴，每次取1到{ $most }根。取到最后一根的人赢。
}
matchsticks-rule-pile = 有一堆火柴，共{ $pile }根。
matchsticks-rule-take = 双方轮流取，每次最少1根，最多{ $most }根。
matchsticks-rule-last = { $last ->
    [loses] 取到最后一根的人输。
   *[wins] 取到最后一根的人赢。
}
matchsticks-pile-has = 现在有{ $left }根。
matchsticks-took = { $name }取了{ $count }根，还剩{ $left }根。
matchsticks-took-last = { $name }取了最后一根。
matchsticks-took-rest = { $name }取了最后{ $count }根。
matchsticks-wrong-pile = 火柴根数应是2到100的整数。

matchsticks-legend = 各剩余根数的评分
matchsticks-left = 共{ $pile }根火柴，还剩{ $left }根。
matchsticks-tallies = 从留0根起，它的评分依次是：{ $tallies }。
matchsticks-caption = { $caption }。
matchsticks-last = { $last ->
    [loses] 取最后一根输
   *[wins] 取最后一根赢
}
matchsticks-take-button = <verb>取</verb>{ $count }
matchsticks-lesson = { $has_won ->
    [yes] 它赢了：各{ $change }
   *[no] 它输了：各{ $change }
}
