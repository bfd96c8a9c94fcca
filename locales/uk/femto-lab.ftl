femto-lab-rounds = Раунди
femto-lab-rounds-name = кількість раундів
femto-lab-total = Сума переможця
femto-lab-total-name = сума переможця
femto-lab-decided-games = { $games } { $games ->
    [one] партія
    [few] партії
   *[many] партій
} без нічиєї
femto-lab-download = Завантажити руки
femto-lab-hands = Руки
femto-lab-hands-question = Скільки є різних рук?
femto-lab-hands-assumption = { $count } { $count ->
    [one] карта
    [few] карти
   *[many] карт
} з колоди { $pack }
femto-lab-rounds-question = Скільки триває партія?
femto-lab-points = Очки
femto-lab-points-question = Яка типова сума переможця?
femto-lab-card-axis = Успішність рук із цією картою
femto-lab-card = Найкраща карта
femto-lab-card-question = Яка карта найкраща?
femto-lab-card-leads = Рука з нею ходить першою
femto-lab-card-wins = Найчастіше виграє
femto-lab-card-beats = Б’є найбільше карт
femto-lab-hand = Найкраща рука
femto-lab-hand-question = Яка рука найкраща?
femto-lab-hand-leads = Ця рука ходить першою
femto-lab-fair = Чи чесна роздача?
femto-lab-every-hand = Усі руки
femto-lab-pick-axis = Успішність після такого першого вибору
femto-lab-first = Перший хід
femto-lab-first-question = Чи краще починати?
femto-lab-first-leads = Обоє грають ідеально. Хто перший вибирає, той перший і ходить.
femto-lab-yes = Так
femto-lab-no = Ні
femto-lab-draft = Вибір карт по черзі
femto-lab-lead = Хід відкритою картою
femto-lab-cards-alike = Усі однакові
femto-lab-cards-top = Карта { $cards }
femto-lab-ring = Карта { $a } б’є { $b }, та б’є { $c }, а та б’є { $a }: виходить коло, як у грі «камінь, ножиці, папір».
femto-lab-no-ring = У цій колоді перемоги не замикаються в коло: карти мають чіткий порядок.
femto-lab-beats-count = б’є { $count } { $count ->
    [one] карту
    [few] карти
   *[many] карт
}
femto-lab-beats-rule = Старша карта виграє, але понад удвічі більша за іншу — програє.
femto-lab-card-score = Успішність карти — це як часто виграють руки з нею. Нічия — пів перемоги.
femto-lab-scores = набирає { $score }
femto-lab-beats-none = Карта { $best } не виграє жодного раунду.
femto-lab-beats-all = Карта { $best } б’є всі інші.
femto-lab-beats-strongest = { $count ->
    [1] Отже, вона б’є наступну за силою карту: { $cards }.
   *[other] Отже, вона б’є наступні за силою карти: { $cards }.
}
femto-lab-beats-some = Карта { $best } б’є { $cards }.
femto-lab-no-difference = Різниці немає
femto-lab-pick-any = Вибери будь-яку карту — і набереш { $score }
femto-lab-pick = Вибери { $cards } — і набереш { $score }
femto-lab-pick-why = Ніхто не роздає: карти вибирають по черзі. Стовпчик показує, як часто виграє той, хто першим вибрав цю карту. Нічия — пів перемоги.
femto-lab-try-picking = Спробуй вибрати
femto-lab-leader-wins = Перший виграє
femto-lab-draw = Нічия
femto-lab-leader-loses = Перший програє
femto-lab-hands-why = Способів роздати { $half } { $half ->
    [one] карту
    [few] карти
   *[many] карт
} по порядку є { $ways }, а порядків у кожної руки — { $orders }. Поділи й отримаєш кількість комбінацій із { $size } по { $half }.
femto-lab-hands-count = { $count } { $count ->
    [one] рука
    [few] руки
   *[many] рук
}
femto-lab-scores-alike = Усі по { $score }
femto-lab-scores-range = Від { $lowest } до { $highest }
femto-lab-hand-score = Успішність руки — це як часто вона виграє. Нічия — пів перемоги. Вибери руку, щоб зіграти нею.
femto-lab-scores-level = набирає { $score }, як і ще { $ties } { $ties ->
    [one] рука
    [few] руки
   *[many] рук
}
femto-lab-hand-unbeatable = Коли її має { $player }, виграти неможливо: єдина надія — на гравця, що помиляється.
femto-lab-hand-counter-opening = Коли її має { $player }, той, хто знає його звички, набирає проти нього { $score } і може почати з карти { $card }.
femto-lab-hand-counter = Коли її має { $player }, той, хто знає його звички, набирає проти нього { $score }.
femto-lab-try-hand = Зіграти нею
femto-lab-try-to-beat = Зіграти проти неї
femto-lab-lopsided-why = У нерівній роздачі одна сторона виграє більш ніж 2 партії з 3.
femto-lab-lopsided = роздач — нерівні
femto-lab-your-way = Краще тобі
femto-lab-even = Рівні
femto-lab-their-way = Суперникові
femto-lab-design = Складеш чеснішу колоду? Спробуй в опціях.
femto-lab-fairer = Отже, ця колода чесніша за стандартну.
femto-lab-as-fair = Отже, ця колода така сама чесна, як стандартна.
femto-lab-less-fair = Отже, ця колода менш чесна, ніж стандартна.
femto-lab-packs = Ця колода і стандартна
femto-lab-packs-pack = Колода
femto-lab-packs-this = Ця
femto-lab-packs-standard = Стандартна
femto-lab-packs-lopsided = Нерівні роздачі
femto-lab-packs-rounds = Раундів у середньому
femto-lab-packs-draws = Нічиї
femto-lab-lead-caption = Хто починає, виграє { $won } з { $deals } { $deals ->
    [one] роздачі
    [few] роздач
   *[many] роздач
}
femto-lab-lead-why = Одна сторона показує карту першою. Коли нічого не приховано, після роздачі удача вже не важить, тож результат кожної роздачі відомий наперед.
femto-lab-rounds-alike = Стільки триває кожна партія.
femto-lab-rounds-range = У партії буває від { $shortest } до { $longest } { $longest ->
    [one] раунду
    [few] раундів
   *[many] раундів
}.
femto-lab-rounds-why = Кожен раунд забирає одну карту з руки переможця, доки чиясь рука не спорожніє.
femto-lab-rounds-mean = { $mean } раунду
femto-lab-on-average = у середньому
femto-lab-nobody-wins = Ніхто не виграє
femto-lab-all-drawn = Усі партії закінчуються внічию.
femto-lab-some-drawn = Це середнє без нічиїх, яких { $share }.
femto-lab-none-drawn = Це середнє. Нічиїх не буває.
femto-lab-points-mean = { $mean } очка
femto-lab-equilibria = Ідеально грати можна кількома способами (це рівноваги). Успішність у них однакова, але довжина партій і очки можуть різнитися.
femto-lab-doing-perfect-scores = успішність кожної руки за ідеальної гри
femto-lab-doing-pick = найкращий перший вибір
femto-lab-doing-ties = як Ідеал вибирає з рівноцінних ходів
femto-lab-doing-perfect-games = чим закінчуються партії Ідеала
femto-lab-doing-endings-won = які фінали виграє кожна карта
femto-lab-doing-fembot-games = чим закінчуються партії Фембота
femto-lab-doing-counter = як здолати найкращу руку
femto-lab-doing-random-scores = успішність кожної руки за випадкової гри
femto-lab-doing-random-games = чим закінчуються випадкові партії
femto-lab-doing-margins = яку перевагу гарантує кожна рука
femto-lab-doing-endings = скільки фіналів має партія
femto-lab-doing-face-up = хто виграє з відкритими картами
