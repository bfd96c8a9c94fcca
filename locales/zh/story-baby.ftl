story-baby-title = 机器人宝宝
story-baby-again = 再玩一局

story-baby-meet = 这个机器人宝宝只懂规则，但它会学习。每次取1、2或3根火柴。你能赢它吗？
story-baby-met = { $has_won ->
    [yes] 它取到最后一根，赢了。这只是运气：它每一步都是随便选的。
   *[no] 你赢了！它毫无计划，每一步都是随便选的。现在看它怎么学。
}
story-baby-meet-note = 机器人在规则允许的走法中等概率地选择。请一名学生和它玩一局。
story-baby-meet-question = 它可以记住些什么，好让下次玩得更好？

story-baby-tallies = 它的记忆是八个数，叫作评分：能留下的每种根数各一个。第一局它留过的根数是{ $piles }。
story-baby-learn = 让它学习
story-baby-learned = { $has_won ->
    [yes] 它留过的根数各得+1，要是输了就得−1。从现在起，它总选评分最高的走。
   *[no] 它留过的根数各得−1，要是赢了就得+1。从现在起，它总选评分最高的走。
}
story-baby-tallies-note = 全部规则就这些，这叫作强化学习。一局中的每一步，不论好坏，都得到同样的奖惩。
story-baby-tallies-question = 好的走法也会得到−1吗？

story-baby-raise = 现在来养大它。走亮起的那一步，它学得最快。每局之后，看看它的评分。
story-baby-raise-another = 那个宝宝很走运，一局就全学会了。再养一个吧。走亮起的那一步，看看它的评分。
story-baby-growing = { $has_won ->
    [yes] 它赢了，会更相信这些根数。
   *[no] 它输了，会避开这些根数。
}能赢的机会，它现在抓得住{ $strength }。
story-baby-raised = 只用{ $games }局就无敌了！只靠+1和−1，它就排除了所有坏走法。
story-baby-raise-note = 亮起的走法会把它引向它还会走错的根数。百分比表示在能赢的根数下，它真能赢下来的比例。
story-baby-raise-question = 它的本领存在哪里？

story-baby-try = 它长大了，试试打败它吧。金框标出的是它选中的评分。
story-baby-tried = 谁也赢不了。不管你取几根，它都给你留4根，然后把剩下的取完。
story-baby-try-note = 从8根开始，后手总能赢。让全班把第一步的三种取法都试一遍。
story-baby-try-question = 为什么面对4根时，你怎么也赢不了？

story-baby-secret = 1998年，Mikhail Golitsine用20根火柴养大了这个机器人。看看评分：它爱留下哪些根数？
story-baby-multiples = 0、{ $first }、{ $second }…
story-baby-secret-told = { $is_right ->
    [yes] 对：{ $piles }。这就是游戏的秘诀，它全靠玩就发现了。
   *[no] 不对，再看看：{ $piles }。这就是游戏的秘诀，它全靠玩就发现了。
}
story-baby-secret-note = 这是他在24局之后打印出的评分。机器人并不知道什么是4的倍数：规律是我们看出来的。
story-baby-secret-question = 它理解这个游戏吗？
