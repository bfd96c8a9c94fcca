page-title = { $screen } · { $product }
page-screens = Розділи
page-tagline = Ігри й бот, якого ростиш ти
page-story = Історія
page-play = Грати
page-teach = Учителю
page-puzzles = Задачі
page-friends = Друзі
page-friends-line = Грай із другом, надсилаючи посилання.
page-your-turns = Твій хід у { $turns } { $turns ->
    [one] партії
    [few] партіях
   *[many] партіях
}
page-unfinished = Дограти проти { $name-genitive }
page-train = Майстерня
page-train-line = Тренуй бота і змінюй те, як він учиться.
page-lab = Лабораторія
page-lab-line = Вгадай, а тоді дізнайся точну відповідь.
page-lessons = Уроки
page-memory = Пам’ять
page-bad-link = Це посилання не працює. { $cause }
page-dismiss = Сховати
page-close = Закрити
page-cancel = Скасувати
page-confirm = Підтвердити
page-worker-failed = Фоновий процес дав збій, тож роботу зупинено. Збережені дані цілі.
page-unreadable-file = Браузер не зміг прочитати файл.
page-download-doubt = Файл завантажився?
page-download-framed = Цю сторінку вбудовано в іншу, а та може блокувати завантаження. Якщо файлу немає, скопіюй цей текст і збережи як { $name }.
page-download-text = Файл як текст
