lab-results-title = النتائج
lab-results-class = الفصل: { $name }
lab-results-game-count = <b>{ $games }</b> { $games ->
    [zero] مباراة
    [one] مباراة
    [two] مباراة
    [few] مباريات
    [many] مباراة
   *[other] مباراة
}
lab-results-games = { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] { $form ->
        [oblique] مباراتين
       *[plain] مباراتان
    }
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}
lab-results-box = نتائجك: رموز أو أعداد
lab-results-add = أضف
lab-results-feedback = ما قُرئ
lab-results-step-play = العب
lab-results-step-type = اكتب الرمز
lab-results-undo = تراجع
lab-results-kept-apart = على حدة: { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
} من { $rules }
lab-results-sources = المباريات في الرسم
lab-results-clear = امسح
lab-results-clear-sample = امسح { $name }
lab-results-simulate = محاكاة مباريات
lab-results-simulate-games = حاكِ { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}
lab-results-simulating = جارٍ اللعب…
lab-results-name-taken = يوجد فصل اسمه «{ $name }» من قبل.
lab-results-added = أُضيفت { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}
lab-results-joined = { $count ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتان
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
} لمباريات في قائمة سابقة
lab-results-repeated = المحسوب من قبل: { $count }
lab-results-other-rules = بقواعد أخرى: { $count }
lab-results-read-as = قُرئت على أنها { $quantity }.
lab-results-passed-over = جرى تخطي { $lines }.
lab-results-quoted = «{ $text }»
lab-results-others = { $count } غيرها
lab-results-in-doubt = لم يُحسب هذا الجدول بعد. اضغط «أضف»، وحدّد ما في كل عمود.
lab-results-not-counted = لم يُحسب
lab-results-more = و{ $count } غيرها.
lab-results-fix = صحّح
lab-results-fix-line = صحّح { $line }
lab-results-dismiss = تجاهل
lab-results-dismiss-line = تجاهل { $line }
lab-results-dismiss-all = تجاهل الكل
lab-results-too-long = هذا أكثر من { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}. الصقه على دفعات.
lab-results-too-wide = الحد الأقصى للجدول { $most ->
    [zero] { $most } عمود
    [one] عمود واحد
    [two] عمودان
    [few] { $most } أعمدة
    [many] { $most } عمودًا
   *[other] { $most } عمود
}.
lab-results-too-many-games = الحد الأقصى لما يُلصق دفعة واحدة { $most ->
    [zero] { $most } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $most } مباريات
    [many] { $most } مباراة
   *[other] { $most } مباراة
}.
lab-results-no-code = ليس في هذا السطر رمز.
lab-results-no-result = ليس في هذا السطر نتيجة.
lab-results-summary = يبدو هذا السطر متوسطًا أو مجموعًا، لا مباراة.
lab-results-no-count = هذا السطر لا يذكر عدد المباريات.
lab-results-wrong-count = لا يمكن أن يكون «{ $text }» عدد مباريات.
lab-results-comma = «{ $text }» ليس عددًا صحيحًا. ضع مسافة بين كل نتيجتين.
lab-results-impossible = لا يمكن أن يكون «{ $text }» { $quantity } مع هذه الرزمة.
lab-results-out-of-range = لا يمكن أن يكون «{ $text }» { $quantity } مع هذه الرزمة، فهو من { $lowest } إلى { $highest }.
lab-results-code-character = في الرمز خطأ: الحرف { $character } لا يرد في أي رمز.
lab-results-code-short = الرمز مبتور: فيه { $found } من أصل { $needed ->
    [zero] { $needed } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $needed } أحرف
    [many] { $needed } حرفًا
   *[other] { $needed } حرف
}.
lab-results-code-long = الرمز أطول من اللازم: فيه { $found ->
    [zero] { $found } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $found } أحرف
    [many] { $found } حرفًا
   *[other] { $found } حرف
}، والمطلوب { $needed }.
lab-results-code-mistyped = في الرمز خطأ: حرف خاطئ، أو حرفان تبادلا مكانيهما.
lab-results-code-newer = الرمز من إصدار أحدث لهذه الصفحة.
lab-results-code-illegal = مباريات هذا الرمز تخالف القواعد.
lab-results-grid-title = ماذا في كل عمود؟
lab-results-grid = جدولك
lab-results-column = العمود { $number }
lab-results-role-none = اختر…
lab-results-role-how-many = العدد
lab-results-role-code = الرمز
lab-results-role-left-out = تجاهله
lab-results-grid-unnamed = اختر ما في العمود { $number }.
lab-results-grid-no-results = لا نتائج في أي عمود بعد.
lab-results-grid-outcome = الحصيلة { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}.{ $refused ->
    [0] { "" }
    [one] { " " }يتعذّر حساب سطر واحد.
    [two] { " " }يتعذّر حساب سطرين.
    [few] { " " }يتعذّر حساب { $refused } أسطر.
    [many] { " " }يتعذّر حساب { $refused } سطرًا.
   *[other] { " " }يتعذّر حساب { $refused } سطر.
}
lab-results-turn = بدّل الصفوف والأعمدة
lab-results-count = احسبها
