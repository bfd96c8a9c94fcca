ideas-checkers-name = { $shot ->
    [three-for-one] ثلاث بواحدة
    [fork] الشوكة
    [breeches] بين قطعتين
    [three-for-two] ثلاث باثنتين
    [in-and-out] دخول وخروج
    [stroke] الضربة الكبرى
    [opposition] المقابلة
    [first-position] الوضعية الأولى
   *[two-for-one] اثنتان بواحدة
}
ideas-checkers-lesson = { $shot ->
    [three-for-one] ضحِّ بقطعة لتأكل ثلاثًا.
    [fork] هاجم قطعتين معًا. لن تنجو إلا واحدة.
    [breeches] ادخل بملكك بين قطعتين. لن تنجو إلا واحدة.
    [three-for-two] ضحِّ بقطعتين لتأكل ثلاثًا.
    [in-and-out] أجبر حجر خصمك على القفز إلى صفك الخلفي. يتوقف ليصير ملكًا، ثم تجبره على القفز خارجًا.
    [stroke] ضحِّ بقطعة بعد قطعة، ثم استرد أكثر منها بأكلة واحدة طويلة.
    [opposition] قف بحيث يضطر خصمك إلى التحرك أولًا، واحبس قطعته الأخيرة.
    [first-position] اطرد ملك خصمك من الزاوية المزدوجة، وأبقِ حجره عند الحافة.
   *[two-for-one] خصمك مجبر على الأكل إن استطاع. ضحِّ بقطعة لتأكل اثنتين.
}
ideas-checkers-goal = جِد الحركة الفائزة الوحيدة.
ideas-checkers-slip = الحركة { $slip } تضيّع الفوز. يردّ { $name } بالحركة { $answer }.
ideas-checkers-line = طريق الفوز: { $line }.
ideas-checkers-wins-game = لم تبقَ حركة لدى { $name }.
ideas-checkers-wins-pieces = أكلتَ أكثر مما أعطيت بفارق { $count ->
    [zero] { $count } قطعة
    [one] قطعة واحدة
    [two] قطعتين
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}.
ideas-checkers-wins-ending = من هنا، أفضل لعب يضمن لك الفوز.
