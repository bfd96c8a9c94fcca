learner-line = Recuerda qué le hizo ganar, y crece si le enseñas.
learner-your-undercut = ¿La baja gana a la alta? ¡Vaya!
learner-own-undercut = ¡Uy, ganó la pequeña!
learner-your-dud = ¿Esta sirve de algo?
learner-own-dud = Creo que fui listo. ¿O no?
learner-your-comeback = ¡Con lo bien que iba!
learner-own-comeback = ¡Lo logré! ¿Lo viste?
learner-goal-unbeatable = ¿Puedes hacerme invencible?
learner-goal-against-random = ¿Me llevas al { $score } contra Azar?
learner-goal-grown-up = ¿Me ayudas a crecer?
learner-won = ¡Ganó tu Aprendiz!
learner-won-and-learned = ¡Tu Aprendiz ganó y aprendió!
learner-lesson = { $has_learned ->
    [yes] Aprendió de esta partida.
   *[no] Esta vez no aprendió nada.
}
learner-stage-baby = Bebé
learner-stage-crawling = Gatea
learner-stage-walking = Camina
learner-stage-running = Corre
learner-move-leaves = { $action } → { $left }
learner-highest = El más alto: { $highest }
learner-tied = { $tied } empatan a { $highest }: al azar
learner-only-move = Su única jugada
learner-tallies-then = Sus contadores entonces
learner-line-baby = Empieza de cero. Recuerda qué le hizo ganar.
learner-line-crawling = Ya aprendió un poco.
learner-line-walking = Va a medio camino.
learner-line-running = Ya falla poco. ¡Busca dónde!
learner-line-unbeatable = Lo aprendió todo ganando y perdiendo.
learner-exact-strength = Su fuerza, { $strength }, es la parte de sus victorias seguras que lograría contra tu mejor juego.
learner-strength-against-random = Su fuerza, { $strength }, es su rendimiento contra Azar.
learner-stage-unbeatable = Invencible
learner-rule = Si gana, suma 1 a cada posición que te dejó. Si pierde, le resta 1.
learner-your-winning-seat = Tienes el lado ganador.
learner-train-it = Entrenarlo
learner-credit = Basado en Mikhail Golitsine, 1998
learner-learned-from = Aprendió de { $games } { $games ->
    [one] partida
   *[other] partidas
}.
learner-unbeatable = ¡Lo hiciste invencible en { $games } { $games ->
    [one] partida
   *[other] partidas
}!
learner-superstition = Superstición: ganó por suerte al dejar { $positions }.
learner-line-large-game = Tiene contadores de { $met } { $met ->
    [one] posición
   *[other] posiciones
}. Necesita miles de partidas.
learner-positions-met = Posiciones vistas
learner-coverage = Tiene contador en { $met } de { $possible } { $possible ->
    [one] posición
   *[other] posiciones
}. En las demás, juega al azar.
learner-superstition-key = Un «?» marca una superstición: una jugada perdedora que ganó por suerte.
learner-inventory = { $count } { $count ->
        [one] contador
       *[other] contadores
    }, tras { $trained } { $trained ->
    [one] partida
   *[other] partidas
}
learner-wrong-length = «tally» tiene { $found } { $found ->
    [one] número
   *[other] números
}, y estas reglas necesitan { $length }.
learner-wrong-tally = Contador { $number }, «{ $name }»: { $cause }
learner-needs-field = En este juego, Aprendiz necesita «{ $wanted }», y no «{ $unwanted }».
learner-no-networks = Aprendiz no tiene redes.
learner-no-weights = En este juego, Aprendiz no tiene «weights».
learner-position-twice = Esta posición aparece dos veces.
learner-original-tallies = los contadores de Golitsine
learner-secret = Deja grupos de { $size ->
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[10] diez
}{ $last_wins ->
    [yes] { "" }
   *[no] , y uno más
}
