# A move is an infinitive, which can be the subject of a sentence and has no gender.
coach-doing = { $verb ->
   *[play] зіграти { $number }
    [keep] забрати { $number }
    [pick] вибрати { $number }
    [take] взяти { $number }
    [wait] чекати
}
coach-cards = { $is_you ->
    [yes] { $cards-count ->
        [1] { $form ->
            [genitive] твоєї
            [dative] твоїй
            [accusative] твою
           *[plain] твоя
        }
       *[other] { $form ->
            [genitive] твоїх
            [dative] твоїм
           *[plain] твої
        }
    } { $cards }
   *[no] { $cards-count ->
        [1] { $form ->
            [genitive] карти
            [dative] карті
            [accusative] карту
           *[plain] карта
        }
       *[other] { $form ->
            [genitive] карт
            [dative] картам
           *[plain] карти
        }
    } { $cards } { $name-genitive }
}
coach-turn = { $unit ->
    [round] { $form ->
        [genitive] раунду
        [when] у раунді
       *[plain] раунд
    }
    [turn] { $form ->
        [genitive] ходу
        [when] на ході
       *[plain] хід
    }
   *[move] { $form ->
        [genitive] ходу
        [when] на ході
       *[plain] хід
    }
} { $number }
coach-turn-title = { $unit ->
    [round] Раунд { $number }
    [turn] Хід { $number }
   *[move] Хід { $number }
}
coach-advice = { $reason }: { $verb ->
   *[play] зіграй { $number }
    [keep] забери { $number }
    [pick] вибери { $number }
    [take] візьми { $number }
    [wait] чекай
}
coach-you-moved = { $reason }: ти { $verb ->
   *[play] граєш
    [keep] забираєш
    [pick] вибираєш
    [take] береш
} { $number }
coach-they-moved = { $reason }: { $name } { $verb ->
   *[play] грає
    [keep] забирає
    [pick] вибирає
    [take] бере
} { $number }
coach-no-choice = Без вибору
coach-no-way-out = Виходу немає
coach-hope = Надія на помилку
coach-a-sure-win = Певна перемога
coach-a-safe-move = Безпечний хід
coach-a-fair-guess = Слушний здогад
coach-a-better-guess = Кращий здогад
coach-the-sure-win = Певна перемога
coach-the-sure-draw = Певна нічия
coach-the-safe-move = Безпечний хід
coach-never-worse = Не гірше, а часом краще
coach-got-away = { $is_you ->
    [yes] Цього разу минулося. Краще
   *[no] { $name } уникає кари. Краще
}
coach-bad-luck = { $is_you ->
    [yes] Не пощастило, хоч здогад слушний
   *[no] { $name } вгадує слушно, але не щастить
}
coach-mix = Треба вгадувати: чергуй { $numbers }
coach-any-wins = Виграє будь-який хід
coach-any-safe = Усі ходи безпечні
coach-won-from-start = { $is_you ->
    [yes] Певна перемога була твоя від початку
   *[no] { $name } від початку має певну перемогу
}
coach-only-move = { CAPITAL($better) } — твій єдиний хід.
coach-all-lose = Проти ідеальної гри програють усі ходи, але якщо { $better }, суперникові найлегше помилитися.
coach-must-mix = Безпечного вибору немає, тож треба вгадувати: чергуй { $numbers } навмання, щоб тебе не розгадали.
coach-is-sure-win = { CAPITAL($better) } — це певна перемога.
coach-is-safe = Якщо { $better }, нічого не втратиш.
coach-all-win = Тут кожен хід — певна перемога.
coach-all-safe = Тут жоден хід нічого не втрачає.
coach-idea-mix = Чергуй ходи
coach-idea-mix-lesson = Це як «камінь, ножиці, папір»: на незмінний вибір знайдеться відповідь. Чергуй навмання — і спіймати тебе буде ні на чому.
coach-for = { $is_you ->
    [yes] Ти: { $comment }
   *[no] { $name }: { $comment }
}
coach-was-forced = Іншого ходу не було.
coach-was-hopeless = Проти ідеальної гри програвали всі ходи.
coach-was-sure-win = { CAPITAL($chosen) } означало напевно виграти.
coach-was-safe = Хід «{ $chosen }» нічого не втрачав.
coach-none-was-safe = Безпечного вибору не було.
coach-was-unlucky = { CAPITAL($chosen) } було слушно, але трапилася { $card }. Проти неї краще було { $better }.
coach-was-fair = { CAPITAL($chosen) } було слушно, і проти { $card-genitive } це нічого не коштувало.
coach-was-dominated = { CAPITAL($better) } ніколи не гірше, ніж { $chosen }, а проти { $card-genitive } — краще.
coach-was-risky = { CAPITAL($chosen) } було надто ризиковано: { $card } покарала б за це.
coach-went-unpunished = { $is_you ->
    [yes] Але твій вибір був інший, тож це нічого не коштувало.
   *[no] Але { $name } ходить інакше, тож це нічого не коштує.
}
coach-was-poor-guess = Безпечного вибору не було, але { $chosen } — невдалий здогад: за ідеальної гри тут так не ходять. Проти { $card-genitive } краще було { $better }.
coach-let-win-go = { $is_you ->
    [yes] { CAPITAL($better) } означало напевно виграти, а хід «{ $chosen }» це змарнував.
   *[no] { $name } втрачає певну перемогу: треба було { $better }, а не { $chosen }.
}
coach-let-draw-go = { $is_you ->
    [yes] { CAPITAL($better) } означало щонайменше нічию, а хід «{ $chosen }» це змарнував.
   *[no] { $name } втрачає щонайменше певну нічию: треба було { $better }, а не { $chosen }.
}
coach-was-better = { $is_you ->
    [yes] Краще було { $better }: це зберігало всі твої шанси.
   *[no] Краще було { $better }: так { $name } зберігає всі свої шанси.
}
coach-with-best-play = Далі за найкращої гри: { $ending }
coach-ends-in-guess = Доведеться вгадувати, { $is_you ->
    [yes] твої шанси —
   *[no] { $name } має шанси
} { $chances }.
coach-ends-in-win = { $is_you ->
    [yes] Ти перемагаєш.
   *[no] { $name } перемагає.
}
coach-ends-in-win-on-points = { $is_you ->
    [yes] Ти перемагаєш
   *[no] { $name } перемагає
}, { $most }–{ $fewest }.
coach-ends-in-draw = Нічия.
coach-ends-in-draw-on-points = Нічия, { $points }–{ $points }.
coach-options = Твої шанси за ідеальної гри: { $chances }
coach-pairs = { $is_you ->
    [yes] Твої шанси
   *[no] { $name }: шанси
} після кожної пари ходів
coach-move = Хід
coach-chances = Шанси
coach-at-worst = Найгірше
coach-how-often = Як часто
coach-versus = на { $number }
coach-win = Виграш
coach-lose = Програш
coach-had-sure-win = { $is_you ->
    [yes] Певна перемога була твоя ще до першого ходу.
   *[no] { $name } має певну перемогу ще до першого ходу.
}
coach-took-risk = { $is_you ->
    [yes] Щоправда, { $turn-when } твій хід був ризикований
   *[no] Щоправда, { $turn-when } { $name } ризикує
}: { $card } покарала б за це.
coach-gave-no-chance = { $you ->
    [name] За такої твоєї гри { $rival } не має жодного шансу.
    [rival] { $name } не дає тобі жодного шансу.
   *[nobody] { $name } грає так, що { $rival } не має жодного шансу.
}
coach-led = { $is_you ->
    [yes] Після { $turn-genitive } рахунок був { $most }–{ $fewest } на твою користь.
   *[no] Після { $turn-genitive } { $name } веде { $most }–{ $fewest }.
}
coach-lost-later = Перемога тоді ще була певною, тож партію програно пізніше.
coach-chances-then = { $is_you ->
    [yes] За ідеальної гри твої шанси тоді були { $chances }.
   *[no] За ідеальної гри { $name } має в цю мить шанси { $chances }.
}
coach-cause-start = Початкова позиція
coach-cause-luck = Удача у здогадах
coach-cause-mistakes = { $is_you ->
    [yes] Твої помилки
   *[no] Помилки ({ $name })
}
coach-cause-resignation = Здача партії
coach-cause-agreement = Нічия за згодою
coach-over-100 = Сума може перевищити 100%, бо втрачені шанси можна повернути й утратити знову.
