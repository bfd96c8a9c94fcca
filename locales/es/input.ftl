input-unknown-page = No hay ninguna página llamada «{ $text }».
input-unknown-setting = Aquí no existe el ajuste «{ $text }».
input-repeated-setting = El ajuste «{ $text }» aparece dos veces.
input-too-many-settings = Hay más de { $most } ajustes.
input-wrong-setting = El ajuste «{ $key }» está mal. { $cause }
input-link-cut-short = Está incompleto. Pídelo otra vez o cópialo entero.
input-link-damaged = Está mal escrito o cambió por el camino. Pídelo otra vez.
input-link-too-long = Es mucho más largo que el enlace de cualquier partida.
input-link-newer = Es de una versión más nueva de esta página. Recárgala o consigue la nueva.
input-link-no-game = Ahí no hay ningún enlace de partida. Esos enlaces contienen «#/game/».
input-link-illegal-move = Su jugada { $number } va contra las reglas.
input-not-one-of = «{ $text }» no es una de estas opciones: { $choices }.
input-number-missing = Falta un número.
input-not-a-number = «{ $text }» no es un número.
input-undecoded = «{ $text }» tiene un carácter que no se pudo leer. Guarda el archivo como UTF-8.
input-not-whole = «{ $text }» no es un número entero.
input-ambiguous = «{ $text }» podría llevar miles o decimales. Escríbelo solo con cifras.
input-rounded = «{ $text }» podría estar redondeado. Escríbelo solo con cifras.
input-too-big = «{ $text }» es demasiado grande.
input-not-in-range = «{ $text }» no es un número entero del intervalo permitido.
input-not-a-date = «{ $text }» no es una fecha: escríbela como año-mes-día, por ejemplo 2026-12-25.
input-year = El año va de 1 a 9999: no puede ser { $year }.
input-month = El mes va de 1 a 12: no puede ser { $month }.
input-day = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year } va del día 1 al { $last }, y no tiene día { $day }.
input-unclosed-quote = Línea { $line }: hay unas comillas sin cerrar.
input-not-a-card = «{ $text }» no es una carta: las cartas son números enteros de 1 a 99.
input-repeated-card = La carta { $card } está repetida: todas deben ser distintas.
input-pack-size = Una baraja necesita un número par de cartas, de 4 a 12, y esta tiene { $cards }.
input-not-in-pack = La carta { $card } no está en la baraja.
input-hand-size = Una mano necesita { $needed } cartas, y esta tiene { $found }.
input-pile = Un montón tiene de 2 a 100 fósforos, no { $matches }.
input-take = El máximo por turno es de 2 a 9 fósforos, no { $matches }.
