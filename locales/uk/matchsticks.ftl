matchsticks-title = { $form ->
    [genitive] Сірників
   *[plain] Сірники
}
matchsticks-with-rules = Сірники, купка { $pile }, брати до { $take }, останній { $last ->
    [loses] програє
   *[wins] виграє
}
matchsticks-credit = Математики знають її як гру на віднімання, різновид гри нім.
matchsticks-counting-flaw = Підрахунок тут підводить: що менше взяти, то більше фіналів, і виграшних, і програшних. Але перемоги в один хід він не проґавить.
matchsticks-pile = Купка
matchsticks-largest-take = Найбільший хід
matchsticks-last-match = Останній сірник
matchsticks-last-wins = Виграє
matchsticks-last-loses = Програє
matchsticks-goal = У купці { $pile } { $pile ->
    [one] сірник
    [few] сірники
   *[many] сірників
}. Бери від 1 до { $most }. Хто бере останній, той { $last ->
    [loses] програє
   *[wins] виграє
}.
matchsticks-rule-pile = У купці { $pile } { $pile ->
    [one] сірник
    [few] сірники
   *[many] сірників
}.
matchsticks-rule-take = Гравці по черзі беруть від 1 до { $most } сірників.
matchsticks-rule-last = Хто бере останній сірник, той { $last ->
    [loses] програє
   *[wins] виграє
}.
matchsticks-pile-has = У купці { $left }.
matchsticks-took = { $is_you ->
    [yes] Ти береш
   *[no] { $name } бере
} { $count }, лишається { $left }.
matchsticks-took-last = { $is_you ->
    [yes] Ти береш
   *[no] { $name } бере
} останній сірник.
matchsticks-took-rest = { $is_you ->
    [yes] Ти береш
   *[no] { $name } бере
} останні { $count }.
matchsticks-wrong-pile = Купка — це ціле число від 2 до 100.
matchsticks-legend = Бали за залишком сірників
matchsticks-left = Лишилося { $left } з { $pile } { $pile ->
    [one] сірника
    [few] сірників
   *[many] сірників
}.
matchsticks-tallies = Його бали для залишків від 0 сірників: { $tallies }.
matchsticks-caption = { $caption }.
matchsticks-last = { $last ->
    [loses] Останній програє
   *[wins] Останній виграє
}
matchsticks-take-button = <verb>Взяти </verb>{ $count }
matchsticks-lesson = { $has_won ->
    [yes] Виграв: усім по { $change }
   *[no] Програв: усім по { $change }
}
