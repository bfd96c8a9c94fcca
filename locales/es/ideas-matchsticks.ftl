ideas-matchsticks-multiple = Dejar un múltiplo
ideas-matchsticks-multiple-lesson = Quite lo que quite tu rival, puedes hacer que las dos jugadas sumen siempre lo mismo. Cuenta desde el final, a saltos de ese número.
ideas-matchsticks-leaves = { $pile ->
    [empty] Quitar { $taken } no deja ninguno, y quien quita el último fósforo gana.
    [last] Quitar { $taken } deja solo el último fósforo.
    [one-over] Quitar { $taken } deja { $left }, uno más que un múltiplo de { $stride }.
   *[multiple] Quitar { $taken } deja { $left }, un múltiplo de { $stride }.
}
ideas-matchsticks-you-face = { $pile ->
    [last] Solo te queda el último fósforo.
    [one-over] Te quedan { $left }, uno más que un múltiplo de { $stride }.
   *[multiple] Te quedan { $left }, un múltiplo de { $stride }.
}
ideas-matchsticks-they-face = { $pile ->
    [last] A { $name } solo le queda el último fósforo.
    [one-over] A { $name } le quedan { $left }, uno más que un múltiplo de { $stride }.
   *[multiple] A { $name } le quedan { $left }, un múltiplo de { $stride }.
}
ideas-matchsticks-gets-last = { $you ->
    [name] Quites lo que quites, { $rival } puede hacer que las dos jugadas sumen { $stride }, y así llevarse el último fósforo.
    [rival] Quite lo que quite { $name }, puedes hacer que las dos jugadas sumen { $stride }, y así llevarte el último fósforo.
   *[nobody] Quite lo que quite { $name }, { $rival } puede hacer que las dos jugadas sumen { $stride }, y así llevarse el último fósforo.
}
ideas-matchsticks-leaves-last = { $you ->
    [name] Quites lo que quites, { $rival } puede
    [rival] Quite lo que quite { $name }, puedes
   *[nobody] Quite lo que quite { $name }, { $rival } puede
} hacer que las dos jugadas sumen { $stride }, hasta que solo quede el último fósforo.
ideas-matchsticks-goal = Quita de 1 a { $most } fósforos por turno. Quien quita el último { $last_wins ->
    [yes] gana
   *[no] pierde
}. Encuentra la victoria segura.
