ideas-checkers-name = { $shot ->
    [three-for-one] Tres por una
    [fork] La horquilla
    [breeches] La cuña
    [three-for-two] Tres por dos
    [in-and-out] Entrar y salir
    [stroke] El golpe
    [opposition] La oposición
    [first-position] Primera posición
   *[two-for-one] Dos por una
}
ideas-checkers-lesson = { $shot ->
    [three-for-one] Entrega una pieza para capturar tres.
    [fork] Ataca dos piezas a la vez. Solo una puede escapar.
    [breeches] Mete una dama entre dos piezas. Solo una puede escapar.
    [three-for-two] Entrega dos piezas para capturar tres.
    [in-and-out] Haz que su peón entre capturando en tu fila de atrás. Se detiene para coronar, y lo obligas a salir con otra captura.
    [stroke] Entrega pieza tras pieza, y recupera más con una sola captura larga.
    [opposition] Colócate para que tu rival deba mover primero, y encierra su última pieza.
    [first-position] Saca su dama de la esquina doble, y mantén su peón en el borde.
   *[two-for-one] Tu rival debe capturar si puede. Entrega una pieza para capturar dos.
}
ideas-checkers-goal = Encuentra la única jugada que gana.
ideas-checkers-slip = { $slip } deja escapar la victoria. { CAPITAL($name-article) } responden { $answer }.
ideas-checkers-line = Se gana con { $line }.
ideas-checkers-wins-game = { CAPITAL($name-article) } se quedan sin jugadas.
ideas-checkers-wins-pieces = { $count ->
    [one] Capturaste una pieza más de las que entregaste.
   *[other] Capturaste { $count } piezas más de las que entregaste.
}
ideas-checkers-wins-ending = Desde aquí, con el mejor juego, ganas.
