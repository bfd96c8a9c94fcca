pdn-open-games = افتح مباريات
pdn-download = نزّل PDN
pdn-invitation = راجِع أي مباراة داما
pdn-instructions = اختر ملف PDN أو أفلِته هنا أو الصقه. إعادة التحميل لا تُبقي إلا المباراة المعروضة.
pdn-pasted-games = المباريات الملصقة
pdn-open-text = افتح النص
pdn-one-file = افتح ملفًا واحدًا في كل مرة.
pdn-find = ابحث عن لاعب أو بطولة أو رقم
pdn-none-found = لا مباراة فيها هذه الكلمات.
pdn-show-more = اعرض المزيد
pdn-next-game = المباراة التالية
pdn-reading = جارٍ القراءة…
pdn-games = { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}.
pdn-faults = تتعذّر قراءة { $count } منها.
pdn-warnings = هناك تنبيه في { $count } منها.
pdn-cut-short = تُرك الباقي: الحد { $limit }.
pdn-interrupted = لم يُقرأ الباقي: افتح الملف ثانية.
pdn-game-number = المباراة { $number }
pdn-unnamed = { $is_black ->
    [yes] الأسود
   *[no] الأبيض
}
pdn-black-wins = فاز الأسود
pdn-white-wins = فاز الأبيض
pdn-draw = تعادل
pdn-first-moves = الحركات الأولى فقط
pdn-reviewable = يمكنك مراجعة الحركات التي قبل ذلك.
pdn-fault = المباراة { $game }، السطر { $line }: { $cause }
pdn-warning = السطر { $line }: { $cause }
pdn-too-many-moves = المباراة { $number } طويلة جدًا: الحد { $limit ->
    [zero] { $limit } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $limit } حركات
    [many] { $limit } حركة
   *[other] { $limit } حركة
}.
pdn-too-large = الملف كبير جدًا: الحد 16 ميبيبايت.
pdn-no-games = لا مباراة هنا. تُكتب المباراة بصيغة PDN هكذا: { "\u20661. 11-15 23-19 2. 8-11 *\u2069" }
pdn-not-text = هذا ليس نصًا عاديًا. إن كان PDN فاحفظه بترميز UTF-8.
pdn-other-game = يبدو أن هذه { $kind ->
    [chess] لعبة الشطرنج
    [international] الداما الدولية 10×10
    [italian] الداما الإيطالية
    [american] داما «بول» الأمريكية
    [spanish] الداما الإسبانية
    [russian] الداما الروسية
    [brazilian] الداما البرازيلية
    [canadian] الداما الكندية 12×12
    [portuguese] الداما البرتغالية
    [czech] الداما التشيكية
    [turkish] الداما التركية
    [thai] الداما التايلاندية
    [frisian] الداما الفريزية
    [spantsiretti] داما سبانتسيريتي
   *[another] لعبة أخرى
}، لا الداما الإنجليزية: ففيها «{ $sign }».
pdn-square = المربع { $square }
pdn-lettered = في «{ $text }» مربعات بحروف، كما في الداما الروسية. إن كانت المباراة داما إنجليزية، فضع قبلها { "\u2066[GameType \"21\"]\u2069" }.
pdn-bad-position = يتعذّر ترتيب الوضعية. { $cause }
pdn-bad-move = لا يمكن لعب الحركة { $number }، «{ $text }» (رقم { $ply } بعدّ حركات الطرفين). { $cause }
pdn-not-a-tag = «{ $text }» ليس وسمًا: الوسم مثل { "\u2066[Black \"Ada\"]\u2069" }.
pdn-unexpected = «{ $text }» ليس حركة ولا وسمًا ولا نتيجة. التعليق يوضع بين { "{" } و { "}" }.
pdn-unclosed = القوس «{ $bracket }» لم يُغلق.
pdn-too-deep = عمق تفريعاتها يتجاوز 64.
pdn-too-long = فيها أكثر من 20,000 حركة، مع تفريعاتها.
pdn-undecoded = بعض الحروف تظهر هكذا �، لأن الملف ليس بترميز UTF-8. احفظه بترميز UTF-8 وافتحه ثانية.
pdn-unplayed-move = «{ $text }» يشبه حركة، لكنه قُرئ تعليقًا.
pdn-repeated-tag = الوسم «{ $name }» مذكور مرتين. اعتُمد الأول.
pdn-two-results = النتيجة { $tagged } في الوسم، و{ $last } بعد الحركات. اعتُمد الوسم.
pdn-bad-variation = حُفظ باقي أحد التفريعات تعليقًا. { $cause }
pdn-not-fen = «{ $text }» ليس وضعية: الوضعية مثل B:W21,22,K30:B1-12.
pdn-not-a-square = «{ $text }» ليس مربعًا: المربعات مرقّمة من 1 إلى 32.
pdn-shared-square = في المربع { $square } قطعتان.
pdn-too-many-pieces = { $is_black ->
    [yes] للأسود
   *[no] للأبيض
} { $count ->
    [zero] { $count } قطعة
    [one] قطعة واحدة
    [two] قطعتان
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}، والحد الأقصى لكل طرف 12.
pdn-empty-board = لا قطع على الرقعة.
pdn-not-a-move = «{ $text }» ليس حركة: الحركة مثل 11-15 أو 26x17x10.
pdn-game-over = المباراة انتهت من قبل.
pdn-no-piece = الدور { $is_black ->
    [yes] للأسود
   *[no] للأبيض
}، وليس له قطعة في المربع { $square }.
pdn-jump-due = الأكل إجباري، مثل { $jump }.
pdn-jump-unfinished = يجب متابعة الأكل، كما في { $jump }.
pdn-unreachable = القطعة في المربع { $from } لا تصل إلى { $to }.
pdn-ambiguous = قد تعني { $one } أو { $other }.
