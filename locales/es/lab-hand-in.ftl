lab-hand-in-button = Entregar
lab-hand-in-title = { $games ->
    [one] Entregar { $games } partida
   *[other] Entregar { $games } partidas
}
lab-hand-in-against = { $is_practice ->
    [yes] { $own }–{ $other } contra { $bot }, de práctica
   *[no] { $own }–{ $other } contra { $bot }
}
lab-hand-in-friends = { $is_practice ->
    [yes] { $own }–{ $other } entre amigos, de práctica
   *[no] { $own }–{ $other } entre amigos
}
lab-hand-in-left-out = { $games ->
    [one] Se omite { $games } partida que no se jugó hasta el final.
   *[other] Se omiten { $games } partidas que no se jugaron hasta el final.
}
lab-hand-in-none = Marca las partidas que quieras entregar.
lab-hand-in-give = { $codes ->
    [one] Dale este código a tu docente.
   *[other] Dale estos códigos a tu docente.
}
lab-hand-in-code = Código
