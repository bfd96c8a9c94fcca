analysis-title = Tablero de análisis
analysis-analyse = Analizar
analysis-flip = Girar
analysis-next-mistake = Siguiente error
analysis-next-move = Siguiente jugada
analysis-to-start = Ir al inicio
analysis-retry = Reintentar jugada
analysis-play-on = Jugar desde aquí
analysis-your-colour = Juegas con
analysis-notes = Notas
analysis-moves = Jugadas
analysis-no-moves = Mueve una pieza, de cualquier bando.
analysis-variation = Variante
analysis-delete = Borrar desde aquí
analysis-promote = Hacer principal
analysis-full = No cabe: el límite es de { $moves } jugadas y { $depth } variantes una dentro de otra.
analysis-to-move = { $is_black ->
    [yes] Juegan las negras.
   *[no] Juegan las blancas.
}
analysis-in-variation = En esta variante: { $played }.
analysis-won = { $is_black ->
    [yes] Ganan las negras.
   *[no] Ganan las blancas.
}
analysis-drawn = Empate.
analysis-will-draw = Empate con el mejor juego.
analysis-will-win = Las { $is_black ->
    [yes] negras
   *[no] blancas
} ganan en { $moves ->
    [one] { $moves } jugada.
   *[other] { $moves } jugadas ({ $plies } entre los dos bandos).
}
analysis-lines = Mejores líneas de Zero
analysis-estimate = { $is_you ->
    [yes] Tus posibilidades, según Zero
   *[no] Posibilidades de { $name-article }, según Zero
}
analysis-depth = Profundidad { $depth }
analysis-exact = Con cuatro piezas o menos, es exacto.
analysis-over = La partida terminó.
analysis-win-in = { $is_black ->
    [yes] Negras en { $moves }
   *[no] Blancas en { $moves }
}
analysis-set-up = Crear una posición
analysis-tap = Toca una casilla para poner o quitar la pieza elegida.
analysis-clear = Vaciar
analysis-usual = Inicial
analysis-turn = Juegan
analysis-fen = FEN
analysis-fen-too-long = Es demasiado largo para una posición: el límite es de { $most } caracteres.
analysis-done = Listo
