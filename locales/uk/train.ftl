train-length = { $unit ->
    [lesson] { $form ->
        [genitive] { $count } { $count ->
            [one] уроку
            [few] уроків
           *[many] уроків
        }
       *[plain] { $count } { $count ->
            [one] урок
            [few] уроки
           *[many] уроків
        }
    }
   *[game] { $form ->
        [genitive] { $count } { $count ->
            [one] партії
            [few] партій
           *[many] партій
        }
        [accusative] { $count } { $count ->
            [one] партію
            [few] партії
           *[many] партій
        }
       *[plain] { $count } { $count ->
            [one] партія
            [few] партії
           *[many] партій
        }
    }
}
train-against-random = Проти Рандома
train-worst-case = Найгірший випадок
train-against = Проти { $bot-genitive }
train-against-counter = Проти лічильника шашок на 3 ходи
train-rule-result = Правило 1998
train-rule-look-back = Погляд назад
train-speed-moves = По ходу
train-speed-games = По партії
train-speed-brisk = Швидко
train-speed-flat-out = Щодуху
train-explored = Він досліджував: хід навмання
train-itself-inside = { $form ->
    [genitive] нього самого
   *[plain] він сам
}
train-new-teacher = Його вчителем буде { $new } замість { $old-genitive }.
train-method-results = на перемогах і поразках
train-method-odds = на ймовірностях учителя
train-method-winners = на ходах переможців
train-method-lookahead = на прорахунку
train-method-weights = зсуваючи ваги
train-label-blank = з нуля
train-label-after = після { $length-genitive }
train-label-itself = із собою
train-label-teacher = з { $teacher-instrumental }
train-label-look-back = погляд назад
train-label-win = перемога { $reward }
train-label-loss = поразка { $reward }
train-label-explore = досліджує { $percentage }%
train-label-first = ходить першим
train-label-second = ходить другим
train-label-seed = зерно { $seed }
train-capital = { CAPITAL($words) }
train-finished = Завершено після { $length-genitive }.
train-stopped = Зупинено після { $length-genitive }.
train-out-of-room = У сховищі скінчилося місце, тож запуск зупинено після { $length-genitive }.
train-failed = Продовжити не вдалося: зупинено після { $length-genitive }.
train-left = Майстерню закрито, тож тренування { $student-genitive } ({ $game }) зупинено після { $length-genitive }.
train-unchanged = Нічого не змінилося.
train-untouched = Твій власний { $student } не змінився.
train-replaced = Відтоді інша вкладка замінила збережену мережу.
train-was-saved = Вивчене було збережено.
train-saved = Вивчене збережено.
train-unsaved = Вивчене не вдалося зберегти, воно є лише в цій вкладці.
train-dropped = Тим часом бота скинуто або замінено, тож цей запуск відкинуто.
train-reset = Відтоді бота скинуто або замінено.
train-refused = Тим часом інша вкладка змінила його мережу, тож цей запуск не збережено.
train-beat-promise = { $result }, якщо щоразу робити хід, який показано на столі.
train-share-settings = Воно повторить ці опції з тими знаннями, які боти матимуть на той час.
train-share-runs = Воно відтворить саме ці запуски на будь-якому пристрої.
train-undo = Скасувати запуск на { $length-accusative }
train-redo = Повторити запуск на { $length-accusative }
train-title = { $game }: { $teacher } навчає { $student-genitive }
train-title-itself = { $game }: { $student } учиться сам
train-progress-runs = { $made } з { $wanted } { $wanted ->
    [one] запуску
    [few] запусків
   *[many] запусків
}
train-progress = { $done } з { $length-genitive }
train-already-unbeatable = { $student } уже непереможний.
train-unbeatable = Непереможний за { $length-accusative }!
train-other-runs = Тривають інші запуски…
train-ready-frozen = Можна починати: { $rules }. { $student-genitive } заморожено, тож учитиметься копія.
train-ready = Можна починати: { $rules }.
train-done = Готово
train-learning = { $student } учиться { $method }…
train-paused = Пауза.
train-result = { $result }.
train-seat-second = Це справджується, коли починаєш ти, але не навпаки.
train-seat-first = Це справджується, коли починає він, але не навпаки.
train-hopeless = З цього місця програє навіть ідеальна гра, тож найгірший випадок лишиться на 0%.
train-chart-full = Графік вміщує { $most } { $most ->
    [one] запуск
    [few] запуски
   *[many] запусків
}: наступний замінить найстаріший.
train-chart-sampled = Вибірка: { $games } { $games ->
    [one] партія
    [few] партії
   *[many] партій
} на точку
train-chart-exact = Точні значення
train-chart-told = Як часто він виграє. { $lines }
train-chart-invitation = Тут буде видно, як він учиться.
train-chart-score = Успішність
train-chart-spread = { $seeds } { $seeds ->
    [one] зерно
    [few] зерна
   *[many] зерен
}: від { $lowest } до { $highest }
train-chart-unbeatable = непереможних: { $unbeatable } з { $seeds }
train-chart-remove = Вилучити: { $run }
train-chart-point = { $score } після { $done }
train-chart-line = { $line }: { $points }.
train-itself = Він сам
train-memory-saved = Твій { $name }
train-memory-copy = Копія твого
train-memory-blank = Новий { $name }
train-controls = Як він учиться
train-what-if = А якщо…
train-teacher = Учитель
train-memory = Хто вчиться
train-method = Як учиться
train-step-move = Один хід
train-step-game = Одна партія
train-speed = Швидкість
train-win = За перемогу
train-loss = За поразку
train-explores = Досліджує
train-rule = Правило
train-rule-result-note = Результат зараховується кожному його ходу.
train-rule-look-back-note = З кінця: хід поганий, якщо на нього є добра відповідь.
train-back = Назад до гри
train-settings = Опції
train-go-back = Повернутися до того бота
train-pause = Пауза
train-resume = Далі
train-start = Старт
train-stop = Стоп
train-keep = Зберегти цього { $student-genitive }
train-meter = Тренування
train-chart = Як часто він виграє
train-one-seed = Показати 1 зерно
train-repeat = Повторити на { $seeds } { $seeds ->
    [one] зерні
    [few] зернах
   *[many] зернах
}
train-download-runs = Завантажити запуски
train-download = Завантажити
train-share-name = Поширити запуски
train-share = Поширити
train-inside = У голові { $student-genitive }
train-challenge = Зіграти з { $student-instrumental }
train-beat = Покажи, як його здолати
train-replace = Замінити твого { $student-genitive }?
train-replace-why = Досвід твого — { $length } ({ $rules }). Цей стане на його місце, а «Скасувати» поверне попереднього.
train-beat-title = Як його здолати
train-share-title = Поширити запуски
train-goes-winning = Де може виграти
train-goes-first = Першим
train-goes-second = Другим
train-game = Гра
train-student = Бот
train-length-label = { $unit ->
    [lesson] Уроків
   *[game] Партій
}
train-goes = Він ходить
train-settings-stop = Нові опції зупинять цей запуск.
train-use = Застосувати
train-beat-pending = Обчислюю…
train-beat-none = Навіть найкраща гра не здолала його за { $tries } { $tries ->
    [one] спробу
    [few] спроби
   *[many] спроб
}.
train-twin = { $form ->
    [genitive] Двійника
   *[plain] Двійник
}
train-beat-try = Спробувати за столом
