lessons-name = { $lesson ->
    [maths] درس الرياضيات
    [computing] درس الحوسبة
   *[workshop] درس الورشة
}
lessons-open = { $lesson ->
    [maths] افتح درس الرياضيات
    [computing] افتح درس الحوسبة
   *[workshop] افتح درس الورشة
}
lessons-print = اطبع
lessons-names = الأسماء:
lessons-share = شارك «<q>{ $words }</q>»
lessons-share-title = شارك مع الفصل
lessons-share-promise = هذا رابط «{ $words }» من الدرس.
lessons-add-to-address = أضف { $route } إلى عنوان الصفحة.
lessons-cut-out = رزمة للقص
lessons-cut-out-how = اطبع هذه الصفحة مرة لكل ثنائي، على ورق مقوّى كي لا تظهر الأرقام من الخلف. قصّ على الخطوط.
