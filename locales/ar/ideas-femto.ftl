ideas-femto-no-cards = { $form ->
    [negated] { $is_you ->
        [yes] أيًّا من أوراقك
       *[no] أيًّا من أوراق { $name }
    }
   *[plain] { $is_you ->
        [yes] لا شيء من أوراقك
       *[no] لا شيء من أوراق { $name }
    }
}
ideas-femto-win = اربح الجولة
ideas-femto-win-lesson = لا يسجّل إلا الفائز بالجولة. العب أعلى من ورقة خصمك، دون أن تزيد على ضعفها.
ideas-femto-undercut = أسقِط ورقة كبيرة
ideas-femto-undercut-lesson = تخسر الورقة أمام أي ورقة أقل من نصفها، فالأوراق الصغيرة أقوى مما تبدو.
ideas-femto-points = انتبه للنقاط
ideas-femto-points-lesson = للفائز بالجولة أن يحتفظ بالورقة الكبرى. اجعلها كبيرة حين تفوز، وصغيرة حين تخسر.
ideas-femto-dud = أعطِ ورقة ميتة
ideas-femto-dud-lesson = الورقة التي لا تحتفظ بها ستُلعب ضدك. احتفظ بالصغيرة إن كانت الكبيرة أقل ضررًا.
ideas-femto-protect = احمِ ورقة
ideas-femto-protect-lesson = الورقة التي لا تحتفظ بها ستُلعب ضدك. احتفظ بالتي تغلب ورقة تحتاج إليها.
ideas-femto-run-out = أفرِغ يدك وأنت متقدّم
ideas-femto-run-out-lesson = كل جولة تفوز بها تُنقص يدك ورقة. أفرِغها وأنت متقدّم، تكن المباراة لك.
ideas-femto-save = ادّخر أفضل أوراقك
ideas-femto-save-lesson = حين تؤدي ورقتان الغرض نفسه الآن، العب التي ستحتاج إليها أقل لاحقًا.
ideas-femto-lose = اخسر عمدًا
ideas-femto-lose-lesson = خاسر الجولة يسترد ورقة، والفائز لا. وأحيانًا تكون الورقة أثمن من النقاط.
ideas-femto-sweeps = { $is_you ->
    [yes] { $better } يتيح لك الفوز بكل الجولات الباقية، فتنفد أوراقك وأنت متقدّم.
   *[no] { $better } يتيح الفوز بكل الجولات الباقية، فتنفد أوراق { $name } مع التقدّم في النقاط.
}
ideas-femto-undercuts = الورقة { $better } تُسقط { $card }، لأنها أقل من نصفها، أما { $worse } فتخسر أمامها.
ideas-femto-too-high = الورقة { $better } تغلب { $card }، أما { $worse } فتزيد على الضعف وتسقط.
ideas-femto-too-low = الورقة { $better } تغلب { $card }، أما { $worse } فأصغر من اللازم.
ideas-femto-cannot-win = الورقة { $better } لا يمكن أن تفوز بهذه الجولة، وهذا هو المقصود: { $gain }
ideas-femto-better-to-lose = الورقة { $worse } تغلب { $card }، لكن الخسارة أمامها بالورقة { $better } أفضل: { $gain }
ideas-femto-gain-ending = { $is_you ->
    [yes] تنفد أوراقك، فتنتهي المباراة.
   *[no] تنفد أوراق { $name }، فتنتهي المباراة.
}
ideas-femto-gain-card = { $you ->
    [name] تدّخر الورقة { $worse } لوقت لاحق، وتنقص يد { $rival } ورقة.
    [rival] تبقى الورقة { $worse } مع { $name } لوقت لاحق، وتنقص يدك ورقة.
   *[nobody] تبقى الورقة { $worse } مع { $name } لوقت لاحق، وتنقص يد { $rival } ورقة.
}
ideas-femto-both-beat = الورقتان { $better } و{ $worse } تغلبان { $card }، فادّخر { $worse }: فهي تغلب { $later }، بخلاف { $better }.
ideas-femto-both-lose = الورقتان { $better } و{ $worse } تخسران أمام { $card }، فادّخر { $worse }: فهي تغلب { $later }، بخلاف { $better }.
ideas-femto-win-more = الورقتان { $better } و{ $worse } تغلبان { $card }، لكن { $better } تتيح الاحتفاظ بما قيمته { $more ->
    [zero] { $more } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $more } نقاط
    [many] { $more } نقطة
   *[other] { $more } نقطة
} بدل { $less }.
ideas-femto-lose-less = الورقتان { $better } و{ $worse } تخسران أمام { $card }، لكن { $better } لا تضيف إلى { $is_you ->
    [yes] مجموعك
   *[no] مجموع { $name }
} إلا { $less ->
    [zero] { $less } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $less } نقاط
    [many] { $less } نقطة
   *[other] { $less } نقطة
} بدل { $more }.
ideas-femto-harmless = في { $is_you ->
    [yes] يدك
   *[no] يد { $name }
} تكون { $given } ورقة ميتة: لا تغلب { $risked-negated }، أما { $kept } فتغلب { $feared }.
ideas-femto-nearly-harmless = في { $is_you ->
    [yes] يدك
   *[no] يد { $name }
} تكون { $given } ورقة ميتة: لا تغلب إلا { $risked }، أما { $kept } فتغلب { $feared }.
ideas-femto-weaker = في { $is_you ->
    [yes] يدك
   *[no] يد { $name }
} تكون { $given } الورقة الأضعف: لا تغلب إلا { $risked }، أما { $kept } فتغلب { $feared }.
ideas-femto-spares = في { $is_you ->
    [yes] يدك
   *[no] يد { $name }
} كانت الورقة { $kept } ستغلب { $spared }، بخلاف { $given }.
ideas-femto-worth-the-risk = الورقة { $kept } تزيد على { $given } بمقدار { $gain ->
    [zero] { $gain } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $gain } نقاط
    [many] { $gain } نقطة
   *[other] { $gain } نقطة
}، وهذا يستحق المجازفة بأن الورقة { $given } تغلب { $risked }.
ideas-femto-last-keep = فرغت { $is_you ->
    [yes] يدك
   *[no] يد { $name }
}، فتنتهي المباراة هنا ولا يهم إلا النقاط: { $kept } أكثر من { $given }.
ideas-femto-free-points = الورقة { $kept } نقاطها أكثر، وإعطاء { $given } لا يعرّض مزيدًا من { $is_you ->
    [yes] أوراقك
   *[no] أوراق { $name }
} للخطر.
ideas-femto-lead-cost-cards = لكن كل فوز بجولة يكلّف ورقة: فلم يبقَ { $is_you ->
    [yes] معك
   *[no] مع { $name }
} إلا { $own } أمام { $theirs }.
ideas-femto-lead-left = لكن ذلك ترك { $is_you ->
    [yes] في يدك
   *[no] في يد { $name }
} { $own } أمام { $theirs }.
ideas-femto-first-steps = الخطوات الأولى
ideas-femto-long-game = النفَس الطويل
ideas-femto-goal-keep = فزتَ بهذه الجولة. احتفظ بإحدى ورقتيها نقاطًا لك. فرغت إحدى اليدين، فالفوز للأكثر نقاطًا.
ideas-femto-goal-higher = الورقة الأعلى تفوز بالجولة. يحتفظ الفائز بورقة، ويأخذ الخاسر الأخرى.
ideas-femto-goal-double = لكن الورقة التي تزيد على الضعف تخسر: 10 تغلب 5، و4 تغلب 10.
