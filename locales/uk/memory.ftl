memory-learned = Чого навчилися боти
memory-nothing-learned = Ще немає ні статистики, ні знань.
memory-record = Перемоги: ти { $won }, { $bot } { $lost }{ $drawn ->
    [0] { "" }
   *[other] ; нічиї: { $drawn }
}
memory-frozen = Заморожено
memory-play-it = Грати
memory-play-it-name = Грати: { $bot }, { $rules }
memory-download-csv = Завантажити CSV
memory-load-preset = { $label }: завантажити «{ $description }»
memory-export = Експорт
memory-import = Імпорт
memory-reset = Скинути
memory-undo = Скасувати
memory-redo = Повторити
memory-never-exported = Усе лежить у цьому браузері, а він може це стерти. Експорту ще не було.
memory-last-exported = Усе лежить у цьому браузері, а він може це стерти. Останній експорт: { $time }.
memory-look-for = Шукай { $file } у завантаженнях.
memory-refused = Імпортувати не вдалося. { $cause } Нічого не змінилося.
memory-too-full = У сховищі для цього замало місця, тож нічого не змінилося.
memory-no-change = Змінювати не було чого.
memory-was-reset = Скинуто.
memory-was-deleted = Видалено назавжди.
memory-was-discarded = Вилучено.
memory-was-imported = Імпортовано.
memory-was-imported-already = Уже імпортовано. Нічого нового немає.
memory-was-imported-unsaved = Імпортовано, але збережено не все.
memory-was-restored = Відновлено: { $thing }.
memory-was-undone = Скасовано { $action }.
memory-was-redone = Повторено { $action }.
memory-undo-action = Скасувати { $action }
memory-undo-reset = Скасувати скидання
memory-undo-import = Скасувати імпорт
memory-undo-run = Скасувати запуск
memory-undo-caption = Це скасує { $action }.
memory-undo-brain = Це поверне { $bot-genitive } з досвідом у { $age-accusative }.
memory-action-reset-all = скидання всього
memory-action-reset = скидання «{ $thing }»
memory-action-reset-unreadable = скидання нечитабельних даних
memory-action-import = імпорт
memory-action-import-for = імпорт для { $bot-genitive }
memory-action-keep = збереження нової версії { $bot-genitive }
memory-action-discard = останнє вилучення
memory-action-restore = останнє відновлення
memory-action-run = тренування { $bot-genitive } на { $length-accusative }
memory-games = { $count } { $count ->
    [one] { $form ->
        [accusative] партію
       *[plain] партія
    }
    [few] партії
   *[many] партій
}
memory-lessons = { $count } { $count ->
    [one] урок
    [few] уроки
   *[many] уроків
}
memory-brings-back-brain = Поверне { $bot-genitive } з досвідом у { $age-accusative }.
memory-brings-back = Повернеться: { $things }.
memory-ask-reset = Забути це?
memory-ask-import = Додати це?
memory-ask-tally = Узяти ці бали?
memory-ask-bot = Узяти цього { $bot-genitive }?
memory-ask-unreadable = Скинути нечитабельні дані?
memory-ask-destroy = Видалити це назавжди?
memory-ask-trim = Видалити { $games ->
    [1] найстарішу партію
    [one] { $games } найстарішу партію
    [few] { $games } найстаріші партії
   *[many] { $games } найстаріших партій
}?
memory-what-to-forget = Що забути
memory-reset-all = Зникне все, що ця сторінка тут зберегла.
memory-erase-all = Зникне все, що ця сторінка тут зберегла, разом з усім у Кошику.
memory-reset-bot = { $bot } почне спочатку. Твої партії та статистика залишаться.
memory-reset-games = Разом із партіями зникнуть статистика й позначки на драбині суперників. Знання ботів залишаться.
memory-trim = Твоя статистика і знання ботів залишаться.
memory-forgetful = { $bots } { $bots-count ->
    [1] забуде
   *[other] забудуть
}, що ці партії розповіли про твої звички.
memory-only-unreadable = Буде вилучено лише те, чого не вдається прочитати.
memory-import-adds = Партії, задачі й результати з файлу додадуться до наявних, без повторів. Боти, яких у ньому немає, не зміняться.
memory-import-bot = Він стане твоїм { $bot-instrumental } ({ $rules }). Твоя статистика залишиться.
memory-import-tally = Правила, яких тут не вказано, будуть такі, як зараз у цій грі.
memory-left-out-unreadable = Буде пропущено { $count } { $count ->
    [one] нечитабельний фрагмент
    [few] нечитабельні фрагменти
   *[many] нечитабельних фрагментів
}.
memory-left-out-removed = Буде пропущено { $count } { $count ->
    [one] запис
    [few] записи
   *[many] записів
} із Кошика.
memory-left-out-games = Бракує місця, тож буде пропущено { $count } { $count ->
    [one] найстарішу партію
    [few] найстаріші партії
   *[many] найстаріших партій
}. Статистика від цього не зміниться.
memory-will-not-fit = Не вміститься: у сховищі бракує { $kilobytes } КБ.
memory-nothing-would-change = Тут нічого не зміниться.
memory-new-here = Нове: { $things }
memory-goes-to-removed = Це піде в Кошик, звідки його можна відновити:
memory-goes-for-good = Це буде видалено назавжди:
memory-cannot-be-undone = Цього не можна скасувати.
memory-export-first = Спершу експорт
memory-removed = Кошик
memory-removed-note = Усе це лежить тут, доки ти не видалиш. В експорт воно не потрапляє.
memory-restore = Відновити
memory-delete-for-good = Видалити назавжди
memory-empty-removed = Очистити Кошик
memory-everything = Усе
memory-bot-in = { $form ->
    [genitive] { $bot-genitive }
   *[plain] { $bot }
} ({ $rules })
memory-brain = { $bot }: { $learned }
memory-run = Тренування { $bot-genitive }
memory-class = Клас «{ $class }»
memory-paste = Результати класу «{ $class }»
memory-unreadable = Нечитабельні дані
memory-and-more = ще { $count }
memory-your-games = Твої партії
memory-puzzles = Задачі
memory-link-games = Партії за посиланням
memory-classes = Класи в лабораторії
memory-count-games = { $count } { $count ->
    [one] закінчена партія
    [few] закінчені партії
   *[many] закінчених партій
}
memory-count-unfinished = { $count } { $count ->
    [one] незакінчена партія
    [few] незакінчені партії
   *[many] незакінчених партій
}
memory-count-puzzles = { $count } { $count ->
    [one] розв’язана задача
    [few] розв’язані задачі
   *[many] розв’язаних задач
}
memory-count-link-games = { $count } { $count ->
    [one] партія
    [few] партії
   *[many] партій
} за посиланням
memory-count-challenges = { $count } { $count ->
    [one] виклик
    [few] виклики
   *[many] викликів
}
memory-count-classes = { $count } { $count ->
    [one] запис
    [few] записи
   *[many] записів
} про класи
memory-count-totals = статистика проти { $count } { $count ->
    [one] бота
    [few] ботів
   *[many] ботів
}
memory-count-settings = { $count } { $count ->
    [one] опція
    [few] опції
   *[many] опцій
}
memory-no-games = Тут зберігається кожна закінчена партія: її можна переглянути й розібрати.
memory-go-to = До гри «{ $game }»
memory-download-games = Завантажити партії
memory-whole-record = Твоя статистика проти ботів
memory-won = <b>{ $count }</b> { $count ->
    [one] перемога
    [few] перемоги
   *[many] перемог
}
memory-drawn = <b>{ $count }</b> { $count ->
    [one] нічия
    [few] нічиї
   *[many] нічиїх
}
memory-lost = <b>{ $count }</b> { $count ->
    [one] поразка
    [few] поразки
   *[many] поразок
}
memory-review = Розбір
memory-unfinished = Незакінчені
memory-resume = Дограти
memory-resume-game = Дограти: { $game }
memory-discard-game = Вилучити: { $game }
memory-bring-it-back = Повернути
memory-against = { $game } проти { $bot-genitive }
memory-between = { $game }: { $first } — { $second }
memory-guided = Навчальна
memory-practice = Без заліку
memory-level = Рівень { $level }
memory-no-such-game = Такої партії немає
memory-not-yours = Серед твоїх партій такої немає. Партії лишаються в тому браузері, де їх зіграно.
memory-newer = Новіші
memory-older = Старіші
memory-previous = Назад
memory-next = Далі
memory-page = { $first }–{ $last } з { $total }
memory-better = Чи граєш ти краще?
memory-better-working = Переглядаю твої партії…
memory-better-none = Графік з’явиться, коли ти без допомоги закінчиш партію з ботом, яку можна було виграти. Ігор, завеликих для розв’язання, він не враховує.
memory-better-rules = Гра
memory-better-subject = Скільки перемог за партію коштували твої ходи, без огляду на удачу. Менше — краще.
memory-better-axis = Зіграно партій
memory-better-game = партія { $game }: { $cost }
memory-better-games = партії { $first }–{ $last }: { $cost }
memory-flawless = За { $games } { $games ->
    [one] партію
    [few] партії
   *[many] партій
} твої ходи нічого не втратили.
memory-play-more = Зіграй ще { $games } { $games ->
    [one] партію
    [few] партії
   *[many] партій
} — і тут буде видно, чи граєш ти краще.
memory-improving = Ти граєш дедалі краще.
memory-slipping = Останнім часом помилок більше.
memory-no-trend = Помітних змін поки немає.
memory-trend = За { $games } { $games ->
    [one] останню партію
    [few] останні партії
   *[many] останніх партій
} твої ходи коштували { $now } перемоги на партію. Раніше було { $then }.
memory-more = Твої дані
memory-paste-title = Встав бали або експорт
memory-pasted-text = Вставлений текст
memory-preview-text = Переглянути текст
memory-storage = Сховище
memory-used = Зайнято { $kilobytes } КБ
memory-shared-space = З них { $kilobytes } КБ займають інші сторінки за цією адресою.
memory-may-erase = Safari може все стерти, якщо не заходити тиждень.
memory-persisted = Браузер погодився не стирати цих даних заради місця. Але очищення даних сайту їх зітре.
memory-not-persisted = Браузер на це не погодився, тож експортуй усе, що шкода втратити.
memory-ask-to-persist = Попросити браузер не стирати
memory-credits = Джерела
memory-credits-text = Femto — гра від NRICH. Фембота створено за мотивами rbryan/fembot. Учня — за програмою Михаїла Голіцина 1998 року, а в Шашках — за програмою Артура Семюела 1959 року.
memory-download-page = Завантажити сторінку
memory-download-page-note = Один файл для гри офлайн
memory-version = Версія { $version }
memory-denied = Браузер не дозволяє зберігати дані, тож нічого не зберігається. Зроби експорт, перш ніж закрити сторінку.
memory-full = Сховище заповнене, тож останню гру не збережено. Давніші дані цілі. Зроби експорт, перш ніж закрити сторінку.
memory-nearly-full = Сховище майже заповнене. Експортуй копію, а тоді звільни місце.
memory-export-due = Браузер може стерти твої партії та знання ботів. Експортуй копію.
memory-delete-oldest = Видалити старі партії
memory-later = Пізніше
memory-damaged = Частину збережених даних пошкоджено. Їх не змінено, а решта працює.
memory-too-new = Частина збережених даних — із новішої версії. Їх не змінено, а решта працює.
memory-download-raw = Завантажити сирі дані
memory-reset-unreadable = Скинути нечитабельні дані
