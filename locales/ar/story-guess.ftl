story-guess-title = تخمين
story-guess-widen = جرّب { $piles ->
    [zero] { $piles } كومة
    [one] كومة واحدة
    [two] كومتين
    [few] { $piles } أكوام
    [many] { $piles } كومة
   *[other] { $piles } كومة
}
story-guess-seen-score = الأكوام الصغيرة: أصاب { $right } من { $piles }
story-guess-unseen-score = الأكوام الجديدة: أصاب { $right } من { $piles }
story-guess-table = أرصدته جدول، فيه عدد لكل كومة. العمود الصاعد: كومة يحسن تركها. فماذا عن الأكوام الأكبر؟
story-guess-table-lost = لا فكرة لديه، مع أن النمط مستمر. الجدول لا يعرف إلا الأكوام التي رآها.
story-guess-table-note = الجدول لا ينقل درسًا من كومة إلى أخرى. علامة الاستفهام رصيد قيمته 0، وعلامة الضرب رصيد خاطئ.
story-guess-table-question = أنت تعرف هل ترك 40 جيد أم لا. كيف عرفت؟
story-guess-lamps = هذا الروبوت الجديد يرى الكومة على شكل مصابيح. النجمة مضيئة دائمًا. المس المصابيح التي مجموعها { $pile }.
story-guess-sum = لكل مصباح وزن. مجموع الأوزان المضيئة هو تخمينه. لكن ترك { $pile } سيئ، فيجب أن يكون التخمين سالبًا.
story-guess-correct = صحّحه
story-guess-corrected = انخفضت أوزان المصابيح المضيئة. والآن المس مصابيح { $pile }، وهي كومة لم يرها قط.
story-guess-shared = يخمّن أن { $pile } سيئة أيضًا، لأنها تشارك { $taught } في مصابيح. هذا عصبون: درس واحد ينفع في أكوام كثيرة.
story-guess-pile = الكومة: { $pile }
story-guess-its-guess = التخمين
story-guess-lamp = المصباح { $lamp }
story-guess-lamp-weight = { $is_always_lit ->
    [yes] وزن المصباح المضيء دائمًا هو { $weight }.
   *[no] وزن المصباح { $lamp } هو { $weight }.
}
story-guess-lamps-note = المصابيح هي الكومة بالنظام الثنائي. النجمة مضيئة دائمًا، ووزنها يسمى الانحياز.
story-guess-lamps-question = أي كومة جيدة صار يخطئ فيها بسبب هذا التصحيح؟
story-guess-neuron = بمصباحين آخرين صار للعصبون ثمانية أوزان. دعه يلعب ضد نفسه من { $pile ->
    [zero] { $pile } عود
    [one] عود واحد
    [two] عودين
    [few] { $pile } أعواد
    [many] { $pile } عودًا
   *[other] { $pile } عود
}، ويصحّحها بعد كل مباراة.
story-guess-play = دعه يلعب
story-guess-playing = يلعب ضد نفسه. وبعد كل مباراة يصحّح أوزانه قليلًا.
story-guess-neuron-trained = بعد { $games ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
}، هبط وزنا المصباحين 1 و2. وهذا صواب: كل كومة تضيء أحدهما سيئة.
story-guess-neuron-tested = أصاب في { $right ->
    [zero] { $right } كومة
    [one] كومة واحدة
    [two] كومتين
    [few] { $right } أكوام
    [many] { $right } كومة
   *[other] { $right } كومة
} مما لم يره قط! الجدول يحفظ كل كومة، أما العصبون فيتعلّم نمطًا.
story-guess-neuron-note = في مضاعفات 4 ينطفئ المصباحان 1 و2. والإصابة في حالات جديدة تسمى التعميم.
story-guess-neuron-question = وزنا المصباحين 32 و64 ما زالا 0. لماذا؟
story-guess-new-rule = قاعدة جديدة: خذ 1 أو 2 فقط. الأكوام الجيدة الآن 0، 3، 6، 9… هل يتعلّم ذلك عصبون واحد؟
story-guess-too-simple = لا. مجموع أوزان واحد لا يصنع هذا النمط. لكن قد يتعلّم كل عصبون جزءًا منه، ويجمعها عصبون آخر.
story-guess-add-layer = أضف طبقة
story-guess-network = { $is_right ->
    [yes] عصبونات تغذّي عصبونات أخرى: هذه شبكة. بعد { $games ->
        [zero] { $games } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    } تعلّمت ما عجز عنه عصبون واحد.
   *[no] عصبونات تغذّي عصبونات أخرى: هذه شبكة. لم يحالفها الحظ: بعد { $games ->
        [zero] { $games } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    } ما زالت تخطئ.
}
story-guess-network-tested = أخطأت الشبكة في { $wrong ->
    [zero] { $wrong } كومة جديدة
    [one] كومة واحدة جديدة
    [two] كومتين جديدتين
    [few] { $wrong } أكوام جديدة
    [many] { $wrong } كومة جديدة
   *[other] { $wrong } كومة جديدة
}. الشبكة تتعلّم أنماطًا أصعب، لكن التخمين يبقى تخمينًا.
story-guess-layer = المصابيح تغذّي طبقة من { $neurons ->
    [zero] { $neurons } عصبون
    [one] عصبون واحد
    [two] عصبونين
    [few] { $neurons } عصبونات
    [many] { $neurons } عصبونًا
   *[other] { $neurons } عصبون
}، وهذه تغذّي عصبونًا آخر.
story-guess-network-note = الكومتان 0 و3 جيدتان، و1 و2 سيئتان. لا أوزان للمصباحين 1 و2 تعطي ذلك: إنها مسألة XOR.
story-guess-network-question = أصابت الشبكة في التدريب. كيف تعرف إن كانت تستحق الثقة؟
