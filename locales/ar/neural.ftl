neural-line = يلعب بحدس شبكات عصبية صغيرة.
neural-your-undercut = لم أشعر بقدومها.
neural-own-undercut = كان مجرد إحساس.
neural-your-dud = لا أرتاح لهذه الورقة.
neural-own-dud = أحسستُ أنها تليق بك.
neural-your-comeback = عصبوناتي في حيرة.
neural-own-comeback = لا تشكّ في الحدس أبدًا.
neural-looked-ahead = استشرف جولة واحدة
neural-solved-guesses = استخرج هذه الاحتمالات من تخمينات شبكته لفرصه:
neural-keep-output = تخمين شبكة الاحتفاظ لفرصه
neural-keeps-higher = يحتفظ بالورقة ذات الناتج الأعلى.
neural-play-output = ناتج شبكة اللعب
neural-rolls-dice = يرمي النرد بهذه الاحتمالات.
neural-open-training = افتح الورشة
neural-untrained = غير مدرَّب
neural-train-now = درّبه الآن
neural-still-random = أوزانه ما زالت عشوائية، فلا قيمة لحدسه.
neural-lessons = تلقّى { $lessons ->
    [zero] { $lessons } درس
    [one] درسًا واحدًا
    [two] درسين
    [few] { $lessons } دروس
    [many] { $lessons } درسًا
   *[other] { $lessons } درس
}.
neural-size = { $weights ->
    [zero] { $weights } وزن
    [one] وزن واحد
    [two] وزنان
    [few] { $weights } أوزان
    [many] { $weights } وزنًا
   *[other] { $weights } وزن
}، بعد { $lessons ->
    [zero] { $lessons } درس
    [one] درس واحد
    [two] درسين
    [few] { $lessons } دروس
    [many] { $lessons } درسًا
   *[other] { $lessons } درس
}.
neural-looks-ahead = يستشرف جولة واحدة.
neural-plays-on-hunches = يلعب بالحدس.
neural-other-way = تعلّم بطريقة أخرى. قد تضعفه هذه الدورة.
neural-inventory-lookahead = شبكة تستشرف، من { $trained ->
    [zero] { $trained } درس
    [one] درس واحد
    [two] درسين
    [few] { $trained } دروس
    [many] { $trained } درسًا
   *[other] { $trained } درس
}
neural-inventory = شبكتان، من { $trained ->
    [zero] { $trained } درس
    [one] درس واحد
    [two] درسين
    [few] { $trained } دروس
    [many] { $trained } درسًا
   *[other] { $trained } درس
}
neural-wrong-network = «{ $name }»: { $cause }
neural-no-tallies = ليس للعصبوني أرصدة، ولا «weights».
neural-needs-both = يحتاج العصبوني إلى «play_network» و«keep_network» معًا.
neural-output-wins = الفوز
neural-output = { $name }: { $chance }
neural-wrong-size = فيها { $found ->
    [zero] { $found } وزن
    [one] وزن واحد
    [two] وزنان
    [few] { $found } أوزان
    [many] { $found } وزنًا
   *[other] { $found } وزن
}، وهذه القواعد تحتاج إلى { $needed }.
neural-wrong-weight = الوزن { $number } ليس عددًا بين سالب مليون ومليون.
neural-input-left = بقي { $left }
neural-input-lead = التقدّم
neural-input-has = معه { $card }
neural-input-faces = ضده { $card }
neural-input-led = افتتاح { $card }
