neural-line = Juega por intuición, con pequeñas redes neuronales.
neural-your-undercut = Eso no lo presentí.
neural-own-undercut = Tuve una corazonada.
neural-your-dud = Esta carta tiene mala aura.
neural-own-dud = Sentí que era más tuya.
neural-your-comeback = Mis neuronas no lo entienden.
neural-own-comeback = Nunca dudes de la intuición.
neural-looked-ahead = Anticipó una ronda
neural-solved-guesses = Sacó estas probabilidades de las posibilidades que estimó su red:
neural-keep-output = Sus posibilidades, según su red de guardar
neural-keeps-higher = Guarda la carta con la salida más alta.
neural-play-output = La salida de su red de jugar
neural-rolls-dice = Tira los dados con estas probabilidades.
neural-open-training = Abrir el taller
neural-untrained = Sin entrenar
neural-train-now = Entrenarlo ya
neural-still-random = Sus pesos aún son aleatorios, así que su intuición no vale nada.
neural-lessons = Lleva { $lessons } { $lessons ->
    [one] lección
   *[other] lecciones
}.
neural-size = { $weights } pesos, tras { $lessons } { $lessons ->
    [one] lección
   *[other] lecciones
}.
neural-looks-ahead = Anticipa una ronda.
neural-plays-on-hunches = Juega por intuición.
neural-other-way = Aprendió de otra forma. Este ensayo puede debilitarlo.
neural-inventory-lookahead = Una red que anticipa, tras { $trained } { $trained ->
    [one] lección
   *[other] lecciones
}
neural-inventory = Dos redes, tras { $trained } { $trained ->
    [one] lección
   *[other] lecciones
}
neural-wrong-network = «{ $name }»: { $cause }
neural-no-tallies = Neural no tiene contadores ni «weights».
neural-needs-both = Neural necesita tanto «play_network» como «keep_network».
neural-output-wins = Gana
neural-output = { $name }: { $chance }
neural-wrong-size = Tiene { $found } pesos, y estas reglas necesitan { $needed }.
neural-wrong-weight = El peso { $number } no es un número finito entre menos un millón y un millón.
neural-input-left = { $left ->
    [one] Queda { $left }
   *[other] Quedan { $left }
}
neural-input-lead = Ventaja
neural-input-has = Tiene { $card }
neural-input-faces = Contra { $card }
neural-input-led = Salió con { $card }
