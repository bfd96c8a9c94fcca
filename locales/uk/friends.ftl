friends-share = Поширити
friends-share-challenge = Кинути виклик другові
friends-share-challenge-promise = Друг зможе зіграти ту саму роздачу й побачити твою партію.
friends-share-game = Поширити партію
friends-share-game-promise = Друг побачить партію і зможе зіграти її з початку проти бота.
friends-share-answer-button = Надіслати свій
friends-share-answer = Надішли свій результат
friends-share-answer-promise = У браузері, де грав друг, буде видно обидва результати.
friends-add-to-address = Додай посилання в кінець адреси сторінки.
friends-against-a-bot = Можеш зіграти той самий початок проти { $bot-genitive }.
friends-challenges = Виклики
friends-challenge-title = { $game } проти { $bot-genitive }
friends-challenge-results = Ти: { $mine }. Друг: { $theirs }.
friends-seen-before = Карту друга тобі вже показано, тож твоя тодішня карта лишається в силі.
friends-promise-hidden = Друг ходить і надсилає посилання у відповідь. Твою карту сховано на довірі: в іншому браузері її можна підгледіти.
friends-resign-question = Здатися?
friends-resign-winner = { $name } виграє партію.
friends-opened-before = Це посилання вже було відкрито.
friends-old-link = Це старе посилання. Ось партія, якою вона є зараз.
friends-own-link = Це твоє власне посилання. Надішли його другові.
friends-changed-link = Це посилання змінює попередні ходи, тому його не прийнято. Ось партія, якою вона була в тебе.
friends-moved-for-me = У посиланні є твої ходи, зроблені не на цьому пристрої. Щоб прийняти їх, вилучи цю партію в розділі «Друзі» й відкрий посилання знову.
friends-stage-mine = Твій хід
friends-stage-to-send = Не надіслано
friends-stage-theirs = Хід друга
friends-stage-finished = Закінчено
friends-move-hidden = Твій хід сховано.
friends-ready = { $name } вже чекає.
friends-they-start = { $name } починає.
friends-now-send = Тепер надішли свій хід.
friends-now-send-hidden = { $action }, долілиць. Тепер надішли хід.
friends-waiting = Коли { $name } надішле посилання, відкрий його.
friends-totals = { " " }{ $mine }–{ $theirs }
friends-result = { $outcome ->
    [won] Перемога{ $totals }
    [lost] Поразка{ $totals }
    [drew] Нічия{ $totals }
   *[stopped] Зупинено{ $totals }
}
friends-headline = { $outcome ->
    [won] Перемога друга{ $totals } над { $bot-instrumental }
    [lost] Поразка друга{ $totals } від { $bot-genitive }
   *[drew] Нічия друга{ $totals } у грі з { $bot-instrumental }
}
friends-my-headline = { $outcome ->
    [won] Твоя перемога{ $totals } над { $bot-instrumental }
    [lost] Твоя поразка{ $totals } від { $bot-genitive }
   *[drew] Твоя нічия{ $totals } у грі з { $bot-instrumental }
}
friends-headline-with-help = { $headline }, з допомогою
friends-headline-sentence = { $headline }.
friends-unfinished = Незакінчена партія
friends-bot-learns = { $bot } учиться на кожному пристрої окремо, тож твій може грати інакше.
friends-both-results = Обидва результати
friends-did-better = кращий результат
friends-with-help = з допомогою
friends-play-deal = Зіграти й собі
friends-your-try = Тепер спробуй ти.
friends-games = Твої партії за посиланням
friends-replay = Повтор
friends-my-name = Твоє ім’я
friends-send = Надіслати
friends-send-again = Надіслати знову
friends-draw-offered = Пропозиція нічиєї
friends-send-title = Надішли це посилання
friends-promise-ending = Воно покаже другові, чим закінчилася партія.
friends-promise-first = Друг ходить і надсилає посилання у відповідь. Гра йде на довірі, як за столом.
friends-promise = Друг ходить і надсилає посилання у відповідь.
friends-name-question = Як друзям тебе називати?
friends-save-name = Зберегти
friends-no-such-game = У цьому браузері такої партії немає. Відкрий останнє посилання від друга або переглянь <a>свої партії за посиланням</a>
friends-game-title = { $game }: ти і { $name }
friends-discard = Вилучити: { $title }
friends-discarded = Вилучено. <a>Повернути можна в Пам’яті</a>
friends-begin = Грати з другом за посиланням
friends-how = Зроби хід, надішли посилання й відкрий те, що прийде у відповідь.
friends-paste-title = Маєш посилання?
friends-paste = Встав його сюди
friends-open = Відкрити
