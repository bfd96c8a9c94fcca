checkers-title = الداما
checkers-credit = هذه قواعد الداما الإنجليزية على رقعة 8×8، كما يعتمدها الاتحاد العالمي للداما (WCDF). وهي غير الداما التركية والمغاربية.
checkers-counting-flaw = النهايات أكثر من أن تُعدّ، فيأخذ منها عيّنة بمباريات عشوائية.
checkers-swap = بدّل اللونين
checkers-odds = عدد قطع خصمك في البداية
checkers-odds-pieces = { $pieces ->
    [zero] { $pieces } قطعة
    [one] قطعة واحدة
    [two] قطعتان
    [few] { $pieces } قطع
    [many] { $pieces } قطعة
   *[other] { $pieces } قطعة
}
checkers-odds-with-fen = لا يمكن إنقاص القطع في مباراة تبدأ من وضعية محددة.
checkers-goal = كُلْ جميع قطع الخصم أو احبسها.
checkers-rule-moves = في الداما الإنجليزية يتحرك الحجر مربعًا واحدًا قطريًا إلى الأمام. يبدأ الأسود.
checkers-rule-jumps = اقفز فوق قطعة لتأكلها. الأكل إجباري، وعليك متابعته ما دام ممكنًا.
checkers-rule-kings = الحجر الذي يبلغ الصف الأخير يصير ملكًا، فيتحرك إلى الخلف أيضًا، مربعًا واحدًا.
checkers-rule-loss = من يعجز عن الحركة يخسر.
checkers-must-jump = عليك أن تأكل.
checkers-rule-draws = تتعادل المباراة إذا ظهرت الوضعية نفسها ثلاث مرات، أو بعد { $moves ->
    [zero] { $moves } حركة
    [one] حركة واحدة
    [two] حركتين
    [few] { $moves } حركات
    [many] { $moves } حركة
   *[other] { $moves } حركة
} لكل طرف بلا أكل ولا تحريك حجر.
checkers-pieces = القطع: { $totals }.
checkers-quiet-draw = { $moves ->
    [zero] { $moves } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $moves } حركات
    [many] { $moves } حركة
   *[other] { $moves } حركة
} لكل طرف بلا أكل ولا تحريك حجر.
checkers-played = { $is_you ->
    [yes] لعبتَ { $played }.
   *[no] حركة { $name }: { $played }.
}
checkers-crowned = { $is_you ->
    [yes] لعبتَ { $played }، وصار لك ملك.
   *[no] حركة { $name }: { $played }، وصار الحجر ملكًا.
}
checkers-no-pieces = { $is_you ->
    [yes] نفدت قطعك.
   *[no] نفدت قطع { $name }.
}
checkers-no-moves = { $is_you ->
    [yes] لا حركة لديك.
   *[no] لا حركة لدى { $name }.
}
checkers-jump-due = الأكل إجباري
checkers-jump-unfinished = تابع الأكل
checkers-blocked = هذه القطعة محبوسة
checkers-not-yours = هذه ليست قطعتك
checkers-no-piece = اختر قطعة أولًا
checkers-backwards = الملك وحده يرجع إلى الخلف
checkers-unreachable = لا تصل إلى هناك
checkers-last-repeat = تكرار آخر يعني التعادل
checkers-square = المربع { $square }
checkers-empty = فارغ
checkers-man = { $is_black ->
    [yes] حجر أسود
   *[no] حجر أبيض
}
checkers-king = { $is_black ->
    [yes] ملك أسود
   *[no] ملك أبيض
}
checkers-colour = { $is_black ->
    [yes] الأسود
   *[no] الأبيض
}
checkers-onward = { $must_jump ->
    [yes] عليه القفز إلى { $squares }
   *[no] يمكنه التحرك إلى { $squares }
}
checkers-land-here = { $must_jump ->
    [yes] اقفز إلى هنا
   *[no] تحرّك إلى هنا
}
checkers-place = { $is_king ->
    [yes] ملك { $square }
   *[no] { $square }
}
checkers-selected = محدَّد
checkers-jumped = مأكول
checkers-back-here = ارجع إلى هنا
checkers-from-to = من { $square } إلى { $squares }؟
checkers-side = { $count ->
    [0] { $colour }: لا شيء.
   *[other] { $colour }: { $places }.
}
checkers-count-of = { $colour }:
checkers-draw-in = تعادل بعد { $moves ->
    [zero] { $moves } حركة
    [one] حركة واحدة
    [two] حركتين
    [few] { $moves } حركات
    [many] { $moves } حركة
   *[other] { $moves } حركة
}
checkers-board = الرقعة، والأقرب إليك { $colour }.
checkers-marked = المربعات المميّزة: { $squares }.
checkers-arrows = الأسهم: { $moves }.
checkers-mark = { $kind ->
    [right] صحيحة: { $played }.
    [wrong] خاطئة: { $played }.
   *[played] لُعبت: { $played }.
}
checkers-primer-step = { $number } من { $steps }
checkers-primer-move = تحرّك قطريًا إلى الأمام
checkers-primer-jump = إن أمكن الأكل فهو إجباري
checkers-primer-jump-on = تابع الأكل ما دام ممكنًا
checkers-primer-crown = ابلغ الصف الأخير لتنال ملكًا
checkers-primer-king = الملك يرجع إلى الخلف أيضًا
checkers-primer-win = اترك خصمك بلا حركة لتفوز
checkers-primer-again = من البداية
checkers-primer-next = القاعدة التالية
checkers-square-numbers = أرقام المربعات
