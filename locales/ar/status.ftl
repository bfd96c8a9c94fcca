status-you = أنت
status-you-in-a-list = أنت
status-friend = صديق
status-player-1 = اللاعب 1
status-player-2 = اللاعب 2
status-total = { $name } { $total }
status-points = النقاط: { $totals }.
status-resigned = { $is_you ->
    [yes] استسلمتَ.
   *[no] انتهت المباراة باستسلام { $name }.
}
status-draw-agreed = اتفق الطرفان على التعادل.
status-repeated = ظهرت الوضعية نفسها ثلاث مرات.
status-draw-offered = { $is_you ->
    [yes] عرضتَ التعادل.
   *[no] عرض تعادل من { $name }.
}
status-chosen = اختيار { $name } جاهز.
status-both-games = المباراتان معًا: { $totals }.
status-request = { $request }
status-request-by-name = { $name }، { $request }
status-your-turn = دورك.
status-pass-device = مرّر الجهاز إلى { $name }.
status-thinking = { $name } يفكر…
status-win = { $is_you ->
    [yes] فزتَ
   *[no] فوز { $name }
}
status-lose = خسرتَ
status-draw = تعادل
status-result-with-totals = { $result } { $mine }–{ $theirs }
status-result-for = { "." } { $name }: { $result }
status-progress = { $unit ->
    [round] الجولة { $number }
   *[move] الحركة { $number }
}
status-length = { $unit ->
    [round] { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }.
   *[move] { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }.
}
status-who-starts = من يبدأ
status-swap-turns = بدّل الدورين
status-your-opponent = خصمك
