analysis-title = Дошка аналізу
analysis-analyse = Аналіз
analysis-flip = Обернути
analysis-next-mistake = Наступна помилка
analysis-next-move = Наступний хід
analysis-to-start = На початок
analysis-retry = Переграти хід
analysis-play-on = Грати звідси
analysis-your-colour = Твій колір
analysis-notes = Примітки
analysis-moves = Ходи
analysis-no-moves = Зроби хід за будь-яку сторону.
analysis-variation = Варіант
analysis-delete = Видалити звідси
analysis-promote = Зробити головним
analysis-full = Немає місця. Межа кількості ходів — { $moves }, а вкладених варіантів — { $depth }.
analysis-to-move = { $is_black ->
    [yes] Хід чорних.
   *[no] Хід білих.
}
analysis-in-variation = У цьому варіанті: { $played }.
analysis-won = { $is_black ->
    [yes] Чорні виграли.
   *[no] Білі виграли.
}
analysis-drawn = Нічия.
analysis-will-draw = За найкращої гри — нічия.
analysis-will-win = { $is_black ->
    [yes] Чорні
   *[no] Білі
} виграють за { $moves ->
    [1] { $moves } хід.
    [one] { $moves } хід (півходів: { $plies }).
    [few] { $moves } ходи (півходів: { $plies }).
   *[many] { $moves } ходів (півходів: { $plies }).
}
analysis-lines = Найкращі варіанти Зеро
analysis-estimate = { $is_you ->
    [yes] Твої шанси, на думку Зеро
   *[no] { $name }: шанси, на думку Зеро
}
analysis-depth = Глибина { $depth }
analysis-exact = Коли шашок не більше чотирьох, оцінка точна.
analysis-over = Партію закінчено.
analysis-win-in = { $is_black ->
    [yes] Чорні за { $moves }
   *[no] Білі за { $moves }
}
analysis-set-up = Розставити позицію
analysis-tap = Торкнися поля, щоб поставити чи зняти вибрану шашку.
analysis-clear = Очистити
analysis-usual = Початкова
analysis-turn = Ходять
analysis-fen = FEN
analysis-fen-too-long = Задовго для позиції: межа — { $most } { $most ->
    [one] символ
    [few] символи
   *[many] символів
}.
analysis-done = Готово
