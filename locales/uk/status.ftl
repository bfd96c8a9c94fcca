status-you = Ти
status-you-in-a-list = ти
status-friend = { $form ->
    [genitive] Друга
    [instrumental] Другом
   *[plain] Друг
}
status-player-1 = { $form ->
    [genitive] Гравця 1
   *[plain] Гравець 1
}
status-player-2 = { $form ->
    [genitive] Гравця 2
   *[plain] Гравець 2
}
status-total = { $name } { $total }
status-points = Очки: { $totals }.
status-resigned = { $is_you ->
    [yes] Ти здаєшся.
   *[no] { $name } здається.
}
status-draw-agreed = Нічия за згодою.
status-repeated = Та сама позиція виникла втретє.
status-draw-offered = { $is_you ->
    [yes] Ти пропонуєш нічию.
   *[no] { $name } пропонує нічию.
}
status-chosen = { $name }: вибір зроблено.
status-both-games = За обидві партії: { $totals }.
status-request = { CAPITAL($request) }
status-request-by-name = { $name }: { $request }
status-your-turn = твій хід.
status-pass-device = Передай пристрій: ходить { $name }.
status-thinking = { $name } думає…
status-win = { $is_you ->
    [yes] Перемога
   *[no] { $name } перемагає
}
status-lose = Поразка
status-draw = Нічия
status-result-with-totals = { $result } { $mine }–{ $theirs }
status-result-for = { "." } { $name }: { $result }
status-progress = { $unit ->
    [round] Раунд { $number }
   *[move] Хід { $number }
}
status-length = { $unit ->
    [round] { $count } { $count ->
        [one] раунд
        [few] раунди
       *[many] раундів
    }.
   *[move] { $count } { $count ->
        [one] хід
        [few] ходи
       *[many] ходів
    }.
}
status-who-starts = Хто починає
status-swap-turns = Змінити чергу
status-your-opponent = { $form ->
    [genitive] суперника
   *[plain] суперник
}
