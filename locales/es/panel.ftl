panel-chosen = elegida
panel-your-move = Tu { $number }
panel-its-chances = Sus posibilidades
panel-payoff-matrix = Matriz de pagos
panel-its-move = Su jugada
panel-weight = { $title }: { $weight }.
panel-weight-up = { $title }: { $weight }, sube { $size }.
panel-weight-down = { $title }: { $weight }, baja { $size }.
panel-more = Más
panel-hits = { $hits }/{ $tries }
panel-luck = Por azar: { $hits }
panel-last-games = { $games ->
    [1] Última partida
   *[other] Últimas { $games } partidas
}
panel-result = { $result ->
    [won] ganó
    [drew] empató
   *[lost] perdió
}
panel-result-and-strength = { $result } ({ $strength })
panel-life-description = Sus últimas partidas, y su fuerza tras cada una: { $games }.
panel-life = Fuerza, partida a partida
panel-network = Su red. Entradas: { $inputs }. Salidas: { $outputs }.
panel-weights = Sus pesos
panel-weights-explained = Qué cuenta cada uno
panel-weight-meaning = <b>{ $title }</b>: { $meaning }
panel-expected-line = La línea que prevé
panel-its-expected-move = Su { $notation }
panel-your-expected-move = Tu { $notation }
panel-option = { $label }: { $value } { $mark }
panel-stage = { $name }: etapa { $number } de { $stages }.
