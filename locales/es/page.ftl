page-title = { $screen } · { $product }
page-screens = Pantallas
page-tagline = Juegos, y un bot al que criar
page-story = Historia
page-play = Jugar
page-teach = Aula
page-puzzles = Retos
page-friends = Amigos
page-friends-line = Juega con un amigo enviando enlaces.
page-your-turns = Te toca en { $turns } { $turns ->
    [one] partida
   *[other] partidas
}
page-unfinished = Seguir contra { $name }
page-train = Taller
page-train-line = Entrena un bot y cambia cómo aprende.
page-lab = Laboratorio
page-lab-line = Predice, y mira la respuesta exacta.
page-lessons = Lecciones
page-memory = Memoria
page-bad-link = Ese enlace no funciona. { $cause }
page-dismiss = Cerrar aviso
page-close = Cerrar
page-cancel = Cancelar
page-confirm = Confirmar
page-worker-failed = Falló el proceso en segundo plano y la tarea se detuvo. Tus datos guardados están a salvo.
page-unreadable-file = El navegador no pudo leer el archivo.
page-download-doubt = ¿Llegó el archivo?
page-download-framed = Esta página está dentro de otra, que puede bloquear las descargas. Si no llegó ningún archivo, copia este texto y guárdalo como { $name }.
page-download-text = El archivo como texto
