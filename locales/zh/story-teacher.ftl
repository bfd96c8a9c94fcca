story-teacher-title = 糟糕的老师

story-teacher-bet = 严格的老师有错必罚，马虎的老师随便乱走。谁教出的机器人更强？
story-teacher-school = { $is_strict ->
    [yes] 严格：{ $games }局
   *[no] 马虎：{ $games }局
}
story-teacher-skill = 水平
story-teacher-running = 两个宝宝的学习规则相同，只是玩的对局不同。
story-teacher-strict-won = { $is_right ->
    [yes] 你猜对了，是严格的老师！跟马虎的老师玩，坏的走法也常赢，于是得到了+1。
   *[no] 没想到吧，是严格的老师！跟马虎的老师玩，坏的走法也常赢，于是得到了+1。
}
story-teacher-lucky = 这一次，马虎老师教出的机器人也一样强。这是少有的运气，而且多用了很多局。
story-teacher-bet-note = 先让全班投票。光是数据多还不够：对局必须让机器人看到自己的错误。
story-teacher-bet-question = 马虎老师教出的机器人赢了大多数对局。为什么这不是个好的检验？

story-teacher-punish = 马虎的老师会教出迷信：它放着好的不选、偏要选的坏根数，图中带条纹。每步都照亮起的走，教训它。
story-teacher-punished = { $has_won ->
    [yes] 它逃过一劫，更相信那些根数了。它需要一位从不放水的老师。
   *[no] 你赢了它！可是输一局，评分只减1。坏习惯改起来很慢。
}
story-teacher-call = 请严格的老师来
story-teacher-curing = 严格的老师一局接一局地教训它。
story-teacher-cured = 又玩了{ $games }局，终于改好了：现在它每次都选对。机器人有多强，取决于它学的对局有多好。
story-teacher-punish-note = 迷信是来自训练数据的偏见。不好好测试机器人，它就一直藏着。
story-teacher-punish-question = 现实中的系统，可能在哪些地方从数据里学到迷信？
