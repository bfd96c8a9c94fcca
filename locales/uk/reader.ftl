reader-line = Вивчає твої звички.
reader-your-undercut = Занотую.
reader-own-undercut = Великі карти спокушають.
reader-your-dud = Це багато про що свідчить.
reader-own-dud = І що тепер?
reader-your-comeback = Оце поворот!
reader-own-comeback = Несподівана розв’язка!
reader-reads = Він читає твої закінчені партії з ботами, крім зіграних із допомогою.
reader-no-games = Закінчених партій ще немає
reader-guesses = Я вгадую твій хід
reader-trust = Довіра до прочитаного
reader-no-habit = За { $games } { $games ->
    [one] партію
    [few] партії
   *[many] партій
} чітких звичок не видно
reader-slips = Ти помиляєшся, коли в купці { $position }
reader-nothing-to-go-on = Мені нема на що спертися, тож я граю як Ідеал.
reader-free-trust = Тут я нічим не ризикую: навіть якщо ти мене обдуриш, я здобуду не менше, ніж гарантує собі Ідеал.
reader-sure-win = Я маю певну перемогу.
reader-stake-nothing = 0 партій
reader-stake-tiny = менш ніж 0,01 партії
reader-stake-whole = цілу партію
reader-too-little = Я маю в запасі { $purse }: для ставки замало, тож граю як Ідеал.
reader-risk = Якщо ти мене обдуриш, я втрачу в найгіршому разі { $risk }. У запасі маю { $purse }, і твої помилки його поповнюють.
reader-slipped-there = Я залишив тобі { $position }: тут у тебе були помилки { $slips } { $slips ->
    [one] раз
    [few] рази
   *[many] разів
} із { $visits }.
reader-best-answer = Я чекав на { $expected }: кращої відповіді, ніж { $answer }, немає.
reader-mixes = Я чекав на { $expected }, але я чергую ходи.
reader-dared-not = Я чекав на { $expected }, але не наважився ризикнути.
reader-stake = { $share } партії
reader-play-highest = Ти граєш найстаршу карту
reader-play-lowest = Ти граєш наймолодшу карту
reader-play-beats-most = Ти граєш карту, що б’є найбільше моїх
reader-play-counters = Ти граєш карту, що б’є мою найсильнішу
reader-play-average = Ти граєш карту, найкращу в середньому
reader-play-safety = Ти граєш найбезпечнішу карту
reader-play-perfect = Ти граєш улюблену карту Ідеала
reader-play-fembot = Ти граєш ту саму карту, що й Фембот
reader-keep-highest = Ти забираєш більшу карту
reader-keep-lowest = Ти забираєш меншу карту
reader-keep-played-by-me = Ти забираєш свою карту
reader-keep-played-by-them = Ти забираєш мою карту
reader-keep-safety = Ти забираєш карту, що дає найкращі шанси
reader-keep-perfect = Ти забираєш ту саму карту, що й Ідеал
reader-keep-fembot = Ти забираєш ту саму карту, що й Фембот
reader-pick-highest = Ти вибираєш найстаршу з решти карт
reader-pick-lowest = Ти вибираєш наймолодшу з решти карт
reader-pick-safety = Ти вибираєш карту, що дає найкращі шанси
reader-take-most = Ти береш якомога більше
reader-take-fewest = Ти береш лише один сірник
reader-take-leaves-even = Ти залишаєш парну кількість
reader-take-leaves-odd = Ти залишаєш непарну кількість
reader-take-wins = Ти знаходиш виграшний хід, коли він є
reader-pile = { $left } { $left ->
    [one] сірник
    [few] сірники
   *[many] сірників
}
