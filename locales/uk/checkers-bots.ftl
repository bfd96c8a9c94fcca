checkers-bots-fembot-line = Перевіряє ходи у випадкових партіях.
checkers-bots-minimax-line = Прораховує до { $positions } { $positions ->
    [one] позиції
    [few] позицій
   *[many] позицій
}.
checkers-bots-minimax-shallow-line = Бачить лише свій хід і взяття.
checkers-bots-learner-line = Рахує на три ходи й учиться, на що зважати.
checkers-bots-zero-line = Навчився сам, знаючи лише правила.
checkers-bots-zero-your-comeback = Такого на тренуваннях не було.
checkers-bots-zero-own-comeback = Шашки — це ще не все.
checkers-bots-sees-draw = Бачить нічию за найкращої гри
checkers-bots-exact = Коли шашок не більше чотирьох, оцінка точна.
checkers-bots-worths = Ціна кожної шашки для його мережі
checkers-bots-worths-scale = Він по черзі знімає кожну шашку й оцінює знову. Середня шашка варта 10.
checkers-bots-piece-worth = Ціна шашки на полі { $square } — { $worth }.
checkers-bots-learner-rule = Він оцінює позицію так: свою перевагу за кожною ознакою множить на вагу цієї ознаки. Після партії трохи зсуває ваги до того, що показали прорахунок і результат.
checkers-bots-stages = Кожен складений іспит відкриває новий етап і наступний іспит. Успішність за вибіркою може хибити приблизно на десяту частину.
checkers-bots-test-matches = Іспити
checkers-bots-credit = За Артуром Семюелом, 1959
checkers-bots-sampled = Вибірка: по { $games } { $games ->
    [one] партії
    [few] партії
   *[many] партій
}. Щоб скласти, треба { $mark }, а в останньому — { $last_mark }.
checkers-bots-new-stage = { $stage ->
    [1] Він уже повзає!
    [2] Він уже ходить!
    [3] Він уже бігає!
   *[4] Він уже дорослий!
}
checkers-bots-grown-up = Дорослий
checkers-bots-strength = Його сила, { $strength }, — це частка очок, здобутих у чотирьох іспитах.
checkers-bots-examiner-minimax = Мінімакс { $level }
checkers-bots-examiner-random = Рандом
checkers-bots-examiner-counter = Лічильник шашок
checkers-bots-passed = складено
checkers-bots-odds = Імовірність кожного ходу
checkers-bots-samples = Перемоги у { $games } { $games ->
    [one] випадковій партії
    [few] випадкових партіях
   *[many] випадкових партіях
}
checkers-bots-sees-win = Бачить перемогу за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}
checkers-bots-sees-loss = Бачить, що ти можеш виграти за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}
checkers-bots-chances = Оцінює свої шанси у { $chances }
checkers-bots-depth = Глибина { $depth } · { $positions } { $positions ->
    [one] позиція
    [few] позиції
   *[many] позицій
}
checkers-bots-men = Прості
checkers-bots-men-counts = Шашки, що не стали дамками.
checkers-bots-kings = Дамки
checkers-bots-kings-counts = Шашки, що стали дамками.
checkers-bots-trading = Розміни
checkers-bots-trading-counts = Перевага в шашках як частка тих, що лишилися. Рівний розмін її збільшує.
checkers-bots-only-kings = Лише в нас дамки
checkers-bots-only-kings-counts = Мати дамку, коли суперник не має жодної.
checkers-bots-back-row = Задній ряд
checkers-bots-back-row-counts = Прості, що стоять удома, поки суперник ще має прості.
checkers-bots-early-advance = Ранній наступ
checkers-bots-early-advance-counts = Як далеко пройшли прості, поки на дошці ще тісно.
checkers-bots-supported = Підтримка
checkers-bots-supported-counts = Прості, за якими стоїть своя шашка.
checkers-bots-runaways = Прорив
checkers-bots-runaways-counts = Прості, яким до дамок лишилося щонайбільше три вільні ходи.
checkers-bots-centre-kings = Дамки в центрі
checkers-bots-centre-kings-counts = Дамки на восьми центральних полях.
checkers-bots-hunting = Полювання
checkers-bots-hunting-counts = Як близько дамки сильнішої сторони до чужих шашок.
checkers-bots-safe-moves = Безпечні ходи
checkers-bots-safe-moves-counts = Поля, на які можна піти й не потрапити під удар.
checkers-bots-stuck = Нікуди піти
checkers-bots-stuck-counts = Не мати жодного ходу, що не веде під удар.
checkers-bots-threatened = Під ударом
checkers-bots-threatened-counts = Шашки, які можуть побити.
checkers-bots-opposition = Опозиція
checkers-bots-opposition-counts = Мати останній безпечний хід, коли шашок мало й порівну.
checkers-bots-inventory = Ваги після { $trained } { $trained ->
    [one] партії
    [few] партій
   *[many] партій
}
checkers-bots-no-feature = Ознаки «{ $name }» немає. Є такі: { $names }.
checkers-bots-needs-weights = У Шашках Учневі потрібне поле «weights», без балів і мереж.
checkers-bots-weight-too-large = Вага «{ $name }» має бути від −{ $most } до { $most }.
checkers-bots-zero-name = Зеро
