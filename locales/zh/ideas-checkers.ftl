ideas-checkers-name = { $shot ->
    [three-for-one] 弃一吃三
    [fork] 捉双
    [breeches] 居中捉双
    [three-for-two] 弃二吃三
    [in-and-out] 引进引出
    [stroke] 连弃连吃
    [opposition] 对峙
    [first-position] 第一定式
   *[two-for-one] 弃一吃二
}
ideas-checkers-lesson = { $shot ->
    [three-for-one] 送掉一枚棋子，好连吃三枚。
    [fork] 同时攻击两枚棋子，对方只能逃掉一枚。
    [breeches] 把王走到两枚棋子中间，对方只能逃掉一枚。
    [three-for-two] 送掉两枚棋子，好连吃三枚。
    [in-and-out] 逼对方的兵跳进你的底线。它要停下来升王，你再逼它跳出来。
    [stroke] 一枚接一枚地送子，再用一次长长的连跳吃回更多。
    [opposition] 站好位置，逼对方先动，困住对方最后一枚棋子。
    [first-position] 把对方的王赶出双角，同时把对方的兵压在边上。
   *[two-for-one] 对方有吃必吃。送掉一枚棋子，好连吃两枚。
}
ideas-checkers-goal = 找出唯一能赢的一步。
ideas-checkers-slip = 走{ $slip }就赢不了了。{ $name }会应以{ $answer }。
ideas-checkers-line = 赢法是{ $line }。
ideas-checkers-wins-game = { $name }无棋可走了。
ideas-checkers-wins-pieces = 你吃掉的比送出的多{ $count }枚。
ideas-checkers-wins-ending = 从这里起，只要走得对你就能赢。
