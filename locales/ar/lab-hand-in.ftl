lab-hand-in-button = سلّم
lab-hand-in-title = سلّم { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}
lab-hand-in-against = { $is_practice ->
    [yes] { $own }–{ $other } ضد { $bot }، تجريبية
   *[no] { $own }–{ $other } ضد { $bot }
}
lab-hand-in-friends = { $is_practice ->
    [yes] { $own }–{ $other } بين صديقين، تجريبية
   *[no] { $own }–{ $other } بين صديقين
}
lab-hand-in-left-out = لم يُدرَج ما لم يُلعب إلى النهاية: { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}.
lab-hand-in-none = حدّد المباريات التي تريد تسليمها.
lab-hand-in-give = { $codes ->
    [1] أعطِ معلّمك هذا الرمز.
    [2] أعطِ معلّمك هذين الرمزين.
   *[other] أعطِ معلّمك هذه الرموز.
}
lab-hand-in-code = الرمز
