ideas-checkers-name = { $shot ->
    [three-for-one] Три за одну
    [fork] Вилка
    [breeches] Любки
    [three-for-two] Три за дві
    [in-and-out] У дамки й назад
    [stroke] Великий удар
    [opposition] Опозиція
    [first-position] Перша позиція
   *[two-for-one] Дві за одну
}
ideas-checkers-lesson = { $shot ->
    [three-for-one] Віддай одну шашку, щоб побити три.
    [fork] Напади на дві шашки одразу. Утекти зможе лише одна.
    [breeches] Стань дамкою між двома шашками. Утекти зможе лише одна.
    [three-for-two] Віддай дві шашки, щоб побити три.
    [in-and-out] Змусь просту суперника бити у твій задній ряд. Там вона зупиниться й стане дамкою, а ти змусиш її бити назад.
    [stroke] Віддавай шашку за шашкою, а тоді побий більше одним довгим ударом.
    [opposition] Стань так, щоб ходити мусив суперник, і замкни його останню шашку.
    [first-position] Вижени дамку суперника з подвійного кута, а його просту тримай на борту.
   *[two-for-one] Суперник мусить бити, якщо може. Віддай одну шашку, щоб побити дві.
}
ideas-checkers-goal = Знайди єдиний виграшний хід.
ideas-checkers-slip = { $slip } втрачає перемогу. { $name } відповідають { $answer }.
ideas-checkers-line = Виграє { $line }.
ideas-checkers-wins-game = { $name } не мають ходу.
ideas-checkers-wins-pieces = Побито на { $count } { $count ->
    [one] шашку
    [few] шашки
   *[many] шашок
} більше, ніж віддано.
ideas-checkers-wins-ending = Далі за найкращої гри ти перемагаєш.
