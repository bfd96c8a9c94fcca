femto-title = Femto
femto-with-pack = { $is_face_up ->
    [yes] Femto con { $pack }, boca arriba
   *[no] Femto con { $pack }
}
femto-credit = Femto es un juego publicado por NRICH, de la Universidad de Cambridge.
femto-counting-flaw = Cree que tus peores errores son tan probables como tus mejores jugadas.
femto-pack = Baraja
femto-standard-pack = Baraja normal
femto-second-pack = Segunda baraja de NRICH
femto-reveal = Las cartas se muestran
femto-reveal-together = A la vez
femto-reveal-face-up = Boca arriba, por turnos
femto-deal = Las manos
femto-deal-shuffle = Se reparten al azar
femto-deal-draft = Se eligen por turnos
femto-swap = Cambiar manos
femto-who-picks = Quién elige primero
femto-who-leads = Quién sale primero
femto-goal = Gana la carta más alta, salvo que sea más del doble. Guarda más puntos que tu rival.
femto-rule-draft = Nadie reparte. Las cartas se eligen por turnos, hasta que no queda ninguna.
femto-ask-keep = elige cuál guardas.
femto-ask-last-pick = toma la última carta.
femto-ask-pick = elige una carta para tu mano.
femto-ask-last-card = juega tu última carta.
femto-ask-card = elige una carta.
femto-rule-together = Cada uno elige una carta en secreto, y las dos se muestran a la vez.
femto-rule-face-up = Uno sale con una carta boca arriba y el otro responde. Quien gana la ronda sale en la siguiente.
femto-rule-keep = Quien gana guarda una de las dos como puntos. Quien pierde se lleva la otra a su mano.
femto-rule-end = Cuando una mano se vacía, gana quien tenga más puntos.
femto-example-higher = En esta baraja ninguna carta es tan grande, así que siempre gana la más alta.
femto-example-lower = En esta baraja las diferencias son tan grandes que siempre gana la más baja.
femto-example-both = Así, el { $winner } gana al { $loser }, pero el { $small } gana al { $big }.
femto-rule-pack = La baraja es { $pack }. Cada uno tiene la mitad, a la vista.
femto-rule-higher = Gana la carta más alta, salvo que sea más del doble. { $example }
femto-no-cards = ninguna
femto-hands = Manos: { $me } { $mine }; { $them } { $theirs }.
femto-face-down = { $name } puso una carta boca abajo.
femto-picked = { $is_you ->
    [yes] Elegiste el { $card }.
   *[no] { $name } eligió el { $card }.
}
femto-led = { $is_you ->
    [yes] Saliste con el { $card }.
   *[no] { $name } salió con el { $card }.
}
femto-played = { $is_you ->
    [yes] Jugaste el { $card }.
   *[no] { $name } jugó el { $card }.
}
femto-won-round = { $is_you ->
    [yes] Ganaste la ronda.
   *[no] { $name } ganó la ronda.
}
femto-out-of-cards = { $is_you ->
    [yes] Te quedaste sin cartas.
   *[no] { $name } se quedó sin cartas.
}
femto-won-lower = El { $winning } gana al { $losing }: { $losing } es más del doble de { $winning }.
femto-won-double = El { $winning } gana al { $losing }: el doble exacto aún gana.
femto-won-higher = El { $winning } gana al { $losing }: es más alto y no pasa del doble.
femto-kept = { $is_you ->
    [yes] Guardaste el { $card } y le diste el { $given } a { $other }.
   *[no] { $is_other_you ->
        [yes] { $name } guardó el { $card } y te dio el { $given }.
       *[no] { $name } guardó el { $card } y le dio el { $given } a { $other }.
    }
}
femto-draft-with-hand = Si las manos se eligen por turnos, no se pueden dar también con «hand».
femto-wrong-deal = Debe ser shuffle o draft.
femto-at-once = Se juega a la vez
femto-seat = puntos. Guardadas: { $kept }. Mano: { $hand }.
femto-keep-and-give = Guardar { $kept }, dar { $given }
femto-beats = Gana al { $other }.
femto-loses-to = Pierde contra el { $other }.
femto-step-deal = Media baraja cada uno
femto-step-choose = Elige en secreto
femto-step-show = Se muestran a la vez
femto-more-than-double = Más del doble pierde
femto-exactly-double = El doble exacto gana
femto-higher = La más alta gana
femto-first-goal = Gana quien guarda más puntos
femto-first-rule = Cada uno juega una carta. Gana la más alta, si no pasa del doble.
femto-first-choice = Guarda una carta. Da la otra.
femto-first-keeps = { $is_you ->
    [yes] Guardas <card>{ $kept }</card> como puntos
   *[no] { $name } guarda <card>{ $kept }</card> como puntos
}
femto-first-gets = { $is_you ->
    [yes] Recibes <card>{ $given }</card> para jugar
   *[no] { $name } recibe <card>{ $given }</card> para jugar
}
femto-lesson-played = Jugó
femto-lesson-kept = Guardó
femto-lesson = El contador de cada jugada que hizo cambió en { $change }.
