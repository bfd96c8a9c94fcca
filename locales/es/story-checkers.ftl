story-checkers-too-big = Imposible de contar
story-checkers-the-loop = El ciclo
story-checkers-matchbox = Imagina un cuadrito por cada posición posible de un juego. Los de { $game } caben en una cajita.
story-checkers-carpet = Los de { $game } cubren una alfombra. Fembot aún puede contarlo todo. ¿Y las Damas?
story-checkers-earth = Cubre de cuadritos toda la Tierra, hasta los mares. Es solo el { $share } de las Damas.
story-checkers-earths = Las Damas cubren { $earths } Tierras. No caben en una tabla, y Fembot no puede contarlas. Hay que estimar.
story-checkers-zoom-out = Alejar
story-checkers-the-earth = La Tierra
story-checkers-zoom-note = Cada cuadrito mide un centímetro de lado. Las damas inglesas tienen unas 5 × 10²⁰ posiciones. Una máquina que rellenara mil millones por segundo tardaría 16.000 años.
story-checkers-zoom-question = Si no puedes ver hasta el final de una partida, ¿cómo sabes quién va ganando?
story-checkers-one-ahead = ¿Qué jugada conviene a las negras? Un bot anticipa y cuenta las piezas. Tras una jugada, nadie tiene ventaja.
story-checkers-two-ahead = Un bot siempre espera la mejor respuesta. Tras dos jugadas, la { $shot } parece mala: las blancas deben capturar una pieza.
story-checkers-three-ahead = Tras tres jugadas, ¡la { $shot } gana dos por una! En Damas no se puede contar todo: los bots estiman. Si anticipan, estiman mejor.
story-checkers-look-further = Anticipar más
story-checkers-lead = Ventaja de las negras
story-checkers-tree-note = En Damas, quien puede capturar debe hacerlo. Cada barra cuenta las piezas al final de una línea. El número de una jugada es lo que logran las negras si ambos bandos eligen lo mejor. Esto se llama minimax.
story-checkers-tree-question = ¿Por qué no anticipar 50 jugadas? ¿Cuántas líneas serían, más o menos?
story-checkers-king = La pieza que cruza el tablero se hace dama y puede retroceder. Apuesta: ¿cuántas piezas vale una dama?
story-checkers-king-learning = Un bebé nuevo juega contra sí mismo. Si al anticipar ve que estimó mal, corrige sus pesos.
story-checkers-king-found = { $is_nearest ->
    [yes] ¡Buena apuesta! Dice que una dama vale { $worth } piezas. Nadie se lo dijo. Lo aprendió anticipando.
   *[no] Apostaste { $bet }. Dice que una dama vale { $worth } piezas. Nadie se lo dijo. Lo aprendió anticipando.
}
story-checkers-games = { $games } { $games ->
    [one] partida
   *[other] partidas
}
story-checkers-piece = Pieza
story-checkers-king-label = Dama
story-checkers-others = Otros pesos
story-checkers-king-note = Estima con una sola neurona, como la de las luces. Se le dice qué contar, pero no qué es bueno. El programa de Arthur Samuel aprendió así en 1959. La respuesta varía un poco de una clase a otra. Son damas inglesas: la dama da un solo paso, y por eso vale menos que en las españolas.
story-checkers-king-question = Todos los pesos empezaron en 0. ¿De dónde salió la primera verdad que aprendió?
story-checkers-guess = Estimar
story-checkers-look-ahead = Anticipar
story-checkers-learn = Aprender
story-checkers-first-guess = Este es Zero, una red que estima si ganarán las negras. Sus pesos empiezan al azar, así que su { $guess } no significa nada.
story-checkers-foreseen = Al anticipar, llega al final, donde deciden las reglas: las negras entregan una pieza, capturan las dos y ganan.
story-checkers-nudged = Así que Zero acerca los pesos de la red a lo que vio. Es su propio maestro.
story-checkers-better-guess = Ahora estima un { $guess }, sin anticipar. Con cada vuelta del ciclo estima mejor.
story-checkers-loop-note = Es una red pequeña y nueva, que aprende una sola posición. Al estimar mejor anticipa mejor, y eso le enseña a estimar mejor aún. Al principio, anticipar solo ayuda cerca del final de la partida, donde las reglas dicen quién gana. Lo aprendido ahí ayuda luego en jugadas anteriores. AlphaZero usa este ciclo, con otro tipo de búsqueda.
story-checkers-loop-question = ¿Cómo puede un programa enseñarse algo que no sabe?
story-checkers-training = Zero empezó sin más que las reglas, y perdió todas las pruebas. Desliza el control para ver cómo entrenó.
story-checkers-training-on = Zero solo juega contra sí mismo: estima, anticipa y aprende, una y otra vez. Desliza hasta el final.
story-checkers-trained = Nadie le enseñó a Zero. Jugó contra sí mismo { $games } veces, y aprendió de lo que anticipaba.
story-checkers-slider = Entrenamiento de Zero
story-checkers-own-games = { $games } { $games ->
    [one] partida
   *[other] partidas
} contra sí mismo
story-checkers-weak-bot = Contra un bot débil
story-checkers-good-bot = Contra un bot bueno
story-checkers-training-note = Es el registro real del entrenamiento de Zero. Cada paso es una tanda, y las últimas tienen más partidas. Tras cada tanda jugó partidas de prueba contra Minimax 1 y Minimax 3, y no aprendió nada de ellas. Sus reglas y su búsqueda se programaron, pero ninguno de sus pesos.
story-checkers-training-question = ¿Por qué oscila la línea? ¿Por qué sube más despacio hacia el final?
story-checkers-odds = Ahora juega contra Zero. Es muy difícil ganarle. Tienes 12 piezas. ¿Con cuántas juega Zero?
story-checkers-your-move = Llevas las negras. Toca una pieza y luego una casilla. Capturar es obligatorio.
story-checkers-play-on = En cada jugada, Zero anticipa y su red estima. Continúa, o pulsa Siguiente.
story-checkers-result = { $result }. Zero aprendió a estimar solo con sus propias partidas.
story-checkers-new-game = Otra partida
story-checkers-searched = Posiciones vistas: { $positions }
story-checkers-chance = Zero se da un { $chance }
story-checkers-zero-note = Deja que la clase vote cada jugada. Zero no aprende nada en esta partida: su entrenamiento terminó. Con cuatro piezas o menos en el tablero usa una tabla, porque esos finales sí se pueden contar.
story-checkers-zero-question = Las posibilidades de Zero pueden dispararse antes de una captura. ¿Qué vio?
