femto-title = Femto
femto-with-pack = { $is_face_up ->
    [yes] Femto з колодою { $pack }, відкрито
   *[no] Femto з колодою { $pack }
}
femto-credit = Гру Femto опублікував проєкт NRICH Кембриджського університету.
femto-counting-flaw = Він вважає твої грубі помилки такими самими ймовірними, як і найкращі ходи.
femto-pack = Колода
femto-standard-pack = Стандартна колода
femto-second-pack = Друга колода NRICH
femto-reveal = Карти показують
femto-reveal-together = Разом
femto-reveal-face-up = Відкрито, по черзі
femto-deal = Карти
femto-deal-shuffle = Роздають
femto-deal-draft = Вибирають
femto-swap = Обміняти руки
femto-who-picks = Хто вибирає перший
femto-who-leads = Хто ходить перший
femto-goal = Старша карта виграє, але понад удвічі більша — програє. Збери найбільше очок.
femto-rule-draft = Ніхто не роздає. Гравці по черзі вибирають по карті, доки не розберуть усі.
femto-ask-keep = яку карту забереш?
femto-ask-last-pick = візьми останню карту.
femto-ask-pick = вибери карту собі в руку.
femto-ask-last-card = зіграй останню карту.
femto-ask-card = вибери карту.
femto-rule-together = Кожен потай вибирає карту, а тоді обоє показують їх разом.
femto-rule-face-up = Один ходить відкритою картою, другий відповідає. Далі ходить переможець раунду.
femto-rule-keep = Переможець забирає одну з двох карт як очки. Друга йде в руку тому, хто програв.
femto-rule-end = Коли чиясь рука спорожніє, перемагає той, у кого більше очок.
femto-example-higher = У цій колоді таких великих карт немає, тож завжди виграє старша.
femto-example-lower = У цій колоді розриви такі великі, що завжди виграє молодша.
femto-example-both = Тож { $winner } б’є { $loser }, але { $small } б’є { $big }.
femto-rule-pack = Колода: { $pack }. Кожен має половину, і всі карти видно.
femto-rule-higher = Старша карта виграє, але понад удвічі більша — програє. { $example }
femto-no-cards = немає
femto-hands = Руки: { $me } { $mine }; { $them } { $theirs }.
femto-face-down = { $name } кладе карту долілиць.
femto-picked = { $is_you ->
    [yes] Ти вибираєш { $card }.
   *[no] { $name } вибирає { $card }.
}
femto-led = { $is_you ->
    [yes] Ти ходиш картою { $card }.
   *[no] { $name } ходить картою { $card }.
}
femto-played = { $is_you ->
    [yes] Ти граєш { $card }.
   *[no] { $name } грає { $card }.
}
femto-won-round = { $is_you ->
    [yes] Раунд твій.
   *[no] { $name } виграє раунд.
}
femto-out-of-cards = { $is_you ->
    [yes] У тебе скінчилися карти.
   *[no] { $name } більше не має карт.
}
femto-won-lower = { $winning } б’є { $losing }: { $losing } більш ніж удвічі більша за { $winning }.
femto-won-double = { $winning } б’є { $losing }: рівно вдвічі більша ще виграє.
femto-won-higher = { $winning } б’є { $losing }: вона більша, але не більш ніж удвічі.
femto-kept = { $is_you ->
    [yes] Ти забираєш { $card }, а { $other } отримує { $given }.
   *[no] { $is_other_you ->
        [yes] { $name } забирає { $card } і віддає тобі { $given }.
       *[no] { $name } забирає { $card }, а { $other } отримує { $given }.
    }
}
femto-draft-with-hand = Якщо карти вибирають по черзі, руку не можна задати через «hand».
femto-wrong-deal = Має бути shuffle або draft.
femto-at-once = Обоє ходять разом
femto-seat = — стільки очок. Забрано: { $kept }. У руці: { $hand }.
femto-keep-and-give = Забрати { $kept }, віддати { $given }
femto-beats = Б’є { $other }.
femto-loses-to = Програє карті { $other }.
femto-step-deal = По пів колоди
femto-step-choose = Вибір потай
femto-step-show = Показ разом
femto-more-than-double = Понад удвічі — програє
femto-exactly-double = Рівно вдвічі — виграє
femto-higher = Старша виграє
femto-first-goal = Збери найбільше очок
femto-first-rule = Кожен грає карту. Старша виграє, але понад удвічі більша — програє.
femto-first-choice = Одну карту забери, другу віддай.
femto-first-keeps = { $is_you ->
    [yes] Ти забираєш <card>{ $kept }</card> як очки
   *[no] { $name } забирає <card>{ $kept }</card> як очки
}
femto-first-gets = { $is_you ->
    [yes] Ти береш <card>{ $given }</card> у руку
   *[no] { $name } бере <card>{ $given }</card> у руку
}
femto-lesson-played = Зіграв
femto-lesson-kept = Забрав
femto-lesson = Бал кожного його ходу змінився на { $change }.
