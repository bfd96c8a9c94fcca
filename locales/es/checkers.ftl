checkers-title = Damas
checkers-credit = Son las reglas de las damas inglesas (8×8), según la World Checkers/Draughts Federation, y no las de las españolas.
checkers-counting-flaw = Hay demasiados finales para contarlos, así que toma una muestra con partidas al azar.
checkers-swap = Cambiar de color
checkers-odds = Tu rival empieza con
checkers-odds-pieces = { $pieces } piezas
checkers-odds-with-fen = Una partida desde una posición dada no admite piezas de ventaja.
checkers-goal = Captura o bloquea todas las piezas rivales.
checkers-rule-moves = Son damas inglesas. El peón avanza una casilla en diagonal. Empiezan las negras.
checkers-rule-jumps = Salta una pieza para capturarla. Es obligatorio capturar y seguir mientras puedas, pero no elegir la captura más larga.
checkers-rule-kings = El peón que llega a la última fila se hace dama. La dama también va hacia atrás, pero no vuela: da un solo paso.
checkers-rule-loss = Quien no puede mover pierde.
checkers-must-jump = debes capturar.
checkers-rule-draws = Hay empate si una posición se da tres veces, o tras { $moves } jugadas por bando sin capturar ni mover un peón.
checkers-pieces = Piezas: { $totals }.
checkers-quiet-draw = { $moves } jugadas por bando sin capturar ni mover un peón.
checkers-played = { $is_you ->
    [yes] Jugaste { $played }.
   *[no] Jugada de { $name }: { $played }.
}
checkers-crowned = { $is_you ->
    [yes] Jugaste { $played } y coronaste.
   *[no] Jugada de { $name }: { $played }, que corona.
}
checkers-no-pieces = { $is_you ->
    [yes] Te quedaste sin piezas.
   *[no] { $name } se quedó sin piezas.
}
checkers-no-moves = { $is_you ->
    [yes] No puedes mover.
   *[no] { $name } no puede mover.
}
checkers-jump-due = Debes capturar
checkers-jump-unfinished = Sigue capturando
checkers-blocked = Esa pieza está bloqueada
checkers-not-yours = Esa pieza no es tuya
checkers-no-piece = Elige antes una pieza
checkers-backwards = Solo la dama retrocede
checkers-unreachable = No puede ir ahí
checkers-last-repeat = Otra repetición es empate
checkers-square = Casilla { $square }
checkers-empty = vacía
checkers-man = { $is_black ->
    [yes] peón negro
   *[no] peón blanco
}
checkers-king = { $is_black ->
    [yes] dama negra
   *[no] dama blanca
}
checkers-colour = { $form ->
    [article] { $is_black ->
        [yes] las negras
       *[no] las blancas
    }
   *[plain] { $is_black ->
        [yes] Negras
       *[no] Blancas
    }
}
checkers-onward = { $must_jump ->
    [yes] debe saltar a { $squares }
   *[no] puede ir a { $squares }
}
checkers-land-here = { $must_jump ->
    [yes] saltar aquí
   *[no] mover aquí
}
checkers-place = { $is_king ->
    [yes] dama en { $square }
   *[no] { $square }
}
checkers-selected = pieza elegida
checkers-jumped = pieza capturada
checkers-back-here = volver aquí
checkers-from-to = ¿De { $square } a { $squares }?
checkers-side = { $count ->
    [0] { $colour }: ninguna.
   *[other] { $colour }: { $places }.
}
checkers-count-of = { $colour }:
checkers-draw-in = { $moves ->
    [one] Empate en { $moves } jugada
   *[other] Empate en { $moves } jugadas
}
checkers-board = Tablero, con { $colour-article } abajo.
checkers-marked = Marcadas: { $squares }.
checkers-arrows = Flechas: { $moves }.
checkers-mark = { $kind ->
    [right] Correcta: { $played }.
    [wrong] Incorrecta: { $played }.
   *[played] Se jugó: { $played }.
}
checkers-primer-step = { $number } de { $steps }
checkers-primer-move = Avanza en diagonal
checkers-primer-jump = Capturar es obligatorio
checkers-primer-jump-on = Captura mientras puedas
checkers-primer-crown = Llega al fondo y haz dama
checkers-primer-king = La dama también retrocede
checkers-primer-win = Si no puede mover, ganas
checkers-primer-again = Repetir
checkers-primer-next = Otra regla
checkers-square-numbers = Numerar casillas
