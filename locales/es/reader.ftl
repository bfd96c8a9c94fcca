reader-line = Aprende tus hábitos.
reader-your-undercut = Tomo nota.
reader-own-undercut = Las cartas altas tientan.
reader-your-dud = Qué revelador.
reader-own-dud = ¿Y ahora qué?
reader-your-comeback = ¡Giro de trama!
reader-own-comeback = ¡Final sorpresa!
reader-reads = Lee tus partidas terminadas contra bots, salvo las que tuvieron ayuda.
reader-no-games = Aún no hay partidas que leer
reader-guesses = Predigo tu jugada
reader-trust = Confianza en su lectura
reader-no-habit = Ningún hábito claro en { $games } { $games ->
    [one] partida
   *[other] partidas
}
reader-slips = Fallas con { $position }
reader-nothing-to-go-on = No tengo en qué basarme, así que juego como Perfecto.
reader-free-trust = Aquí confiar en mi lectura es gratis: aunque me engañes, logro lo mismo que Perfecto tiene asegurado.
reader-sure-win = Puedo forzar la victoria.
reader-stake-nothing = 0 partidas
reader-stake-tiny = menos de 0,01 partidas
reader-stake-whole = una partida entera
reader-too-little = Mi margen es de { $purse }: muy poco para apostar aquí, así que juego como Perfecto.
reader-risk = Si me engañas, pierdo como mucho { $risk }. Mi margen es de { $purse }, y crece con tus errores.
reader-slipped-there = Te dejé { $position }: ahí fallaste { $slips } { $slips ->
    [one] vez
   *[other] veces
} de { $visits }.
reader-best-answer = Esperaba tu { $expected }: no hay mejor respuesta que { $answer }.
reader-mixes = Esperaba tu { $expected }, pero varío mis jugadas.
reader-dared-not = Esperaba tu { $expected }, pero no me atreví a apostar.
reader-stake = { $share } partidas
reader-play-highest = Juegas tu carta más alta
reader-play-lowest = Juegas tu carta más baja
reader-play-beats-most = Juegas la que gana a más cartas mías
reader-play-counters = Juegas una que gana a mi carta más fuerte
reader-play-average = Juegas la mejor carta en promedio
reader-play-safety = Juegas tu carta más segura
reader-play-perfect = Juegas la carta favorita de Perfecto
reader-play-fembot = Juegas la carta que jugaría Fembot
reader-keep-highest = Guardas la carta más alta
reader-keep-lowest = Guardas la carta más baja
reader-keep-played-by-me = Guardas la carta que jugaste tú
reader-keep-played-by-them = Guardas la carta que jugué yo
reader-keep-safety = Guardas la que te da más posibilidades
reader-keep-perfect = Guardas la que guardaría Perfecto
reader-keep-fembot = Guardas la que guardaría Fembot
reader-pick-highest = Eliges la carta más alta que queda
reader-pick-lowest = Eliges la carta más baja que queda
reader-pick-safety = Eliges la que te da más posibilidades
reader-take-most = Quitas todos los que puedes
reader-take-fewest = Quitas un solo fósforo
reader-take-leaves-even = Dejas un número par
reader-take-leaves-odd = Dejas un número impar
reader-take-wins = Encuentras la jugada ganadora si la hay
reader-pile = { $left } { $left ->
    [one] fósforo
   *[other] fósforos
}
