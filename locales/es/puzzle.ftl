puzzle-invitation = Un reto al día
puzzle-days-in-a-row = { $count ->
    [one] día de racha
   *[other] días de racha
}
puzzle-kinds = Retos por juego
puzzle-week = Retos diarios
puzzle-today = Hoy
puzzle-play-today = Jugar el reto de hoy
puzzle-tomorrow = Mañana hay un reto nuevo.
puzzle-carry-on = Seguir la ruta
puzzle-start = Empezar con uno fácil
puzzle-tick = resuelto
puzzle-path = La ruta de { $game }
puzzle-progress = Llevas { $solved } de los { $all } de la ruta.
puzzle-your-streak = { $count ->
    [one] Tu racha es de { $count } día.
   *[other] Tu racha es de { $count } días.
}
puzzle-streak = { $count ->
    [one] Racha: { $count } día
   *[other] Racha: { $count } días
}
puzzle-todays = { $is_solved ->
    [yes] El reto de hoy, resuelto.
   *[no] El reto de hoy.
}
puzzle-first = Tu primer reto.
puzzle-missed = Victorias que se te escaparon
puzzle-missed-title = { $game } contra { $name }, { $turn }
puzzle-path-title = Reto { $number }: { $chapter }
puzzle-own-title = De una partida tuya
puzzle-easy = Fácil
puzzle-medium = Medio
puzzle-hard = Difícil
puzzle-very-hard = Muy difícil
puzzle-early = Solo cuenta en su día
puzzle-failures = { $count ->
    [one] { $count } intento fallido
   *[other] { $count } intentos fallidos
}
puzzle-failures-then-solved = { $count ->
    [0] Resuelto al primer intento
    [one] Resuelto tras { $count } intento fallido
   *[other] Resuelto tras { $count } intentos fallidos
}
puzzle-tries-left = { $count ->
    [0] No quedan intentos.
    [one] Queda { $count } intento.
   *[other] Quedan { $count } intentos.
}
puzzle-rules-in-use = { $rules }.
puzzle-goal = Encuentra la victoria segura: la jugada que gana haga lo que haga { $name }.
puzzle-right-so-far = Vas bien. Ahora termina de ganar.
puzzle-follow-the-marks = Esta es la solución. Haz cada jugada marcada.
puzzle-marked = Marcada: { $best }.
puzzle-solved = Resuelto
puzzle-failed = Esta vez no
puzzle-only-answer = Solo { $moves } asegura la victoria.
puzzle-answers = { CAPITAL($moves) } asegura la victoria.
puzzle-beaten-at-once = { CAPITAL($slip) } no gana si { $name } juega el { $reply }.
puzzle-answered = { $name } responde a tu { $card } { $answer-gerund }.
puzzle-lets-go = { CAPITAL($slip) } deja escapar la victoria.
puzzle-slip-ends = { CAPITAL($slip) } termina la partida, y { $outcome ->
    [draw] hay empate.
    [draw-on-points] hay empate, { $most }–{ $fewest }.
    [win-on-points] { $name } gana { $most }–{ $fewest }.
   *[win] { $name } gana.
}
puzzle-best-play = Aun con tu mejor juego desde ahí, { $outcome ->
    [draw] hay empate.
    [draw-on-points] hay empate, { $most }–{ $fewest }.
    [win-on-points] { $name } gana { $most }–{ $fewest }.
   *[win] { $name } gana.
}
puzzle-why-it-wins = Por qué gana
puzzle-how-to-play = Cómo se juega
puzzle-rules = Reglas
puzzle-try-again = Reintentar
puzzle-start-again = Repetir
puzzle-show-answer = Ver la solución
puzzle-daily = Reto de hoy
puzzle-next-day = Día siguiente
puzzle-next = Otro reto
puzzle-all = Ver retos
puzzle-share = Compartir
puzzle-share-result = Compartir tu resultado
puzzle-your-result = Tu resultado
puzzle-shared-title = Reto de { $game } { $day }
puzzle-not-here = Ese reto no está en las partidas de este dispositivo. <a>Ver los demás</a>
puzzle-searching = Buscando la victoria que se te escapó…
puzzle-not-on-path = La ruta de { $game } no tiene ningún reto con ese número.
puzzle-bad-link = Un reto se indica con «day» o «puzzle», que pueden llevar «kind», o bien con «game» y «turn».
