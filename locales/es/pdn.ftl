pdn-open-games = Abrir partidas
pdn-download = Descargar PDN
pdn-invitation = Revisa cualquier partida de damas inglesas
pdn-instructions = Elige, arrastra o pega un archivo PDN. Al recargar, solo queda la partida que estés viendo.
pdn-pasted-games = Partidas pegadas
pdn-open-text = Abrir el texto
pdn-one-file = Abre los archivos de uno en uno.
pdn-find = Busca jugador, torneo o número
pdn-none-found = Ninguna partida tiene esas palabras.
pdn-show-more = Ver más
pdn-next-game = Siguiente partida
pdn-reading = Leyendo…
pdn-games = { $count ->
    [one] { $count } partida.
   *[other] { $count } partidas.
}
pdn-faults = { $count ->
    [one] { $count } no se puede leer.
   *[other] { $count } no se pueden leer.
}
pdn-warnings = { $count ->
    [one] { $count } tiene un aviso.
   *[other] { $count } tienen avisos.
}
pdn-cut-short = El resto se omite: el límite es { $limit }.
pdn-interrupted = El resto no se leyó: abre el archivo otra vez.
pdn-game-number = Partida { $number }
pdn-unnamed = { $is_black ->
    [yes] Negras
   *[no] Blancas
}
pdn-black-wins = Ganan negras
pdn-white-wins = Ganan blancas
pdn-draw = Empate
pdn-first-moves = Solo el inicio
pdn-reviewable = Puedes revisar las jugadas anteriores.
pdn-fault = Partida { $game }, línea { $line }: { $cause }
pdn-warning = Línea { $line }: { $cause }
pdn-too-many-moves = La partida { $number } es demasiado larga: el límite es de { $limit } jugadas.
pdn-too-large = El archivo es demasiado grande: el límite es de 16 MiB.
pdn-no-games = Aquí no hay ninguna partida. Una partida en PDN es así: 1. 11-15 23-19 2. 8-11 *
pdn-not-text = Esto no es texto sin formato. Si es PDN, guárdalo como UTF-8.
pdn-other-game = Parece una partida de { $kind ->
    [chess] ajedrez
    [international] damas internacionales de 10×10
    [italian] damas italianas
    [american] damas pool americanas
    [spanish] damas españolas
    [russian] damas rusas
    [brazilian] damas brasileñas
    [canadian] damas canadienses de 12×12
    [portuguese] damas portuguesas
    [czech] damas checas
    [turkish] damas turcas
    [thai] damas tailandesas
    [frisian] damas frisonas
    [spantsiretti] damas Spantsiretti
   *[another] otro juego
}, y no de damas inglesas: contiene «{ $sign }».
pdn-square = casilla { $square }
pdn-lettered = «{ $text }» nombra las casillas con letras, como en las damas rusas. Si la partida es de damas inglesas, pon [GameType "21"] delante.
pdn-bad-position = No se puede crear la posición. { $cause }
pdn-bad-move = No se puede hacer la jugada { $number }, «{ $text }» (media jugada { $ply }). { $cause }
pdn-not-a-tag = «{ $text }» no es una etiqueta, como sí lo es [Black "Ada"].
pdn-unexpected = «{ $text }» no es una jugada, una etiqueta ni un resultado. Los comentarios van entre { "{" } y { "}" }.
pdn-unclosed = Hay un «{ $bracket }» sin cerrar.
pdn-too-deep = Sus variantes tienen más de 64 niveles.
pdn-too-long = Tiene más de 20.000 jugadas, con sus variantes.
pdn-undecoded = Algunas letras se ven como � porque el archivo no está en UTF-8. Guárdalo como UTF-8 y ábrelo otra vez.
pdn-unplayed-move = «{ $text }» parece una jugada, pero se leyó como comentario.
pdn-repeated-tag = Hay dos etiquetas «{ $name }». Se usa la primera.
pdn-two-results = El resultado es { $tagged } en su etiqueta y { $last } tras las jugadas. Se usa la etiqueta.
pdn-bad-variation = El resto de una variante se conserva como comentario. { $cause }
pdn-not-fen = «{ $text }» no es una posición, como sí lo es B:W21,22,K30:B1-12.
pdn-not-a-square = «{ $text }» no es una casilla: se numeran del 1 al 32.
pdn-shared-square = Hay dos piezas en la casilla { $square }.
pdn-too-many-pieces = Las { $is_black ->
    [yes] negras
   *[no] blancas
} tienen { $count } piezas, y el máximo por bando es 12.
pdn-empty-board = No hay piezas en el tablero.
pdn-not-a-move = «{ $text }» no es una jugada, como sí lo son 11-15 o 26x17x10.
pdn-game-over = La partida ya terminó.
pdn-no-piece = Juegan las { $is_black ->
    [yes] negras
   *[no] blancas
}, y no tienen ninguna pieza en la casilla { $square }.
pdn-jump-due = Es obligatorio capturar, por ejemplo con { $jump }.
pdn-jump-unfinished = Hay que seguir capturando, como en { $jump }.
pdn-unreachable = La pieza de la casilla { $from } no puede ir a la { $to }.
pdn-ambiguous = Podría ser { $one } o { $other }.
