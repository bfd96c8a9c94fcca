matchsticks-title = Fósforos
matchsticks-with-rules = Fósforos, montón de { $pile }, hasta { $take } por turno, el último { $last ->
    [loses] pierde
   *[wins] gana
}
matchsticks-credit = En matemáticas se conoce como juego de sustracción, un tipo de Nim.
matchsticks-counting-flaw = Contar sirve de poco en este juego: quitar pocos deja más finales de todo tipo. Eso sí, no se le escapa una victoria inmediata.
matchsticks-pile = Montón
matchsticks-largest-take = Máximo por turno
matchsticks-last-match = Último fósforo
matchsticks-last-wins = Gana
matchsticks-last-loses = Pierde
matchsticks-goal = Quita de 1 a { $most } de los { $pile } fósforos. Quien quita el último { $last ->
    [loses] pierde
   *[wins] gana
}.
matchsticks-rule-pile = Hay un montón de { $pile } fósforos.
matchsticks-rule-take = Por turnos, cada uno quita de 1 a { $most }.
matchsticks-rule-last = Quien quita el último fósforo { $last ->
    [loses] pierde
   *[wins] gana
}.
matchsticks-pile-has = El montón tiene { $left }.
matchsticks-took = { $is_you ->
    [yes] Quitaste { $count } y dejaste { $left }.
   *[no] { $name } quitó { $count } y dejó { $left }.
}
matchsticks-took-last = { $is_you ->
    [yes] Quitaste el último fósforo.
   *[no] { $name } quitó el último fósforo.
}
matchsticks-took-rest = { $is_you ->
    [yes] Quitaste los últimos { $count }.
   *[no] { $name } quitó los últimos { $count }.
}
matchsticks-wrong-pile = Un montón es un número entero de 2 a 100.
matchsticks-legend = Contadores, por fósforos restantes
matchsticks-left = { $left ->
    [one] Queda
   *[other] Quedan
} { $left } de { $pile } fósforos.
matchsticks-tallies = Sus contadores por dejar 0 fósforos, 1, etc.: { $tallies }.
matchsticks-caption = { $caption }.
matchsticks-last = { $last ->
    [loses] El último pierde
   *[wins] El último gana
}
matchsticks-take-button = <verb>Quitar </verb>{ $count }
matchsticks-lesson = { $has_won ->
    [yes] Ganó: { $change } a cada uno
   *[no] Perdió: { $change } a cada uno
}
