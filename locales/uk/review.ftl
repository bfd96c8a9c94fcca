review-heading = Розбір:{ " " }
review-unfinished = Незакінчена партія
review-close = Закрити
review-thinking = Думаю…
review-could-have = Як могло бути
review-stops = Тут партія обривається.
review-why = Чому?
review-happened = (так і було)
review-idea = { $name }.
review-back = Крок назад
review-forward = Крок уперед
review-show-me = Покажи
review-what-happened = Як було
review-retry = Переграти звідси
review-chances = { $is_you ->
    [yes] Твої шанси
   *[no] { $name }: шанси
}
review-estimated-chances = { $is_you ->
    [yes] Твої шанси (оцінка)
   *[no] { $name }: шанси (оцінка)
}
review-change = { $before } → { $after }
review-end = Кінець
review-progress = Розібрано ходів
review-big-mistake = { $is_you ->
    [yes] Груба помилка
   *[no] { $name }: груба помилка
}
review-small-mistake = { $is_you ->
    [yes] Неточність
   *[no] { $name }: неточність
}
review-mistakes = Помилки
review-none-found = Пошук їх не знайшов.
review-none-made = Їх не було.
review-percentages = Відсотки
review-causes = Що відхилило шанси від рівних 50%
