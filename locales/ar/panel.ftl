panel-chosen = المختارة
panel-your-move = منك { $number }
panel-its-chances = فرصه
panel-payoff-matrix = مصفوفة العوائد
panel-its-move = حركته
panel-weight = { $title }: { $weight }.
panel-weight-up = { $title }: { $weight }، بزيادة { $size }.
panel-weight-down = { $title }: { $weight }، بنقصان { $size }.
panel-more = المزيد
panel-hits = { $hits }/{ $tries }
panel-luck = بالحظ: { $hits }
panel-last-games = آخر { $games ->
    [zero] { $games } مباراة
    [one] مباراة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}
panel-result = { $result ->
    [won] فاز
    [drew] تعادل
   *[lost] خسر
}
panel-result-and-strength = { $result } ({ $strength })
panel-life-description = آخر مبارياته، وقوته بعد كل منها: { $games }.
panel-life = قوته، مباراة بعد مباراة
panel-network = شبكته. المدخلات: { $inputs }. النواتج: { $outputs }.
panel-weights = أوزانه
panel-weights-explained = ما يعدّه كل وزن
panel-weight-meaning = <b>{ $title }</b>: { $meaning }
panel-expected-line = الخط الذي يتوقعه
panel-its-expected-move = حركته { $notation }
panel-your-expected-move = حركتك { $notation }
panel-option = { $label }: { $value } { $mark }
panel-stage = { $name }: المرحلة { $number } من { $stages }.
