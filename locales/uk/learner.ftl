learner-line = Пам’ятає, що вигравало, і росте, коли ти його вчиш.
learner-your-undercut = Мала б’є велику? Оце так!
learner-own-undercut = Ого, маленька виграла!
learner-your-dud = А ця карта добра?
learner-own-dud = Здається, це було хитро. Так?
learner-your-comeback = А все ж так добре йшло!
learner-own-comeback = Мені вдалося! Бачиш?
learner-goal-unbeatable = Зробиш мене непереможним?
learner-goal-against-random = Навчиш мене набирати { $score } проти Рандома?
learner-goal-grown-up = Допоможеш мені вирости?
learner-won = Твій Учень виграв!
learner-won-and-learned = Учень виграв і навчився!
learner-lesson = { $has_learned ->
    [yes] Ця партія його дечого навчила.
   *[no] Цього разу він нічого не навчився.
}
learner-stage-baby = Малюк
learner-stage-crawling = Повзає
learner-stage-walking = Ходить
learner-stage-running = Бігає
learner-move-leaves = { $action } → { $left }
learner-highest = Найвищий: { $highest }
learner-tied = Однаковий бал { $highest } у { $tied } { $tied ->
    [one] ходу
    [few] ходів
   *[many] ходів
}: навмання
learner-only-move = Його єдиний хід
learner-tallies-then = Його бали тоді
learner-line-baby = Ще нічого не вміє. Пам’ятає перемоги.
learner-line-crawling = Трохи навчився.
learner-line-walking = Уже на півдорозі.
learner-line-running = Прогалин мало. Знайди хоч одну!
learner-line-unbeatable = Усього навчився з перемог і поразок.
learner-exact-strength = Його сила, { $strength }, — це частка виграшних позицій, які він довів би до перемоги за твоєї найкращої гри.
learner-strength-against-random = Його сила, { $strength }, — це його успішність проти Рандома.
learner-stage-unbeatable = Непереможний
learner-rule = Після перемоги він додає 1 до кожної позиції, яку тобі залишав. Після поразки — віднімає 1.
learner-your-winning-seat = Виграшне місце — твоє.
learner-train-it = Тренувати
learner-credit = За Михаїлом Голіциним, 1998
learner-learned-from = Його досвід — { $games } { $games ->
    [one] партія
    [few] партії
   *[many] партій
}.
learner-unbeatable = Завдяки тобі він став непереможним за { $games } { $games ->
    [one] партію
    [few] партії
   *[many] партій
}!
learner-superstition = Забобон: він залишав { $positions } і виграв випадково.
learner-line-large-game = Має бали для { $met } { $met ->
    [one] позиції
    [few] позицій
   *[many] позицій
}. Потребує тисяч партій.
learner-positions-met = Знайомі позиції
learner-coverage = Він має бали для { $met } з { $possible } { $possible ->
    [one] позиції
    [few] позицій
   *[many] позицій
}. У решті ходить навмання.
learner-superstition-key = «?» позначає забобон: програшний хід, що випадково приніс перемогу.
learner-inventory = { $count } { $count ->
    [one] бал
    [few] бали
   *[many] балів
} після { $trained } { $trained ->
    [one] партії
    [few] партій
   *[many] партій
}
learner-wrong-length = У «tally» { $found } { $found ->
    [one] число
    [few] числа
   *[many] чисел
}, а для цих правил потрібно { $length }.
learner-wrong-tally = Бал { $number }, «{ $name }»: { $cause }
learner-needs-field = У цій грі Учневі потрібне поле «{ $wanted }», а не «{ $unwanted }».
learner-no-networks = Учень не має мереж.
learner-no-weights = У цій грі Учень не має «weights».
learner-position-twice = Цю позицію вказано двічі.
learner-original-tallies = Бали самого Голіцина
learner-secret = Залишай цілі { $size ->
    [3] трійки
    [4] четвірки
    [5] п’ятірки
    [6] шістки
    [7] сімки
    [8] вісімки
    [9] дев’ятки
   *[10] десятки
}{ $last_wins ->
    [yes] { "" }
   *[no] { " " }і ще один
}
