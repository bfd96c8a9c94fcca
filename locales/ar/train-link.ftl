train-link-too-large = تتدرّب الروبوتات على 10 أوراق على الأكثر، وفي هذه الرزمة 12.
train-link-student = في { $game } لا يمكن تدريب إلا { $students }.
train-link-one-of = يجب أن يكون أحد هذه: { $words }.
train-link-method = { $student } وحده يتعلّم عن طريق { $method }.
train-link-teacher = { $bot } لا يلعب { $game }.
train-link-no-teacher = يتعلّم { $student } عن طريق { $method } بلا معلّم، فاستخدم «itself» أو احذف الإعداد.
train-link-knob = إنه للمتعلّم فقط، في { $games }.
train-link-memory = التجربة لا تغيّر المتعلّم المحفوظ أبدًا، فاستخدم «blank» أو «copy».
train-link-length = طول الدورة عدد صحيح من 1 إلى { $most }.
train-link-range = يجب أن يكون عددًا صحيحًا من { $lowest } إلى { $highest }.
train-link-seeds = يجب أن يكون 1 أو { $seeds }.
train-link-runs = الحد الأقصى للرسم { $most ->
    [zero] { $most } دورة
    [one] دورة واحدة
    [two] دورتان
    [few] { $most } دورات
    [many] { $most } دورة
   *[other] { $most } دورة
}.
