story-guess-title = Estimar
story-guess-widen = Probar { $piles } montones
story-guess-seen-score = Pequeños: { $right } de { $piles } bien
story-guess-unseen-score = Nunca vistos: { $right } de { $piles } bien
story-guess-table = Sus contadores son una tabla: un número por montón. Si es positivo, es bueno dejarlo. ¿Y con montones mayores?
story-guess-table-lost = No tiene ni idea, aunque el patrón sigue igual. Una tabla solo conoce los montones que ya vio.
story-guess-table-note = Una tabla no puede llevar lo aprendido de un montón a otro. Un signo de interrogación es un contador en 0, y una cruz, uno equivocado.
story-guess-table-question = Tú sabes si conviene dejar un montón de 40. ¿Cómo lo sabes?
story-guess-lamps = Este bot nuevo ve cada montón como luces. La estrella siempre está encendida. Toca las luces que suman { $pile }.
story-guess-sum = Cada luz tiene un peso. Para estimar, suma los de las encendidas. Pero dejar { $pile } es malo: la suma debería ser negativa.
story-guess-correct = Corregirlo
story-guess-corrected = Bajaron los pesos de las luces encendidas. Ahora toca las luces del { $pile }, un montón que nunca vio.
story-guess-shared = Estima que { $pile } también es malo, porque comparte luces con { $taught }. Es una neurona: una lección sirve para muchos montones.
story-guess-pile = Montón: { $pile }
story-guess-its-guess = Estimación
story-guess-lamp = Luz { $lamp }
story-guess-lamp-weight = { $is_always_lit ->
    [yes] La luz siempre encendida tiene peso { $weight }.
   *[no] La luz { $lamp } tiene peso { $weight }.
}
story-guess-lamps-note = Las luces son el montón en binario. La estrella siempre está encendida, y su peso se llama sesgo.
story-guess-lamps-question = ¿En qué montón bueno se equivoca ahora por esa corrección?
story-guess-neuron = Con dos luces más, tiene ocho pesos. Que juegue contra sí misma con { $pile } fósforos y se corrija tras cada partida.
story-guess-play = Que juegue
story-guess-playing = Juega contra sí misma. Tras cada partida, corrige un poco sus pesos.
story-guess-neuron-trained = Tras { $games } partidas, los pesos de las luces 1 y 2 se hundieron. Con razón: todo montón que encienda una es malo.
story-guess-neuron-tested = ¡Acierta { $right } montones que nunca vio! Una tabla recuerda cada montón. Una neurona aprende un patrón.
story-guess-neuron-note = Un múltiplo de 4 es un número con las luces 1 y 2 apagadas. Acertar en casos nuevos se llama generalizar.
story-guess-neuron-question = Los pesos de las luces 32 y 64 siguen en 0. ¿Por qué?
story-guess-new-rule = Nueva regla: quita solo 1 o 2. Ahora los montones buenos son 0, 3, 6, 9… ¿Puede aprenderlo una neurona?
story-guess-too-simple = No. Una sola suma de pesos no da este patrón. Pero varias neuronas pueden aprender una parte cada una, y otra, combinarlas.
story-guess-add-layer = Añadir una capa
story-guess-network = { $is_right ->
    [yes] Las neuronas que alimentan a otras forman una red. Tras { $games } partidas, aprendió lo que una sola no pudo.
   *[no] Las neuronas que alimentan a otras forman una red. Esta tuvo mala suerte: tras { $games } partidas, aún se equivoca.
}
story-guess-network-tested = Falla en { $wrong } { $wrong ->
    [one] montón nuevo
   *[other] montones nuevos
}. Una red puede aprender patrones más difíciles, pero estimar no es saber.
story-guess-layer = Las luces alimentan una capa de { $neurons } neuronas, y estas, a una más.
story-guess-network-note = 0 y 3 son buenos, y 1 y 2 son malos. No hay pesos para las luces 1 y 2 que den eso: es el problema XOR.
story-guess-network-question = Acertaba al entrenar. ¿Cómo averiguarías si puedes confiar en ella?
