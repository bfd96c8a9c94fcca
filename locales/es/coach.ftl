coach-doing = { $form ->
    [gerund] { $verb ->
       *[play] jugando el { $number }
        [keep] guardando el { $number }
        [pick] eligiendo el { $number }
        [take] quitando { $number }
        [wait] esperando
    }
   *[plain] { $verb ->
       *[play] jugar el { $number }
        [keep] guardar el { $number }
        [pick] elegir el { $number }
        [take] quitar { $number }
        [wait] esperar
    }
}
# The form [a] begins with the preposition, because “a el” becomes “al”.
coach-cards = { $form ->
    [a] { $is_you ->
        [yes] { $cards-count ->
            [one] a tu { $cards }
           *[other] a tus cartas { $cards }
        }
       *[no] { $cards-count ->
            [one] al { $cards } de { $name }
           *[other] a las cartas { $cards } de { $name }
        }
    }
   *[plain] { $is_you ->
        [yes] { $cards-count ->
            [one] tu { $cards }
           *[other] tus cartas { $cards }
        }
       *[no] { $cards-count ->
            [one] el { $cards } de { $name }
           *[other] las cartas { $cards } de { $name }
        }
    }
}
coach-turn = { $form ->
    [article] { $unit ->
        [round] la ronda { $number }
        [turn] el turno { $number }
       *[move] la jugada { $number }
    }
   *[plain] { $unit ->
        [round] ronda { $number }
        [turn] turno { $number }
       *[move] jugada { $number }
    }
}
coach-turn-title = { $unit ->
    [round] Ronda { $number }
    [turn] Turno { $number }
   *[move] Jugada { $number }
}
coach-advice = { $verb ->
   *[play] { $reason }: juega el { $number }
    [keep] { $reason }: guarda el { $number }
    [pick] { $reason }: elige el { $number }
    [take] { $reason }: quita { $number }
    [wait] { $reason }: espera
}
coach-you-moved = { $verb ->
   *[play] { $reason }: jugaste el { $number }
    [keep] { $reason }: guardaste el { $number }
    [pick] { $reason }: elegiste el { $number }
    [take] { $reason }: quitaste { $number }
}
coach-they-moved = { $verb ->
   *[play] { $reason }: { $name } jugó el { $number }
    [keep] { $reason }: { $name } guardó el { $number }
    [pick] { $reason }: { $name } eligió el { $number }
    [take] { $reason }: { $name } quitó { $number }
}
coach-no-choice = Sin opción
coach-no-way-out = Sin salida
coach-hope = Espera un error
coach-a-sure-win = Victoria segura
coach-a-safe-move = Jugada segura
coach-a-fair-guess = Buena apuesta
coach-a-better-guess = Mejor apuesta
coach-the-sure-win = La victoria segura
coach-the-sure-draw = El empate seguro
coach-the-safe-move = La jugada segura
coach-never-worse = Nunca peor, a veces mejor
coach-got-away = { $is_you ->
    [yes] Te salvaste. Mejor
   *[no] { $name } se salvó. Mejor
}
coach-bad-luck = { $is_you ->
    [yes] Apostaste bien, pero sin suerte
   *[no] { $name } apostó bien, pero sin suerte
}
coach-mix = Una apuesta: varía entre { $numbers }
coach-any-wins = Cualquier jugada gana
coach-any-safe = Toda jugada es segura
coach-won-from-start = { $is_you ->
    [yes] Tenías victoria segura desde el inicio
   *[no] { $name } tenía victoria segura desde el inicio
}
coach-only-move = { CAPITAL($better) } es tu única jugada.
coach-all-lose = Todo pierde contra el juego perfecto, pero { $better } deja más margen para un error.
coach-must-mix = No hay jugada segura, así que toca apostar: varía entre { $numbers } para que no te adivinen.
coach-is-sure-win = { CAPITAL($better) } asegura la victoria.
coach-is-safe = { CAPITAL($better) } no regala nada.
coach-all-win = Aquí cualquier jugada asegura la victoria.
coach-all-safe = Aquí ninguna jugada regala nada.
coach-idea-mix = Variar el juego
coach-idea-mix-lesson = Como en piedra, papel o tijera, si siempre eliges lo mismo, sabrán responderte. Si varías, no hay nada que aprovechar.
coach-for = { $is_you ->
    [yes] Para ti: { $comment }
   *[no] Para { $name }: { $comment }
}
coach-was-forced = No había otra jugada.
coach-was-hopeless = Todo perdía contra el juego perfecto.
coach-was-sure-win = { CAPITAL($chosen) } aseguraba la victoria.
coach-was-safe = { CAPITAL($chosen) } no regalaba nada.
coach-none-was-safe = No había jugada segura.
coach-was-unlucky = { CAPITAL($chosen) } era una buena apuesta, pero se topó con { $card }. Contra esa carta, era mejor { $better }.
coach-was-fair = { CAPITAL($chosen) } era una buena apuesta, y no costó nada contra { $card }.
coach-was-dominated = { CAPITAL($better) } nunca es peor que { $chosen }, y es mejor contra { $card }.
coach-was-risky = { CAPITAL($chosen) } era arriesgar de más: { $card } lo habría castigado.
coach-went-unpunished = { $is_you ->
    [yes] Pero elegiste otra, así que no costó nada.
   *[no] Pero { $name } eligió otra, así que no costó nada.
}
coach-was-poor-guess = No había jugada segura, pero { $chosen } era una mala apuesta: el juego perfecto nunca lo hace aquí. Contra { $card }, era mejor { $better }.
coach-let-win-go = { $is_you ->
    [yes] { CAPITAL($better) } aseguraba la victoria, y { $chosen } la dejó escapar.
   *[no] { CAPITAL($better) } aseguraba la victoria de { $name }, y { $chosen } la dejó escapar.
}
coach-let-draw-go = { $is_you ->
    [yes] { CAPITAL($better) } aseguraba al menos el empate, y { $chosen } lo dejó escapar.
   *[no] { CAPITAL($better) } le aseguraba a { $name } al menos el empate, y { $chosen } lo dejó escapar.
}
coach-was-better = { $is_you ->
    [yes] Era mejor { $better }: conservaba todas tus posibilidades.
   *[no] Era mejor { $better }: conservaba todas las posibilidades de { $name }.
}
coach-with-best-play = Con el mejor juego desde ahí: { $ending }
coach-ends-in-guess = { $is_you ->
    [yes] Toca apostar, y tienes un { $chances } de posibilidades.
   *[no] Toca apostar, y { $name } tiene un { $chances } de posibilidades.
}
coach-ends-in-win = { $is_you ->
    [yes] Ganas.
   *[no] { $name } gana.
}
coach-ends-in-win-on-points = { $is_you ->
    [yes] Ganas { $most }–{ $fewest }.
   *[no] { $name } gana { $most }–{ $fewest }.
}
coach-ends-in-draw = Hay empate.
coach-ends-in-draw-on-points = Hay empate, { $points }–{ $points }.
coach-options = Tus posibilidades con juego perfecto: { $chances }
coach-pairs = { $is_you ->
    [yes] Tus posibilidades tras cada par de jugadas
   *[no] Posibilidades de { $name-article } tras cada par de jugadas
}
coach-move = Jugada
coach-chances = Posibilidades
coach-at-worst = Peor caso
coach-how-often = Frecuencia
coach-versus = vs { $number }
coach-win = Gana
coach-lose = Pierde
coach-had-sure-win = { $is_you ->
    [yes] Tenías la victoria segura antes de la primera jugada.
   *[no] { $name } tenía la victoria segura antes de la primera jugada.
}
coach-took-risk = { $is_you ->
    [yes] Sí corriste un riesgo en { $turn-article }: { $card } lo habría castigado.
   *[no] { $name } sí corrió un riesgo en { $turn-article }: { $card } lo habría castigado.
}
coach-gave-no-chance = { $you ->
    [name] No le diste ninguna oportunidad a { $rival }.
    [rival] { $name } no te dio ninguna oportunidad.
   *[nobody] { $name } no le dio ninguna oportunidad a { $rival }.
}
coach-led = { $is_you ->
    [yes] Ganabas { $most }–{ $fewest } tras { $turn-article }.
   *[no] { $name } ganaba { $most }–{ $fewest } tras { $turn-article }.
}
coach-lost-later = Aún era victoria segura, así que la partida se perdió después.
coach-chances-then = { $is_you ->
    [yes] Con juego perfecto, ahí tenías un { $chances } de posibilidades.
   *[no] Con juego perfecto, ahí { $name } tenía un { $chances } de posibilidades.
}
coach-cause-start = La posición inicial
coach-cause-luck = La suerte al apostar
coach-cause-mistakes = { $is_you ->
    [yes] Tus errores
   *[no] Errores de { $name }
}
coach-cause-resignation = El abandono
coach-cause-agreement = El empate acordado
coach-over-100 = Un total puede pasar del 100%, porque las posibilidades perdidas pueden volver y perderse otra vez.
