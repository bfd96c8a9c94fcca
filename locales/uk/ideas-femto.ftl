ideas-femto-no-cards = { $is_you ->
    [yes] жодної з твоїх карт
   *[no] жодної карти { $name-genitive }
}
ideas-femto-win = Виграй раунд
ideas-femto-win-lesson = Очки здобуває лише переможець раунду. Грай карту, більшу за чужу, але не більш ніж удвічі.
ideas-femto-undercut = Підсічи велику карту
ideas-femto-undercut-lesson = Карта програє кожній, що менша за її половину, тож малі карти сильніші, ніж здаються.
ideas-femto-points = Зважай на очки
ideas-femto-points-lesson = Переможець раунду може забрати більшу карту. Хай вона буде великою, коли виграєш ти, і малою, коли ні.
ideas-femto-dud = Віддай пустушку
ideas-femto-dud-lesson = Картою, яку ти не забереш, гратимуть проти тебе. Забирай малу, якщо велика зашкодить менше.
ideas-femto-protect = Захисти карту
ideas-femto-protect-lesson = Картою, яку ти не забереш, гратимуть проти тебе. Забирай ту, що побила б потрібну тобі карту.
ideas-femto-run-out = Закінчуй, поки ведеш
ideas-femto-run-out-lesson = Кожен виграний раунд забирає карту з твоєї руки. Позбудься всіх, поки ведеш, — і партія твоя.
ideas-femto-save = Бережи найкращу карту
ideas-femto-save-lesson = Коли дві карти зараз дадуть те саме, витрать ту, що потім буде менш потрібна.
ideas-femto-lose = Програй навмисно
ideas-femto-lose-lesson = Хто програв раунд, отримує карту, а переможець — ні. Часом карта цінніша за очки.
ideas-femto-sweeps = Якщо { $better }, { $is_you ->
    [yes] ти можеш
   *[no] { $name } може
} виграти всі раунди, що лишилися, і позбутися карт, маючи перевагу.
ideas-femto-undercuts = Карта { $better } підсікає { $card-accusative }, більш ніж удвічі більшу, а { $worse } їй програє.
ideas-femto-too-high = Карта { $better } б’є { $card-accusative }, а { $worse } більш ніж удвічі більша, тож її підсічуть.
ideas-femto-too-low = Карта { $better } б’є { $card-accusative }, а { $worse } замала.
ideas-femto-cannot-win = Карта { $better } не може виграти цей раунд, і в цьому вся суть: { $gain }
ideas-femto-better-to-lose = Карта { $worse } б’є { $card-accusative }, але краще програти їй картою { $better }: { $gain }
ideas-femto-gain-ending = { $is_you ->
    [yes] у тебе скінчаться карти, а з ними й партія.
   *[no] { $name } лишиться без карт, і партія скінчиться.
}
ideas-femto-gain-card = { $you ->
    [name] ти збережеш { $worse } на потім, а { $rival } витратить карту.
    [rival] { $name } збереже { $worse } на потім, а ти витратиш карту.
   *[nobody] { $name } збереже { $worse } на потім, а { $rival } витратить карту.
}
ideas-femto-both-beat = І { $better }, і { $worse } б’ють { $card-accusative }, тож бережи { $worse }: вона б’є { $later-accusative }, а { $better } — ні.
ideas-femto-both-lose = І { $better }, і { $worse } програють { $card-dative }, тож бережи { $worse }: вона б’є { $later-accusative }, а { $better } — ні.
ideas-femto-win-more = І { $better }, і { $worse } б’ють { $card-accusative }, але з картою { $better } можна забрати { $more } { $more ->
    [one] очко
    [few] очки
   *[many] очок
}, а не { $less }.
ideas-femto-lose-less = І { $better }, і { $worse } програють { $card-dative }, але проти карти { $better } { $is_you ->
    [yes] ти забереш
   *[no] { $name } забере
} лише { $less } { $less ->
    [one] очко
    [few] очки
   *[many] очок
}, а не { $more }.
ideas-femto-harmless = { $is_you ->
    [yes] У твоїй руці карта { $given } —
   *[no] Якщо { $name } отримає { $given }, це буде
} пустушка: вона не б’є { $risked-genitive }, а { $kept } б’є { $feared-accusative }.
ideas-femto-nearly-harmless = { $is_you ->
    [yes] У твоїй руці карта { $given } —
   *[no] Якщо { $name } отримає { $given }, це буде
} пустушка: вона б’є лише { $risked-accusative }, а { $kept } б’є { $feared-accusative }.
ideas-femto-weaker = { $is_you ->
    [yes] У твоїй руці карта { $given } слабша
   *[no] Якщо { $name } отримає { $given }, це буде слабша карта
}: вона б’є лише { $risked-accusative }, а { $kept } б’є { $feared-accusative }.
ideas-femto-spares = { $is_you ->
    [yes] У твоїй руці карта { $kept } била б
   *[no] Якщо { $name } отримає { $kept }, вона битиме
} { $spared-accusative }, а { $given } — ні.
ideas-femto-worth-the-risk = Карта { $kept } дає на { $gain } { $gain ->
    [one] очко
    [few] очки
   *[many] очок
} більше, ніж { $given }. Це варте ризику, що { $given } поб’є { $risked-accusative }.
ideas-femto-last-keep = { $is_you ->
    [yes] Твоя рука порожня
   *[no] { $name } більше не має карт
}, тож партія закінчується і важать лише очки: { $kept } більше за { $given }.
ideas-femto-free-points = Карта { $kept } дає більше очок, а віддавши { $given }, { $is_you ->
    [yes] ти не ставиш
   *[no] { $name } не ставить
} під удар більше своїх карт.
ideas-femto-lead-cost-cards = Але кожен виграний раунд коштує карти: { $is_you ->
    [yes] тепер ти маєш
   *[no] тепер { $name } має
} лише { $own } проти { $theirs-genitive }.
ideas-femto-lead-left = Але після цього { $is_you ->
    [yes] ти маєш
   *[no] { $name } має
} { $own } проти { $theirs-genitive }.
ideas-femto-first-steps = Перші кроки
ideas-femto-long-game = Довга гра
ideas-femto-goal-keep = Раунд твій. Забери одну з двох карт як очки. Одна рука порожня, тож виграє той, у кого більше очок.
ideas-femto-goal-higher = Раунд виграє старша карта. Переможець забирає одну карту, а суперник отримує другу.
ideas-femto-goal-double = Але карта, більш ніж удвічі більша, програє: 10 б’є 5, а 4 б’є 10.
