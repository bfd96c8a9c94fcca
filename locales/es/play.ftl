play-custom-position = A medida
play-replies-hidden = Las respuestas que prevé se ocultan hasta el final de la partida.
play-resume = Seguir
play-all-levels = todo nivel
play-guess-sealed = Predicción
play-guess-right = ✓ Predijo { $number }
play-guess-wrong = ✗ Predijo { $number }
play-chosen = ✓ Elegida
play-already-counted = Ya contada
play-practice = Práctica
play-help-notice = Con ayuda, esta partida no cuenta.
play-guided = Con guía
play-no-mistake-left = Desde aquí no comete errores. Juega lo que quieras.
play-guessed = { $name } predijo { $number }.
play-draw-declined = { $name } rechazó el empate.
play-first-game = Primera partida { $mine }–{ $theirs }
play-guess-count = Esta partida: acertó { $hits }/{ $tries }
play-to-punish = Para enseñarle: { $action }.
play-to-beat = Para ganarle: { $action }.
play-opponent = Rival: { $name }
play-record-at-all-levels = { $record }, en todos los niveles
play-resume-name = Seguir con la última partida
play-why = ¿Por qué?
play-names = Nombres
play-give-names = Poner nombres
play-puzzle = Reto
play-continue = Continuar
play-review = Revisar
play-new-game = Otra partida
play-other-seat = Cambiar de lado
play-step-up = Ahora: { $name }
play-step-down = Más fácil: { $name }
play-settings = Ajustes
play-rules = Reglas
play-hint = Pista
play-undo = Deshacer
play-resign = Abandonar
play-offer-draw = Ofrecer empate
play-accept-draw = Aceptar empate
play-decline-draw = Rechazar
play-hint-less = Menos
play-hint-explain = Explicar
play-hint-explanation = Explicación
play-close = Cerrar
play-frozen = Congelado
play-brain = Cerebro
play-hide-secret = Ocultarlo
play-show-secret = Su secreto
play-coach = Guiarlo
play-practise = Practicar
play-freeze = Congelar: juega sin aprender
play-reasons-lost = No se guardaron sus razones para esta jugada.
play-inside = Dentro de { $name }
play-its-move = { $is_inspected ->
    [yes] Su jugada { $number }: { $action }, a la vista
   *[no] Su jugada { $number }: { $action }
}
play-ladder-current = , en la mesa.
play-ladder-beaten = Vencido.
play-ladder = Rivales, desde el más difícil
play-ladder-matches = Es al menos tan fuerte como { $name }.
play-ladder-odds = ¿Muy difícil? Que { $name } empiece solo con:
play-ladder-next = Siguiente
play-ladder-by-link = Amigo por enlace
play-choose-opponent = Elige un rival
play-how-to-play = Cómo se juega
play-link-with-deal = Repite las reglas, el reparto, el rival y los dados.
play-link-without-deal = Repite las reglas, el rival y los dados.
play-anyway = Jugar igualmente
play-your-names = Nombres
play-copy-link = Copiar enlace
play-this-game = Esta partida
play-next-game = La próxima partida
play-sound = Sonido
play-name-1 = Nombre de Jugador 1
play-name-2 = Nombre de Jugador 2
play-use-names = Usar estos nombres
play-begin = Empezar
play-same-names = Los dos nombres son iguales. Añade una inicial para distinguirlos.
play-practice-expert = Contra un experto
play-practice-bot = Contra { $name }
play-practice-itself = Contra sí mismo
play-practice-play = Jugar contra él
play-practice-hurry = Acelerar
play-practice-stop = Parar
play-practice-dropped = Se detuvo: cambió en otra pestaña
play-practice-game = Partida { $number }
play-practice-grew = Tras { $games } { $games ->
    [one] partida
   *[other] partidas
}: ¡{ $stage }!
play-practice-stalled = Tras { $games } { $games ->
    [one] partida
   *[other] partidas
}: solo «{ $stage }»
