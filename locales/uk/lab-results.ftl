lab-results-title = Результати
lab-results-class = Клас: { $name }
lab-results-game-count = <b>{ $games }</b> { $games ->
    [one] партія
    [few] партії
   *[many] партій
}
lab-results-games = { $games } { $games ->
    [one] партія
    [few] партії
   *[many] партій
}
lab-results-box = Твої результати: коди або числа
lab-results-add = Додати
lab-results-feedback = Що прочитано
lab-results-step-play = Зіграй
lab-results-step-type = Введи код
lab-results-undo = Скасувати
lab-results-kept-apart = Окремо: { $games } { $games ->
    [one] партія
    [few] партії
   *[many] партій
} ({ $rules })
lab-results-sources = Партії на діаграмі
lab-results-clear = Очистити
lab-results-clear-sample = Очистити: { $name }
lab-results-simulate = Змоделювати
lab-results-simulate-games = Змоделювати { $games } { $games ->
    [one] партію
    [few] партії
   *[many] партій
}
lab-results-simulating = Грають…
lab-results-name-taken = Клас «{ $name }» уже є.
lab-results-added = +{ $games } { $games ->
    [one] партія
    [few] партії
   *[many] партій
}
lab-results-joined = { $count } { $count ->
    [one] результат
    [few] результати
   *[many] результатів
} до партій із попереднього списку
lab-results-repeated = { $count } уже враховано
lab-results-other-rules = { $count } за іншими правилами
lab-results-read-as = Прочитано як «{ $quantity }».
lab-results-passed-over = Пропущено { $lines }.
lab-results-quoted = «{ $text }»
lab-results-others = ще { $count }
lab-results-in-doubt = Цю таблицю ще не враховано. Натисни «Додати» й укажи, що в кожному стовпці.
lab-results-not-counted = Не враховано
lab-results-more = І ще { $count }.
lab-results-fix = Виправити
lab-results-fix-line = Виправити { $line }
lab-results-dismiss = Відкинути
lab-results-dismiss-line = Відкинути { $line }
lab-results-dismiss-all = Відкинути все
lab-results-too-long = Тут понад { $most } { $most ->
    [one] символ
    [few] символи
   *[many] символів
}. Встав частинами.
lab-results-too-wide = Таблиця може мати щонайбільше { $most } { $most ->
    [one] стовпець
    [few] стовпці
   *[many] стовпців
}.
lab-results-too-many-games = За раз можна вставити щонайбільше { $most } { $most ->
    [one] партію
    [few] партії
   *[many] партій
}.
lab-results-no-code = У цьому рядку немає коду.
lab-results-no-result = У цьому рядку немає результату.
lab-results-summary = Цей рядок схожий на середнє чи суму, а не на партію.
lab-results-no-count = У цьому рядку не вказано кількості партій.
lab-results-wrong-count = «{ $text }» не може бути кількістю партій.
lab-results-comma = «{ $text }» — не ціле число. Між двома результатами став пробіл.
lab-results-impossible = З цією колодою { $quantity } не може дорівнювати «{ $text }».
lab-results-out-of-range = З цією колодою { $quantity } буває від { $lowest } до { $highest }, а не «{ $text }».
lab-results-code-character = У коді помилка: символу { $character } в кодах не буває.
lab-results-code-short = Код обрізано: символів у ньому { $found }, а має бути { $needed }.
lab-results-code-long = Код задовгий: символів у ньому { $found }, а має бути { $needed }.
lab-results-code-mistyped = У коді помилка: один символ неправильний або два переставлено.
lab-results-code-newer = Цей код із новішої версії сторінки.
lab-results-code-illegal = Партії в цьому коді суперечать правилам.
lab-results-grid-title = Що в кожному стовпці?
lab-results-grid = Твоя таблиця
lab-results-column = Стовпець { $number }
lab-results-role-none = Вибери…
lab-results-role-how-many = Кількість
lab-results-role-code = Код
lab-results-role-left-out = Пропустити
lab-results-grid-unnamed = Укажи, що у стовпці { $number }.
lab-results-grid-no-results = Ще немає стовпця з результатами.
lab-results-grid-outcome = Виходить { $games } { $games ->
    [one] партія
    [few] партії
   *[many] партій
}.{ $refused ->
    [0] { "" }
    [one] { " " }{ $refused } рядок не вдається врахувати.
    [few] { " " }{ $refused } рядки не вдається врахувати.
   *[many] { " " }{ $refused } рядків не вдається врахувати.
}
lab-results-turn = Поміняти рядки й стовпці
lab-results-count = Врахувати
