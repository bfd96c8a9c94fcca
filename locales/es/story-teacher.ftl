story-teacher-title = Un mal maestro
story-teacher-bet = Un maestro estricto castiga cada error. Uno descuidado juega al azar. ¿Cuál criará al bot más fuerte?
story-teacher-school = { $is_strict ->
    [yes] Estricto
   *[no] Descuidado
}: { $games } { $games ->
    [one] partida
   *[other] partidas
}
story-teacher-skill = Nivel
story-teacher-running = Los dos bebés aprenden con la misma regla. Solo cambian sus partidas.
story-teacher-strict-won = { $is_right ->
    [yes] Acertaste: el estricto. Contra el descuidado, las malas jugadas ganaban a menudo y recibían +1.
   *[no] Sorpresa: ¡el estricto! Contra el descuidado, las malas jugadas ganaban a menudo y recibían +1.
}
story-teacher-lucky = Esta vez, al bot del descuidado le fue igual de bien. Es una suerte rara, y necesitó muchas más partidas.
story-teacher-bet-note = Haz antes una votación. No basta con tener más datos: las partidas deben mostrarle al bot sus errores.
story-teacher-bet-question = El bot del maestro descuidado gana la mayoría de sus partidas. ¿Por qué es una mala prueba?
story-teacher-punish = Un maestro descuidado deja supersticiones (a rayas): montones malos que prefiere a los buenos. Castígalas con las jugadas iluminadas.
story-teacher-punished = { $has_won ->
    [yes] Se salvó, y confía aún más en esos montones. Necesita un maestro que no le perdone nada.
   *[no] ¡Le ganaste! Pero una derrota solo resta 1 a un contador. Un mal hábito tarda en irse.
}
story-teacher-call = Llamar al estricto
story-teacher-curing = El maestro estricto lo castiga, partida tras partida.
story-teacher-cured = Curado, tras { $games } { $games ->
    [one] partida
   *[other] partidas
} más: ya siempre elige bien. Un bot solo es tan bueno como sus partidas.
story-teacher-punish-note = Una superstición es un sesgo que viene de los datos de entrenamiento. Sigue oculta hasta que alguien pone a prueba al bot a fondo.
story-teacher-punish-question = ¿Dónde podría un sistema real aprender una superstición de sus datos?
