lessons-name = { $lesson ->
    [maths] Урок математики
    [computing] Урок інформатики
   *[workshop] Урок у майстерні
}
lessons-open = { $lesson ->
    [maths] Відкрити урок математики
    [computing] Відкрити урок інформатики
   *[workshop] Відкрити урок у майстерні
}
lessons-print = Друк
lessons-names = Імена:
lessons-share = Поширити: «<q>{ $words }</q>»
lessons-share-title = Поширити для класу
lessons-share-promise = Це посилання з уроку: «{ $words }».
lessons-add-to-address = Додай { $route } до адреси сторінки.
lessons-cut-out = Колода для вирізання
lessons-cut-out-how = Надрукуй по аркушу на кожну пару, на картоні, щоб числа не просвічували. Розріж по лініях.
