play-custom-position = Своя позиція
play-replies-hidden = Відповіді, яких він чекає, сховано до кінця партії.
play-resume = Дограти
play-all-levels = усі рівні
play-guess-sealed = Здогад
play-guess-right = ✓ Чекав { $number }
play-guess-wrong = ✗ Чекав { $number }
play-chosen = ✓ Вибрано
play-already-counted = Уже зараховано
play-practice = Без заліку
play-help-notice = З допомогою ця партія не йде в залік.
play-guided = Навчальна
play-no-mistake-left = Далі він не помиляється. Ходи як хочеш.
play-guessed = { $name } чекав на { $number }.
play-draw-declined = { $name } відхиляє нічию.
play-first-game = Перша партія { $mine }–{ $theirs }
play-guess-count = У цій партії вгадав { $hits }/{ $tries }
play-to-punish = Щоб навчити його: { $action }.
play-to-beat = Щоб здолати його: { $action }.
play-opponent = Суперник: { $name }
play-record-at-all-levels = { $record }, на всіх рівнях
play-resume-name = Дограти останню партію
play-why = Чому?
play-names = Імена
play-give-names = Вказати імена
play-puzzle = Задача
play-continue = Далі
play-review = Розбір
play-new-game = Нова партія
play-other-seat = На його місце
play-step-up = Далі: { $name }
play-step-down = Легше: { $name }
play-settings = Опції
play-rules = Правила
play-hint = Підказка
play-undo = Назад
play-resign = Здатися
play-offer-draw = Запропонувати нічию
play-accept-draw = Прийняти нічию
play-decline-draw = Відхилити
play-hint-less = Згорнути
play-hint-explain = Пояснити
play-hint-explanation = Пояснення
play-close = Закрити
play-frozen = Заморожено
play-brain = Мозок
play-hide-secret = Сховати секрет
play-show-secret = Його секрет
play-coach = Навчати
play-practise = Тренувати
play-freeze = Заморозити: грати без навчання
play-reasons-lost = Причин цього ходу не збережено.
play-inside = У голові { $name-genitive }
play-its-move = Його хід { $number }: { $action }{ $is_inspected ->
    [yes] , показано
   *[no] { "" }
}
play-ladder-current = , за столом.
play-ladder-beaten = Переможено.
play-ladder = Суперники, від найсильнішого
play-ladder-matches = Він не слабший за { $name-genitive }.
play-ladder-odds = Заважко? Хай { $name } має лише:
play-ladder-next = Далі
play-ladder-by-link = Друг за посиланням
play-choose-opponent = Вибери суперника
play-how-to-play = Як грати
play-link-with-deal = Посилання дає ті самі правила, роздача, суперник і жереб.
play-link-without-deal = Посилання дає ті самі правила, суперник і жереб.
play-anyway = Усе одно грати
play-your-names = Ваші імена
play-copy-link = Копіювати посилання
play-this-game = Ця партія
play-next-game = Наступна партія
play-sound = Звук
play-name-1 = Ім’я гравця 1
play-name-2 = Ім’я гравця 2
play-use-names = Зберегти імена
play-begin = Почати
play-same-names = Імена однакові. Додай ініціал, щоб їх розрізняти.
play-practice-expert = Проти майстра
play-practice-bot = Проти { $name-genitive }
play-practice-itself = Проти себе
play-practice-play = Зіграти з ним
play-practice-hurry = Швидше
play-practice-stop = Стоп
play-practice-dropped = Зупинено: його змінено в іншій вкладці
play-practice-game = Партія { $number }
play-practice-grew = Після { $games } { $games ->
    [one] партії
    [few] партій
   *[many] партій
}: { $stage }!
play-practice-stalled = Після { $games } { $games ->
    [one] партії
    [few] партій
   *[many] партій
}: лише «{ $stage }»
