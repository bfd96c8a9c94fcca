bots-random-line = Cierra los ojos y elige lo que sea.
bots-random-your-undercut = ¿Eso vale?
bots-random-own-undercut = ¡Oh! ¿Estuvo bien?
bots-random-your-dud = ¿Para mí? ¡Qué amable!
bots-random-own-dud = Toma. Porque sí.
bots-random-your-comeback = ¿No iba ganando yo?
bots-random-own-comeback = ¿Cómo pasó eso?
bots-minimax-line = Se prepara para lo peor.
bots-minimax-your-undercut = Me lo temía.
bots-minimax-own-undercut = Sospechosamente fácil.
bots-minimax-your-dud = Lo sabía.
bots-minimax-own-dud = Mejor tú que yo.
bots-minimax-your-comeback = Ninguna ventaja es segura.
bots-minimax-own-comeback = ¿Dónde está la trampa?
bots-perfect-line = Tiene el juego resuelto.
bots-perfect-your-undercut = Lo tenía previsto.
bots-perfect-own-undercut = David vence a Goliat.
bots-perfect-your-dud = Sabio regalo.
bots-perfect-own-dud = Desconfía de los regalos.
bots-perfect-your-comeback = Bien jugado. De verdad.
bots-perfect-own-comeback = La ventaja es solo un número.
bots-fembot-line = Cuenta todos los finales.
bots-fembot-your-undercut = No es mi final favorito.
bots-fembot-own-undercut = Contaba con eso.
bots-fembot-your-dud = Esta casi no cuenta.
bots-fembot-own-dud = ¡Un regalo!
bots-fembot-your-comeback = Exijo un recuento.
bots-fembot-own-comeback = ¡Cuenta otra vez!
bots-even-odds = Igual probabilidad
bots-its-odds = Sus probabilidades
bots-perfect-matrix = Sus posibilidades tras cada jugada (la matriz de pagos):
bots-fembot-credit = Basado en rbryan/fembot, 2016
bots-fembot-endings = Finales que gana
bots-minimax-lead = Su ventaja, en el peor caso
bots-minimax-result = Su peor resultado
bots-minimax-loss = pierde
bots-minimax-draw = empata
bots-minimax-win = gana
bots-minimax-search = Visitó { $visited } { $visited ->
    [one] posición
   *[other] posiciones
} y se saltó { $skipped } { $skipped ->
    [one] rama
   *[other] ramas
} (poda alfa-beta).
