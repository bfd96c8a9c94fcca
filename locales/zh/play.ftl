play-custom-position = 自定义
play-replies-hidden = 它预计你会怎么应对，要到对局结束才显示。
play-resume = 继续
play-all-levels = 所有级别

play-guess-sealed = 猜测
play-guess-right = ✓ 猜的是{ $number }
play-guess-wrong = ✗ 猜的是{ $number }
play-chosen = ✓ 已选好

play-already-counted = 已计入
play-practice = 练习局
play-help-notice = 用了帮助，这一局不计入战绩。
play-guided = 指导局
play-no-mistake-left = 从这里起它不会再犯错，随便走吧。
play-guessed = { $name }猜的是{ $number }。
play-draw-declined = { $name }拒绝了提和。
play-first-game = 首局{ $mine }–{ $theirs }
play-guess-count = 本局猜中{ $hits }/{ $tries }
play-to-punish = 想教它，就{ $action }。
play-to-beat = 想赢它，就{ $action }。
play-opponent = 对手：{ $name }
play-record-at-all-levels = { $record }（所有级别合计）
play-resume-name = 继续上一局
play-why = 为什么？
play-names = 名字
play-give-names = 填写你们的名字
play-puzzle = 谜题

play-continue = 继续
play-review = 复盘
play-new-game = 新一局
play-other-seat = 和它换边
play-step-up = 下一位：{ $name }
play-step-down = 简单点：{ $name }
play-settings = 设置
play-rules = 规则
play-hint = 提示
play-undo = 撤销
play-resign = 认输
play-offer-draw = 提和
play-accept-draw = 同意和棋
play-decline-draw = 拒绝

play-hint-less = 收起
play-hint-explain = 讲解
play-hint-explanation = 讲解
play-close = 关闭

play-frozen = 已冻结
play-brain = 大脑
play-hide-secret = 隐藏秘诀
play-show-secret = 它的秘诀
play-coach = 指导它
play-practise = 让它练
play-freeze = 冻结：只玩不学
play-reasons-lost = 它走这一步的理由没有保存。
play-inside = { $name }在想什么
play-its-move = { $is_inspected ->
    [yes] 它的第{ $number }步：{ $action }，正在显示
   *[no] 它的第{ $number }步：{ $action }
}

play-ladder-current = ，当前对手。
play-ladder-beaten = 已战胜。
play-ladder = 对手，从难到易
play-ladder-matches = 它至少和{ $name }一样强。
play-ladder-odds = 太难？让{ $name }开局只有：
play-ladder-next = 下一位
play-ladder-by-link = 链接对战

play-choose-opponent = 选择对手
play-how-to-play = 玩法
play-link-with-deal = 链接里的规则、牌局、对手和骰子都与本局相同。
play-link-without-deal = 链接里的规则、对手和骰子都与本局相同。
play-anyway = 仍然要玩
play-your-names = 你们的名字
play-copy-link = 复制链接
play-this-game = 本局
play-next-game = 下一局
play-sound = 音效
play-name-1 = 玩家1的名字
play-name-2 = 玩家2的名字
play-use-names = 就用这些名字
play-begin = 开始
play-same-names = 两个名字一样。加个字区分一下吧。

play-practice-expert = 对战高手
play-practice-bot = 对战{ $name }
play-practice-itself = 自我对战
play-practice-play = 和它玩
play-practice-hurry = 快进
play-practice-stop = 停止
play-practice-dropped = 已停止：它在另一个标签页里被改动了
play-practice-game = 第{ $number }局
play-practice-grew = 练了{ $games }局：{ $stage }！
play-practice-stalled = 练了{ $games }局：还只是“{ $stage }”
