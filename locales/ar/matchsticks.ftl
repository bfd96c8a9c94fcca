matchsticks-title = أعواد الثقاب
matchsticks-with-rules = أعواد الثقاب من { $pile }، الأخذ حتى { $take }، العود الأخير { $last ->
    [loses] يخسر
   *[wins] يفوز
}
matchsticks-credit = يعرفها علماء الرياضيات بلعبة الطرح، وهي نوع من لعبة «نيم».
matchsticks-counting-flaw = العدّ لا يجيد هذه اللعبة: الأخذ القليل يترك نهايات أكثر من كل نوع. لكنه لا يفوّت فوزًا فوريًا.
matchsticks-pile = الكومة
matchsticks-largest-take = أقصى أخذ
matchsticks-last-match = العود الأخير
matchsticks-last-wins = يفوز
matchsticks-last-loses = يخسر
matchsticks-goal = خذ من 1 إلى { $most } من أصل { $pile ->
    [zero] { $pile } عود
    [one] عود واحد
    [two] عودين
    [few] { $pile } أعواد
    [many] { $pile } عودًا
   *[other] { $pile } عود
}. من يأخذ الأخير { $last ->
    [loses] يخسر
   *[wins] يفوز
}.
matchsticks-rule-pile = هناك كومة من { $pile ->
    [zero] { $pile } عود
    [one] عود واحد
    [two] عودين
    [few] { $pile } أعواد
    [many] { $pile } عودًا
   *[other] { $pile } عود
}.
matchsticks-rule-take = تأخذان بالتناوب: 1 على الأقل و{ $most } على الأكثر.
matchsticks-rule-last = من يأخذ العود الأخير { $last ->
    [loses] يخسر
   *[wins] يفوز
}.
matchsticks-pile-has = في الكومة { $left }.
matchsticks-took = { $is_you ->
    [yes] أخذتَ { $count }، وبقي { $left }.
   *[no] حركة { $name }: أخذ { $count }، وبقي { $left }.
}
matchsticks-took-last = { $is_you ->
    [yes] أخذتَ العود الأخير.
   *[no] العود الأخير من نصيب { $name }.
}
matchsticks-took-rest = { $is_you ->
    [yes] أخذتَ آخر { $count ->
        [zero] { $count } عود
        [one] عود واحد
        [two] عودين
        [few] { $count } أعواد
        [many] { $count } عودًا
       *[other] { $count } عود
    }.
   *[no] آخر { $count ->
        [zero] { $count } عود
        [one] عود واحد
        [two] عودين
        [few] { $count } أعواد
        [many] { $count } عودًا
       *[other] { $count } عود
    } من نصيب { $name }.
}
matchsticks-wrong-pile = الكومة عدد صحيح من 2 إلى 100.
matchsticks-legend = الأرصدة حسب الأعواد الباقية
matchsticks-left = بقي { $left } من { $pile ->
    [zero] { $pile } عود
    [one] عود واحد
    [two] عودين
    [few] { $pile } أعواد
    [many] { $pile } عودًا
   *[other] { $pile } عود
}.
matchsticks-tallies = أرصدته لترك 0 من الأعواد فصاعدًا: { $tallies }.
matchsticks-caption = { $caption }.
matchsticks-last = { $last ->
    [loses] العود الأخير يخسر
   *[wins] العود الأخير يفوز
}
matchsticks-take-button = <verb>خذ </verb>{ $count }
matchsticks-lesson = { $has_won ->
    [yes] فاز: { $change } لكل منها
   *[no] خسر: { $change } لكل منها
}
