catalogue-play = العب { $number }
catalogue-keep = احتفظ بـ{ $number }
catalogue-pick = اختر { $number }
catalogue-take = خذ { $number }
catalogue-no-student = لا يمكن تدريب أي روبوت على { $game }.
catalogue-too-large = لعبة { $game } أكبر من أن تُحَل هنا.
