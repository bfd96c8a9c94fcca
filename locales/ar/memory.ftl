memory-learned = ما تعلّمته الروبوتات
memory-nothing-learned = لا سجل ولا تعلُّم بعد.
memory-record = { $drawn ->
    [0] فزتَ في { $won }، وفاز { $bot } في { $lost }
   *[other] فزتَ في { $won }، وفاز { $bot } في { $lost }، وتعادلتما في { $drawn }
}
memory-frozen = مجمَّد
memory-play-it = العب ضده
memory-play-it-name = العب ضده: { $bot }، { $rules }
memory-download-csv = نزّل CSV
memory-load-preset = { $label }: حمّل { $description }
memory-export = صدّر
memory-import = استورد
memory-reset = صفّر
memory-undo = تراجع
memory-redo = أعِد
memory-never-exported = بياناتك في هذا المتصفح، وقد يمحوها. لم تُصدَّر بعد.
memory-last-exported = بياناتك في هذا المتصفح، وقد يمحوها. آخر تصدير: { $time }.
memory-look-for = ابحث عن { $file } في تنزيلاتك.
memory-refused = لا يمكن استيراد هذا. { $cause } لم يتغير شيء.
memory-too-full = مساحة التخزين لا تكفي، فلم يتغير شيء.
memory-no-change = لم يلزم تغيير شيء.
memory-was-reset = تم التصفير.
memory-was-deleted = تم الحذف نهائيًا.
memory-was-discarded = تم الاستبعاد.
memory-was-imported = تم الاستيراد.
memory-was-imported-already = سبق استيراده. لا جديد فيه.
memory-was-imported-unsaved = تم الاستيراد، لكن لم يُحفظ كل شيء.
memory-was-restored = تمت استعادة: { $thing }.
memory-was-undone = تراجعتَ عن { $action }.
memory-was-redone = أعدتَ { $action }.
memory-undo-action = تراجع عن { $action }
memory-undo-reset = تراجع عن التصفير
memory-undo-import = تراجع عن الاستيراد
memory-undo-run = تراجع عن الدورة
memory-undo-caption = التراجع يلغي { $action }.
memory-undo-brain = التراجع يعيد { $bot } كما كان بعد { $age-oblique }.
memory-action-reset-all = تصفير كل شيء
memory-action-reset = تصفير { $thing }
memory-action-reset-unreadable = تصفير البيانات غير المقروءة
memory-action-import = الاستيراد
memory-action-import-for = استيراد { $bot }
memory-action-keep = الاحتفاظ بنسخة أخرى من { $bot }
memory-action-discard = آخر استبعاد
memory-action-restore = آخر استعادة
memory-action-run = دورة تدريب { $bot } من { $length-oblique }
memory-games = { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] { $form ->
        [oblique] مباراتين
       *[plain] مباراتان
    }
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}
memory-lessons = { $count ->
    [zero] { $count } درس
    [one] درس واحد
    [two] { $form ->
        [oblique] درسين
       *[plain] درسان
    }
    [few] { $count } دروس
    [many] { $count } درسًا
   *[other] { $count } درس
}
memory-brings-back-brain = يعيد { $bot } كما كان بعد { $age-oblique }.
memory-brings-back = يعيد: { $things }.
memory-ask-reset = أتريد نسيان هذا؟
memory-ask-import = أتريد استيراد هذا؟
memory-ask-tally = أتستخدم هذه الأرصدة؟
memory-ask-bot = أتستخدم هذا { $bot }؟
memory-ask-unreadable = أتصفّر البيانات غير المقروءة؟
memory-ask-destroy = أتحذف هذا نهائيًا؟
memory-ask-trim = أتحذف أقدم { $games ->
    [zero] { $games } مباراة
    [one] مباراة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
} لك؟
memory-what-to-forget = ما الذي يُنسى
memory-reset-all = سيُزال كل ما حفظته هذه الصفحة هنا.
memory-erase-all = سيُحذف نهائيًا كل ما حفظته هذه الصفحة هنا، ومعه كل ما في «المُزالات».
memory-reset-bot = يبدأ { $bot } من جديد. تبقى مبارياتك وسجلك.
memory-reset-games = يُزال سجلك وعلامات فوزك على الخصوم مع مبارياتك. ويبقى ما تعلّمته الروبوتات.
memory-trim = يبقى سجلك، ويبقى ما تعلّمته الروبوتات.
memory-forgetful = سينسى { $bots } ما كشفته هذه المباريات من عاداتك.
memory-only-unreadable = لا يُزال إلا ما تتعذّر قراءته.
memory-import-adds = تُضاف مباريات الملف وألغازه ونتائجه إلى ما لديك، ولا يُحسب شيء مرتين. والروبوتات التي ليست فيه تبقى كما هي.
memory-import-bot = سيحل محل { $bot } في { $rules }. يبقى سجلك.
memory-import-tally = القواعد التي لا يذكرها تؤخذ من إعدادات تلك الطاولة الآن.
memory-left-out-unreadable = لن يُستورد ما تتعذّر قراءته: { $count ->
    [zero] { $count } جزء
    [one] جزء واحد
    [two] جزءان
    [few] { $count } أجزاء
    [many] { $count } جزءًا
   *[other] { $count } جزء
}.
memory-left-out-removed = لن يُستورد ما كان في «المُزالات»: { $count ->
    [zero] { $count } عنصر
    [one] عنصر واحد
    [two] عنصران
    [few] { $count } عناصر
    [many] { $count } عنصرًا
   *[other] { $count } عنصر
}.
memory-left-out-games = لا متّسع لأقدم مبارياته، فتُترك منها { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}. ويبقى ذلك محسوبًا في السجل.
memory-will-not-fit = لن يتّسع له التخزين: يلزم { $kilobytes } كيلوبايت إضافية.
memory-nothing-would-change = لن يتغير شيء هنا.
memory-new-here = الجديد هنا: { $things }
memory-goes-to-removed = ينتقل هذا إلى «المُزالات»، ومنها يمكنك استعادته:
memory-goes-for-good = يُحذف هذا نهائيًا:
memory-cannot-be-undone = لا يمكن التراجع عن هذا.
memory-export-first = صدّر أولًا
memory-removed = المُزالات
memory-removed-note = تبقى هنا حتى تحذفها. التصدير لا يشملها.
memory-restore = استعِد
memory-delete-for-good = احذف نهائيًا
memory-empty-removed = أفرِغ المُزالات
memory-everything = كل شيء
memory-bot-in = { $bot } ({ $rules })
memory-brain = { $bot }: { $learned }
memory-run = دورة تدريب { $bot }
memory-class = الفصل «{ $class }»
memory-paste = نتائج «{ $class }»
memory-unreadable = بيانات غير مقروءة
memory-and-more = { $count } غيرها
memory-your-games = مبارياتك
memory-puzzles = الألغاز
memory-link-games = المباريات بالروابط
memory-classes = الفصول في المختبر
memory-count-games = { $count ->
    [zero] { $count } مباراة مكتملة
    [one] مباراة واحدة مكتملة
    [two] مباراتان مكتملتان
    [few] { $count } مباريات مكتملة
    [many] { $count } مباراة مكتملة
   *[other] { $count } مباراة مكتملة
}
memory-count-unfinished = { $count ->
    [zero] { $count } مباراة معلّقة
    [one] مباراة واحدة معلّقة
    [two] مباراتان معلّقتان
    [few] { $count } مباريات معلّقة
    [many] { $count } مباراة معلّقة
   *[other] { $count } مباراة معلّقة
}
memory-count-puzzles = { $count ->
    [zero] { $count } لغز محلول
    [one] لغز واحد محلول
    [two] لغزان محلولان
    [few] { $count } ألغاز محلولة
    [many] { $count } لغزًا محلولًا
   *[other] { $count } لغز محلول
}
memory-count-link-games = { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
} بالروابط
memory-count-challenges = { $count ->
    [zero] { $count } تحدٍّ
    [one] تحدٍّ واحد
    [two] تحديان
    [few] { $count } تحديات
    [many] { $count } تحديًا
   *[other] { $count } تحدٍّ
}
memory-count-classes = { $count ->
    [zero] { $count } سجل
    [one] سجل واحد
    [two] سجلان
    [few] { $count } سجلات
    [many] { $count } سجلًا
   *[other] { $count } سجل
} للفصول
memory-count-totals = السجل ضد { $count ->
    [zero] { $count } روبوت
    [one] روبوت واحد
    [two] روبوتين
    [few] { $count } روبوتات
    [many] { $count } روبوتًا
   *[other] { $count } روبوت
}
memory-count-settings = { $count ->
    [zero] { $count } إعداد
    [one] إعداد واحد
    [two] إعدادان
    [few] { $count } إعدادات
    [many] { $count } إعدادًا
   *[other] { $count } إعداد
}
memory-no-games = كل مباراة تكملها تُحفظ هنا، لتعيد عرضها وتراجعها.
memory-go-to = إلى { $game }
memory-download-games = نزّل المباريات
memory-whole-record = سجلك ضد الروبوتات
memory-won = فوز <b>{ $count }</b>
memory-drawn = تعادل <b>{ $count }</b>
memory-lost = خسارة <b>{ $count }</b>
memory-review = راجِع
memory-unfinished = معلّقة
memory-resume = تابع
memory-resume-game = تابع { $game }
memory-discard-game = استبعد { $game }
memory-bring-it-back = استعِدها
memory-against = { $game } ضد { $bot }
memory-between = { $game }: { $first } ضد { $second }
memory-guided = بتوجيه
memory-practice = تجريبية
memory-level = المستوى { $level }
memory-no-such-game = المباراة غير موجودة
memory-not-yours = هذه المباراة ليست بين مبارياتك. المباريات تبقى في المتصفح الذي لُعبت فيه.
memory-newer = الأحدث
memory-older = الأقدم
memory-previous = السابق
memory-next = التالي
memory-page = { $first } إلى { $last } من { $total }
memory-better = هل تتحسن؟
memory-better-working = جارٍ فحص مبارياتك…
memory-better-none = يبدأ هذا الرسم حين تكمل، بلا مساعدة، مباراة ضد روبوت كان بإمكانك الفوز بها. ولا يشمل الألعاب الأكبر من أن تُحَل.
memory-better-rules = مباريات
memory-better-subject = ما ضيّعته حركاتك من فوز في كل مباراة، بعيدًا عن الحظ. الأقل أفضل.
memory-better-axis = المباريات الملعوبة
memory-better-game = المباراة { $game }: { $cost }
memory-better-games = المباريات من { $first } إلى { $last }: { $cost }
memory-flawless = في { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}، لم تفرّط حركاتك في شيء.
memory-play-more = العب { $games ->
    [zero] { $games } مباراة إضافية
    [one] مباراة واحدة إضافية
    [two] مباراتين إضافيتين
    [few] { $games } مباريات إضافية
    [many] { $games } مباراة إضافية
   *[other] { $games } مباراة إضافية
} لتعرف هل تتحسن.
memory-improving = أنت تتحسن.
memory-slipping = انخفض مستواك مؤخرًا.
memory-no-trend = لا تغيّر واضح بعد.
memory-trend = في آخر { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
} ضيّعت حركاتك { $now } فوز لكل مباراة. وقبل ذلك كان الرقم { $then }.
memory-more = بياناتك
memory-paste-title = الصق أرصدة أو ملفًا مصدَّرًا
memory-pasted-text = النص الملصق
memory-preview-text = عاين النص
memory-storage = التخزين
memory-used = المستخدَم { $kilobytes } كيلوبايت
memory-shared-space = صفحات أخرى على هذا العنوان تتشارك المساحة، وتشغل منها { $kilobytes } كيلوبايت.
memory-may-erase = قد يمحوها Safari بعد أسبوع من الغياب.
memory-persisted = وافق المتصفح على ألّا يمحو هذه البيانات لتوفير مساحة. لكن مسح بيانات الموقع يمحوها.
memory-not-persisted = لم يوافق المتصفح على ذلك، فصدّر كل ما تعبت فيه.
memory-ask-to-persist = اطلب من المتصفح ألّا يمحوها
memory-credits = المصادر
memory-credits-text = لعبة Femto من NRICH. فيمبوت مستوحى من rbryan/fembot. والمتعلّم مستوحى من برنامج ميخائيل غوليتسين عام 1998، وفي الداما من برنامج آرثر صموئيل عام 1959.
memory-download-page = نزّل هذه الصفحة
memory-download-page-note = ملف واحد، للعب دون إنترنت
memory-version = الإصدار { $version }
memory-denied = هذا المتصفح لا يسمح بالتخزين، فلا يُحفظ شيء. صدّر بياناتك قبل إغلاق الصفحة.
memory-full = امتلأ التخزين، فلم يُحفظ آخر ما لعبت. البيانات السابقة سليمة. صدّر بياناتك قبل إغلاق الصفحة.
memory-nearly-full = كاد التخزين يمتلئ. صدّر نسخة، ثم أفرِغ بعض المساحة.
memory-export-due = قد يمحو هذا المتصفح مبارياتك وما تعلّمته الروبوتات. صدّر نسخة.
memory-delete-oldest = احذف أقدم المباريات
memory-later = لاحقًا
memory-damaged = بعض البيانات المحفوظة تالف. تُرك كما هو، والباقي يعمل.
memory-too-new = بعض البيانات المحفوظة من إصدار أحدث. تُرك كما هو، والباقي يعمل.
memory-download-raw = نزّل البيانات الخام
memory-reset-unreadable = صفّر البيانات غير المقروءة
