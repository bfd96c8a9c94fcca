input-unknown-page = لا توجد صفحة اسمها «{ $text }».
input-unknown-setting = لا يوجد هنا إعداد اسمه «{ $text }».
input-repeated-setting = الإعداد «{ $text }» مذكور مرتين.
input-too-many-settings = هناك أكثر من { $most ->
    [zero] { $most } إعداد
    [one] إعداد واحد
    [two] إعدادين
    [few] { $most } إعدادات
    [many] { $most } إعدادًا
   *[other] { $most } إعداد
}.
input-wrong-setting = الإعداد «{ $key }» خاطئ. { $cause }
input-link-cut-short = إنه مبتور. اطلبه ثانية، أو انسخه كاملًا.
input-link-damaged = كُتب خطأً، أو تغيّر في الطريق. اطلبه ثانية.
input-link-too-long = إنه أطول بكثير من رابط أي مباراة.
input-link-newer = إنه من إصدار أحدث لهذه الصفحة. أعد تحميلها، أو احصل على الأحدث.
# Here and in pdn.ftl and tallies.ftl, \u2066 and \u2069 keep an example that must be typed left to right.
input-link-no-game = ليس في هذا رابط مباراة. رابط المباراة فيه «{ "\u2066#/game/\u2069" }».
input-link-illegal-move = الحركة { $number } فيه تخالف القواعد.
input-not-one-of = «{ $text }» ليس من هذه الخيارات: { $choices }.
input-number-missing = هناك عدد ناقص.
input-not-a-number = «{ $text }» ليس عددًا.
input-undecoded = في «{ $text }» حرف تعذّرت قراءته. احفظ الملف بترميز UTF-8.
input-not-whole = «{ $text }» ليس عددًا صحيحًا.
input-ambiguous = قد يكون «{ $text }» آلافًا أو عددًا عشريًا. اكتبه بالأرقام فقط.
input-rounded = ربما قُرّب «{ $text }». اكتبه بالأرقام فقط.
input-too-big = «{ $text }» كبير جدًا.
input-not-in-range = «{ $text }» ليس عددًا صحيحًا ضمن المدى المسموح.
input-not-a-date = «{ $text }» ليس تاريخًا: اكتب السنة فالشهر فاليوم، مثل 2026-12-25.
input-year = السنة من 1 إلى 9999، وليست { $year }.
input-month = الشهر من 1 إلى 12، وليس { $month }.
input-day = أيام { $month ->
    [1] يناير
    [2] فبراير
    [3] مارس
    [4] أبريل
    [5] مايو
    [6] يونيو
    [7] يوليو
    [8] أغسطس
    [9] سبتمبر
    [10] أكتوبر
    [11] نوفمبر
   *[12] ديسمبر
} { $year } من 1 إلى { $last }، وليس فيه يوم { $day }.
input-unclosed-quote = السطر { $line }: علامة تنصيص لم تُغلق.
input-not-a-card = «{ $text }» ليس ورقة: الأوراق أعداد صحيحة من 1 إلى 99.
input-repeated-card = الورقة { $card } مكررة: يجب أن تختلف كل الأوراق.
input-pack-size = تحتاج الرزمة إلى عدد زوجي من الأوراق، من 4 إلى 12، وفي هذه { $cards }.
input-not-in-pack = الورقة { $card } ليست في الرزمة.
input-hand-size = تحتاج اليد إلى { $needed ->
    [zero] { $needed } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $needed } أوراق
    [many] { $needed } ورقة
   *[other] { $needed } ورقة
}، وفي هذه { $found }.
input-pile = في الكومة من 2 إلى 100 عود، وليس { $matches }.
input-take = أقصى أخذ من 2 إلى 9 أعواد، وليس { $matches }.
