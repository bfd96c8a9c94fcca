lab-play-random = العشوائي
lab-play-fembot = فيمبوت
lab-play-perfect = المثالي
lab-arena-no-contest = لا منافسة
lab-arena-too-large = اللعبة كبيرة جدًا
lab-arena-too-large-why = معظم الروبوتات لا تستطيع حساب لعبة بهذا الحجم. اختر أصغر منها في الإعدادات.
lab-arena = الحلبة
lab-arena-question = أي روبوت هزيمته أصعب؟
lab-arena-assumption = كما تدرّبت على هذا الجهاز
lab-arena-doing-match = نتيجة { $bot } ضد { $opponent }
lab-arena-doing-worst-case = أسوأ حالات { $bot }
lab-arena-bot = الروبوت
lab-arena-worst-case = أسوأ حالة
lab-arena-caption = { $score } في أسوأ حالة
lab-arena-why = يبيّن كل صف نسبة فوز روبوته على روبوت كل عمود، في كل البدايات ومن المقعدين، والتعادل نصف فوز. وأسوأ حالاته أمام من يعرف كل عاداته.
lab-doing-sample = مباريات للعيّنة
lab-sample = { $name }، { $games }
lab-exact = الدقيق
lab-range = { $first }–{ $last }
lab-axis = { $quantity }
lab-hands-scored = { $sample }: الفوز من عدد المباريات
lab-hands-met = { $sample }: { $met ->
    [zero] { $met } يد مختلفة
    [one] يد واحدة مختلفة
    [two] يدان مختلفتان
    [few] { $met } أيدٍ مختلفة
    [many] { $met } يدًا مختلفة
   *[other] { $met } يد مختلفة
}
lab-guess-too-long = أقصى طول للتخمين { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}. حُذف الباقي.
lab-sample-journal = هذا الجهاز
lab-sample-simulated = محاكاة { $play }
lab-column-exact = الدقيق { $value }
lab-column-sample = العيّنة { $value }
lab-column = { $label }: { $values }
lab-legend = <bdi>{ $series }</bdi>: المتوسط <b>{ $mean }</b>
lab-between-columns = ؛{ " " }
lab-order-best = الأفضل أولًا
lab-order-worst = الأسوأ أولًا
lab-order-played = الأكثر لعبًا
lab-order-cards = حسب أوراقها
lab-order = الترتيب
lab-hands = الأيدي
lab-hands-all = اعرض كل الأيدي ({ $count })
lab-hands-won = { $won }/{ $played }
lab-beats-itself = الورقة نفسها
lab-wins = تفوز
lab-loses = تخسر
lab-beats = من يغلب من
lab-beats-card = الورقة
lab-beats-higher = ● أعلى
lab-beats-lower = ★ أقل من النصف
lab-beats-ring = { $a } تغلب { $b }، و{ $b } تغلب { $c }، و{ $c } تغلب { $a }
lab-tap = المس تخمينك
lab-play = كلاهما يلعب مثل
lab-guessed = تخمينك: <bdi>{ $guess }</bdi>
lab-hide-answer = أخفِ الجواب
lab-hide = أخفِ
lab-next = التالي
lab-guess = خمّن
lab-reveal-question = اكشف: { $question }
lab-reveal = اكشف
lab-awaited = جارٍ الحساب…
lab-abandoned = توقف الحل قبل أن يصل إلى هنا.
lab-fraction-over = على
lab-why = لماذا؟
lab-download-results = نزّل النتائج
lab-download-arena = نزّل نتائج الحلبة
lab-settings = الإعدادات
lab-game = اللعبة
lab-solve = ابدأ الحل
lab-questions = الأسئلة
lab-revealed = مكشوف
lab-show-all = اعرض الكل
lab-one-at-a-time = واحدًا واحدًا
lab-hide-all = أخفِ الكل
lab-reveal-all = اكشف الكل
lab-copy-link = انسخ الرابط
lab-solving-rules = جارٍ حل { $rules }…
lab-solved = حُلّت بدقة: { $rules }.
lab-cancelled = أُلغي الحل. الأجوبة حتى الآن محفوظة.
lab-doing = جارٍ حساب { $doing }
lab-solving = جارٍ الحل
lab-cancel = إلغاء
lab-resume = تابع الحل
lab-share = شارك مع الفصل
lab-share-promise = يفتح المختبر بهذه القواعد.
lab-perfect-play = كلاهما يلعب لعبًا مثاليًا
