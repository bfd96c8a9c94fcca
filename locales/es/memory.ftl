memory-learned = Lo que aprendieron los bots
memory-nothing-learned = Sin historial, y nada aprendido.
memory-record = { $drawn ->
    [0] Ganaste { $won }, { $bot } ganó { $lost }
    [one] Ganaste { $won }, { $bot } ganó { $lost }, { $drawn } empate
   *[other] Ganaste { $won }, { $bot } ganó { $lost }, { $drawn } empates
}
memory-frozen = Congelado
memory-play-it = Jugar
memory-play-it-name = Jugar: { $bot }, { $rules }
memory-download-csv = Descargar CSV
memory-load-preset = { $label }: cargar { $description }
memory-export = Exportar
memory-import = Importar
memory-reset = Reiniciar
memory-undo = Deshacer
memory-redo = Rehacer
memory-never-exported = Se queda en este navegador, que podría borrarlo. Última exportación: nunca.
memory-last-exported = Se queda en este navegador, que podría borrarlo. Última exportación: { $time }.
memory-look-for = Busca { $file } en tus descargas.
memory-refused = Eso no se puede importar. { $cause } No cambió nada.
memory-too-full = No hay espacio para esto, así que no cambió nada.
memory-no-change = No había nada que cambiar.
memory-was-reset = Reiniciado.
memory-was-deleted = Borrado para siempre.
memory-was-discarded = Descartada.
memory-was-imported = Importado.
memory-was-imported-already = Ya estaba importado. No trae nada nuevo.
memory-was-imported-unsaved = Importado, pero no se guardó todo.
memory-was-restored = Se restauró: { $thing }.
memory-was-undone = Deshiciste { $action }.
memory-was-redone = Rehiciste { $action }.
memory-undo-action = Deshacer { $action }
memory-undo-reset = Deshacer reinicio
memory-undo-import = Deshacer importación
memory-undo-run = Deshacer ensayo
memory-undo-caption = Deshacer anula { $action }.
memory-undo-brain = Deshacer recupera al { $bot } de { $age }.
memory-action-reset-all = el reinicio de todo
memory-action-reset = el reinicio de { $thing }
memory-action-reset-unreadable = el reinicio de los datos ilegibles
memory-action-import = la importación
memory-action-import-for = la importación para { $bot }
memory-action-keep = el cambio a otro { $bot }
memory-action-discard = el último descarte
memory-action-restore = la última restauración
memory-action-run = el ensayo de { $length } de { $bot }
memory-games = { $count } { $count ->
    [one] partida
   *[other] partidas
}
memory-lessons = { $count } { $count ->
    [one] lección
   *[other] lecciones
}
memory-brings-back-brain = Recupera al { $bot } de { $age }.
memory-brings-back = Recupera: { $things }.
memory-ask-reset = ¿Olvidar esto?
memory-ask-import = ¿Importar esto?
memory-ask-tally = ¿Usar estos contadores?
memory-ask-bot = ¿Usar este { $bot }?
memory-ask-unreadable = ¿Reiniciar los datos ilegibles?
memory-ask-destroy = ¿Borrar esto para siempre?
memory-ask-trim = { $games ->
    [one] ¿Borrar tu partida más antigua?
   *[other] ¿Borrar tus { $games } partidas más antiguas?
}
memory-what-to-forget = Qué olvidar
memory-reset-all = Se quita todo lo que esta página guardó aquí.
memory-erase-all = Se borra todo lo que esta página guardó aquí, y también lo que hay en la Papelera.
memory-reset-bot = { $bot } empieza de cero. Tus partidas y tu historial se conservan.
memory-reset-games = Con tus partidas se van tu historial y las marcas de rivales vencidos. Lo que aprendieron los bots se conserva.
memory-trim = Se conservan tu historial y lo que aprendieron los bots.
memory-forgetful = { $bots } { $bots-count ->
    [one] olvidará
   *[other] olvidarán
} lo que estas partidas mostraron de tus hábitos.
memory-only-unreadable = Solo se quita lo que no se puede leer.
memory-import-adds = Sus partidas, retos y resultados se suman a los de aquí, y nada cuenta dos veces. Los bots que no incluye quedan como están.
memory-import-bot = Pasa a ser el { $bot } de { $rules }. Tu historial se conserva.
memory-import-tally = Si no indica alguna regla, se usa la que tiene ahora esa mesa.
memory-left-out-unreadable = Se { $count ->
    [one] omite { $count } parte ilegible.
   *[other] omiten { $count } partes ilegibles.
}
memory-left-out-removed = Se { $count ->
    [one] omite { $count } elemento que estaba
   *[other] omiten { $count } elementos que estaban
} en la Papelera.
memory-left-out-games = { $count ->
    [one] Su partida más antigua no cabe y se omite. Sigue contando en el historial.
   *[other] Sus { $count } partidas más antiguas no caben y se omiten. Siguen contando en el historial.
}
memory-will-not-fit = No cabe: hace falta liberar { $kilobytes } KB.
memory-nothing-would-change = Aquí no cambiaría nada.
memory-new-here = Nuevo aquí: { $things }
memory-goes-to-removed = Esto va a la Papelera, donde puedes restaurarlo:
memory-goes-for-good = Esto se borra para siempre:
memory-cannot-be-undone = No se puede deshacer.
memory-export-first = Exportar antes
memory-removed = Papelera
memory-removed-note = Esto sigue aquí hasta que lo borres. No se incluye al exportar.
memory-restore = Restaurar
memory-delete-for-good = Borrar para siempre
memory-empty-removed = Vaciar Papelera
memory-everything = Todo
memory-bot-in = { $bot } ({ $rules })
memory-brain = { $bot }: { $learned }
memory-run = Un ensayo de { $bot }
memory-class = La clase «{ $class }»
memory-paste = Resultados de «{ $class }»
memory-unreadable = Datos ilegibles
memory-and-more = { $count } más
memory-your-games = Tus partidas
memory-puzzles = Retos
memory-link-games = Partidas por enlace
memory-classes = Clases del laboratorio
memory-count-games = { $count } { $count ->
    [one] partida terminada
   *[other] partidas terminadas
}
memory-count-unfinished = { $count } { $count ->
    [one] partida
   *[other] partidas
} sin terminar
memory-count-puzzles = { $count } { $count ->
    [one] reto resuelto
   *[other] retos resueltos
}
memory-count-link-games = { $count } { $count ->
    [one] partida
   *[other] partidas
} por enlace
memory-count-challenges = { $count } { $count ->
    [one] desafío
   *[other] desafíos
}
memory-count-classes = { $count } { $count ->
    [one] registro
   *[other] registros
} de clase
memory-count-totals = el historial contra { $count } { $count ->
    [one] bot
   *[other] bots
}
memory-count-settings = { $count } { $count ->
    [one] ajuste
   *[other] ajustes
}
memory-no-games = Cada partida que termines se guarda aquí, para verla y revisarla.
memory-go-to = Ir a { $game }
memory-download-games = Descargar partidas
memory-whole-record = Tu historial contra los bots
memory-won = <b>{ $count }</b> { $count ->
    [one] victoria
   *[other] victorias
}
memory-drawn = <b>{ $count }</b> { $count ->
    [one] empate
   *[other] empates
}
memory-lost = <b>{ $count }</b> { $count ->
    [one] derrota
   *[other] derrotas
}
memory-review = Revisar
memory-unfinished = Sin terminar
memory-resume = Seguir
memory-resume-game = Seguir con { $game }
memory-discard-game = Descartar { $game }
memory-bring-it-back = Recuperarla
memory-against = { $game } contra { $bot }
memory-between = { $game }: { $first } vs { $second }
memory-guided = Con guía
memory-practice = Práctica
memory-level = Nivel { $level }
memory-no-such-game = No existe esa partida
memory-not-yours = Esa partida no está entre las tuyas. Las partidas se quedan en el navegador donde se jugaron.
memory-newer = Recientes
memory-older = Antiguas
memory-previous = Anterior
memory-next = Siguiente
memory-page = { $first }–{ $last } de { $total }
memory-better = ¿Estás mejorando?
memory-better-working = Repasando tus partidas…
memory-better-none = Este gráfico empieza cuando terminas, sin ayuda y contra un bot, una partida que podías ganar. No incluye juegos demasiado grandes para resolverlos.
memory-better-rules = Partidas de
memory-better-subject = Victorias que regalaron tus jugadas en cada partida, sin contar la suerte. Cuanto menos, mejor.
memory-better-axis = Partidas jugadas
memory-better-game = partida { $game }: { $cost }
memory-better-games = partidas { $first } a { $last }: { $cost }
memory-flawless = En { $games } { $games ->
    [one] partida
   *[other] partidas
}, tus jugadas no regalaron nada.
memory-play-more = Juega { $games } { $games ->
    [one] partida
   *[other] partidas
} más y aquí verás si estás mejorando.
memory-improving = Estás mejorando.
memory-slipping = Últimamente fallas más.
memory-no-trend = Aún no hay un cambio claro.
memory-trend = En tus últimas { $games } partidas regalaste { $now } victorias por partida. Antes eran { $then }.
memory-more = Tus datos
memory-paste-title = Pega contadores o una exportación
memory-pasted-text = Texto pegado
memory-preview-text = Vista previa
memory-storage = Almacenamiento
memory-used = { $kilobytes } KB en uso
memory-shared-space = Otras páginas de esta dirección comparten el espacio, y ocupan { $kilobytes } KB de ese total.
memory-may-erase = Safari puede borrarlo si pasas una semana sin entrar.
memory-persisted = El navegador aceptó no borrar esto para liberar espacio. Sí se perdería al borrar los datos del sitio.
memory-not-persisted = El navegador no lo aceptó, así que exporta lo que te haya costado trabajo.
memory-ask-to-persist = Pedir al navegador que no lo borre
memory-credits = Créditos
memory-credits-text = Femto es de NRICH. Fembot se basa en rbryan/fembot. Aprendiz se basa en el jugador de Mikhail Golitsine de 1998 y, en Damas, en el de Arthur Samuel de 1959.
memory-download-page = Descargar esta página
memory-download-page-note = Un solo archivo, para jugar sin conexión
memory-version = Versión { $version }
memory-denied = Este navegador no permite almacenar datos, así que no se guarda nada. Exporta antes de cerrar la página.
memory-full = No queda espacio, así que lo último que jugaste no se guardó. Lo anterior está a salvo. Exporta antes de cerrar la página.
memory-nearly-full = Queda poco espacio. Exporta una copia y luego libera espacio.
memory-export-due = Este navegador podría borrar tus partidas y lo que aprendieron los bots. Exporta una copia.
memory-delete-oldest = Borrar partidas antiguas
memory-later = Más tarde
memory-damaged = Algunos datos guardados están dañados. Se dejaron como estaban, y el resto funciona.
memory-too-new = Algunos datos guardados son de una versión más nueva. Se dejaron como estaban, y el resto funciona.
memory-download-raw = Descargar datos en bruto
memory-reset-unreadable = Reiniciar datos ilegibles
