## The home page

home-title = 🎲 <b>Настольные игры</b>
home-waiting = ▶️ <b>{ $n ->
        [one] Вас ждёт { $n } партия
        [few] Вас ждут { $n } партии
       *[other] Вас ждут { $n } партий
    }.</b>
home-daily = 📅 { $left ->
        [0] Обе партии дня сыграны.
       *[other] { $done ->
            [0] Партии дня ещё не сыграны.
           *[other] Осталась одна партия дня.
        }
    }
home-opponents = Нажмите на игру, чтобы сразиться со следующим роботом:
button-waiting = ▶️ Ждут вашего хода: { $n }
kind-daily = партия дня
kind-lesson = урок
kind-practice = тренировка
kind-puzzle = задача
kind-review = разбор

## The ladder past its last robot

rung-robot = { $who } (уровень { $n })
rung-stage = { $who } { $what } (уровень { $n } из { $all })
stage-standard = в обычной партии
stage-long = в долгой партии
stage-harbor = с дополнением «Плюс»
stage-millionaires_row = с дополнением «Шарп»
stage-both = с обоими дополнениями
stage-three = за столом на троих
stage-four = за столом на четверых
stage-six = за столом на шестерых
stage-short-standard = обычная партия
stage-short-long = долгая партия
stage-short-harbor = «Плюс»
stage-short-millionaires_row = «Шарп»
stage-short-both = оба дополнения
stage-short-three = втроём
stage-short-four = вчетвером
stage-short-six = вшестером

## The daily challenge

daily-date = { $day } { $n ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
daily-title = 📅 <b>Партии дня, { $date }</b>
daily-about = У всех один и тот же рынок, те же кубики и тот же соперник, { $rival }. На каждую игру даётся одна попытка без советов. Ваш <b>счёт</b> — это отрыв от соперника в конце партии. <b>Планка</b> — счёт, который на вашем месте набирает лучший робот, { $par }.
daily-not-played = Вы ещё не играли.
daily-under-way = Партия начата.
daily-stopped = Попытка использована, счёта за неё нет.
daily-done = 📅 <b>«{ $game }», партия дня за { $date }</b>
daily-score = Ваш счёт <b>{ $score }</b>.
daily-over-par = Это на { $n } выше планки ({ $par })!
daily-under-par = Это на { $n } ниже планки ({ $par }).
daily-at-par = Это ровно планка.
daily-score-business_club = <i>Счёт — это ваш капитал минус капитал соперника. Планку ставит лучший робот, играя на вашем месте.</i>
daily-score-machi_koro = <i>Счёт — это отрыв победителя: сколько монет не хватило проигравшему на достопримечательности. Планку ставит лучший робот с теми же бросками.</i>
daily-par = планка { $par }
daily-first = Кроме вас, пока никто не играл.
daily-beaten = { $n ->
        [1] Кроме вас, пока сыграл один человек, и ваш счёт { $beaten ->
            [0] не выше
           *[other] выше
        }.
       *[other] Вы обошли { $share }% остальных игроков, а их пока { $n }.
    }
daily-days = 🔥 { $n } { $n ->
        [one] день
        [few] дня
       *[other] дней
    } подряд.
daily-next = Новые партии появятся { $n ->
        [1] в течение часа
        [one] через { $n } час
        [few] через { $n } часа
       *[other] через { $n } часов
    }.
daily-nobody = Здесь её ещё никто не сыграл.
daily-in-group = <i>Счёт — это отрыв от робота. В списке те, кто играл в этой группе или отправил сюда /daily. Каждый играет в личном чате, чтобы не подсказать остальным.</i>
daily-reminder = 📅 Вас ждут партии дня.
daily-last-reminder = Вы не играли неделю, так что это последнее напоминание.
button-daily = 📅 Партия дня
button-daily-all = 📅 Обе партии дня
button-daily-play = Играть: { $game }
button-daily-continue = Продолжить: { $game }
button-daily-practise = Тренировка: { $game }
button-daily-in-private = 📅 Сыграть партию дня
button-practise = 🔁 Переиграть для тренировки
button-share = 📤 Поделиться счётом
button-reminder-on = 🔔 Напоминать в это время
button-reminder-off = 🔕 Больше не напоминать
toast-reminder-on = Буду напоминать каждый день в это время.
toast-reminder-off = Больше напоминать не буду.
stats-daily = 📅 Дней подряд с партией дня: сейчас { $n }, рекорд — { $best }.

## The review

review-title = 📈 <b>{ $game }</b> · разбор · { $who }
    На графике шансы каждого игрока на победу.
review-accuracy = 🎯 Ваша точность — <b>{ $n }%</b>. 100% получает тот, кто всегда делает лучший ход.
review-no-accuracy = 🎯 Важных решений было слишком мало, чтобы измерить точность.
review-lucky = 🎲 С кубиками повезло.
review-unlucky = 🎲 С кубиками не повезло.
review-no-luck = 🎲 Кубики мало что решили.
review-luck = Ваши шансы изменились с { $start }% до { $end }%: броски дали { $dice }%, а решения игроков { $moves }%.
review-mistakes = { $n ->
        [one] Этот ход отмечен на графике. Я проверил его
       *[other] Эти ходы отмечены на графике. Я проверил их
    }, много раз доиграв партию. Это точнее оценки на графике.
review-mistake = { $n }. Раунд { $round }: { $who } { $played }. Лучший ход даёт на <b>{ $cost }</b> { $cost ->
        [one] победу
        [few] победы
       *[other] побед
    } больше в 100 партиях.
review-flawless = ✅ Чистая партия. Ни одной явной ошибки я не нашёл.
review-unsure = Ни одного хода, который точно был бы ошибкой, я не нашёл.
button-study = 🔎 Найти ход получше
stats-accuracy = В последней разобранной партии ваша точность была { $last }%{ $n ->
        [1] {""}
       *[other] , а в среднем — { $mean }%
    }.

## Puzzles, and the steps of a review

puzzle-which = 🧩 Задача — это позиция с одним лучшим ходом. Из какой игры?
puzzle-in-private = 🧩 Задачи решают в личном чате со мной.
exercise-stock = 🧩 Вы — { $who }. <b>Найдите лучший ход.</b>
exercise-own = 🧩 Это позиция из вашей партии, вы — { $who }. <b>Найдите лучший ход.</b>
exercise-step = 🔎 Ошибка { $n } из { $all }. В партии { $who } { $played }. <b>Найдите ход получше.</b>
exercise-judging = 💭 Проверяю ваш ход…
exercise-right = ✅ <b>Верно!</b>
exercise-as-good = ✅ <b>Верно!</b> Ваш ход не хуже моего.
exercise-wrong = ❌ <b>Есть ход лучше.</b> В вашем варианте { $who } { $tried }.
exercise-shown = 👀 <b>Вот ответ.</b>
exercise-tempting = Хуже, если игрок { $played }.
exercise-better = 💡 Сильный игрок <b>{ $better }</b>.
exercise-in-a-row = 🔥 Решено подряд: { $n }
exercise-row-ended = Решено подряд: 0
exercise-last-step = Больше ошибок в этом разборе нет.
exercise-closed = 🧩 Эта позиция закрыта.
button-puzzle = 🧩 Задача
button-give-up = 👀 Ответ
button-next-mistake = Следующая ошибка ›
button-next-puzzle = Следующая задача ›
button-first-puzzle = 🧩 Решить задачу
button-play-from-here = ▶️ Доиграть отсюда
stats-puzzles = 🧩 Решено задач: { $solved }. Подряд сейчас { $n }, рекорд — { $best }.
