review-heading = Revisión:{ " " }
review-unfinished = Partida sin terminar
review-close = Cerrar
review-thinking = Pensando…
review-could-have = Lo que pudo pasar
review-stops = La partida llega hasta aquí.
review-why = ¿Por qué?
review-happened = (esto pasó)
review-idea = { $name }.
review-back = Retroceder
review-forward = Avanzar
review-show-me = Muéstrame
review-what-happened = Lo que pasó
review-retry = Reintentar aquí
review-chances = { $is_you ->
    [yes] Tus posibilidades
   *[no] Posibilidades de { $name-article }
}
review-estimated-chances = { $is_you ->
    [yes] Tus posibilidades (aprox.)
   *[no] Posibilidades de { $name-article } (aprox.)
}
review-change = { $before } → { $after }
review-end = Fin
review-progress = Jugadas revisadas
review-big-mistake = { $is_you ->
    [yes] Error grave
   *[no] Error grave de { $name }
}
review-small-mistake = { $is_you ->
    [yes] Error leve
   *[no] Error leve de { $name }
}
review-mistakes = Errores
review-none-found = La búsqueda no encontró ninguno.
review-none-made = No hubo ninguno.
review-percentages = Los porcentajes
review-causes = Qué alejó las posibilidades del 50%
