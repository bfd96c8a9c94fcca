coach-doing = { $verb ->
   *[play] 出{ $number }
    [keep] 收{ $number }
    [pick] 选{ $number }
    [take] 取{ $number }根
    [wait] 等待
}
coach-cards = { $name }的{ $cards }
coach-turn = { $unit ->
    [round] 第{ $number }轮
    [turn] 第{ $number }回合
   *[move] 第{ $number }步
}

coach-turn-title = { $unit ->
    [round] 第{ $number }轮
    [turn] 第{ $number }回合
   *[move] 第{ $number }步
}
coach-advice = { $verb ->
   *[play] { $reason }：出{ $number }
    [keep] { $reason }：收{ $number }
    [pick] { $reason }：选{ $number }
    [take] { $reason }：取{ $number }根
    [wait] { $reason }：等待
}
coach-you-moved = { $verb ->
   *[play] { $reason }：你出了{ $number }
    [keep] { $reason }：你收了{ $number }
    [pick] { $reason }：你选了{ $number }
    [take] { $reason }：你取了{ $number }根
}
coach-they-moved = { $verb ->
   *[play] { $reason }：{ $name }出了{ $number }
    [keep] { $reason }：{ $name }收了{ $number }
    [pick] { $reason }：{ $name }选了{ $number }
    [take] { $reason }：{ $name }取了{ $number }根
}
coach-no-choice = 别无选择
coach-no-way-out = 无力回天
coach-hope = 等对手失误
coach-a-sure-win = 必胜
coach-a-safe-move = 稳妥
coach-a-fair-guess = 猜得合理
coach-a-better-guess = 更好的猜法
coach-the-sure-win = 必胜的走法
coach-the-sure-draw = 保平的走法
coach-the-safe-move = 稳妥的走法
coach-never-worse = 不会更差，有时更好
coach-got-away = { $name }侥幸过关。更好
coach-bad-luck = { $name }猜得合理，只是不走运
coach-mix = 只能猜：在{ $numbers }中换着来
coach-any-wins = 怎么走都赢
coach-any-safe = 怎么走都稳妥
coach-won-from-start = { $name }一开局就有必胜走法

coach-only-move = 你只能{ $better }。
coach-all-lose = 对手不出错的话，怎么走都会输，但{ $better }最容易让对手失误。
coach-must-mix = 没有稳妥的选择，只能猜：在{ $numbers }中换着来，别让对手看透。
coach-is-sure-win = { $better }必胜。
coach-is-safe = { $better }不会吃亏。
coach-all-win = 这里怎么走都必胜。
coach-all-safe = 这里怎么走都不吃亏。
coach-idea-mix = 变换打法
coach-idea-mix-lesson = 就像石头剪刀布，总出同一样就会被针对。换着来，对手就无机可乘。

coach-for = { $name }这边：{ $comment }
coach-was-forced = 当时没有别的走法。
coach-was-hopeless = 对手不出错的话，当时怎么走都会输。
coach-was-sure-win = { $chosen }是必胜的走法。
coach-was-safe = { $chosen }没有吃亏。
coach-none-was-safe = 当时没有稳妥的选择。
coach-was-unlucky = { $chosen }猜得合理，可惜碰上了{ $card }。对付它，{ $better }会更好。
coach-was-fair = { $chosen }猜得合理，碰上{ $card }也没有吃亏。
coach-was-dominated = { $better }绝不会比{ $chosen }差，碰上{ $card }还会更好。
coach-was-risky = { $chosen }太冒险：碰上{ $card }就要吃亏。
coach-went-unpunished = 不过{ $name }没那么走，所以没有损失。
coach-was-poor-guess = 当时没有稳妥的选择，但{ $chosen }猜得不好：完美打法在这里从不这样走。对付{ $card }，{ $better }会更好。
coach-let-win-go = { $name }本来{ $better }就必胜，{ $chosen }却错过了。
coach-let-draw-go = { $name }本来{ $better }至少能保平，{ $chosen }却错过了。
coach-was-better = { $better }更好：{ $name }的胜算一点也不会减少。

coach-with-best-play = 此后双方都走最佳：{ $ending }
coach-ends-in-guess = 最后要靠猜，{ $name }的胜算是{ $chances }。
coach-ends-in-win = { $name }获胜。
coach-ends-in-win-on-points = { $name }以{ $most }–{ $fewest }获胜。
coach-ends-in-draw = 平局。
coach-ends-in-draw-on-points = { $points }–{ $points }，平局。

coach-options = 完美打法下你的胜算：{ $chances }
coach-pairs = 每对走法之后{ $name }的胜算
coach-move = 走法
coach-chances = 胜算
coach-at-worst = 最坏
coach-how-often = 频率
coach-versus = 对{ $number }
coach-win = 胜
coach-lose = 负

coach-had-sure-win = 还没走第一步，{ $name }就有必胜走法。
coach-took-risk = { $name }在{ $turn }确实冒了险，碰上{ $card }就要吃亏。
coach-gave-no-chance = { $you ->
    [name] 你没给{ $rival }任何机会。
    [rival] { $name }没给你任何机会。
   *[nobody] { $name }没给{ $rival }任何机会。
}
coach-led = { $turn }之后，{ $name }以{ $most }–{ $fewest }领先。
coach-lost-later = 那时仍有必胜走法，所以这局是后来才输掉的。
coach-chances-then = 按完美打法，{ $name }那时的胜算是{ $chances }。
coach-cause-start = 初始局面
coach-cause-luck = 猜的运气
coach-cause-mistakes = { $name }的失误
coach-cause-resignation = 认输
coach-cause-agreement = 议和
coach-over-100 = 合计可能超过100%，因为丢掉的胜算可能失而复得，然后再丢一次。
