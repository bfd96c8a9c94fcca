checkers-bots-fembot-line = Prueba cada jugada en partidas al azar.
checkers-bots-minimax-line = Anticipa hasta { $positions } posiciones.
checkers-bots-minimax-shallow-line = Solo ve su jugada y las capturas.
checkers-bots-learner-line = Anticipa tres jugadas y aprende en qué fijarse.
checkers-bots-zero-line = Aprendió solo, a partir de las reglas.
checkers-bots-zero-your-comeback = Eso no lo vi al entrenar.
checkers-bots-zero-own-comeback = Las piezas no lo son todo.
checkers-bots-sees-draw = Ve un empate, con el mejor juego
checkers-bots-exact = Con cuatro piezas o menos, es exacto.
checkers-bots-worths = Cuánto vale cada pieza para su red
checkers-bots-worths-scale = El bot quita cada pieza y vuelve a mirar. Una pieza media vale 10.
checkers-bots-piece-worth = La pieza de la casilla { $square } vale { $worth }.
checkers-bots-learner-rule = Para valorar una posición, multiplica su ventaja en cada cosa que cuenta por el peso de esa cosa. Tras una partida, acerca cada peso a lo que vio al anticipar y en el resultado.
checkers-bots-stages = Con cada examen que aprueba, sube de etapa y pasa al siguiente. Un rendimiento medido con una muestra puede desviarse cerca de una décima.
checkers-bots-test-matches = Exámenes
checkers-bots-credit = Basado en Arthur Samuel, 1959
checkers-bots-sampled = Muestra: { $games } partidas por examen. Aprueba con { $mark }, y el último con { $last_mark }.
checkers-bots-new-stage = { $stage ->
    [1] ¡Ya gatea!
    [2] ¡Ya camina!
    [3] ¡Ya corre!
   *[4] ¡Ya es adulto!
}
checkers-bots-grown-up = Adulto
checkers-bots-strength = Su fuerza, { $strength }, es la parte de los puntos que logra en cuatro exámenes.
checkers-bots-examiner-minimax = Minimax { $level }
checkers-bots-examiner-random = Azar
checkers-bots-examiner-counter = Cuentapiezas
checkers-bots-passed = aprobado
checkers-bots-odds = Probabilidad de cada jugada
checkers-bots-samples = Victorias en { $games } { $games ->
    [one] partida
   *[other] partidas
} al azar
checkers-bots-sees-win = Ve que gana en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}
checkers-bots-sees-loss = Ve que puedes ganar en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}
checkers-bots-chances = Se da un { $chances } de posibilidades
checkers-bots-depth = Profundidad { $depth } · { $positions } { $positions ->
    [one] posición
   *[other] posiciones
}
checkers-bots-men = Peones
checkers-bots-men-counts = Piezas sin coronar.
checkers-bots-kings = Damas
checkers-bots-kings-counts = Piezas coronadas.
checkers-bots-trading = Cambios
checkers-bots-trading-counts = La ventaja en piezas, en proporción a las que quedan. Un cambio igualado la aumenta.
checkers-bots-only-kings = Única dama
checkers-bots-only-kings-counts = Tener alguna dama cuando el otro bando no tiene.
checkers-bots-back-row = Fila de atrás
checkers-bots-back-row-counts = Peones que siguen en casa mientras el otro bando tiene peones por coronar.
checkers-bots-early-advance = Avance inicial
checkers-bots-early-advance-counts = Cuánto han avanzado los peones con el tablero aún lleno.
checkers-bots-supported = Con apoyo
checkers-bots-supported-counts = Peones con una pieza propia detrás.
checkers-bots-runaways = Escapados
checkers-bots-runaways-counts = Peones con vía libre para coronar en tres jugadas o menos.
checkers-bots-centre-kings = Damas al centro
checkers-bots-centre-kings-counts = Damas en las ocho casillas centrales.
checkers-bots-hunting = Caza
checkers-bots-hunting-counts = La cercanía de las damas del bando con ventaja a las piezas del otro.
checkers-bots-safe-moves = Pasos seguros
checkers-bots-safe-moves-counts = Casillas a las que un bando puede ir sin que lo capturen allí.
checkers-bots-stuck = Sin salida
checkers-bots-stuck-counts = No tener ningún paso a salvo de una captura.
checkers-bots-threatened = En peligro
checkers-bots-threatened-counts = Piezas que podrían ser capturadas.
checkers-bots-opposition = Último paso
checkers-bots-opposition-counts = Con pocas piezas y bandos igualados, tener el último paso seguro.
checkers-bots-inventory = Pesos, tras { $trained } { $trained ->
    [one] partida
   *[other] partidas
}
checkers-bots-no-feature = «{ $name }» no es una característica. Son estas: { $names }.
checkers-bots-needs-weights = En Damas, Aprendiz necesita «weights», sin contadores ni redes.
checkers-bots-weight-too-large = El peso de «{ $name }» debe estar entre −{ $most } y { $most }.
checkers-bots-zero-name = Zero
