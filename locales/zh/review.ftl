review-heading = 复盘：
review-unfinished = 未完成的对局
review-close = 关闭
review-thinking = 思考中…
review-could-have = 本来可能怎样
review-stops = 对局到此为止。
review-why = 为什么？
review-happened = （实战）
review-idea = { $name }。

review-back = 后退一步
review-forward = 前进一步
review-show-me = 演示
review-what-happened = 看实战
review-retry = 从这里重来

review-chances = { $name }的胜算
review-estimated-chances = { $name }的胜算（估计）
review-change = { $before } → { $after }
review-end = 终局
review-progress = 已复盘的步数

review-big-mistake = { $is_you ->
    [yes] 大失误
   *[no] { $name }的大失误
}
review-small-mistake = { $is_you ->
    [yes] 小失误
   *[no] { $name }的小失误
}
review-mistakes = 失误
review-none-found = 没有搜索到失误。
review-none-made = 没有失误。
review-percentages = 关于百分比
review-causes = 是什么让胜算偏离了50%
