lessons-name = { $lesson ->
    [maths] Lección de matemáticas
    [computing] Lección de informática
   *[workshop] Lección del taller
}
lessons-open = { $lesson ->
    [maths] Abrir la lección de matemáticas
    [computing] Abrir la lección de informática
   *[workshop] Abrir la lección del taller
}
lessons-print = Imprimir
lessons-names = Nombres:
lessons-share = Compartir «<q>{ $words }</q>»
lessons-share-title = Compartir con la clase
lessons-share-promise = Es el enlace «{ $words }» de la lección.
lessons-add-to-address = Añade { $route } a la dirección de la página.
lessons-cut-out = Una baraja para recortar
lessons-cut-out-how = Imprime una hoja por pareja, en cartulina para que no se transparenten los números. Recorta por las líneas.
