story-femto-title = Contarlo todo
story-femto-again = Reintentar
story-femto-play = { $rounds ->
    [0] Ahora, Femto: tú y Fembot juegan a la vez. Juega la carta iluminada.
    [1] La partida acaba al vaciarse una mano. Juega la carta iluminada.
   *[other] Juega la carta iluminada.
}
story-femto-sacrifice = Juega la carta iluminada. Perderá esta ronda, a propósito.
story-femto-your-round = { $is_double ->
    [yes] El { $losing } es más del doble, ¡así que gana tu { $winning }!
   *[no] Tu { $winning } es más alto, así que gana.
}
story-femto-keep-lower = Esta vez quédate el { $kept }: el plan necesita que Fembot tenga el { $given }.
story-femto-its-round = { $is_double ->
    [yes] ¡Te pasaste! Tu { $losing } es más del doble: gana el { $winning } de Fembot.
   *[no] El { $winning } de Fembot es más alto y gana esta ronda.
}
story-femto-off-plan = Dejaste el plan iluminado y ya no puedes ganar. Sigue, o reinténtalo.
story-femto-won = ¡{ $result }! Pero Fembot nunca entrenó. ¿Cómo elige su carta?
story-femto-not-won = { $result }. Las cartas iluminadas siempre le ganan a Fembot.
story-femto-game-note = Las dos manos están a la vista, pero las cartas se juegan a la vez. Gana la más alta, salvo que sea más del doble. Las cartas iluminadas son la mejor respuesta a Fembot, y siempre ganan con este reparto.
story-femto-game-question = ¿Es el 10 la mejor carta? ¿Qué cartas le ganan?
story-femto-endings = Cerca del final, Fembot tiene dos cartas. Toca cada una para ver todos los finales posibles.
story-femto-one-card = Tras el { $card } hay { $endings } finales. Fembot gana { $wins }. Ahora toca la otra carta.
story-femto-counted = El { $card } gana más, así que Fembot lo juega. Al empezar una partida cuenta { $endings } finales. Nunca aprende. Solo cuenta.
story-femto-open-card = Contar los finales tras el { $card }
story-femto-wins = gana { $wins }
story-femto-endings-note = Cada línea es una forma de seguir la partida. La barra sube donde Fembot gana y baja donde pierde. Fembot no necesita entrenar, porque el juego es tan pequeño que se puede contar. Pero cuenta tus peores jugadas igual que las mejores.
story-femto-endings-question = ¿La carta con más finales ganadores es siempre la mejor?
story-femto-plan = Las cartas iluminadas eran un plan que le gana a Fembot. ¿Funcionará una y otra vez?
story-femto-repeat = Repetir el plan
story-femto-predictable = Fembot siempre juega las mismas cartas, así que siempre pierde. Aquí viene un bot más fuerte: Perfecto.
story-femto-try-perfect = Probar con Perfecto
story-femto-perfect = El mismo reparto y el mismo plan, contra Perfecto.
story-femto-unpredictable = { $is_lucky ->
    [yes] ¡Tuviste suerte! Perfecto varía al azar: a la larga, ningún plan le gana mucho más de la mitad.
   *[no] Perfecto varía al azar: a la larga, ningún plan le gana mucho más de la mitad. Lo seguro es ser impredecible.
}
story-femto-its-cards = Cartas de { $name }
story-femto-you-won = Ganaste { $wins }
story-femto-rematches-note = Cada fila es una partida, con las cartas que jugó el bot. Perfecto también recorre todo el juego, pero espera tu mejor respuesta y varía sus cartas en la proporción exacta. Con este reparto, ningún plan rinde mucho más de la mitad contra él.
story-femto-rematches-question = ¿Cómo jugarías a piedra, papel o tijera contra alguien que conoce tu plan?
