analysis-title = رقعة التحليل
analysis-analyse = حلّل
analysis-flip = اقلب
analysis-next-mistake = الخطأ التالي
analysis-next-move = الحركة التالية
analysis-to-start = إلى البداية
analysis-retry = أعد هذه الحركة
analysis-play-on = العب من هنا
analysis-your-colour = لونك
analysis-notes = ملاحظات
analysis-moves = الحركات
analysis-no-moves = حرّك قطعة لأي من الطرفين.
analysis-variation = تفريع
analysis-delete = احذف من هنا
analysis-promote = اجعله الخط الرئيسي
analysis-full = لا متّسع: الحد هو { $moves ->
    [zero] { $moves } حركة
    [one] حركة واحدة
    [two] حركتان
    [few] { $moves } حركات
    [many] { $moves } حركة
   *[other] { $moves } حركة
}، وأقصى عمق للتفريعات { $depth }.
analysis-to-move = { $is_black ->
    [yes] الدور للأسود.
   *[no] الدور للأبيض.
}
analysis-in-variation = في هذا التفريع: { $played }.
analysis-won = { $is_black ->
    [yes] فاز الأسود.
   *[no] فاز الأبيض.
}
analysis-drawn = تعادل.
analysis-will-draw = تعادل مع أفضل لعب.
analysis-will-win = { $is_black ->
    [yes] يفوز الأسود
   *[no] يفوز الأبيض
} في { $moves ->
    [zero] { $moves } حركة
    [one] حركة واحدة
    [two] حركتين ({ $plies } للطرفين معًا)
    [few] { $moves } حركات ({ $plies } للطرفين معًا)
    [many] { $moves } حركة ({ $plies } للطرفين معًا)
   *[other] { $moves } حركة ({ $plies } للطرفين معًا)
}.
analysis-lines = أفضل خطوط زيرو
analysis-estimate = { $is_you ->
    [yes] فرصك كما يراها زيرو
   *[no] فرص { $name } كما يراها زيرو
}
analysis-depth = العمق { $depth }
analysis-exact = مع أربع قطع أو أقل، الحساب دقيق.
analysis-over = انتهت المباراة.
analysis-win-in = { $is_black ->
    [yes] الأسود في { $moves }
   *[no] الأبيض في { $moves }
}
analysis-set-up = رتّب وضعية
analysis-tap = المس مربعًا لتضع القطعة المختارة أو تزيلها.
analysis-clear = امسح
analysis-usual = البداية المعتادة
analysis-turn = الدور
analysis-fen = FEN
analysis-fen-too-long = هذا أطول من أن يكون وضعية: الحد { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفان
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
analysis-done = تم
