train-length = { $unit ->
    [lesson] { $count }节课
   *[game] { $count }局
}
train-against-random = 对随机君
train-worst-case = 最坏情况
train-against = 对{ $bot }
train-against-counter = 对算三步的数子君
train-rule-result = 1998规则
train-rule-look-back = 回顾
train-speed-moves = 逐步
train-speed-games = 逐局
train-speed-brisk = 快速
train-speed-flat-out = 全速
train-explored = 它在探索：随机走了一步
train-itself-inside = 它自己
train-new-teacher = 它的老师将由{ $old }换成{ $new }。

train-method-results = 输赢结果
train-method-odds = 模仿老师的概率
train-method-winners = 模仿赢家的走法
train-method-lookahead = 往后推算
train-method-weights = 微调权重

train-label-blank = 从零开始
train-label-after = 已学{ $length }
train-label-itself = 自学
train-label-teacher = 跟{ $teacher }学
train-label-look-back = 回顾
train-label-win = 赢{ $reward }
train-label-loss = 输{ $reward }
train-label-explore = 探索{ $percentage }%
train-label-first = 先手
train-label-second = 后手
train-label-seed = 种子{ $seed }
train-capital = { $words }

train-finished = 练完了{ $length }。
train-stopped = 练了{ $length }后停止。
train-out-of-room = 存储空间不够了，所以练了{ $length }后停止。
train-failed = 无法继续，练了{ $length }后停止。
train-left = 你离开了训练场，所以{ $student }的{ $game }训练在{ $length }后停止了。
train-unchanged = 没有任何变化。
train-untouched = 你自己的{ $student }没有改动。
train-replaced = 它保存的网络后来被另一个标签页替换了。
train-was-saved = 它学到的东西已经保存。
train-saved = 它学到的东西已保存。
train-unsaved = 它学到的东西无法保存，只留在这个标签页里。
train-dropped = 学生在此期间被重置或替换了，所以这次训练作废。
train-reset = 学生后来被重置或替换了。
train-refused = 它的网络在此期间被另一个标签页改动了，所以这次训练没有保存。

train-beat-promise = 每回合都照对局中的提示走，结果就是：{ $result }。
train-share-settings = 链接会沿用这些设置，从打开时机器人已有的水平练起。
train-share-runs = 链接能在任何设备上原样重现这些训练。
train-undo = 撤销这{ $length }的训练
train-redo = 重做这{ $length }的训练
train-title = { $student }跟{ $teacher }学{ $game }
train-title-itself = { $student }自学{ $game }
train-progress-runs = { $made }/{ $wanted }次训练
train-progress = { $done }/{ $length }
train-already-unbeatable = { $student }已经无敌了。
train-unbeatable = 练了{ $length }就无敌了！
train-other-runs = 正在进行其余的训练…
train-ready-frozen = 准备就绪：{ $rules }。{ $student }已冻结，所以训练的是副本。
train-ready = 准备就绪：{ $rules }。
train-done = 完成
train-learning = { $student }正在靠{ $method }来学习…
train-paused = 已暂停。
train-result = { $result }。
train-seat-second = 这只在你先走时成立，换边就不成立了。
train-seat-first = 这只在它先走时成立，换边就不成立了。
train-hopeless = 在这一方，连完美打法也会输，所以它的最坏情况只能是0%。
train-chart-full = 图中最多容纳{ $most }次训练：下一次会替换最早的。

train-chart-sampled = 抽样：每个点{ $games }局
train-chart-exact = 精确得分率
train-chart-told = 它获胜的比例。{ $lines }
train-chart-invitation = 它开始学习后，得分率会显示在这里。
train-chart-score = 得分率
train-chart-spread = { $seeds }个种子：{ $lowest }到{ $highest }
train-chart-unbeatable = { $seeds }个中{ $unbeatable }个无敌
train-chart-remove = 移除{ $run }
train-chart-point = 练到{ $done }时为{ $score }
train-chart-line = { $line }：{ $points }。

train-itself = 它自己
train-memory-saved = 你自己的{ $name }
train-memory-copy = 现有机器人的副本
train-memory-blank = 空白的{ $name }
train-controls = 它怎么学
train-what-if = 如果……
train-teacher = 老师
train-memory = 训练对象
train-method = 学习方法
train-step-move = 走一步
train-step-game = 玩一局
train-speed = 速度
train-win = 赢了之后
train-loss = 输了之后
train-explores = 探索
train-rule = 学习规则
train-rule-result-note = 它走过的每一步都按胜负得到同样的奖惩。
train-rule-look-back-note = 从最后一步往回看：让对手有好应对的走法就是坏走法。
train-back = 返回对局
train-settings = 设置
train-go-back = 回到那个学生
train-pause = 暂停
train-resume = 继续
train-start = 开始
train-stop = 停止
train-keep = 保留这个{ $student }
train-meter = 训练进度
train-chart = 它获胜的比例
train-one-seed = 只看1个种子
train-repeat = 用{ $seeds }个种子重复
train-download-runs = 下载训练数据
train-download = 下载
train-share-name = 分享训练
train-share = 分享
train-inside = { $student }在想什么
train-challenge = 挑战{ $student }
train-beat = 教我怎么赢它

train-replace = 要替换你的{ $student }吗？
train-replace-why = 你原来的那个已在{ $rules }中学了{ $length }。这个会取代它，按“撤销”可以找回。
train-beat-title = 怎么赢它
train-share-title = 分享这些训练
train-goes-winning = 能赢的一方
train-goes-first = 先手
train-goes-second = 后手
train-game = 游戏
train-student = 学生
train-length-label = { $unit ->
    [lesson] 课数
   *[game] 局数
}
train-goes = 它的先后手
train-settings-stop = 更改设置会停止这次训练。
train-use = 使用这些设置
train-beat-pending = 正在计算…
train-beat-none = 用最佳走法试了{ $tries }次，也没能赢它。

train-twin = 它的分身
train-beat-try = 到对局中试试
