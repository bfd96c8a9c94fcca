checkers-title = { $form ->
    [genitive] Шашок
   *[plain] Шашки
}
checkers-credit = Це англійські шашки (чекерс), 8×8, за правилами Всесвітньої федерації чекерсу (WCDF). Вони відрізняються від звичних в Україні шашок-64.
checkers-counting-flaw = Фіналів забагато, щоб порахувати всі, тож він бере вибірку з випадкових партій.
checkers-swap = Змінити колір
checkers-odds = Суперник на початку має
checkers-odds-pieces = { $pieces } { $pieces ->
    [one] шашку
    [few] шашки
   *[many] шашок
}
checkers-odds-with-fen = У партії із заданої позиції фори бути не може.
checkers-goal = Побий або заблокуй усі шашки суперника.
checkers-rule-moves = Це англійські шашки, 8×8. Проста ходить на одне поле вперед по діагоналі, а назад не ходить і не б’є. Починають чорні.
checkers-rule-jumps = Щоб побити шашку, перестрибни її. Бити обов’язково, доки є що бити.
checkers-rule-kings = В останньому ряду проста стає дамкою. Дамка ходить і б’є також назад, але ходить лише на одне поле.
checkers-rule-loss = Хто не має ходу, той програє.
checkers-must-jump = треба бити.
checkers-rule-draws = Нічия настає, коли позиція виникає втретє або коли кожен зробив { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
} без взяття й без руху простих.
checkers-pieces = Шашки: { $totals }.
checkers-quiet-draw = Кожен зробив { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
} без взяття й без руху простих.
checkers-played = { $is_you ->
    [yes] Ти граєш { $played }.
   *[no] { $name } грає { $played }.
}
checkers-crowned = { $is_you ->
    [yes] Ти граєш { $played } і проходиш у дамки.
   *[no] { $name } грає { $played } і проходить у дамки.
}
checkers-no-pieces = { $is_you ->
    [yes] У тебе не лишилося шашок.
   *[no] { $name } більше не має шашок.
}
checkers-no-moves = { $is_you ->
    [yes] Ти не маєш ходу.
   *[no] { $name } не має ходу.
}
checkers-jump-due = Треба бити
checkers-jump-unfinished = Бий далі
checkers-blocked = Цю шашку заблоковано
checkers-not-yours = Це не твоя шашка
checkers-no-piece = Спершу вибери шашку
checkers-backwards = Назад можна лише дамкам
checkers-unreachable = Туди не можна
checkers-last-repeat = Ще один повтор — і нічия
checkers-square = Поле { $square }
checkers-empty = порожнє
checkers-man = { $is_black ->
    [yes] чорна проста
   *[no] біла проста
}
checkers-king = { $is_black ->
    [yes] чорна дамка
   *[no] біла дамка
}
checkers-colour = { $is_black ->
    [yes] Чорні
   *[no] Білі
}
checkers-onward = { $must_jump ->
    [yes] мусить бити на { $squares }
   *[no] може піти на { $squares }
}
checkers-land-here = { $must_jump ->
    [yes] бити сюди
   *[no] піти сюди
}
checkers-place = { $is_king ->
    [yes] дамка { $square }
   *[no] { $square }
}
checkers-selected = вибрано
checkers-jumped = побито
checkers-back-here = повернутися сюди
checkers-from-to = З { $square } на { $squares }?
checkers-side = { $count ->
    [0] { $colour }: немає.
   *[other] { $colour }: { $places }.
}
checkers-count-of = { $colour }:
checkers-draw-in = Нічия за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}
checkers-board = Дошка. { $colour } — ближче до тебе.
checkers-marked = Позначено: { $squares }.
checkers-arrows = Стрілки: { $moves }.
checkers-mark = { $kind ->
    [right] Правильно: { $played }.
    [wrong] Неправильно: { $played }.
   *[played] Зіграно: { $played }.
}
checkers-primer-step = { $number } з { $steps }
checkers-primer-move = Ходи вперед по діагоналі
checkers-primer-jump = Можеш бити — мусиш бити
checkers-primer-jump-on = Бий далі, доки можеш
checkers-primer-crown = Дійди до краю — буде дамка
checkers-primer-king = Дамка ходить і назад
checkers-primer-win = Не лиши ходів — і виграєш
checkers-primer-again = Спочатку
checkers-primer-next = Далі
checkers-square-numbers = Номери полів
