story-femto-title = 全都数一遍
story-femto-again = 再试一次

story-femto-play = { $rounds ->
    [0] 来玩Femto：你和Fembot同时出牌。出亮起的那张牌。
    [1] 有一方的牌出完，对局就结束。出亮起的那张牌。
   *[other] 出亮起的那张牌。
}
story-femto-sacrifice = 出亮起的那张牌。这一轮是故意输的。
story-femto-your-round = { $is_double ->
    [yes] { $losing }超过了两倍，所以你的{ $winning }赢了！
   *[no] 你的{ $winning }更大，所以赢了。
}
story-femto-keep-lower = 这次留下{ $kept }：按套路，{ $given }要交给Fembot。
story-femto-its-round = { $is_double ->
    [yes] 太大了！你的{ $losing }超过了两倍，所以Fembot的{ $winning }赢了。
   *[no] Fembot的{ $winning }更大，所以它赢了这一轮。
}
story-femto-off-plan = 你没出亮起的牌，赢不了Fembot了。接着玩，或再试一次。
story-femto-won = { $result }！可Fembot从没训练过，它是怎么选牌的？
story-femto-not-won = { $result }。照着亮起的牌出，总能赢Fembot。
story-femto-game-note = 双方的手牌都是公开的，但要同时出牌。大牌赢，但超过两倍就输。亮起的牌是对付Fembot的最佳应对，在这个牌局里总能赢。
story-femto-game-question = 10是最好的牌吗？哪些牌能赢它？

story-femto-endings = 对局快结束了，Fembot还有两张牌。分别点一下，看看所有可能的结局。
story-femto-one-card = 出{ $card }之后有{ $endings }种结局，Fembot赢其中{ $wins }种。再点另一张牌。
story-femto-counted = { $card }赢的结局更多，Fembot就出它。开局时它要数{ $endings }种。它从不学习，只会数。
story-femto-open-card = 数一数出{ $card }之后的结局
story-femto-wins = 赢{ $wins }种
story-femto-endings-note = 每条线是对局的一种走向。Fembot赢，柱子朝上；输，柱子朝下。这个游戏小到数得完，所以Fembot不需要训练。但它把你最差的走法和最好的走法同等看待。
story-femto-endings-question = 能赢的结局最多的牌，一定是最好的牌吗？

story-femto-plan = 刚才亮起的牌是赢Fembot的套路。同一个套路能次次管用吗？
story-femto-repeat = 重复套路
story-femto-predictable = Fembot每次都出同样的牌，所以每次都输。再来个更强的机器人：完美君。
story-femto-try-perfect = 对完美君试试
story-femto-perfect = 同样的牌局，同样的套路，对手换成完美君。
story-femto-unpredictable = { $is_lucky ->
    [yes] 你运气真好！完美君随机变换出牌，长远看，任何套路最多只能赢一半左右。
   *[no] 完美君随机变换出牌，长远看，任何套路最多只能赢一半左右。想稳妥，就别让人猜透。
}
story-femto-its-cards = { $name }出的牌
story-femto-you-won = 你赢了{ $wins }局
story-femto-rematches-note = 每一行是一局，列出机器人出过的牌。完美君也会算完整局，但它假定你会做出最佳应对，并按恰到好处的比例变换出牌。在这个牌局里，任何套路对它的得分率都不会比一半高多少。
story-femto-rematches-question = 如果对手知道你的套路，你会怎么玩石头剪刀布？
