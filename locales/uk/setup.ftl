# Every bot is masculine and animate, so its genitive is also its accusative.
setup-random = { $form ->
    [genitive] Рандома
    [instrumental] Рандомом
   *[plain] Рандом
}
setup-learner = { $form ->
    [genitive] Учня
    [instrumental] Учнем
   *[plain] Учень
}
setup-neural = { $form ->
    [genitive] Нейрика
    [instrumental] Нейриком
   *[plain] Нейрик
}
setup-fembot = { $form ->
    [genitive] Фембота
    [instrumental] Фемботом
   *[plain] Фембот
}
setup-minimax = { $form ->
    [genitive] Мінімакса
    [instrumental] Мінімаксом
   *[plain] Мінімакс
}
setup-perfect = { $form ->
    [genitive] Ідеала
    [instrumental] Ідеалом
   *[plain] Ідеал
}
setup-reader = { $form ->
    [genitive] Читача
    [instrumental] Читачем
   *[plain] Читач
}
setup-bot-at-level = { $form ->
    [genitive] { $bot-genitive }
    [instrumental] { $bot-instrumental }
   *[plain] { $bot }
} { $level }
setup-name-too-long = Ім’я може мати щонайбільше { $most } { $most ->
    [one] літеру
    [few] літери
   *[many] літер
}.
setup-no-levels = { $name } у цій грі не має рівнів.
setup-wrong-level = Рівень — це ціле число від { $lowest } до { $highest }.
setup-cannot-play = { $name } не грає у { $rules }. Вибери { $choices-genitive }.
setup-a-friend = { $form ->
    [genitive] друга
   *[plain] друг
}
