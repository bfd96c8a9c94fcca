tallies-ends-with-separator = Схоже, файл обрізано: він закінчується роздільником, а не числом.
tallies-list-or-table = Це може бути і один список, і два стовпці чи рядки, де спершу йде залишок сірників. Запиши список в один рядок або додай заголовок «matches_left,tally».
tallies-pair = «{ $pair }» може бути одним числом або двома. Використовуй один вид роздільника або заголовок «matches_left,tally».
tallies-spaced-number = «{ $number }» може бути одним числом або двома. Запиши без пробілу або розділи комами.
tallies-wrong-item = Заголовка з «matches_left» і «tally» немає, тож файл прочитано як список. Елемент { $number }: { $cause }
tallies-wrong-declaration = Заявлено { $length } { $length ->
    [one] число
    [few] числа
   *[many] чисел
}, а наведено { $found }.
tallies-unclosed = Файл обрізано: «{ $open }» на його початку не закрито.
tallies-length-is-pile = Довжина списку — це розмір купки.
tallies-no-rows = Під заголовком немає рядків.
tallies-column-twice = У заголовку два стовпці «{ $column }».
tallies-rules-differ = значення pile, take, last або games інше, ніж у рядку { $first_line }.
tallies-row-twice = рядок для залишку в { $left } { $left ->
    [one] сірник
    [few] сірники
   *[many] сірників
} уже є.
tallies-out-of-range = «matches_left» має бути від 0 до { $most }, а не { $left }.
tallies-missing-row = Немає рядка для залишку в { $left } { $left ->
    [one] сірник
    [few] сірники
   *[many] сірників
}, а для купки { $pile } потрібні рядки від 0 до { $most }.
tallies-too-many-cells = Клітинок тут { $found }, а в заголовку — { $width }. Число з десятковою комою бери в лапки.
tallies-in-column = у «{ $column }»: { $cause }
tallies-on-line = Рядок { $line }: { $cause }
tallies-card-not-in-pack = Однієї з карт немає в колоді.
tallies-card-in-both = Одна карта є в обох руках.
tallies-hand-too-large = У руці понад пів колоди.
tallies-lead-too-large = Перевага більша за суму забраних карт.
tallies-card-not-held = Карта на столі — не з руки її гравця.
tallies-position-form = Позиція має такий вигляд: «3 7 v 4 5 8 lead -2 play 7».
