lab-results-title = Resultados
lab-results-class = Clase: { $name }
lab-results-game-count = { $games ->
    [one] <b>{ $games }</b> partida
   *[other] <b>{ $games }</b> partidas
}
lab-results-games = { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
lab-results-box = Tus resultados: códigos o números
lab-results-add = Añadir
lab-results-feedback = Lo que se leyó
lab-results-step-play = Jugar
lab-results-step-type = Escribir el código
lab-results-undo = Deshacer
lab-results-kept-apart = { $games ->
    [one] Aparte: { $games } partida de { $rules }
   *[other] Aparte: { $games } partidas de { $rules }
}
lab-results-sources = Partidas del gráfico
lab-results-clear = Vaciar
lab-results-clear-sample = Vaciar { $name }
lab-results-simulate = Simular partidas
lab-results-simulate-games = Simular { $games } partidas
lab-results-simulating = Jugando…
lab-results-name-taken = Ya hay una clase llamada «{ $name }».
lab-results-added = { $games ->
    [one] +{ $games } partida
   *[other] +{ $games } partidas
}
lab-results-joined = { $count ->
    [one] { $count } resultado de partidas de una lista anterior
   *[other] { $count } resultados de partidas de una lista anterior
}
lab-results-repeated = { $count ->
    [one] { $count } ya contada
   *[other] { $count } ya contadas
}
lab-results-other-rules = { $count } con otras reglas
lab-results-read-as = Se leyó como el { $quantity }.
lab-results-passed-over = Se pasó por alto: { $lines }.
lab-results-quoted = «{ $text }»
lab-results-others = { $count } más
lab-results-in-doubt = Esta tabla aún no cuenta. Pulsa Añadir e indica qué contiene cada columna.
lab-results-not-counted = Sin contar
lab-results-more = Y { $count } más.
lab-results-fix = Corregir
lab-results-fix-line = Corregir { $line }
lab-results-dismiss = Ignorar
lab-results-dismiss-line = Ignorar { $line }
lab-results-dismiss-all = Ignorar todo
lab-results-too-long = Son más de { $most } caracteres. Pégalo por partes.
lab-results-too-wide = Una tabla puede tener { $most } columnas como máximo.
lab-results-too-many-games = Se pueden pegar { $most } partidas a la vez como máximo.
lab-results-no-code = Esta línea no tiene código.
lab-results-no-result = Esta línea no tiene resultado.
lab-results-summary = Esta línea parece una media o una suma, no una partida.
lab-results-no-count = Esta línea no dice cuántas partidas son.
lab-results-wrong-count = «{ $text }» no puede ser un número de partidas.
lab-results-comma = «{ $text }» no es un número entero. Separa los resultados con un espacio.
lab-results-impossible = «{ $text }» no puede ser el { $quantity } con esta baraja.
lab-results-out-of-range = «{ $text }» no puede ser el { $quantity } con esta baraja: va de { $lowest } a { $highest }.
lab-results-code-character = El código está mal escrito: ningún código lleva el carácter { $character }.
lab-results-code-short = El código está incompleto: tiene { $found } de sus { $needed } caracteres.
lab-results-code-long = El código es demasiado largo: tiene { $found } caracteres y debería tener { $needed }.
lab-results-code-mistyped = El código está mal escrito: hay un carácter equivocado o dos intercambiados.
lab-results-code-newer = El código es de una versión más nueva de esta página.
lab-results-code-illegal = El código no contiene partidas válidas.
lab-results-grid-title = ¿Qué contiene cada columna?
lab-results-grid = Tu tabla
lab-results-column = Columna { $number }
lab-results-role-none = Elige…
lab-results-role-how-many = Cuántas
lab-results-role-code = Código
lab-results-role-left-out = Omitir
lab-results-grid-unnamed = Elige qué contiene la columna { $number }.
lab-results-grid-no-results = Aún no hay ninguna columna de resultados.
lab-results-grid-outcome = Eso da { $games } { $games ->
    [one] partida
   *[other] partidas
}.{ $refused ->
    [0] { "" }
    [one] { " " }1 línea no se puede contar.
   *[other] { " " }{ $refused } líneas no se pueden contar.
}
lab-results-turn = Cambiar filas por columnas
lab-results-count = Contarlas
