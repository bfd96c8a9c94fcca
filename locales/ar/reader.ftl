reader-line = يتعلّم عاداتك.
reader-your-undercut = سجّلتُ هذا.
reader-own-undercut = الأوراق الكبيرة مغرية.
reader-your-dud = هذا يكشف الكثير.
reader-own-dud = والآن ماذا؟
reader-your-comeback = انقلبت الأحداث!
reader-own-comeback = نهاية مفاجئة!
reader-reads = يقرأ مبارياتك المكتملة ضد الروبوتات، إلا ما كان منها بمساعدة.
reader-no-games = لا مباريات مكتملة لأقرأها بعد
reader-guesses = أخمّن حركتك
reader-trust = ثقته بقراءته
reader-no-habit = لا عادة واضحة في { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}
reader-slips = تخطئ عند { $position-oblique }
reader-nothing-to-go-on = ليس لديّ ما أعتمد عليه، فألعب كما يلعب المثالي.
reader-free-trust = الثقة بقراءتي لا تكلّفني شيئًا هنا: حتى لو خدعتني، أحقق ما يضمنه المثالي.
reader-sure-win = أستطيع فرض الفوز.
reader-stake-nothing = صفر
reader-stake-tiny = أقل من 0.01 من مباراة
reader-stake-whole = مباراة كاملة
reader-too-little = هامش مجازفتي { $purse }: لا يكفي هنا، فألعب كما يلعب المثالي.
reader-risk = إن خدعتني فأقصى خسارتي { $risk }. هامش مجازفتي { $purse }، وأخطاؤك تزيده.
reader-slipped-there = تركتُ لك { $position }: أخطأتَ هناك { $slips ->
    [zero] { $slips } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $slips } مرات
    [many] { $slips } مرة
   *[other] { $slips } مرة
} من { $visits }.
reader-best-answer = توقعتُ { $expected }: لا ردّ أفضل من { $answer }.
reader-mixes = توقعتُ { $expected }، لكني أنوّع حركاتي.
reader-dared-not = توقعتُ { $expected }، لكني لم أجرؤ على المجازفة.
reader-stake = { $share } من مباراة
reader-play-highest = تلعب أعلى أوراقك
reader-play-lowest = تلعب أدنى أوراقك
reader-play-beats-most = تلعب الورقة التي تغلب أكبر عدد من أوراقي
reader-play-counters = تلعب ورقة تغلب أقوى أوراقي
reader-play-average = تلعب الورقة الأفضل في المتوسط
reader-play-safety = تلعب أكثر أوراقك أمانًا
reader-play-perfect = تلعب الورقة التي يفضّلها المثالي
reader-play-fembot = تلعب الورقة التي يلعبها فيمبوت
reader-keep-highest = تحتفظ بالورقة الكبرى
reader-keep-lowest = تحتفظ بالورقة الصغرى
reader-keep-played-by-me = تحتفظ بالورقة التي لعبتَها أنت
reader-keep-played-by-them = تحتفظ بالورقة التي لعبتُها أنا
reader-keep-safety = تحتفظ بالورقة التي تمنحك أفضل الفرص
reader-keep-perfect = تحتفظ بما يحتفظ به المثالي
reader-keep-fembot = تحتفظ بما يحتفظ به فيمبوت
reader-pick-highest = تختار أعلى ورقة باقية
reader-pick-lowest = تختار أدنى ورقة باقية
reader-pick-safety = تختار الورقة التي تمنحك أفضل الفرص
reader-take-most = تأخذ أكثر ما تستطيع
reader-take-fewest = تأخذ عودًا واحدًا فقط
reader-take-leaves-even = تترك عددًا زوجيًا
reader-take-leaves-odd = تترك عددًا فرديًا
reader-take-wins = تجد الحركة الفائزة إن وُجدت
reader-pile = { $left ->
    [zero] { $left } عود
    [one] { $form ->
        [oblique] عود واحد
       *[plain] عودًا واحدًا
    }
    [two] عودين
    [few] { $left } أعواد
    [many] { $left } عودًا
   *[other] { $left } عود
}
