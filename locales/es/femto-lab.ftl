femto-lab-rounds = Rondas
femto-lab-rounds-name = número de rondas
femto-lab-total = Total ganador
femto-lab-total-name = total ganador
femto-lab-decided-games = { $games ->
    [one] { $games } partida sin empate
   *[other] { $games } partidas sin empate
}
femto-lab-download = Descargar manos
femto-lab-hands = Manos
femto-lab-hands-question = ¿Cuántas manos hay?
femto-lab-hands-assumption = { $count } cartas de { $pack }
femto-lab-rounds-question = ¿Cuánto dura una partida?
femto-lab-points = Puntos
femto-lab-points-question = ¿Con qué total se suele ganar?
femto-lab-card-axis = Rendimiento de las manos que la tienen
femto-lab-card = Mejor carta
femto-lab-card-question = ¿Cuál es la mejor carta?
femto-lab-card-leads = Su mano sale primero
femto-lab-card-wins = Gana más partidas
femto-lab-card-beats = Gana a más cartas
femto-lab-hand = Mejor mano
femto-lab-hand-question = ¿Cuál es la mejor mano?
femto-lab-hand-leads = La mano sale primero
femto-lab-fair = ¿Es justo el reparto?
femto-lab-every-hand = Cada mano
femto-lab-pick-axis = Rendimiento al elegirla primero
femto-lab-first = Empezar
femto-lab-first-question = ¿Es mejor empezar?
femto-lab-first-leads = Con juego perfecto. Quien elige primero también sale.
femto-lab-yes = Sí
femto-lab-no = No
femto-lab-draft = Eligiendo por turnos
femto-lab-lead = Saliendo boca arriba
femto-lab-cards-alike = Todas igual
femto-lab-cards-top = El { $cards }
femto-lab-ring = El { $a } gana al { $b }, que gana al { $c }, que gana al { $a }: un círculo, como en piedra, papel o tijera.
femto-lab-no-ring = En esta baraja las victorias nunca forman un círculo: las cartas siguen un orden estricto.
femto-lab-beats-count = { $count ->
    [one] gana a { $count } carta
   *[other] gana a { $count } cartas
}
femto-lab-beats-rule = Gana la carta más alta, salvo que sea más del doble de la otra.
femto-lab-card-score = El rendimiento de una carta es la frecuencia con que ganan las manos que la tienen. Un empate vale la mitad.
femto-lab-scores = rinde un { $score }
femto-lab-beats-none = El { $best } no gana ninguna ronda.
femto-lab-beats-all = El { $best } gana a todas las demás cartas.
femto-lab-beats-strongest = { $count ->
    [one] Así que gana a la carta que le sigue en fuerza, el { $cards }.
   *[other] Así que gana a las cartas que le siguen en fuerza: { $cards }.
}
femto-lab-beats-some = El { $best } gana { $cards-count ->
        [one] al
       *[other] a las cartas
    } { $cards }.
femto-lab-no-difference = Da igual
femto-lab-pick-any = Elige cualquiera: rinde un { $score }
femto-lab-pick = Elige el { $cards }: rinde un { $score }
femto-lab-pick-why = Nadie reparte: las cartas se eligen por turnos. Cada columna es la frecuencia con que gana quien empieza eligiendo esa carta. Un empate vale la mitad.
femto-lab-try-picking = Probar a elegir primero
femto-lab-leader-wins = Quien sale gana
femto-lab-draw = Empate
femto-lab-leader-loses = Quien sale pierde
femto-lab-hands-why = Hay { $ways } formas de repartir { $half } cartas en orden, y cada mano aparece en { $orders } órdenes. Al dividir, salen las «combinaciones de { $size } elementos tomados de { $half } en { $half }».
femto-lab-hands-count = { $count ->
    [one] { $count } mano
   *[other] { $count } manos
}
femto-lab-scores-alike = Todas { $score }
femto-lab-scores-range = De { $lowest } a { $highest }
femto-lab-hand-score = El rendimiento de una mano es la frecuencia con que gana. Un empate vale la mitad. Elige una mano para jugarla.
femto-lab-scores-level = { $ties ->
    [one] rinde un { $score }, igual que otra mano
   *[other] rinde un { $score }, igual que otras { $ties } manos
}
femto-lab-hand-unbeatable = Si la tiene { $player }, es invencible: tu única esperanza es un rival que se equivoque.
femto-lab-hand-counter-opening = Si la tiene { $player }, quien conozca sus hábitos rinde un { $score } contra ella, y puede abrir con el { $card }.
femto-lab-hand-counter = Si la tiene { $player }, quien conozca sus hábitos rinde un { $score } contra ella.
femto-lab-try-hand = Probar esta mano
femto-lab-try-to-beat = Intentar ganarle
femto-lab-lopsided-why = En un reparto desigual, un lado gana más de 2 de cada 3 partidas.
femto-lab-lopsided = de los repartos son desiguales
femto-lab-your-way = A tu favor
femto-lab-even = Igualados
femto-lab-their-way = En contra
femto-lab-design = ¿Puedes diseñar una baraja más justa? Pruébala en Ajustes.
femto-lab-fairer = Así que esta baraja es más justa que la normal.
femto-lab-as-fair = Así que esta baraja es tan justa como la normal.
femto-lab-less-fair = Así que esta baraja es menos justa que la normal.
femto-lab-packs = Esta baraja frente a la normal
femto-lab-packs-pack = Baraja
femto-lab-packs-this = Esta
femto-lab-packs-standard = Normal
femto-lab-packs-lopsided = Repartos desiguales
femto-lab-packs-rounds = Media de rondas
femto-lab-packs-draws = Empates
femto-lab-lead-caption = Quien sale gana { $won } de { $deals } repartos
femto-lab-lead-why = Un lado muestra su carta primero. Sin nada oculto, no hay suerte tras el reparto, así que cada reparto tiene un resultado seguro.
femto-lab-rounds-alike = Todas las partidas duran eso.
femto-lab-rounds-range = Una partida tiene de { $shortest } a { $longest } rondas.
femto-lab-rounds-why = Cada ronda le cuesta una carta a quien la gana, hasta que una mano se vacía.
femto-lab-rounds-mean = { $mean } rondas
femto-lab-on-average = en promedio
femto-lab-nobody-wins = Nadie gana
femto-lab-all-drawn = Todas las partidas acaban en empate.
femto-lab-some-drawn = Es la media, sin contar el { $share } de partidas que acaban en empate.
femto-lab-none-drawn = Es la media. Ninguna partida acaba en empate.
femto-lab-points-mean = { $mean } puntos
femto-lab-equilibria = Hay más de una forma perfecta de jugar (un equilibrio). Todas rinden igual, pero sus partidas pueden variar en duración y en puntos.
femto-lab-doing-perfect-scores = cuánto rinde cada mano con juego perfecto
femto-lab-doing-pick = la mejor primera elección
femto-lab-doing-ties = cómo elige Perfecto entre jugadas iguales
femto-lab-doing-perfect-games = cómo acaban las partidas de Perfecto
femto-lab-doing-endings-won = los finales que gana cada carta
femto-lab-doing-fembot-games = cómo acaban las partidas de Fembot
femto-lab-doing-counter = cómo ganar a la mejor mano
femto-lab-doing-random-scores = cuánto rinde cada mano jugando al azar
femto-lab-doing-random-games = cómo acaban las partidas al azar
femto-lab-doing-margins = la ventaja que puede asegurar cada mano
femto-lab-doing-endings = de cuántas formas puede acabar una partida
femto-lab-doing-face-up = quién gana con las cartas boca arriba
