tallies-ends-with-separator = Parece incompleto: acaba en un separador, no en un número.
tallies-list-or-table = Podría ser una lista, o dos columnas o filas que empiezan por los fósforos que quedan. Pon la lista en una sola línea, o añade el encabezado «matches_left,tally».
tallies-pair = «{ $pair }» podría ser un número o dos. Usa un solo tipo de separador, o el encabezado «matches_left,tally».
tallies-spaced-number = «{ $number }» podría ser un número o dos. Escríbelo sin espacio, o usa comas.
tallies-wrong-item = No tiene encabezado con «matches_left» y «tally», así que se leyó como lista. Elemento { $number }: { $cause }
tallies-wrong-declaration = Declara { $length } { $length ->
    [one] número
   *[other] números
}, y luego da { $found }.
tallies-unclosed = Está incompleto: el «{ $open }» del principio nunca se cierra.
tallies-length-is-pile = La longitud de la lista es el tamaño del montón.
tallies-no-rows = No tiene filas bajo el encabezado.
tallies-column-twice = Su encabezado tiene dos columnas «{ $column }».
tallies-rules-differ = su «pile», «take», «last» o «games» no coincide con la línea { $first_line }.
tallies-row-twice = ya hay una fila para { $left } { $left ->
    [one] fósforo
   *[other] fósforos
}.
tallies-out-of-range = «matches_left» va de 0 a { $most }: no puede ser { $left }.
tallies-missing-row = No tiene fila para { $left } { $left ->
    [one] fósforo
   *[other] fósforos
}, y un montón de { $pile } necesita las de 0 a { $most }.
tallies-too-many-cells = Tiene { $found } celdas, y el encabezado, { $width }. Un número con coma decimal va entre comillas.
tallies-in-column = en «{ $column }»: { $cause }
tallies-on-line = Línea { $line }: { $cause }
tallies-card-not-in-pack = Una carta no está en la baraja.
tallies-card-in-both = Una carta está en las dos manos.
tallies-hand-too-large = Una mano tiene más de media baraja.
tallies-lead-too-large = La ventaja es mayor que la suma de las cartas guardadas.
tallies-card-not-held = Una carta de la mesa no es de la mano de quien la jugó.
tallies-position-form = Una posición se escribe así: «3 7 v 4 5 8 lead -2 play 7».
