lab-hand-in-button = Здати
lab-hand-in-title = Здати { $games } { $games ->
    [one] партію
    [few] партії
   *[many] партій
}
lab-hand-in-against = { $own }–{ $other } проти { $bot-genitive }{ $is_practice ->
    [yes] , без заліку
   *[no] { "" }
}
lab-hand-in-friends = { $own }–{ $other } між друзями{ $is_practice ->
    [yes] , без заліку
   *[no] { "" }
}
lab-hand-in-left-out = Пропущено { $games } { $games ->
    [one] недограну партію
    [few] недограні партії
   *[many] недограних партій
}.
lab-hand-in-none = Познач партії, які хочеш здати.
lab-hand-in-give = { $codes ->
    [1] Передай цей код учителеві.
   *[other] Передай ці коди вчителеві.
}
lab-hand-in-code = Код
