friends-share = Compartir
friends-share-challenge = Desafía a un amigo
friends-share-challenge-promise = Podrá probar el mismo reparto y ver tu partida.
friends-share-game = Comparte esta partida
friends-share-game-promise = Podrá ver la partida y probar su inicio contra un bot.
friends-share-answer-button = Enviar el tuyo
friends-share-answer = Envía tu resultado
friends-share-answer-promise = En el navegador donde jugó tu amigo, muestra los dos resultados.
friends-add-to-address = Añade el enlace al final de la dirección de la página.
friends-against-a-bot = Puedes probar el mismo inicio contra { $bot }.
friends-challenges = Desafíos
friends-challenge-title = { $game } contra { $bot }
friends-challenge-results = Tú: { $mine }. Amigo: { $theirs }.
friends-seen-before = Ya viste la carta de tu amigo, así que vale la que jugaste entonces.
friends-promise-hidden = Tu amigo juega y te devuelve un enlace. Tu carta va oculta, pero hay que confiar: con otro navegador podría verla.
friends-resign-question = ¿Abandonar?
friends-resign-winner = { $name } gana la partida.
friends-opened-before = Ya abriste este enlace.
friends-old-link = Ese enlace es viejo. Así está ahora la partida.
friends-own-link = Ese enlace es el tuyo. Envíaselo a tu amigo.
friends-changed-link = Ese enlace cambia jugadas anteriores, así que no se usó. Aquí está la partida como la tenías.
friends-moved-for-me = Ese enlace tiene jugadas tuyas que no se hicieron en este dispositivo. Para aceptarlas, descarta esta partida en Amigos y vuelve a abrir el enlace.
friends-stage-mine = Te toca
friends-stage-to-send = Sin enviar
friends-stage-theirs = Le toca
friends-stage-finished = Terminada
friends-move-hidden = Tu jugada está oculta.
friends-ready = { $name } ya eligió.
friends-they-start = Empieza { $name }.
friends-now-send = Ahora envía tu jugada.
friends-now-send-hidden = { $action }, boca abajo. Ahora envíala.
friends-waiting = Abre el enlace de { $name } cuando llegue.
friends-totals = { " " }{ $mine }–{ $theirs }
friends-result = { $outcome ->
    [won] Victoria{ $totals }
    [lost] Derrota{ $totals }
    [drew] Empate{ $totals }
   *[stopped] Sin terminar{ $totals }
}
friends-headline = { $outcome ->
    [won] Tu amigo ganó{ $totals } contra { $bot }
    [lost] Tu amigo perdió{ $totals } contra { $bot }
   *[drew] Tu amigo empató{ $totals } contra { $bot }
}
friends-my-headline = { $outcome ->
    [won] Ganaste{ $totals } contra { $bot }
    [lost] Perdiste{ $totals } contra { $bot }
   *[drew] Empataste{ $totals } contra { $bot }
}
friends-headline-with-help = { $headline }, con ayuda
friends-headline-sentence = { $headline }.
friends-unfinished = Una partida sin terminar
friends-bot-learns = { $bot } aprende en cada dispositivo, así que el tuyo puede jugar distinto.
friends-both-results = Los dos resultados
friends-did-better = lo hizo mejor
friends-with-help = con ayuda
friends-play-deal = Jugar este reparto
friends-your-try = Te toca probar.
friends-games = Tus partidas por enlace
friends-replay = Repetición
friends-my-name = Tu nombre
friends-send = Enviar
friends-send-again = Reenviar
friends-draw-offered = Empate ofrecido
friends-send-title = Envía este enlace
friends-promise-ending = Le muestra a tu amigo cómo acabó la partida.
friends-promise-first = Tu amigo juega y te devuelve un enlace. Se confía en el otro, como en una mesa.
friends-promise = Tu amigo juega y te devuelve un enlace.
friends-name-question = ¿Cómo te llaman tus amigos?
friends-save-name = Guardar
friends-no-such-game = Este navegador no tiene esa partida. Abre el último enlace de tu amigo, o mira <a>tus partidas por enlace</a>
friends-game-title = { $game } con { $name }
friends-discard = Descartar { $title }
friends-discarded = Descartada. <a>Deshazlo en Memoria</a>
friends-begin = Juega con un amigo por enlace
friends-how = Juega, envía el enlace y abre el que te devuelvan.
friends-paste-title = ¿Te enviaron un enlace?
friends-paste = Pégalo aquí
friends-open = Abrir
