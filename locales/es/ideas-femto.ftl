ideas-femto-no-cards = { $form ->
    [a] a ninguna
   *[plain] ninguna
} { $is_you ->
    [yes] de tus cartas
   *[no] carta de { $name }
}
ideas-femto-win = Ganar la ronda
ideas-femto-win-lesson = Solo suma quien gana la ronda. Supera su carta, pero nunca por más del doble.
ideas-femto-undercut = Tumbar una carta alta
ideas-femto-undercut-lesson = Una carta pierde contra cualquiera que no llegue a su mitad, así que las bajas son más fuertes de lo que parecen.
ideas-femto-points = Cuidar los puntos
ideas-femto-points-lesson = Quien gana la ronda puede guardar la carta mayor. Que sea alta si ganas tú, y baja si no.
ideas-femto-dud = Dar una carta floja
ideas-femto-dud-lesson = La carta que no guardas se juega contra ti. Guarda la baja si la alta puede hacer menos daño.
ideas-femto-protect = Proteger una carta
ideas-femto-protect-lesson = La carta que no guardas se juega contra ti. Guarda la que le ganaría a una carta que necesitas.
ideas-femto-run-out = Acabar con ventaja
ideas-femto-run-out-lesson = Cada ronda que ganas te cuesta una carta de la mano. Vacíala mientras vas ganando, y la partida es tuya.
ideas-femto-save = Reservar la mejor carta
ideas-femto-save-lesson = Si dos cartas sirven ahora para lo mismo, gasta la que menos vayas a necesitar.
ideas-femto-lose = Perder a propósito
ideas-femto-lose-lesson = Quien pierde la ronda recupera una carta, y quien la gana no. A veces la carta vale más que los puntos.
ideas-femto-sweeps = { $is_you ->
    [yes] { CAPITAL($better-gerund) }, puedes ganar todas las rondas que faltan y vaciar tu mano con ventaja.
   *[no] { CAPITAL($better-gerund) }, { $name } puede ganar todas las rondas que faltan y vaciar su mano con ventaja.
}
ideas-femto-undercuts = El { $better } tumba { $card-a }, que es más del doble, pero el { $worse } pierde contra esa carta.
ideas-femto-too-high = El { $better } gana { $card-a }, pero el { $worse } es más del doble y pierde.
ideas-femto-too-low = El { $better } gana { $card-a }, pero el { $worse } es demasiado bajo.
ideas-femto-cannot-win = El { $better } no puede ganar esta ronda, y de eso se trata: { $gain }
ideas-femto-better-to-lose = El { $worse } gana { $card-a }, pero es mejor perder con el { $better }: { $gain }
ideas-femto-gain-ending = { $is_you ->
    [yes] te quedas sin cartas y la partida termina.
   *[no] { $name } se queda sin cartas y la partida termina.
}
ideas-femto-gain-card = { $you ->
    [name] reservas el { $worse } para después, y { $rival } gasta una carta.
    [rival] { $name } reserva el { $worse } para después, y tú gastas una carta.
   *[nobody] { $name } reserva el { $worse } para después, y { $rival } gasta una carta.
}
ideas-femto-both-beat = El { $better } y el { $worse } ganan { $card-a }, así que reserva el { $worse }: gana { $later-a }, y el { $better } no.
ideas-femto-both-lose = El { $better } y el { $worse } pierden contra { $card }, así que reserva el { $worse }: gana { $later-a }, y el { $better } no.
ideas-femto-win-more = El { $better } y el { $worse } ganan { $card-a }, pero con el { $better } hay { $more } puntos para guardar, y no { $less }.
ideas-femto-lose-less = { $is_you ->
    [yes] El { $better } y el { $worse } pierden contra { $card }, pero el { $better } solo te deja guardar { $less } puntos, y no { $more }.
   *[no] El { $better } y el { $worse } pierden contra { $card }, pero el { $better } solo le deja a { $name } guardar { $less } puntos, y no { $more }.
}
ideas-femto-harmless = { $is_you ->
    [yes] En tu mano
   *[no] En la mano de { $name }
}, el { $given } es una carta floja: no gana { $risked-a }, mientras que el { $kept } gana { $feared-a }.
ideas-femto-nearly-harmless = { $is_you ->
    [yes] En tu mano
   *[no] En la mano de { $name }
}, el { $given } es una carta floja: solo gana { $risked-a }, mientras que el { $kept } gana { $feared-a }.
ideas-femto-weaker = { $is_you ->
    [yes] En tu mano
   *[no] En la mano de { $name }
}, el { $given } es la carta más débil: solo gana { $risked-a }, mientras que el { $kept } gana { $feared-a }.
ideas-femto-spares = { $is_you ->
    [yes] En tu mano
   *[no] En la mano de { $name }
}, el { $kept } ganaría { $spared-a }, y el { $given } no.
ideas-femto-worth-the-risk = El { $kept } suma { $gain } más que el { $given }, y eso compensa el riesgo de que el { $given } gane { $risked-a }.
ideas-femto-last-keep = { $is_you ->
    [yes] Tu mano
   *[no] La mano de { $name }
} está vacía, así que la partida acaba aquí y solo importan los puntos: { $kept } es más que { $given }.
ideas-femto-free-points = { $is_you ->
    [yes] El { $kept } vale más puntos, y dar el { $given } no pone en peligro más cartas tuyas.
   *[no] El { $kept } vale más puntos, y dar el { $given } no pone en peligro más cartas de { $name }.
}
ideas-femto-lead-cost-cards = Pero cada ronda ganada cuesta una carta: { $is_you ->
    [yes] te quedaste
   *[no] { $name } se quedó
} solo con { $own-count ->
    [one] el
   *[other] las cartas
} { $own } contra { $theirs }.
ideas-femto-lead-left = Pero, para lograrlo, { $is_you ->
    [yes] te quedaste
   *[no] { $name } se quedó
} con { $own-count ->
    [one] el
   *[other] las cartas
} { $own } contra { $theirs }.
ideas-femto-first-steps = Primeros pasos
ideas-femto-long-game = A largo plazo
ideas-femto-goal-keep = Ganaste esta ronda. Guarda una de sus cartas como puntos. Una mano está vacía, así que gana quien tenga más.
ideas-femto-goal-higher = La carta más alta gana la ronda. Quien gana guarda una carta, y quien pierde recibe la otra.
ideas-femto-goal-double = Pero una carta que es más del doble pierde: el 10 gana al 5, y el 4 gana al 10.
