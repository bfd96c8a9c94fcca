lab-hand-in-button = 提交
lab-hand-in-title = 提交{ $games }局
lab-hand-in-against = { $is_practice ->
    [yes] { $own }–{ $other }，对战{ $bot }，练习局
   *[no] { $own }–{ $other }，对战{ $bot }
}
lab-hand-in-friends = { $is_practice ->
    [yes] { $own }–{ $other }，朋友对战，练习局
   *[no] { $own }–{ $other }，朋友对战
}
lab-hand-in-left-out = 有{ $games }局没打到最后，不算在内。
lab-hand-in-none = 勾选你要提交的对局。
lab-hand-in-give = { $codes ->
    [1] 把这个提交码交给老师。
   *[other] 把这些提交码交给老师。
}
lab-hand-in-code = 提交码
