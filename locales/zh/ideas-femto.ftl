# Only for ideas-femto-harmless, whose verb holds the “not”.
ideas-femto-no-cards = { $name }的任何一张牌

ideas-femto-win = 赢下这一轮
ideas-femto-win-lesson = 每轮只有赢家得分。出比对手大的牌，但别超过两倍。
ideas-femto-undercut = 以小胜大
ideas-femto-undercut-lesson = 任何牌都会输给不到它一半的牌，所以小牌比看上去厉害。
ideas-femto-points = 算好分数
ideas-femto-points-lesson = 每轮的赢家可以收下较大的那张。你赢时让它大一些，你输时让它小一些。
ideas-femto-dud = 送出废牌
ideas-femto-dud-lesson = 你不收的牌会被用来对付你。如果大牌的威胁更小，就收小牌。
ideas-femto-protect = 保护好牌
ideas-femto-protect-lesson = 你不收的牌会被用来对付你。哪张能赢你要用的牌，就收哪张。
ideas-femto-run-out = 趁领先出完牌
ideas-femto-run-out-lesson = 每赢一轮，你就少一张手牌。趁领先把牌出完，这局就是你的了。
ideas-femto-save = 留住好牌
ideas-femto-save-lesson = 两张牌眼下作用一样时，先出以后用处小的那张。
ideas-femto-lose = 故意输一轮
ideas-femto-lose-lesson = 每轮的输家能拿回一张牌，赢家却不能。有时这张牌比分数更值钱。

ideas-femto-sweeps = 只要{ $better }，{ $name }就能赢下剩余的每一轮，趁领先把牌出完。
ideas-femto-undercuts = { $card }超过了{ $better }的两倍，所以{ $better }能以小胜大，而{ $worse }会输。
ideas-femto-too-high = { $better }能赢{ $card }，而{ $worse }超过了它的两倍，反而会输。
ideas-femto-too-low = { $better }能赢{ $card }，而{ $worse }太小了。
ideas-femto-cannot-win = { $better }赢不了这一轮，妙就妙在这里：{ $gain }
ideas-femto-better-to-lose = { $worse }能赢{ $card }，但出{ $better }输给它更好：{ $gain }
ideas-femto-gain-ending = { $name }的牌出完了，对局就此结束。
ideas-femto-gain-card = { $you ->
    [name] 你把{ $worse }留到了后面，{ $rival }却用掉了一张牌。
    [rival] { $name }把{ $worse }留到了后面，你却用掉了一张牌。
   *[nobody] { $name }把{ $worse }留到了后面，{ $rival }却用掉了一张牌。
}
ideas-femto-both-beat = { $better }和{ $worse }都能赢{ $card }，所以留着{ $worse }：它能赢{ $later }，而{ $better }不能。
ideas-femto-both-lose = { $better }和{ $worse }都会输给{ $card }，所以留着{ $worse }：它能赢{ $later }，而{ $better }不能。
ideas-femto-win-more = { $better }和{ $worse }都能赢{ $card }，但出{ $better }能收{ $more }分，而不是{ $less }分。
ideas-femto-lose-less = { $better }和{ $worse }都会输给{ $card }，但出{ $better }只让{ $name }收到{ $less }分，而不是{ $more }分。

ideas-femto-harmless = { $given }到了{ $name }手里是废牌：它赢不了{ $risked }，而{ $kept }能赢{ $feared }。
ideas-femto-nearly-harmless = { $given }到了{ $name }手里是废牌：它只能赢{ $risked }，而{ $kept }能赢{ $feared }。
ideas-femto-weaker = { $given }到了{ $name }手里是较弱的一张：它只能赢{ $risked }，而{ $kept }能赢{ $feared }。
ideas-femto-spares = { $kept }到了{ $name }手里能赢{ $spared }，而{ $given }不能。
ideas-femto-worth-the-risk = { $kept }比{ $given }多{ $gain }分。虽然{ $given }能赢{ $risked }，这个险也值得冒。
ideas-femto-last-keep = { $name }的牌出完了，对局到此结束，只看分数：{ $kept }比{ $given }大。
ideas-femto-free-points = { $kept }的分更高，而且给出{ $given }也不会让{ $name }更多的牌受威胁。

ideas-femto-lead-cost-cards = 可是每赢一轮就少一张牌：结果{ $name }只剩{ $own }来对付{ $theirs }。
ideas-femto-lead-left = 可是这样一来，{ $name }只能用{ $own }来对付{ $theirs }。

ideas-femto-first-steps = 入门
ideas-femto-long-game = 长远打算
ideas-femto-goal-keep = 你赢了这一轮，收下其中一张计分。有一方的牌出完了，所以总分高的人获胜。
ideas-femto-goal-higher = 大牌赢下这一轮。赢家收一张，另一张归输家。
ideas-femto-goal-double = 但超过两倍的牌会输：10赢5，而4赢10。
