neural-line = Грає на чутті малих нейромереж.
neural-your-undercut = Цього я не передчував.
neural-own-undercut = Просто відчув.
neural-your-dud = У цієї карти погана аура.
neural-own-dud = Відчуваю, вона радше твоя.
neural-your-comeback = Мої нейрони спантеличені.
neural-own-comeback = Чуттю треба вірити.
neural-looked-ahead = Він прорахував один раунд
neural-solved-guesses = Ці ймовірності він вивів зі здогадів мережі про його шанси:
neural-keep-output = Його шанси за мережею, що забирає карту
neural-keeps-higher = Він забирає карту з вищим виходом мережі.
neural-play-output = Вихід його мережі ходів
neural-rolls-dice = Він кидає жереб із такими ймовірностями.
neural-open-training = Відкрити майстерню
neural-untrained = Не навчений
neural-train-now = Тренувати
neural-still-random = Його ваги ще випадкові, тож чуття нічого не варте.
neural-lessons = Він пройшов { $lessons } { $lessons ->
    [one] урок
    [few] уроки
   *[many] уроків
}.
neural-size = { $weights } { $weights ->
    [one] вага
    [few] ваги
   *[many] ваг
}, після { $lessons } { $lessons ->
    [one] уроку
    [few] уроків
   *[many] уроків
}.
neural-looks-ahead = Він прораховує один раунд.
neural-plays-on-hunches = Він грає на чутті.
neural-other-way = Він учився інакше. Цей запуск може його послабити.
neural-inventory-lookahead = Мережа з прорахунком, після { $trained } { $trained ->
    [one] уроку
    [few] уроків
   *[many] уроків
}
neural-inventory = Дві мережі, після { $trained } { $trained ->
    [one] уроку
    [few] уроків
   *[many] уроків
}
neural-wrong-network = «{ $name }»: { $cause }
neural-no-tallies = Нейрик не має ні балів, ні «weights».
neural-needs-both = Нейрикові потрібні і «play_network», і «keep_network».
neural-output-wins = Перемога
neural-output = { $name }: { $chance }
neural-wrong-size = Тут { $found } { $found ->
    [one] вага
    [few] ваги
   *[many] ваг
}, а для цих правил потрібно { $needed }.
neural-wrong-weight = Вага { $number } — не скінченне число в межах мільйона від нуля.
neural-input-left = Лишилося { $left }
neural-input-lead = Перевага
neural-input-has = Має { $card }
neural-input-faces = Проти { $card }
neural-input-led = Хід { $card }
