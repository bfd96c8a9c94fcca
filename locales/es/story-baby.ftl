story-baby-title = Un bebé
story-baby-again = Otra partida
story-baby-meet = Este bot bebé solo sabe las reglas, pero aprende. Quita 1, 2 o 3 fósforos. ¿Puedes ganarle?
story-baby-met = { $has_won ->
    [yes] Quitó el último fósforo y ganó. Fue suerte: eligió cada jugada al azar.
   *[no] ¡Ganaste! No tenía plan: eligió cada jugada al azar. Ahora mira cómo aprende.
}
story-baby-meet-note = El bot elige con igual probabilidad entre las jugadas permitidas. Deja que alguien de la clase juegue contra él.
story-baby-meet-question = ¿Qué podría recordar para hacerlo mejor la próxima vez?
story-baby-tallies = Su memoria son ocho números, los contadores: uno por cada tamaño de montón que puede dejar. En su primera partida dejó { $piles }.
story-baby-learn = Que aprenda
story-baby-learned = { $has_won ->
    [yes] Cada montón que dejó recibe +1. Perder daría −1. Desde ahora, va al contador más alto.
   *[no] Cada montón que dejó recibe −1. Ganar daría +1. Desde ahora, va al contador más alto.
}
story-baby-tallies-note = Esa es toda la regla, y se llama aprendizaje por refuerzo. Todas las jugadas de una partida, buenas o malas, comparten la recompensa.
story-baby-tallies-question = ¿Puede recibir −1 una buena jugada?
story-baby-raise = Ahora críalo. Haz la jugada iluminada: es la que más le enseña. Tras cada partida, mira sus contadores.
story-baby-raise-another = Ese bebé tuvo suerte: lo aprendió todo en una partida. Cría otro. Haz la jugada iluminada y mira sus contadores.
story-baby-growing = { $has_won ->
    [yes] Ganó, así que confiará más en esos montones.
   *[no] Perdió, así que evitará esos montones.
} Ahora aprovecha el { $strength } de sus ocasiones de ganar.
story-baby-raised = ¡Invencible tras { $games } { $games ->
    [one] partida
   *[other] partidas
}! Solo con +1 y −1, descartó todas las jugadas malas.
story-baby-raise-note = La jugada iluminada lleva a un montón en el que aún se equivoca. El porcentaje es la frecuencia con que convertiría un montón ganador en victoria.
story-baby-raise-question = ¿Dónde está guardada su habilidad?
story-baby-try = Ya es adulto. Intenta ganarle. El marco dorado muestra el contador que elige.
story-baby-tried = Nadie puede. Quites lo que quites, te deja 4. Luego quita el resto.
story-baby-try-note = Con 8, quien juega segundo siempre puede ganar. Deja que la clase pruebe las tres primeras jugadas posibles.
story-baby-try-question = ¿Por qué nunca puedes ganar si te dejan 4?
story-baby-secret = En 1998, Mikhail Golitsine crio este bot con 20 fósforos. Mira sus contadores. ¿Qué montones le gusta dejar?
story-baby-multiples = 0, { $first }, { $second }…
story-baby-secret-told = { $is_right ->
    [yes] Sí: { $piles }. Ese es el secreto del juego, y lo descubrió solo jugando.
   *[no] No, mira bien: { $piles }. Ese es el secreto del juego, y lo descubrió solo jugando.
}
story-baby-secret-note = Son los contadores que Golitsine imprimió tras 24 partidas. El bot no sabe nada de múltiplos de cuatro: el patrón lo vemos nosotros.
story-baby-secret-question = ¿Entiende el juego?
