femto-lab-rounds = الجولات
femto-lab-rounds-name = عدد الجولات
femto-lab-total = مجموع الفائز
femto-lab-total-name = مجموع الفائز
femto-lab-decided-games = { $games ->
    [zero] { $games } مباراة محسومة
    [one] مباراة واحدة محسومة
    [two] مباراتان محسومتان
    [few] { $games } مباريات محسومة
    [many] { $games } مباراة محسومة
   *[other] { $games } مباراة محسومة
}
femto-lab-download = نزّل الأيدي
femto-lab-hands = الأيدي
femto-lab-hands-question = كم يدًا ممكنة؟
femto-lab-hands-assumption = { $count ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتان
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
} من { $pack }
femto-lab-rounds-question = كم تطول المباريات؟
femto-lab-points = النقاط
femto-lab-points-question = ما مجموع الفائز عادةً؟
femto-lab-card-axis = معدل الأيدي التي تضمها
femto-lab-card = أفضل ورقة
femto-lab-card-question = أي ورقة هي الأفضل؟
femto-lab-card-leads = يدها تفتتح اللعب
femto-lab-card-wins = الأكثر فوزًا بالمباريات
femto-lab-card-beats = تغلب أكبر عدد
femto-lab-hand = أفضل يد
femto-lab-hand-question = أي يد هي الأفضل؟
femto-lab-hand-leads = اليد تفتتح اللعب
femto-lab-fair = هل التوزيع عادل؟
femto-lab-every-hand = كل الأيدي
femto-lab-pick-axis = المعدل بعد هذا الاختيار الأول
femto-lab-first = البدء أولًا
femto-lab-first-question = هل الأفضل أن تبدأ؟
femto-lab-first-leads = الطرفان يلعبان لعبًا مثاليًا. من يختار أولًا يفتتح أيضًا.
femto-lab-yes = نعم
femto-lab-no = لا
femto-lab-draft = اختيار الأيدي بالتناوب
femto-lab-lead = الافتتاح بورقة مكشوفة
femto-lab-cards-alike = كلها سواء
femto-lab-cards-top = الورقة { $cards }
femto-lab-ring = الورقة { $a } تغلب { $b }، وهذه تغلب { $c }، وهذه تغلب { $a }: دائرة، كما في «حجر، ورقة، مقص».
femto-lab-no-ring = في هذه الرزمة لا تدور الغلبة في دائرة أبدًا: للأوراق ترتيب ثابت.
femto-lab-beats-count = تغلب { $count ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}
femto-lab-beats-rule = الورقة الأعلى تفوز، إلا إذا زادت على ضعف الأخرى.
femto-lab-card-score = معدل الورقة هو نسبة فوز الأيدي التي تضمها، والتعادل نصف فوز.
femto-lab-scores = معدلها { $score }
femto-lab-beats-none = الورقة { $best } لا تفوز بأي جولة.
femto-lab-beats-all = الورقة { $best } تغلب كل الأوراق الأخرى.
femto-lab-beats-strongest = { $count ->
    [1] فهي تغلب الورقة التي تليها قوةً: { $cards }.
    [2] فهي تغلب الورقتين اللتين تليانها قوةً: { $cards }.
   *[other] فهي تغلب الأوراق التي تليها قوةً: { $cards }.
}
femto-lab-beats-some = الورقة { $best } تغلب { $cards }.
femto-lab-no-difference = لا فرق
femto-lab-pick-any = خذ أي ورقة، ومعدلك { $score }
femto-lab-pick = خذ { $cards }، ومعدلك { $score }
femto-lab-pick-why = لا أحد يوزّع: تختاران الأوراق بالتناوب. كل عمود هو نسبة فوز من يختار أولًا بعد أخذ تلك الورقة، والتعادل نصف فوز.
femto-lab-try-picking = جرّب أن تختار أولًا
femto-lab-leader-wins = يفوز المفتتِح
femto-lab-draw = تعادل
femto-lab-leader-loses = يخسر المفتتِح
femto-lab-hands-why = هناك { $ways ->
    [zero] { $ways } طريقة
    [one] طريقة واحدة
    [two] طريقتان
    [few] { $ways } طرق
    [many] { $ways } طريقة
   *[other] { $ways } طريقة
} لتوزيع { $half ->
    [zero] { $half } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $half } أوراق
    [many] { $half } ورقة
   *[other] { $half } ورقة
} بالترتيب، وكل يد تظهر في { $orders ->
    [zero] { $orders } ترتيب
    [one] ترتيب واحد
    [two] ترتيبين
    [few] { $orders } ترتيبات
    [many] { $orders } ترتيبًا
   *[other] { $orders } ترتيب
}. اقسم، فتحصل على «{ $size } توافيق { $half }».
femto-lab-hands-count = { $count ->
    [zero] { $count } يد
    [one] يد واحدة
    [two] يدان
    [few] { $count } أيدٍ
    [many] { $count } يدًا
   *[other] { $count } يد
}
femto-lab-scores-alike = كلها { $score }
femto-lab-scores-range = من { $lowest } إلى { $highest }
femto-lab-hand-score = معدل اليد هو نسبة فوزها، والتعادل نصف فوز. اختر يدًا لتلعب بها.
femto-lab-scores-level = معدلها { $score }، مثل { $ties ->
    [zero] { $ties } يد
    [one] يد واحدة
    [two] يدين
    [few] { $ties } أيدٍ
    [many] { $ties } يدًا
   *[other] { $ties } يد
} غيرها
femto-lab-hand-unbeatable = حين تكون هذه اليد مع { $player } لا يمكن هزيمتها: أملك الوحيد لاعب يخطئ.
femto-lab-hand-counter-opening = حين تكون هذه اليد مع { $player }، يحقق من يعرف عاداته معدل { $score } ضده، ويمكنه أن يفتتح بالورقة { $card }.
femto-lab-hand-counter = حين تكون هذه اليد مع { $player }، يحقق من يعرف عاداته معدل { $score } ضده.
femto-lab-try-hand = جرّب هذه اليد
femto-lab-try-to-beat = حاول أن تهزمها
femto-lab-lopsided-why = في التوزيعة المنحازة يفوز أحد الطرفين بأكثر من مباراتين من كل 3.
femto-lab-lopsided = من التوزيعات منحازة
femto-lab-your-way = لصالحك
femto-lab-even = متكافئة
femto-lab-their-way = لصالح خصمك
femto-lab-design = هل تستطيع تصميم رزمة أعدل؟ جرّب في الإعدادات.
femto-lab-fairer = فهذه الرزمة أعدل من القياسية.
femto-lab-as-fair = فهذه الرزمة عادلة بقدر القياسية.
femto-lab-less-fair = فهذه الرزمة أقل عدلًا من القياسية.
femto-lab-packs = هذه الرزمة مقارنةً بالقياسية
femto-lab-packs-pack = الرزمة
femto-lab-packs-this = هذه
femto-lab-packs-standard = القياسية
femto-lab-packs-lopsided = التوزيعات المنحازة
femto-lab-packs-rounds = متوسط الجولات
femto-lab-packs-draws = التعادلات
femto-lab-lead-caption = يفوز المفتتِح في { $won } من { $deals ->
    [zero] { $deals } توزيعة
    [one] توزيعة واحدة
    [two] توزيعتين
    [few] { $deals } توزيعات
    [many] { $deals } توزيعة
   *[other] { $deals } توزيعة
}
femto-lab-lead-why = يكشف أحد الطرفين ورقته أولًا. لا شيء مخفي، فلا حظ بعد التوزيع، ولكل توزيعة نتيجة مؤكدة.
femto-lab-rounds-alike = كل المباريات بهذا الطول.
femto-lab-rounds-range = عدد جولات المباراة من { $shortest } إلى { $longest }.
femto-lab-rounds-why = كل جولة تُنقص ورقة من يد الفائز بها، حتى تفرغ إحدى اليدين.
femto-lab-rounds-mean = { $mean } جولة
femto-lab-on-average = في المتوسط
femto-lab-nobody-wins = لا فائز
femto-lab-all-drawn = كل المباريات تنتهي بالتعادل.
femto-lab-some-drawn = هذا هو المتوسط، دون المباريات المتعادلة ونسبتها { $share }.
femto-lab-none-drawn = هذا هو المتوسط. لا مباراة تنتهي بالتعادل.
femto-lab-points-mean = { $mean } نقطة
femto-lab-equilibria = هناك أكثر من طريقة مثالية للعب (توازن). معدلها جميعًا واحد، لكن مبارياتها قد تختلف طولًا ونقاطًا.
femto-lab-doing-perfect-scores = معدل كل يد مع اللعب المثالي
femto-lab-doing-pick = أفضل اختيار أول
femto-lab-doing-ties = اختيار المثالي بين الحركات المتساوية
femto-lab-doing-perfect-games = نهايات مباريات المثالي
femto-lab-doing-endings-won = النهايات التي تفوز فيها كل ورقة
femto-lab-doing-fembot-games = نهايات مباريات فيمبوت
femto-lab-doing-counter = طريقة هزيمة أفضل يد
femto-lab-doing-random-scores = معدل كل يد مع اللعب العشوائي
femto-lab-doing-random-games = نهايات المباريات العشوائية
femto-lab-doing-margins = التقدّم الذي تضمنه كل يد
femto-lab-doing-endings = عدد النهايات الممكنة للمباراة
femto-lab-doing-face-up = من يفوز والأوراق مكشوفة
