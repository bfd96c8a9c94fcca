panel-chosen = вибрано
panel-your-move = Ти: { $number }
panel-its-chances = Його шанси
panel-payoff-matrix = Матриця виграшів
panel-its-move = Його хід
panel-weight = { $title }: { $weight }.
panel-weight-up = { $title }: { $weight }, зросла на { $size }.
panel-weight-down = { $title }: { $weight }, зменшилася на { $size }.
panel-more = Докладніше
panel-hits = { $hits }/{ $tries }
panel-luck = Навмання: { $hits }
panel-last-games = { $games ->
    [1] Остання партія
    [one] Остання { $games } партія
    [few] Останні { $games } партії
   *[many] Останні { $games } партій
}
panel-result = { $result ->
    [won] перемога
    [drew] нічия
   *[lost] поразка
}
panel-result-and-strength = { $result } ({ $strength })
panel-life-description = Його останні партії та сила після кожної: { $games }.
panel-life = Сила від партії до партії
panel-network = Його мережа. Входи: { $inputs }. Виходи: { $outputs }.
panel-weights = Його ваги
panel-weights-explained = Що означає кожна
panel-weight-meaning = <b>{ $title }</b>: { $meaning }
panel-expected-line = Варіант, якого він чекає
panel-its-expected-move = Він: { $notation }
panel-your-expected-move = Ти: { $notation }
panel-option = { $label }: { $value } { $mark }
panel-stage = { $name }: етап { $number } з { $stages }.
