train-length = { $unit ->
    [lesson] { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }
   *[game] { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
}
train-against-random = Contra Azar
train-worst-case = Peor caso
train-against = Contra { $bot }
train-against-counter = Contra un cuentapiezas de 3 jugadas
train-rule-result = Regla de 1998
train-rule-look-back = Mirar atrás
train-speed-moves = Por jugadas
train-speed-games = Por partidas
train-speed-brisk = Rápida
train-speed-flat-out = Máxima
train-explored = Exploró: una jugada al azar
train-itself-inside = él mismo
train-new-teacher = Su maestro será { $new }, en lugar de { $old }.
train-method-results = ganando y perdiendo
train-method-odds = copiando probabilidades del maestro
train-method-winners = copiando a los ganadores
train-method-lookahead = anticipando
train-method-weights = ajustando sus pesos
train-label-blank = desde cero
train-label-after = tras { $length }
train-label-itself = consigo mismo
train-label-teacher = con { $teacher }
train-label-look-back = mirar atrás
train-label-win = ganar { $reward }
train-label-loss = perder { $reward }
train-label-explore = explora { $percentage }%
train-label-first = va primero
train-label-second = va segundo
train-label-seed = semilla { $seed }
train-capital = { CAPITAL($words) }
train-finished = Terminó tras { $length }.
train-stopped = Se detuvo tras { $length }.
train-out-of-room = No queda espacio, así que se detuvo tras { $length }.
train-failed = No pudo seguir, y se detuvo tras { $length }.
train-left = Saliste del taller, así que el ensayo de { $student } en { $game } se detuvo tras { $length }.
train-unchanged = No cambió nada.
train-untouched = Tu { $student } sigue intacto.
train-replaced = Después, otra pestaña sustituyó la red que había guardado.
train-was-saved = Se guardó lo que había aprendido.
train-saved = Lo que aprendió está guardado.
train-unsaved = No se pudo guardar lo que aprendió, y solo está en esta pestaña.
train-dropped = Mientras tanto, el alumno se reinició o se sustituyó, así que este ensayo se descartó.
train-reset = Después, el alumno se reinició o se sustituyó.
train-refused = Mientras tanto, otra pestaña cambió su red, así que este ensayo no se guarda.
train-beat-promise = { $result }, si en cada turno haces la jugada que indica la mesa.
train-share-settings = Repite estos ajustes, con lo que sepan los bots al abrirlo.
train-share-runs = Repite exactamente estos ensayos, en cualquier dispositivo.
train-undo = Deshacer el ensayo de { $length }
train-redo = Rehacer el ensayo de { $length }
train-title = { $student } aprende { $game } con { $teacher }
train-title-itself = { $student } aprende { $game } por su cuenta
train-progress-runs = { $wanted ->
    [one] { $made } de { $wanted } ensayo
   *[other] { $made } de { $wanted } ensayos
}
train-progress = { $done } de { $length }
train-already-unbeatable = { $student } ya es invencible.
train-unbeatable = ¡Invencible tras { $length }!
train-other-runs = Haciendo los demás ensayos…
train-ready-frozen = Preparado: { $rules }. { $student } está congelado, así que se entrena una copia.
train-ready = Preparado: { $rules }.
train-done = Listo
train-learning = { $student } aprende { $method }…
train-paused = En pausa.
train-result = { $result }.
train-seat-second = Eso vale si empiezas tú, y no desde el otro lado.
train-seat-first = Eso vale si empieza él, y no desde el otro lado.
train-hopeless = Desde este lado pierde hasta el juego perfecto, así que su peor caso no puede subir del 0%.
train-chart-full = En el gráfico caben { $most } ensayos: el siguiente sustituye al más antiguo.
train-chart-sampled = { $games ->
    [one] Muestra: { $games } partida por punto
   *[other] Muestra: { $games } partidas por punto
}
train-chart-exact = Valores exactos
train-chart-told = Con qué frecuencia gana. { $lines }
train-chart-invitation = Aquí verás cómo rinde mientras aprende.
train-chart-score = Rendimiento
train-chart-spread = { $seeds } semillas: de { $lowest } a { $highest }
train-chart-unbeatable = invencible en { $unbeatable } de { $seeds }
train-chart-remove = Quitar { $run }
train-chart-point = { $score } tras { $done }
train-chart-line = { $line }: { $points }.
train-itself = Él mismo
train-memory-saved = Tu { $name }
train-memory-copy = Una copia del tuyo
train-memory-blank = Un { $name } nuevo
train-controls = Cómo aprende
train-what-if = ¿Y si…?
train-teacher = Maestro
train-memory = Quién entrena
train-method = Aprende
train-step-move = Una jugada
train-step-game = Una partida
train-speed = Velocidad
train-win = Al ganar
train-loss = Al perder
train-explores = Explora
train-rule = Regla
train-rule-result-note = Todas sus jugadas comparten el resultado.
train-rule-look-back-note = Del final al inicio: una jugada es mala si permite una buena respuesta.
train-back = Volver a la partida
train-settings = Ajustes
train-go-back = Volver a ese alumno
train-pause = Pausar
train-resume = Seguir
train-start = Empezar
train-stop = Parar
train-keep = Guardar este { $student }
train-meter = Entrenamiento
train-chart = Cuánto gana
train-one-seed = Ver 1 semilla
train-repeat = Repetir con { $seeds } semillas
train-download-runs = Descargar ensayos
train-download = Descargar
train-share-name = Compartir ensayos
train-share = Compartir
train-inside = Dentro de { $student }
train-challenge = Desafiar a { $student }
train-beat = Muéstrame cómo ganarle
train-replace = ¿Sustituir a tu { $student }?
train-replace-why = El tuyo aprendió de { $length } de { $rules }. Este ocupa su lugar, y Deshacer lo recupera.
train-beat-title = Cómo ganarle
train-share-title = Comparte estos ensayos
train-goes-winning = Donde puede ganar
train-goes-first = Primero
train-goes-second = Segundo
train-game = Juego
train-student = Alumno
train-length-label = { $unit ->
    [lesson] Lecciones
   *[game] Partidas
}
train-goes = Juega
train-settings-stop = Cambiar los ajustes detiene este ensayo.
train-use = Aplicar
train-beat-pending = Calculando…
train-beat-none = Ni el mejor juego logró ganarle, en { $tries } intentos.
train-twin = Su gemelo
train-beat-try = Probarlo en la mesa
