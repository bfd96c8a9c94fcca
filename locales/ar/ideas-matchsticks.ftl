ideas-matchsticks-multiple = اترك مضاعفًا
ideas-matchsticks-multiple-lesson = مهما أخذ خصمك، تستطيع أن تجعل مجموع الحركتين عددًا ثابتًا. عُدّ من النهاية بخطوات بقدر هذا العدد.
ideas-matchsticks-leaves = { $pile ->
    [empty] أخذ { $taken } لا يترك شيئًا، ومن يأخذ العود الأخير يفوز.
    [last] أخذ { $taken } لا يترك إلا العود الأخير.
    [one-over] أخذ { $taken } يترك { $left }، وهو يزيد بواحد على أحد مضاعفات { $stride }.
   *[multiple] أخذ { $taken } يترك { $left }، وهو من مضاعفات { $stride }.
}
ideas-matchsticks-you-face = { $pile ->
    [last] ليس أمامك إلا العود الأخير.
    [one-over] أمامك { $left }، وهو يزيد بواحد على أحد مضاعفات { $stride }.
   *[multiple] أمامك { $left }، وهو من مضاعفات { $stride }.
}
ideas-matchsticks-they-face = { $pile ->
    [last] ليس أمام { $name } إلا العود الأخير.
    [one-over] العدد أمام { $name } هو { $left }، ويزيد بواحد على أحد مضاعفات { $stride }.
   *[multiple] العدد أمام { $name } هو { $left }، من مضاعفات { $stride }.
}
ideas-matchsticks-gets-last = { $you ->
    [name] مهما أخذتَ، فبإمكان { $rival } جعل مجموع الحركتين { $stride }، ونيل العود الأخير.
    [rival] مهما كانت حركة { $name }، فبإمكانك جعل مجموع الحركتين { $stride }، ونيل العود الأخير.
   *[nobody] مهما كانت حركة { $name }، فبإمكان { $rival } جعل مجموع الحركتين { $stride }، ونيل العود الأخير.
}
ideas-matchsticks-leaves-last = { $you ->
    [name] مهما أخذتَ، فبإمكان { $rival } جعل مجموع الحركتين { $stride }، حتى لا يبقى إلا العود الأخير.
    [rival] مهما كانت حركة { $name }، فبإمكانك جعل مجموع الحركتين { $stride }، حتى لا يبقى إلا العود الأخير.
   *[nobody] مهما كانت حركة { $name }، فبإمكان { $rival } جعل مجموع الحركتين { $stride }، حتى لا يبقى إلا العود الأخير.
}
ideas-matchsticks-goal = خذ في كل دور من 1 إلى { $most } من الأعواد. من يأخذ الأخير { $last_wins ->
    [yes] يفوز
   *[no] يخسر
}. جِد الفوز المضمون.
