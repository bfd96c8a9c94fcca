bots-random-line = Заплющує очі й ходить навмання.
bots-random-your-undercut = А так можна?
bots-random-own-undercut = Ой! Це було добре?
bots-random-your-dud = Це мені? Як мило!
bots-random-own-dud = Тримай. Просто так.
bots-random-your-comeback = Стоп, хіба не я вигравав?
bots-random-own-comeback = Як це сталося?
bots-minimax-line = Готується до найгіршого.
bots-minimax-your-undercut = Цього я й боявся.
bots-minimax-own-undercut = Підозріло легко.
bots-minimax-your-dud = Я так і знав.
bots-minimax-own-dud = Краще тобі, ніж мені.
bots-minimax-your-comeback = Перевазі вірити не можна.
bots-minimax-own-comeback = І де тут пастка?
bots-perfect-line = Розв’язав цю гру.
bots-perfect-your-undercut = Я це врахував.
bots-perfect-own-undercut = Мале долає велике.
bots-perfect-your-dud = Мудрий дарунок.
bots-perfect-own-dud = Стережися дарунків.
bots-perfect-your-comeback = Гарна гра. Справді.
bots-perfect-own-comeback = Перевага — лише число.
bots-fembot-line = Рахує всі фінали.
bots-fembot-your-undercut = Не мій улюблений фінал.
bots-fembot-own-undercut = На це я й розраховував.
bots-fembot-your-dud = Це не рахується.
bots-fembot-own-dud = Подаруночок!
bots-fembot-your-comeback = Вимагаю перерахунку.
bots-fembot-own-comeback = Порахуй ще раз!
bots-even-odds = Рівні ймовірності
bots-its-odds = Імовірності ходів
bots-perfect-matrix = Його шанси після кожного ходу (матриця виграшів):
bots-fembot-credit = За мотивами rbryan/fembot, 2016
bots-fembot-endings = Його виграшні фінали
bots-minimax-lead = Його найменша перевага
bots-minimax-result = Його найгірший результат
bots-minimax-loss = поразка
bots-minimax-draw = нічия
bots-minimax-win = перемога
bots-minimax-search = Він переглянув { $visited } { $visited ->
    [one] позицію
    [few] позиції
   *[many] позицій
} і пропустив { $skipped } { $skipped ->
    [one] гілку
    [few] гілки
   *[many] гілок
} (альфа-бета-відтинання).
