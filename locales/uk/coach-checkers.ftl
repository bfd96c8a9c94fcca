coach-checkers-about = близько { $chances }
coach-checkers-played = { $is_you ->
    [yes] Твій хід: { $played }
   *[no] { $name } грає { $played }
}
coach-checkers-chances-after = { $is_you ->
    [yes] Після { $played } твої шанси — { $chances }.
   *[no] Після { $played } { $name } має шанси { $chances }.
}
coach-checkers-estimates = Шашки завеликі, щоб тут їх розв’язати, тож доки шашок більше чотирьох, ці шанси — оцінка Зеро. Глибокого задуму він може не помітити.
coach-checkers-exact = Коли шашок не більше чотирьох, оцінка точна.
coach-checkers-loses-game = Програє партію. Краще: { $better }
coach-checkers-misses-win = Втрачає певну перемогу. Краще: { $better }
coach-checkers-loses-pieces = Втрачає { $count ->
    [1] шашку
    [one] { $count } шашку
    [few] { $count } шашки
   *[many] { $count } шашок
}. Краще: { $better }
coach-checkers-misses-pieces = Можна було виграти { $count ->
    [1] шашку
    [one] { $count } шашку
    [few] { $count } шашки
   *[many] { $count } шашок
}. Краще: { $better }
coach-checkers-weak = Слабкий хід. Краще: { $better }
coach-checkers-compared = { $is_you ->
    [yes] Твої шанси —
   *[no] { $name } має шанси
} { $after_played } після { $played } і { $after_better } після { $better }.
coach-checkers-expected-after = Після { $played } пошук очікує { $line }.
coach-checkers-forced-win = { $is_you ->
    [yes] У тебе певна перемога.
   *[no] { $name } має певну перемогу.
}
coach-checkers-drawn = За найкращої гри — нічия.
coach-checkers-level = Шашок порівну, { $is_you ->
    [yes] твої шанси —
   *[no] { $name } має шанси
} { $chances }.
coach-checkers-up = На { $count } { $count ->
    [one] шашку
    [few] шашки
   *[many] шашок
} більше, { $is_you ->
    [yes] твої шанси —
   *[no] { $name } має шанси
} { $chances }.
coach-checkers-down = На { $count } { $count ->
    [one] шашку
    [few] шашки
   *[many] шашок
} менше, { $is_you ->
    [yes] твої шанси —
   *[no] { $name } має шанси
} { $chances }.
coach-checkers-hint-forced = Вибору немає: { $best }
coach-checkers-hint-wins = Певна перемога: { $best }
coach-checkers-hint-pieces = Має виграти { $count ->
    [1] шашку
    [one] { $count } шашку
    [few] { $count } шашки
   *[many] { $count } шашок
}: { $best }
coach-checkers-hint-draws = Тримає нічию: { $best }
coach-checkers-hint-resists = Найдовший опір: { $best }
coach-checkers-best-play = Найкраща гра починається так: { $line }.
coach-checkers-hint-best = Схоже, найкраще: { $best }
coach-checkers-expected = Це лише оцінка. Пошук очікує { $line }.
