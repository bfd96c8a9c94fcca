ideas-matchsticks-multiple = Залишай кратне
ideas-matchsticks-multiple-lesson = Хоч скільки візьме суперник, ти можеш доповнити його хід до тієї самої суми. Відлічуй від кінця такими кроками.
ideas-matchsticks-leaves = Якщо взяти { $taken }, { $pile ->
    [empty] не лишиться нічого, а виграє той, хто бере останній сірник.
    [last] лишиться тільки останній сірник.
    [one-over] лишиться { $left } — на один більше за число, кратне { $stride }.
   *[multiple] лишиться { $left } — число, кратне { $stride }.
}
ideas-matchsticks-you-face = Перед тобою { $pile ->
    [last] лише останній сірник.
    [one-over] { $left } — на один більше за число, кратне { $stride }.
   *[multiple] { $left } — число, кратне { $stride }.
}
ideas-matchsticks-they-face = { $name } має перед собою { $pile ->
    [last] лише останній сірник.
    [one-over] { $left } — на один більше за число, кратне { $stride }.
   *[multiple] { $left } — число, кратне { $stride }.
}
ideas-matchsticks-gets-last = { $you ->
    [name] Хоч скільки ти візьмеш, { $rival } може
    [rival] Хоч скільки візьме { $name }, ти можеш
   *[nobody] Хоч скільки візьме { $name }, { $rival } може
} доповнити цей хід до { $stride } і так здобути останній сірник.
ideas-matchsticks-leaves-last = { $you ->
    [name] Хоч скільки ти візьмеш, { $rival } може
    [rival] Хоч скільки візьме { $name }, ти можеш
   *[nobody] Хоч скільки візьме { $name }, { $rival } може
} доповнювати хід до { $stride }, доки не лишиться останній сірник.
ideas-matchsticks-goal = Бери за хід від 1 до { $most } сірників. Хто бере останній, той { $last_wins ->
    [yes] виграє
   *[no] програє
}. Знайди певну перемогу.
