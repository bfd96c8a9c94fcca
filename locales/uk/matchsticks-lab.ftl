matchsticks-lab-piles = Купки
matchsticks-lab-question = Які купки виграшні для того, чий хід?
matchsticks-lab-method = Залиш програшну купку. Далі доповнюй кожен хід суперника до { $sum } — і знову залишиш програшну.
matchsticks-lab-all = Усі
matchsticks-lab-all-why = Кожну можна взяти за один хід.
matchsticks-lab-all-but = Усі, крім { $piles }
matchsticks-lab-one-why = Залиш таку купку — і виграєш, хоч скільки візьме суперник.
matchsticks-lab-all-but-many = Усі, крім { $piles }, …
