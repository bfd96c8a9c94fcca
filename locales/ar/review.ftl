review-heading = مراجعة:{ " " }
review-unfinished = مباراة لم تكتمل
review-close = أغلق
review-thinking = جارٍ التفكير…
review-could-have = ما كان يمكن أن يحدث
review-stops = تتوقف المباراة هنا.
review-why = لماذا؟
review-happened = (هذا ما حدث)
review-idea = { $name }.
review-back = خطوة إلى الخلف
review-forward = خطوة إلى الأمام
review-show-me = أرِني
review-what-happened = ما حدث
review-retry = أعد من هنا
review-chances = { $is_you ->
    [yes] فرصك
   *[no] فرص { $name }
}
review-estimated-chances = { $is_you ->
    [yes] فرصك (تقدير)
   *[no] فرص { $name } (تقدير)
}
# Words, since two figures with only an arrow between them would run left to right.
review-change = من { $before } إلى { $after }
review-end = النهاية
review-progress = الحركات التي روجعت
review-big-mistake = { $is_you ->
    [yes] خطأ كبير
   *[no] خطأ كبير من { $name }
}
review-small-mistake = { $is_you ->
    [yes] خطأ صغير
   *[no] خطأ صغير من { $name }
}
review-mistakes = الأخطاء
review-none-found = لم يجد البحث أي خطأ.
review-none-made = لا أخطاء.
review-percentages = النسب المئوية
review-causes = أسباب ابتعاد الفرص عن 50%
