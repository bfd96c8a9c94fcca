ideas-matchsticks-multiple = 留下倍数
ideas-matchsticks-multiple-lesson = 不管对手取几根，你都能让两次取的根数凑成同一个数。从终点起，按这个数一段段倒着数。

ideas-matchsticks-leaves = { $pile ->
    [empty] 取{ $taken }根正好取完，而取到最后一根的人赢。
    [last] 取{ $taken }根后只剩最后一根。
    [one-over] 取{ $taken }根后剩{ $left }根，比{ $stride }的倍数多1。
   *[multiple] 取{ $taken }根后剩{ $left }根，是{ $stride }的倍数。
}
ideas-matchsticks-you-face = { $pile ->
    [last] 你面前只剩最后一根。
    [one-over] 你面前有{ $left }根，比{ $stride }的倍数多1。
   *[multiple] 你面前有{ $left }根，是{ $stride }的倍数。
}
ideas-matchsticks-they-face = { $pile ->
    [last] { $name }面前只剩最后一根。
    [one-over] { $name }面前有{ $left }根，比{ $stride }的倍数多1。
   *[multiple] { $name }面前有{ $left }根，是{ $stride }的倍数。
}
ideas-matchsticks-gets-last = { $you ->
    [name] 不管你取几根，{ $rival }都能凑成{ $stride }根，从而取到最后一根。
    [rival] 不管{ $name }取几根，你都能凑成{ $stride }根，从而取到最后一根。
   *[nobody] 不管{ $name }取几根，{ $rival }都能凑成{ $stride }根，从而取到最后一根。
}
ideas-matchsticks-leaves-last = { $you ->
    [name] 不管你取几根，{ $rival }都能凑成{ $stride }根，直到只剩最后一根。
    [rival] 不管{ $name }取几根，你都能凑成{ $stride }根，直到只剩最后一根。
   *[nobody] 不管{ $name }取几根，{ $rival }都能凑成{ $stride }根，直到只剩最后一根。
}

ideas-matchsticks-goal = { $last_wins ->
    [yes] 每次取1到{ $most }根火柴，取到最后一根的人赢。找出必胜的走法。
   *[no] 每次取1到{ $most }根火柴，取到最后一根的人输。找出必胜的走法。
}
