learner-line = 记住怎么赢的，你越教它越强。
learner-your-undercut = 小的能赢大的？没想到！
learner-own-undercut = 哇，小牌赢啦！
learner-your-dud = 这张好用吗？
learner-own-dud = 我这招很聪明，对吧？
learner-your-comeback = 我刚才明明好好的！
learner-own-comeback = 我做到了！看见没？
learner-goal-unbeatable = 你能让我变得无敌吗？
learner-goal-against-random = 你能让我对随机君的得分率达到{ $score }吗？
learner-goal-grown-up = 你能帮我长大吗？
learner-won = 你的学徒赢了！
learner-won-and-learned = 你的学徒赢了，还有长进！
learner-lesson = { $has_learned ->
    [yes] 它从这一局学到了东西。
   *[no] 这次它什么也没学到。
}
learner-stage-baby = 宝宝
learner-stage-crawling = 会爬
learner-stage-walking = 会走
learner-stage-running = 会跑
learner-move-leaves = { $action } → { $left }
learner-highest = 最高：{ $highest }
learner-tied = { $tied }种走法并列{ $highest }：只好猜
learner-only-move = 它唯一的走法
learner-tallies-then = 它当时的评分
learner-line-baby = 起初啥也不懂，会记住怎么赢的。
learner-line-crawling = 学会了一点点。
learner-line-walking = 已经学会一半了。
learner-line-running = 破绽不多了，找找看！
learner-line-unbeatable = 本事全是从输赢里学来的。
learner-exact-strength = 它的实力是{ $strength }：在本该必胜的局面里，即使你走得最好，它也能拿下这么多。
learner-strength-against-random = 它的实力是{ $strength }，即它对随机君的得分率。
learner-stage-unbeatable = 无敌
learner-rule = 它赢了，留给你的每个局面都加1；它输了，就都减1。
learner-your-winning-seat = 你这一方有必胜走法。
learner-train-it = 训练它
learner-credit = 源自Mikhail Golitsine，1998年
learner-learned-from = 它已经学了{ $games }局。
learner-unbeatable = 你用{ $games }局就让它变得无敌了！
learner-superstition = 迷信：留下{ $positions }根曾经侥幸赢过。
learner-line-large-game = 已给{ $met }个局面评分，需要练上几千局。
learner-positions-met = 见过的局面
learner-coverage = { $possible }个局面中，它给{ $met }个评过分，其余的只能猜。
learner-superstition-key = “?”表示迷信：本该输却侥幸赢了的走法。
learner-inventory = 从{ $trained }局中学到的{ $count }个评分
learner-wrong-length = “tally”有{ $found }个数，而这些规则需要{ $length }个。
learner-wrong-tally = 第{ $number }个评分“{ $name }”：{ $cause }
learner-needs-field = 这个游戏的学徒需要“{ $wanted }”，不能有“{ $unwanted }”。
learner-no-networks = 学徒没有网络。
learner-no-weights = 这个游戏的学徒没有“weights”。
learner-position-twice = 这个局面出现了两次。
learner-original-tallies = Golitsine当年的评分
learner-secret = 留下{ $size ->
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
   *[10] 10
}{ $last_wins ->
    [yes] 的倍数
   *[no] 的倍数加1
}
