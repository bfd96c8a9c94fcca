friends-share = 分享
friends-share-challenge = 向朋友发起挑战
friends-share-challenge-promise = 朋友可以试试同样的开局，还能看你的对局。
friends-share-game = 分享这一局
friends-share-game-promise = 朋友可以看这一局，再用同样的开局和机器人比一比。
friends-share-answer-button = 发回结果
friends-share-answer = 发送你的结果
friends-share-answer-promise = 朋友用玩这一局的浏览器打开，就能看到双方的结果。
friends-add-to-address = 把链接接在本页网址的末尾。
friends-against-a-bot = 你可以用同样的开局对战{ $bot }。
friends-challenges = 挑战
friends-challenge-title = { $game }：对战{ $bot }
friends-challenge-results = 你：{ $mine }。朋友：{ $theirs }。

friends-seen-before = 你已经看过朋友的牌了，所以仍按你当时出的牌算。
friends-promise-hidden = 朋友走完会发回一个链接。你的牌保密全靠自觉：对方换个浏览器就能看到。
friends-resign-question = 要认输吗？
friends-resign-winner = { $name }将赢得这一局。
friends-opened-before = 你已经打开过这个链接了。
friends-old-link = 这是旧链接。这里显示的是对局现在的样子。
friends-own-link = 这是你自己的链接，请发给朋友。
friends-changed-link = 这个链接改动了之前的走法，所以没有采用。这里显示的是你原来的对局。
friends-moved-for-me = 这个链接里你的有些走法不是在本设备上走的。如果要接受，请在“朋友”中丢弃这一局，再重新打开链接。
friends-stage-mine = 轮到你
friends-stage-to-send = 尚未发送
friends-stage-theirs = 轮到对方
friends-stage-finished = 已结束
friends-move-hidden = 你的走法已隐藏。
friends-ready = { $name }准备好了。
friends-they-start = { $name }先走。
friends-now-send = 现在把你这一步发出去。
friends-now-send-hidden = { $action }，牌已扣下。现在发出去吧。
friends-waiting = 收到{ $name }的链接后打开它。

friends-totals = { " " }{ $mine }–{ $theirs }
friends-result = { $outcome ->
    [won] 胜{ $totals }
    [lost] 负{ $totals }
    [drew] 平{ $totals }
   *[stopped] 中止{ $totals }
}
friends-headline = { $outcome ->
    [won] 朋友对战{ $bot }，赢了{ $totals }
    [lost] 朋友对战{ $bot }，输了{ $totals }
   *[drew] 朋友对战{ $bot }，打平了{ $totals }
}
friends-my-headline = { $outcome ->
    [won] 你对战{ $bot }，赢了{ $totals }
    [lost] 你对战{ $bot }，输了{ $totals }
   *[drew] 你对战{ $bot }，打平了{ $totals }
}
friends-headline-with-help = { $headline }（用了帮助）
friends-headline-sentence = { $headline }。
friends-unfinished = 未完成的对局
friends-bot-learns = { $bot }在每台设备上各学各的，所以你这边的打法可能不同。
friends-both-results = 双方的结果
friends-did-better = 成绩更好
friends-with-help = 用了帮助
friends-play-deal = 玩同样的开局
friends-your-try = 轮到你试试了。

friends-games = 你的链接对局
friends-replay = 回放
friends-my-name = 你的名字
friends-send = 发送
friends-send-again = 再次发送
friends-draw-offered = 已提和
friends-send-title = 发送这个链接
friends-promise-ending = 朋友打开就能看到这一局的结果。
friends-promise-first = 朋友走完会发回一个链接。就像面对面玩一样，全靠自觉。
friends-promise = 朋友走完会发回一个链接。
friends-name-question = 朋友该怎么称呼你？
friends-save-name = 保存
friends-no-such-game = 这个浏览器里没有这一局。请打开朋友最新的链接，或查看<a>你的链接对局</a>

friends-game-title = 和{ $name }玩的{ $game }
friends-discard = 丢弃{ $title }
friends-discarded = 已丢弃。<a>到“存档”中撤销</a>
friends-begin = 用链接和朋友对战
friends-how = 走一步，发出链接，再打开朋友发回的链接。
friends-paste-title = 收到链接了？
friends-paste = 粘贴到这里
friends-open = 打开
