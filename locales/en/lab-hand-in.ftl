lab-hand-in-button = Hand in
lab-hand-in-title = { $games ->
    [one] Hand in { $games } game
   *[other] Hand in { $games } games
}
lab-hand-in-against = { $is_practice ->
    [yes] { $own }–{ $other } against { $bot }, as practice
   *[no] { $own }–{ $other } against { $bot }
}
lab-hand-in-friends = { $is_practice ->
    [yes] { $own }–{ $other } between friends, as practice
   *[no] { $own }–{ $other } between friends
}
lab-hand-in-left-out = { $games ->
    [one] Left out: { $games } game not played to the end.
   *[other] Left out: { $games } games not played to the end.
}
lab-hand-in-none = Tick the games that you want to hand in.
lab-hand-in-give = { $codes ->
    [one] Give this code to your teacher.
   *[other] Give these codes to your teacher.
}
lab-hand-in-code = Code
