coach-checkers-about = cerca del { $chances }
coach-checkers-played = { $is_you ->
    [yes] Jugaste { $played }
   *[no] Jugada de { $name }: { $played }
}
coach-checkers-chances-after = { $is_you ->
    [yes] Tus posibilidades tras { $played }: { $chances }.
   *[no] Posibilidades de { $name-article } tras { $played }: { $chances }.
}
coach-checkers-estimates = El juego de Damas es demasiado grande para resolverlo aquí, así que Zero estima estas posibilidades hasta que quedan cuatro piezas. Se le puede escapar un plan profundo.
coach-checkers-exact = Con cuatro piezas o menos, es exacto.
coach-checkers-loses-game = Pierde la partida. Mejor: { $better }
coach-checkers-misses-win = Había victoria forzada. Mejor: { $better }
coach-checkers-loses-pieces = { $count ->
    [one] Pierde una pieza. Mejor: { $better }
   *[other] Pierde { $count } piezas. Mejor: { $better }
}
coach-checkers-misses-pieces = { $count ->
    [one] Se podía ganar una pieza. Mejor: { $better }
   *[other] Se podían ganar { $count } piezas. Mejor: { $better }
}
coach-checkers-weak = Jugada débil. Mejor: { $better }
coach-checkers-compared = { $is_you ->
    [yes] Tus posibilidades: { $after_played } tras { $played }, y { $after_better } tras { $better }.
   *[no] Posibilidades de { $name-article }: { $after_played } tras { $played }, y { $after_better } tras { $better }.
}
coach-checkers-expected-after = Tras { $played }, la búsqueda prevé { $line }.
coach-checkers-forced-win = { $is_you ->
    [yes] Victoria forzada para ti.
   *[no] Victoria forzada para { $name }.
}
coach-checkers-drawn = Empate, con el mejor juego.
coach-checkers-level = Igualdad de piezas. { $is_you ->
    [yes] Tus posibilidades
   *[no] Posibilidades de { $name-article }
}: { $chances }.
coach-checkers-up = { $count ->
    [one] Una pieza
   *[other] { $count } piezas
} de ventaja. { $is_you ->
    [yes] Tus posibilidades
   *[no] Posibilidades de { $name-article }
}: { $chances }.
coach-checkers-down = { $count ->
    [one] Una pieza
   *[other] { $count } piezas
} menos. { $is_you ->
    [yes] Tus posibilidades
   *[no] Posibilidades de { $name-article }
}: { $chances }.
coach-checkers-hint-forced = No hay otra: { $best }
coach-checkers-hint-wins = Victoria forzada: { $best }
coach-checkers-hint-pieces = { $count ->
    [one] Debería ganar una pieza: { $best }
   *[other] Debería ganar { $count } piezas: { $best }
}
coach-checkers-hint-draws = Mantiene el empate: { $best }
coach-checkers-hint-resists = La que más resiste: { $best }
coach-checkers-best-play = El mejor juego empieza con { $line }.
coach-checkers-hint-best = Parece la mejor: { $best }
coach-checkers-expected = Es una estimación. La búsqueda prevé { $line }.
