train-length = { $unit ->
    [lesson] { $count ->
        [zero] { $count } درس
        [one] درس واحد
        [two] { $form ->
            [oblique] درسين
           *[plain] درسان
        }
        [few] { $count } دروس
        [many] { $count } درسًا
       *[other] { $count } درس
    }
   *[game] { $count ->
        [zero] { $count } مباراة
        [one] مباراة واحدة
        [two] { $form ->
            [oblique] مباراتين
           *[plain] مباراتان
        }
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }
}
train-against-random = ضد العشوائي
train-worst-case = أسوأ حالة
train-against = ضد { $bot }
train-against-counter = ضد عدّاد قطع يرى 3 حركات
train-rule-result = قاعدة 1998
train-rule-look-back = النظر للخلف
train-speed-moves = حركة حركة
train-speed-games = مباراة مباراة
train-speed-brisk = سريع
train-speed-flat-out = أقصى سرعة
train-explored = استكشف: حركة عشوائية
train-itself-inside = نفسه
train-new-teacher = سيكون معلّمه { $new }، بدلًا من { $old }.
train-method-results = الفوز والخسارة
train-method-odds = تقليد احتمالات المعلّم
train-method-winners = تقليد حركات الفائزين
train-method-lookahead = الاستشراف
train-method-weights = تعديل أوزانه
train-label-blank = من الصفر
train-label-after = بعد { $length-oblique }
train-label-itself = مع نفسه
train-label-teacher = مع { $teacher }
train-label-look-back = النظر للخلف
train-label-win = الفوز { $reward }
train-label-loss = الخسارة { $reward }
train-label-explore = استكشاف { $percentage }%
train-label-first = يلعب أولًا
train-label-second = يلعب ثانيًا
train-label-seed = البذرة { $seed }
train-capital = { $words }
train-finished = انتهت الدورة بعد { $length-oblique }.
train-stopped = توقفت الدورة بعد { $length-oblique }.
train-out-of-room = امتلأ التخزين، فتوقفت الدورة بعد { $length-oblique }.
train-failed = تعذّرت المتابعة، فتوقفت الدورة بعد { $length-oblique }.
train-left = غادرتَ الورشة، فتوقف تدريب { $student } على { $game } بعد { $length-oblique }.
train-unchanged = لم يتغير شيء.
train-untouched = نسختك من { $student } لم تُمَس.
train-replaced = بعد ذلك استبدل تبويب آخر الشبكة التي حفظها.
train-was-saved = حُفظ ما كان قد تعلّمه.
train-saved = ما تعلّمه محفوظ.
train-unsaved = تعذّر تخزين ما تعلّمه، فهو في هذا التبويب وحده.
train-dropped = صُفّر التلميذ أو استُبدل في أثناء ذلك، فأُلغيت هذه الدورة.
train-reset = صُفّر التلميذ أو استُبدل بعد ذلك.
train-refused = غيّر تبويب آخر شبكته في أثناء ذلك، فلم تُحفظ هذه الدورة.
train-beat-promise = ستكون النتيجة «{ $result }» إن لعبت في كل دور الحركة التي تبيّنها الطاولة.
train-share-settings = يكرر هذه الإعدادات، بدءًا مما تعرفه الروبوتات عند فتحه.
train-share-runs = يعيد هذه الدورات نفسها، على أي جهاز.
train-undo = تراجع عن دورة من { $length-oblique }
train-redo = أعِد دورة من { $length-oblique }
train-title = { $student } يتعلّم { $game } من { $teacher }
train-title-itself = { $student } يعلّم نفسه { $game }
train-progress-runs = { $made } من { $wanted ->
    [zero] { $wanted } دورة
    [one] دورة واحدة
    [two] دورتين
    [few] { $wanted } دورات
    [many] { $wanted } دورة
   *[other] { $wanted } دورة
}
train-progress = { $done } من { $length-oblique }
train-already-unbeatable = { $student } لا يُهزم أصلًا.
train-unbeatable = صار لا يُهزم بعد { $length-oblique }!
train-other-runs = جارٍ إجراء الدورات الأخرى…
train-ready-frozen = جاهز: { $rules }. { $student } مجمَّد، فستتدرّب نسخة منه.
train-ready = جاهز: { $rules }.
train-done = تم
train-learning = يتعلّم { $student } عن طريق { $method }…
train-paused = متوقف مؤقتًا.
train-result = { $result }.
train-seat-second = هذا في مباراة تبدؤها أنت، لا من المقعد الآخر.
train-seat-first = هذا في مباراة يبدؤها هو، لا من المقعد الآخر.
train-hopeless = من هذا المقعد يخسر حتى اللعب المثالي، فستبقى أسوأ حالاته عند 0%.
train-chart-full = الحد الأقصى للرسم { $most ->
    [zero] { $most } دورة
    [one] دورة واحدة
    [two] دورتان
    [few] { $most } دورات
    [many] { $most } دورة
   *[other] { $most } دورة
}: التالية تحل محل الأقدم.
train-chart-sampled = عيّنة: { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
} لكل نقطة
train-chart-exact = معدلات دقيقة
train-chart-told = نسبة فوزه. { $lines }
train-chart-invitation = تظهر معدلاته هنا وهو يتعلّم.
train-chart-score = المعدل
train-chart-spread = { $seeds ->
    [zero] { $seeds } بذرة
    [one] بذرة واحدة
    [two] بذرتان
    [few] { $seeds } بذور
    [many] { $seeds } بذرة
   *[other] { $seeds } بذرة
}: من { $lowest } إلى { $highest }
train-chart-unbeatable = لا يُهزم في { $unbeatable } من { $seeds }
train-chart-remove = أزِل { $run }
train-chart-point = { $score } عند { $done-oblique }
train-chart-line = { $line }: { $points }.
train-itself = نفسه
train-memory-saved = نسختك من { $name }
train-memory-copy = نسخة مكررة منه
train-memory-blank = { $name } من الصفر
train-controls = كيف يتعلّم
train-what-if = ماذا لو…
train-teacher = المعلّم
train-memory = من يتدرّب
train-method = طريقة التعلّم
train-step-move = حركة واحدة
train-step-game = مباراة واحدة
train-speed = السرعة
train-win = بعد الفوز
train-loss = بعد الخسارة
train-explores = الاستكشاف
train-rule = القاعدة
train-rule-result-note = كل حركة لعبها لها نصيب من النتيجة.
train-rule-look-back-note = من آخر حركة: الحركة سيئة إن سمحت برد جيد.
train-back = عُد إلى المباراة
train-settings = الإعدادات
train-go-back = عُد إلى ذلك التلميذ
train-pause = أوقف مؤقتًا
train-resume = تابع
train-start = ابدأ
train-stop = أوقف
train-keep = احتفظ بهذا { $student }
train-meter = التدريب
train-chart = نسبة فوزه
train-one-seed = اعرض بذرة واحدة
train-repeat = كرّر على { $seeds ->
    [zero] { $seeds } بذرة
    [one] بذرة واحدة
    [two] بذرتين
    [few] { $seeds } بذور
    [many] { $seeds } بذرة
   *[other] { $seeds } بذرة
}
train-download-runs = نزّل الدورات
train-download = نزّل
train-share-name = شارك الدورات
train-share = شارك
train-inside = داخل { $student }
train-challenge = تحدَّ { $student }
train-beat = أرِني كيف أهزمه
train-replace = أتستبدل نسختك من { $student }؟
train-replace-why = نسختك تعلّمت من { $length-oblique } في { $rules }. ستحل هذه محلها، والتراجع يعيدها.
train-beat-title = كيف تهزمه
train-share-title = شارك هذه الدورات
train-goes-winning = حيث يمكنه الفوز
train-goes-first = أولًا
train-goes-second = ثانيًا
train-game = اللعبة
train-student = التلميذ
train-length-label = { $unit ->
    [lesson] الدروس
   *[game] المباريات
}
train-goes = يلعب
train-settings-stop = الإعدادات الجديدة توقف هذه الدورة.
train-use = اعتمدها
train-beat-pending = جارٍ الحساب…
train-beat-none = حتى أفضل لعب لم يهزمه في { $tries ->
    [zero] { $tries } محاولة
    [one] محاولة واحدة
    [two] محاولتين
    [few] { $tries } محاولات
    [many] { $tries } محاولة
   *[other] { $tries } محاولة
}.
train-twin = توأمه
train-beat-try = جرّب على الطاولة
