train-link-too-large = Боти тренуються з колодою до 10 карт, а в цій їх 12.
train-link-student = Навчити грати у { $game } можна лише { $students-genitive }.
train-link-one-of = Має бути одне з: { $words }.
train-link-method = Лише { $student } учиться так: { $method }.
train-link-teacher = { $bot } не грає у { $game }.
train-link-no-teacher = { $student } учиться без учителя ({ $method }), тож укажи «itself» або прибери цей параметр.
train-link-knob = Він лише для Учня, що грає у { $games }.
train-link-memory = Дослід ніколи не змінює збереженого Учня, тож укажи «blank» або «copy».
train-link-length = Довжина запуску — ціле число від 1 до { $most }.
train-link-range = Це має бути ціле число від { $lowest } до { $highest }.
train-link-seeds = Має бути 1 або { $seeds }.
train-link-runs = Графік вміщує { $most } { $most ->
    [one] запуск
    [few] запуски
   *[many] запусків
}.
