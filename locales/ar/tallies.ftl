tallies-ends-with-separator = يبدو مبتورًا: ينتهي بفاصل، لا بعدد.
tallies-list-or-table = قد يكون قائمة واحدة، أو عمودين أو صفين أولهما الأعواد الباقية. ضع القائمة في سطر واحد، أو أضف صف عناوين «matches_left,tally».
tallies-pair = قد يكون «{ $pair }» عددًا واحدًا أو عددين. استخدم نوعًا واحدًا من الفواصل، أو صف عناوين «matches_left,tally».
tallies-spaced-number = قد يكون «{ $number }» عددًا واحدًا أو عددين. اكتبه بلا مسافة، أو افصل بالعلامة «,».
tallies-wrong-item = ليس فيه العنوانان «matches_left» و«tally»، فقُرئ قائمةً. العنصر { $number }: { $cause }
tallies-wrong-declaration = يذكر أن فيه { $length ->
    [zero] { $length } عدد
    [one] عددًا واحدًا
    [two] عددين
    [few] { $length } أعداد
    [many] { $length } عددًا
   *[other] { $length } عدد
}، ثم يسرد { $found }.
tallies-unclosed = إنه مبتور: القوس «{ $open }» في أوله لم يُغلق.
tallies-length-is-pile = طول القائمة هو حجم الكومة.
tallies-no-rows = لا صفوف تحت عناوينه.
tallies-column-twice = في عناوينه عمودان باسم «{ $column }».
tallies-rules-differ = قيمة pile أو take أو last أو games فيه تخالف السطر { $first_line }.
tallies-row-twice = يوجد من قبل صف لبقاء { $left ->
    [zero] { $left } عود
    [one] عود واحد
    [two] عودين
    [few] { $left } أعواد
    [many] { $left } عودًا
   *[other] { $left } عود
}.
tallies-out-of-range = يجب أن تكون قيمة «matches_left» من 0 إلى { $most }، وليس { $left }.
tallies-missing-row = ليس فيه صف لبقاء { $left ->
    [zero] { $left } عود
    [one] عود واحد
    [two] عودين
    [few] { $left } أعواد
    [many] { $left } عودًا
   *[other] { $left } عود
}، وكومة من { $pile } تحتاج إلى صفوف من 0 إلى { $most }.
tallies-too-many-cells = فيه { $found ->
    [zero] { $found } خلية
    [one] خلية واحدة
    [two] خليتان
    [few] { $found } خلايا
    [many] { $found } خلية
   *[other] { $found } خلية
}، وفي صف العناوين { $width }. العدد ذو الفاصلة العشرية يوضع بين علامتي تنصيص.
tallies-in-column = في «{ $column }»: { $cause }
tallies-on-line = السطر { $line }: { $cause }
tallies-card-not-in-pack = إحدى الأوراق ليست في الرزمة.
tallies-card-in-both = إحدى الأوراق في اليدين معًا.
tallies-hand-too-large = في إحدى اليدين أكثر من نصف الرزمة.
tallies-lead-too-large = التقدّم أكبر من مجموع الأوراق المحتفَظ بها.
tallies-card-not-held = على الطاولة ورقة ليست من يد لاعبها.
tallies-position-form = تُكتب الوضعية هكذا: «{ "\u20663 7 v 4 5 8 lead -2 play 7\u2069" }».
