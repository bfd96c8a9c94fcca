pdn-open-games = Відкрити партії
pdn-download = Зберегти PDN
pdn-invitation = Розбери будь-яку партію в англійські шашки
pdn-instructions = Вибери, перетягни або встав файл PDN. Після оновлення сторінки лишиться тільки відкрита партія.
pdn-pasted-games = Вставлені партії
pdn-open-text = Відкрити текст
pdn-one-file = Відкривай по одному файлу.
pdn-find = Гравець, турнір або номер
pdn-none-found = Партій із такими словами немає.
pdn-show-more = Показати ще
pdn-next-game = Наступна партія
pdn-reading = Читаю…
pdn-games = { $count } { $count ->
    [one] партія
    [few] партії
   *[many] партій
}.
pdn-faults = Не вдалося прочитати: { $count }.
pdn-warnings = Із попередженнями: { $count }.
pdn-cut-short = Решту пропущено: межа — { $limit }.
pdn-interrupted = Решту не прочитано: відкрий файл знову.
pdn-game-number = Партія { $number }
# It stands as a player's name, before a singular verb.
pdn-unnamed = { $is_black ->
    [yes] Чорна сторона
   *[no] Біла сторона
}
pdn-black-wins = Чорні виграли
pdn-white-wins = Білі виграли
pdn-draw = Нічия
pdn-first-moves = Лише перші ходи
pdn-reviewable = Попередні ходи можна розібрати.
pdn-fault = Партія { $game }, рядок { $line }: { $cause }
pdn-warning = Рядок { $line }: { $cause }
pdn-too-many-moves = Партія { $number } задовга: межа — { $limit } { $limit ->
    [one] хід
    [few] ходи
   *[many] ходів
}.
pdn-too-large = Файл завеликий: межа — 16 МіБ.
pdn-no-games = Тут немає партії. Партія в PDN має такий вигляд: 1. 11-15 23-19 2. 8-11 *
pdn-not-text = Це не звичайний текст. Якщо це PDN, збережи його в UTF-8.
pdn-other-game = Схоже, це { $kind ->
    [chess] шахи
    [international] міжнародні шашки 10×10
    [italian] італійські шашки
    [american] американський пул-чекерс
    [spanish] іспанські шашки
    [russian] шашки-64 (російські)
    [brazilian] бразильські шашки
    [canadian] канадські шашки 12×12
    [portuguese] португальські шашки
    [czech] чеські шашки
    [turkish] турецькі шашки
    [thai] тайські шашки
    [frisian] фризькі шашки
    [spantsiretti] шашки Спанціреті
   *[another] інша гра
}, а не англійські шашки: тут є «{ $sign }».
pdn-square = поле { $square }
pdn-lettered = У «{ $text }» поля позначено літерами, як у шашках-64. Якщо це англійські шашки, додай перед партією [GameType "21"].
pdn-bad-position = Позицію не вдається розставити. { $cause }
pdn-bad-move = Хід { $number }, «{ $text }» (півхід { $ply }), неможливий. { $cause }
pdn-not-a-tag = «{ $text }» — не тег. Тег має такий вигляд: [Black "Ada"].
pdn-unexpected = «{ $text }» — не хід, не тег і не результат. Коментар пишуть між { "{" } і { "}" }.
pdn-unclosed = Не закрито «{ $bracket }».
pdn-too-deep = Варіанти вкладено глибше ніж на 64 рівні.
pdn-too-long = Разом із варіантами тут понад 20 000 ходів.
pdn-undecoded = Деякі літери показано як �, бо файл не в UTF-8. Збережи його в UTF-8 і відкрий знову.
pdn-unplayed-move = «{ $text }» схоже на хід, але прочитано як коментар.
pdn-repeated-tag = Тегів «{ $name }» два. Узято перший.
pdn-two-results = У тегу результат { $tagged }, а після ходів — { $last }. Узято той, що в тегу.
pdn-bad-variation = Решту варіанта збережено як коментар. { $cause }
pdn-not-fen = «{ $text }» — не позиція. Позиція має такий вигляд: B:W21,22,K30:B1-12.
pdn-not-a-square = «{ $text }» — не поле: поля мають номери від 1 до 32.
pdn-shared-square = На полі { $square } стоять дві шашки.
pdn-too-many-pieces = { $is_black ->
    [yes] Чорні
   *[no] Білі
} мають { $count } { $count ->
    [one] шашку
    [few] шашки
   *[many] шашок
}, а можна щонайбільше 12.
pdn-empty-board = На дошці немає шашок.
pdn-not-a-move = «{ $text }» — не хід. Хід має такий вигляд: 11-15 або 26x17x10.
pdn-game-over = Партію вже закінчено.
pdn-no-piece = { $is_black ->
    [yes] Хід чорних, а на полі { $square } немає чорної шашки.
   *[no] Хід білих, а на полі { $square } немає білої шашки.
}
pdn-jump-due = Бити обов’язково, наприклад { $jump }.
pdn-jump-unfinished = Треба бити далі, наприклад { $jump }.
pdn-unreachable = Шашка з поля { $from } не може піти на { $to }.
pdn-ambiguous = Це може означати { $one } або { $other }.
