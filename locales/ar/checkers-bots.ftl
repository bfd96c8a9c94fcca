checkers-bots-fembot-line = يختبر كل حركة في مباريات عشوائية.
checkers-bots-minimax-line = يستشرف حتى { $positions ->
    [zero] { $positions } وضعية
    [one] وضعية واحدة
    [two] وضعيتين
    [few] { $positions } وضعيات
    [many] { $positions } وضعية
   *[other] { $positions } وضعية
}.
checkers-bots-minimax-shallow-line = لا يرى إلا حركته وما يتبعها من أكل.
checkers-bots-learner-line = يستشرف ثلاث حركات، ويتعلّم عمّ يبحث.
checkers-bots-zero-line = علّم نفسه من القواعد وحدها.
checkers-bots-zero-your-comeback = لم أصادف هذا في التدريب.
checkers-bots-zero-own-comeback = القطع ليست كل شيء.
checkers-bots-sees-draw = يرى تعادلًا مع أفضل لعب
checkers-bots-exact = مع أربع قطع أو أقل، الحساب دقيق.
checkers-bots-worths = قيمة كل قطعة عند شبكته
checkers-bots-worths-scale = يزيل كل قطعة ثم ينظر من جديد. القطعة المتوسطة قيمتها 10.
checkers-bots-piece-worth = قيمة القطعة في المربع { $square } هي { $worth }.
checkers-bots-learner-rule = يقيّم الوضعية بتقدّمه في كل ميزة يعدّها، مضروبًا في وزنها. وبعد المباراة يعدّل كل وزن قليلًا نحو ما أظهره الاستشراف والنتيجة.
checkers-bots-stages = كل اختبار يجتازه ينقله إلى مرحلة جديدة وإلى الاختبار التالي. قد يخطئ معدل العيّنة بنحو العُشر.
checkers-bots-test-matches = الاختبارات
checkers-bots-credit = مستوحى من آرثر صموئيل، 1959
checkers-bots-sampled = عيّنة: { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
} لكل اختبار. يحتاج إلى { $mark } لينجح، وإلى { $last_mark } في الأخير.
checkers-bots-new-stage = { $stage ->
    [1] صار يحبو!
    [2] صار يمشي!
    [3] صار يركض!
   *[4] صار كبيرًا!
}
checkers-bots-grown-up = كبير
checkers-bots-strength = قوته، { $strength }، هي نصيبه من النقاط في أربعة اختبارات.
checkers-bots-examiner-minimax = مينيماكس { $level }
checkers-bots-examiner-random = العشوائي
checkers-bots-examiner-counter = عدّاد القطع
checkers-bots-passed = نجح
checkers-bots-odds = احتمال كل حركة
checkers-bots-samples = مرات الفوز في { $games ->
    [zero] { $games } مباراة عشوائية
    [one] مباراة واحدة عشوائية
    [two] مباراتين عشوائيتين
    [few] { $games } مباريات عشوائية
    [many] { $games } مباراة عشوائية
   *[other] { $games } مباراة عشوائية
}
checkers-bots-sees-win = يرى فوزًا في { $moves ->
    [zero] { $moves } حركة
    [one] حركة واحدة
    [two] حركتين
    [few] { $moves } حركات
    [many] { $moves } حركة
   *[other] { $moves } حركة
}
checkers-bots-sees-loss = يرى أنك تستطيع الفوز في { $moves ->
    [zero] { $moves } حركة
    [one] حركة واحدة
    [two] حركتين
    [few] { $moves } حركات
    [many] { $moves } حركة
   *[other] { $moves } حركة
}
checkers-bots-chances = يقدّر فرصه بـ{ $chances }
checkers-bots-depth = العمق { $depth } · { $positions ->
    [zero] { $positions } وضعية
    [one] وضعية واحدة
    [two] وضعيتان
    [few] { $positions } وضعيات
    [many] { $positions } وضعية
   *[other] { $positions } وضعية
}
checkers-bots-men = الأحجار
checkers-bots-men-counts = القطع التي لم تُتوَّج.
checkers-bots-kings = الملوك
checkers-bots-kings-counts = القطع المتوَّجة.
checkers-bots-trading = التبادل
checkers-bots-trading-counts = التقدّم في القطع نسبةً إلى ما بقي منها. التبادل المتكافئ يرفعه.
checkers-bots-only-kings = ملك بلا نِدّ
checkers-bots-only-kings-counts = امتلاك ملك حين لا ملك للطرف الآخر.
checkers-bots-back-row = الصف الخلفي
checkers-bots-back-row-counts = أحجار باقية في صفها الخلفي، وللطرف الآخر أحجار لم تُتوَّج.
checkers-bots-early-advance = زحف مبكر
checkers-bots-early-advance-counts = المسافة التي قطعتها الأحجار والرقعة ما زالت مزدحمة.
checkers-bots-supported = الإسناد
checkers-bots-supported-counts = أحجار خلفها قطعة من لونها.
checkers-bots-runaways = أحجار طليقة
checkers-bots-runaways-counts = أحجار طريقها إلى التتويج مفتوح في ثلاث حركات أو أقل.
checkers-bots-centre-kings = ملوك الوسط
checkers-bots-centre-kings-counts = الملوك في المربعات الثمانية الوسطى.
checkers-bots-hunting = المطاردة
checkers-bots-hunting-counts = مدى قرب ملوك الطرف المتقدّم من قطع الآخر.
checkers-bots-safe-moves = حركات آمنة
checkers-bots-safe-moves-counts = مربعات تنتقل إليها القطع دون أن تؤكل فيها.
checkers-bots-stuck = لا حركة آمنة
checkers-bots-stuck-counts = ألّا توجد حركة تسلم من الأكل.
checkers-bots-threatened = تحت التهديد
checkers-bots-threatened-counts = قطع يمكن أن تؤكل.
checkers-bots-opposition = آخر حركة آمنة
checkers-bots-opposition-counts = امتلاك آخر حركة آمنة حين تقل القطع ويتساوى الطرفان.
checkers-bots-inventory = أوزان من { $trained ->
    [zero] { $trained } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $trained } مباريات
    [many] { $trained } مباراة
   *[other] { $trained } مباراة
}
checkers-bots-no-feature = «{ $name }» ليست ميزة. الميزات هي: { $names }.
checkers-bots-needs-weights = في الداما يحتاج المتعلّم إلى «weights»، بلا أرصدة ولا شبكات.
checkers-bots-weight-too-large = يجب أن يكون وزن «{ $name }» من −{ $most } إلى { $most }.
checkers-bots-zero-name = زيرو
