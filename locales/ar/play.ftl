play-custom-position = مخصّصة
play-replies-hidden = الردود التي يتوقعها مخفية حتى تنتهي المباراة.
play-resume = تابع
play-all-levels = كل المستويات
play-guess-sealed = تخمين
play-guess-right = ✓ تخمينه { $number }
play-guess-wrong = ✗ تخمينه { $number }
play-chosen = ✓ تم الاختيار
play-already-counted = حُسبت من قبل
play-practice = تجريبية
play-help-notice = مع المساعدة لا تُحسب هذه المباراة.
play-guided = بتوجيه
play-no-mistake-left = لن يخطئ من هنا. العب أي حركة.
play-guessed = تخمين { $name }: { $number }.
play-draw-declined = قوبل عرض التعادل بالرفض من { $name }.
play-first-game = المباراة الأولى { $mine }–{ $theirs }
play-guess-count = هذه المباراة: أصاب { $hits } من { $tries }
play-to-punish = كي تعلّمه: { $action }.
play-to-beat = كي تهزمه: { $action }.
play-opponent = الخصم: { $name }
play-record-at-all-levels = { $record }، في كل المستويات
play-resume-name = تابع آخر مباراة
play-why = لماذا؟
play-names = الأسماء
play-give-names = اكتبا اسميكما
play-puzzle = لغز
play-continue = تابع
play-review = راجِع
play-new-game = مباراة جديدة
play-other-seat = خذ مقعده
play-step-up = التالي: { $name }
play-step-down = أسهل: { $name }
play-settings = الإعدادات
play-rules = القواعد
play-hint = تلميح
play-undo = تراجع
play-resign = استسلم
play-offer-draw = اعرض التعادل
play-accept-draw = اقبل التعادل
play-decline-draw = ارفض
play-hint-less = أقل
play-hint-explain = اشرح
play-hint-explanation = الشرح
play-close = أغلق
play-frozen = مجمَّد
play-brain = دماغه
play-hide-secret = أخفِ السر
play-show-secret = سرّه
play-coach = وجّهه
play-practise = مرّنه
play-freeze = جمّده: يلعب دون أن يتعلّم
play-reasons-lost = لم تُحفظ أسبابه لهذه الحركة.
play-inside = داخل { $name }
play-its-move = { $is_inspected ->
    [yes] حركته { $number }: { $action }، معروضة
   *[no] حركته { $number }: { $action }
}
play-ladder-current = ، على الطاولة.
play-ladder-beaten = هزمتَه.
play-ladder = الخصوم، الأصعب أولًا
play-ladder-matches = قوته لا تقل عن قوة { $name }.
play-ladder-odds = صعب جدًا؟ أنقص قطع { $name } في البداية:
play-ladder-next = التالي
play-ladder-by-link = صديق برابط
play-choose-opponent = اختر خصمًا
play-how-to-play = طريقة اللعب
play-link-with-deal = يعطي القواعد والتوزيعة والخصم والنرد نفسها.
play-link-without-deal = يعطي القواعد والخصم والنرد نفسها.
play-anyway = العب رغم ذلك
play-your-names = اسماكما
play-copy-link = انسخ الرابط
play-this-game = هذه المباراة
play-next-game = المباراة التالية
play-sound = الصوت
play-name-1 = اسم اللاعب 1
play-name-2 = اسم اللاعب 2
play-use-names = اعتمد الاسمين
play-begin = ابدأ
play-same-names = الاسمان متطابقان. أضف حرفًا يميّز أحدهما.
play-practice-expert = ضد خبير
play-practice-bot = ضد { $name }
play-practice-itself = ضد نفسه
play-practice-play = العب ضده
play-practice-hurry = أسرِع
play-practice-stop = أوقف
play-practice-dropped = توقف: تغيّر في تبويب آخر
play-practice-game = المباراة { $number }
play-practice-grew = بعد { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}: { $stage }!
play-practice-stalled = بعد { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}: { $stage } فقط
