coach-checkers-about = نحو { $chances }
coach-checkers-played = { $is_you ->
    [yes] لعبتَ { $played }
   *[no] حركة { $name }: { $played }
}
coach-checkers-chances-after = { $is_you ->
    [yes] فرصك بعد { $played } هي { $chances }.
   *[no] فرص { $name } بعد { $played } هي { $chances }.
}
coach-checkers-estimates = الداما أكبر من أن تُحَل هنا، فهذه الفرص تقديرات زيرو إلى أن تبقى أربع قطع. وقد تفوته خطة عميقة.
coach-checkers-exact = مع أربع قطع أو أقل، الحساب دقيق.
coach-checkers-loses-game = تضيّع المباراة. الأفضل: { $better }
coach-checkers-misses-win = تفوّت فوزًا مضمونًا. الأفضل: { $better }
coach-checkers-loses-pieces = تضيّع { $count ->
    [zero] { $count } قطعة
    [one] قطعة واحدة
    [two] قطعتين
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}. الأفضل: { $better }
coach-checkers-misses-pieces = تفوّت كسب { $count ->
    [zero] { $count } قطعة
    [one] قطعة واحدة
    [two] قطعتين
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}. الأفضل: { $better }
coach-checkers-weak = حركة ضعيفة. الأفضل: { $better }
coach-checkers-compared = { $is_you ->
    [yes] فرصك
   *[no] فرص { $name }
} { $after_played } بعد { $played }، و{ $after_better } بعد { $better }.
coach-checkers-expected-after = بعد { $played } يتوقع البحث { $line }.
coach-checkers-forced-win = { $is_you ->
    [yes] فوز مضمون لك.
   *[no] فوز مضمون لصالح { $name }.
}
coach-checkers-drawn = تعادل مع أفضل لعب.
coach-checkers-level = القطع متساوية، { $is_you ->
    [yes] وفرصك
   *[no] وفرص { $name }
} { $chances }.
coach-checkers-up = تقدّم بفارق { $count ->
    [zero] { $count } قطعة
    [one] قطعة واحدة
    [two] قطعتين
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}، { $is_you ->
    [yes] وفرصك
   *[no] وفرص { $name }
} { $chances }.
coach-checkers-down = تأخّر بفارق { $count ->
    [zero] { $count } قطعة
    [one] قطعة واحدة
    [two] قطعتين
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}، { $is_you ->
    [yes] وفرصك
   *[no] وفرص { $name }
} { $chances }.
coach-checkers-hint-forced = لا خيار: { $best }
coach-checkers-hint-wins = فوز مضمون: { $best }
coach-checkers-hint-pieces = تكسب غالبًا { $count ->
    [zero] { $count } قطعة
    [one] قطعة واحدة
    [two] قطعتين
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}: { $best }
coach-checkers-hint-draws = تحفظ التعادل: { $best }
coach-checkers-hint-resists = الأطول صمودًا: { $best }
coach-checkers-best-play = أفضل لعب يبدأ هكذا: { $line }.
coach-checkers-hint-best = تبدو الأفضل: { $best }
coach-checkers-expected = هذا تقدير. يتوقع البحث { $line }.
