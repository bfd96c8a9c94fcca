status-you = Tú
status-you-in-a-list = tú
status-friend = Amigo
status-player-1 = Jugador 1
status-player-2 = Jugador 2
status-total = { $name } { $total }
status-points = Puntos: { $totals }.
status-resigned = { $is_you ->
    [yes] Abandonaste.
   *[no] { $name } abandonó.
}
status-draw-agreed = Se acordó un empate.
status-repeated = La misma posición se dio tres veces.
status-draw-offered = { $is_you ->
    [yes] Ofreciste un empate.
   *[no] { $name } ofreció un empate.
}
status-chosen = { $name } ya eligió.
status-both-games = Suma de las dos partidas: { $totals }.
status-request = { CAPITAL($request) }
status-request-by-name = { $name }, { $request }
status-your-turn = te toca.
status-pass-device = Pásale el dispositivo a { $name }.
status-thinking = { $name } está pensando…
status-win = { $is_you ->
    [yes] Ganas
   *[no] { $name } gana
}
status-lose = Pierdes
status-draw = Empate
status-result-with-totals = { $result } { $mine }–{ $theirs }
status-result-for = { "." } { $name }: { $result }
status-progress = { $unit ->
    [round] Ronda { $number }
   *[move] Jugada { $number }
}
status-length = { $unit ->
    [round] { $count ->
        [one] { $count } ronda.
       *[other] { $count } rondas.
    }
   *[move] { $count ->
        [one] { $count } jugada.
       *[other] { $count } jugadas.
    }
}
status-who-starts = Quién empieza
status-swap-turns = Cambiar turnos
status-your-opponent = tu rival
