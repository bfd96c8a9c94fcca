puzzle-invitation = لغز كل يوم
puzzle-days-in-a-row = { $count ->
    [zero] يوم على التوالي
    [one] يوم على التوالي
    [two] يومان على التوالي
    [few] أيام على التوالي
    [many] يومًا على التوالي
   *[other] يوم على التوالي
}
puzzle-kinds = الألغاز حسب اللعبة
puzzle-week = الألغاز اليومية
puzzle-today = اليوم
puzzle-play-today = العب لغز اليوم
puzzle-tomorrow = غدًا لغز جديد.
puzzle-carry-on = تابع المسار
puzzle-start = ابدأ بلغز سهل
puzzle-tick = محلول
puzzle-path = مسار { $game }
puzzle-progress = حللتَ { $solved } من { $all } في المسار.
puzzle-your-streak = سلسلتك { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}.
puzzle-streak = السلسلة: { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
puzzle-todays = { $is_solved ->
    [yes] لغز اليوم، محلول.
   *[no] لغز اليوم.
}
puzzle-first = لغزك الأول.
puzzle-missed = انتصارات فاتتك
puzzle-missed-title = { $game } ضد { $name }، { $turn }
puzzle-path-title = اللغز { $number }: { $chapter }
puzzle-own-title = من إحدى مبارياتك
puzzle-easy = سهل
puzzle-medium = متوسط
puzzle-hard = صعب
puzzle-very-hard = صعب جدًا
puzzle-early = لا يُحسب إلا في يومه
puzzle-failures = { $count ->
    [zero] { $count } محاولة فاشلة
    [one] محاولة واحدة فاشلة
    [two] محاولتان فاشلتان
    [few] { $count } محاولات فاشلة
    [many] { $count } محاولة فاشلة
   *[other] { $count } محاولة فاشلة
}
puzzle-failures-then-solved = { $count ->
    [0] حُلّ من أول محاولة
    [one] حُلّ بعد محاولة فاشلة
    [two] حُلّ بعد محاولتين فاشلتين
    [few] حُلّ بعد { $count } محاولات فاشلة
    [many] حُلّ بعد { $count } محاولة فاشلة
   *[other] حُلّ بعد { $count } محاولة فاشلة
}
puzzle-tries-left = { $count ->
    [0] لم تبقَ محاولات.
    [one] بقيت محاولة واحدة.
    [two] بقيت محاولتان.
    [few] بقيت { $count } محاولات.
    [many] بقيت { $count } محاولة.
   *[other] بقيت { $count } محاولة.
}
puzzle-rules-in-use = { $rules }.
puzzle-goal = جِد الفوز المضمون: الحركة التي تفوز مهما فعل { $name }.
puzzle-right-so-far = صحيح حتى الآن. أكمل الفوز.
puzzle-follow-the-marks = إليك الحل. العب كل حركة مميّزة.
puzzle-marked = الحركة المميّزة: { $best }.
puzzle-solved = حللتَه
puzzle-failed = ليس هذه المرة
puzzle-only-answer = { $moves } وحده يضمن الفوز.
puzzle-answers = { $moves } يضمن الفوز.
puzzle-beaten-at-once = { $slip } لا يفوز إذا لعب { $name } الورقة { $reply }.
puzzle-answered = ردّ { $name } على ورقتك { $card } هو { $answer }.
puzzle-lets-go = { $slip } يضيّع الفوز.
puzzle-slip-ends = { $outcome ->
    [draw] { $slip } ينهي المباراة بالتعادل.
    [draw-on-points] { $slip } ينهي المباراة بالتعادل { $most }–{ $fewest }.
    [win-on-points] { $slip } ينهي المباراة بفوز { $name } { $most }–{ $fewest }.
   *[win] { $slip } ينهي المباراة بفوز { $name }.
}
puzzle-best-play = حتى مع أفضل لعبك من هناك، { $outcome ->
    [draw] النتيجة تعادل
    [draw-on-points] النتيجة تعادل { $most }–{ $fewest }
    [win-on-points] يفوز { $name } { $most }–{ $fewest }
   *[win] يفوز { $name }
}.
puzzle-why-it-wins = لماذا تفوز
puzzle-how-to-play = طريقة اللعب
puzzle-rules = القواعد
puzzle-try-again = حاول ثانية
puzzle-start-again = من البداية
puzzle-show-answer = اعرض الحل
puzzle-daily = لغز اليوم
puzzle-next-day = اليوم التالي
puzzle-next = اللغز التالي
puzzle-all = كل الألغاز
puzzle-share = شارك
puzzle-share-result = شارك نتيجتك
puzzle-your-result = نتيجتك
puzzle-shared-title = لغز { $game } ليوم { $day }
puzzle-not-here = هذا اللغز ليس في مباريات هذا الجهاز. <a>انظر الألغاز الأخرى</a>
puzzle-searching = جارٍ البحث عن الفوز الذي فاتك…
puzzle-not-on-path = ليس في مسار { $game } لغز بهذا الرقم.
puzzle-bad-link = يُحدَّد اللغز بالإعداد «day» أو «puzzle»، وقد يرافقه «kind»، أو بالإعدادين «game» و«turn».
