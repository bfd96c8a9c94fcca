input-unknown-page = Сторінки «{ $text }» немає.
input-unknown-setting = Параметра «{ $text }» тут немає.
input-repeated-setting = Параметр «{ $text }» указано двічі.
input-too-many-settings = Параметрів понад { $most }.
input-wrong-setting = Параметр «{ $key }» неправильний. { $cause }
input-link-cut-short = Його обрізано. Попроси надіслати ще раз або скопіюй повністю.
input-link-damaged = У ньому помилка, або воно змінилося дорогою. Попроси надіслати ще раз.
input-link-too-long = Воно набагато довше за посилання на будь-яку партію.
input-link-newer = Воно з новішої версії сторінки. Онови сторінку або завантаж новішу.
input-link-no-game = Тут немає посилання на партію. У ньому має бути «#/game/».
input-link-illegal-move = Хід { $number } у ньому суперечить правилам.
input-not-one-of = «{ $text }» немає серед варіантів: { $choices }.
input-number-missing = Бракує числа.
input-not-a-number = «{ $text }» — не число.
input-undecoded = У «{ $text }» є символ, який не вдалося розпізнати. Збережи файл у UTF-8.
input-not-whole = «{ $text }» — не ціле число.
input-ambiguous = «{ $text }» може означати і тисячі, і дріб. Запиши самими цифрами.
input-rounded = «{ $text }», можливо, округлено. Запиши самими цифрами.
input-too-big = «{ $text }» — завелике число.
input-not-in-range = «{ $text }» — не ціле число з дозволеного проміжку.
input-not-a-date = «{ $text }» — не дата. Запиши як рік-місяць-день, наприклад 2026-12-25.
input-year = Рік має бути від 1 до 9999, а не { $year }.
input-month = Місяць має бути від 1 до 12, а не { $month }.
input-day = { $month ->
    [1] Січень
    [2] Лютий
    [3] Березень
    [4] Квітень
    [5] Травень
    [6] Червень
    [7] Липень
    [8] Серпень
    [9] Вересень
    [10] Жовтень
    [11] Листопад
   *[12] Грудень
} { $year } року має дні від 1 до { $last }, а дня { $day } у ньому немає.
input-unclosed-quote = Рядок { $line }: не закрито лапки.
input-not-a-card = «{ $text }» — не карта: карти — це цілі числа від 1 до 99.
input-repeated-card = Карта { $card } повторюється: усі карти мають бути різні.
input-pack-size = У колоді має бути парна кількість карт, від 4 до 12, а тут їх { $cards }.
input-not-in-pack = Карти { $card } немає в колоді.
input-hand-size = У руці має бути { $needed } { $needed ->
    [one] карта
    [few] карти
   *[many] карт
}, а тут їх { $found }.
input-pile = У купці має бути від 2 до 100 сірників, а не { $matches }.
input-take = Найбільший хід — від 2 до 9 сірників, а не { $matches }.
