puzzle-invitation = Щодня нова задача
puzzle-days-in-a-row = { $count ->
    [one] день
    [few] дні
   *[many] днів
} поспіль
puzzle-kinds = Задачі за іграми
puzzle-week = Щоденні задачі
puzzle-today = Нині
puzzle-play-today = Розв’язати задачу дня
puzzle-tomorrow = Завтра буде нова задача.
puzzle-carry-on = Далі стежкою
puzzle-start = Почати з легкої задачі
puzzle-tick = розв’язано
puzzle-path = Стежка { $game-genitive }
puzzle-progress = На стежці розв’язано { $solved } з { $all }.
puzzle-your-streak = Твоя серія — { $count } { $count ->
    [one] день
    [few] дні
   *[many] днів
}.
puzzle-streak = Серія: { $count } { $count ->
    [one] день
    [few] дні
   *[many] днів
}
puzzle-todays = { $is_solved ->
    [yes] Задачу дня розв’язано.
   *[no] Задача дня.
}
puzzle-first = Твоя перша задача.
puzzle-missed = Втрачені перемоги
puzzle-missed-title = { $game } проти { $name-genitive }, { $turn }
puzzle-path-title = Задача { $number }: { $chapter }
puzzle-own-title = З твоєї партії
puzzle-easy = Легка
puzzle-medium = Середня
puzzle-hard = Важка
puzzle-very-hard = Дуже важка
puzzle-early = Зараховується лише у свій день
puzzle-failures = { $count } { $count ->
    [one] невдала спроба
    [few] невдалі спроби
   *[many] невдалих спроб
}
puzzle-failures-then-solved = Розв’язано { $count ->
    [0] з першої спроби
    [one] після { $count } невдалої спроби
    [few] після { $count } невдалих спроб
   *[many] після { $count } невдалих спроб
}
puzzle-tries-left = { $count ->
    [0] Спроб більше немає.
    [one] Ще { $count } спроба.
    [few] Ще { $count } спроби.
   *[many] Ще { $count } спроб.
}
puzzle-rules-in-use = { $rules }.
puzzle-goal = Знайди певну перемогу: хід, що виграє, хоч би що робив { $name }.
puzzle-right-so-far = Поки правильно. Доведи до перемоги.
puzzle-follow-the-marks = Ось відповідь. Роби позначені ходи.
puzzle-marked = Позначено: { $best }.
puzzle-solved = Розв’язано
puzzle-failed = Не цього разу
puzzle-only-answer = { CAPITAL($moves) } — єдина певна перемога.
puzzle-answers = { CAPITAL($moves) } — це певна перемога.
puzzle-beaten-at-once = Хід «{ $slip }» не виграє, якщо { $name } зіграє { $reply }.
puzzle-answered = На твій хід { $card } { $name } має відповідь: { $answer }.
puzzle-lets-go = Хід «{ $slip }» втрачає перемогу.
puzzle-slip-ends = Хід «{ $slip }» закінчує партію{ $outcome ->
    [draw] { " " }внічию.
    [draw-on-points] { " " }внічию, { $most }–{ $fewest }.
    [win-on-points] , і { $name } перемагає, { $most }–{ $fewest }.
   *[win] , і { $name } перемагає.
}
puzzle-best-play = Далі навіть за твоєї найкращої гри { $outcome ->
    [draw] буде нічия.
    [draw-on-points] буде нічия, { $most }–{ $fewest }.
    [win-on-points] { $name } перемагає, { $most }–{ $fewest }.
   *[win] { $name } перемагає.
}
puzzle-why-it-wins = Чому це виграє
puzzle-how-to-play = Як грати
puzzle-rules = Правила
puzzle-try-again = Ще раз
puzzle-start-again = Спочатку
puzzle-show-answer = Відповідь
puzzle-daily = Задача дня
puzzle-next-day = Наступний день
puzzle-next = Наступна
puzzle-all = Усі задачі
puzzle-share = Поширити
puzzle-share-result = Поширити результат
puzzle-your-result = Твій результат
puzzle-shared-title = { $game }: задача { $day }
puzzle-not-here = У партіях на цьому пристрої такої задачі немає. <a>Переглянути інші</a>
puzzle-searching = Шукаю втрачену перемогу…
puzzle-not-on-path = На стежці { $game-genitive } немає задачі з таким номером.
puzzle-bad-link = Задачу задає «day» чи «puzzle» (можна з «kind») або ж «game» разом із «turn».
