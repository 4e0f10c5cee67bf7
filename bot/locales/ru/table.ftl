name-computer = Компьютер
name-player = Игрок
name-rival = Соперник
name-forgotten = Бывший игрок
level-easy = слабый
level-normal = средний
level-hard = сильный
pace-fast = 1 мин
pace-live = 3 мин
pace-ten_minutes = 10 мин
pace-hour = 1 час
pace-eight_hours = 8 часов
pace-slow = 1 день
pace-three_days = 3 дня
pace-none = без часов

## Board

board-turn = ▶️ <b>{ $who }</b>: { $question }
board-your-turn = ▶️ <b>{ $mark } Ваш ход</b>: { $question }
board-waiting = 💭 Сейчас ходит <b>{ $who }</b>.
board-you-are = <i>Вы — { $who }.</i>
board-cut-off = 📵 { $who } не получает моих сообщений. Время на ход всё равно идёт.
board-last-call = ⏰ { $who }, время на ход заканчивается.
board-until = ⏳ до { $time }
board-until-day = ⏳ до { $time } ({ $day })
board-thinking = 💭 { $who } думает…
board-bank = 🏦 Банк считает проценты…
board-mention = 🔔 { $who }, ваш ход.
board-paused = ⏸ Пауза. Продолжить может любой игрок.
board-deserted = ⏸ Все ушли. Партия ждёт, пока кто-нибудь вернётся.
board-away = 🤖 Пока { $who } не за столом, ходы делает компьютер.
board-absence-is-loss = ⚠️ { $who }, вернитесь до конца партии, иначе займёте последнее место.
board-conceded = 🏁 Соперников не осталось. { $who } может сразу забрать победу командой /table
board-confirm-hint = 💡 <b>Нужен совет?</b> Тогда победа в этой партии не откроет следующий уровень.
board-confirm-undo = ↩️ <b>Переиграть ход?</b> Тогда победа в этой партии не откроет следующий уровень.
board-hint = 💡 Сильный игрок <b>{ $move }</b> — { $reason }.
board-next-best = Другой вариант: { $move }.
board-lesson = 🎓 { $lesson }
board-step = 👉 { $lesson }
board-goal = 🎓 <b>Урок { $n } из { $all }.</b> { $text }
board-goal-done = ✅ <b>Урок { $n } из { $all } пройден.</b> { $text }
board-goal-missed = 🎓 Партия закончилась раньше, чем был пройден урок.
board-lesson-left = ⏹ Урок не закончен.
board-winner = 🏆 { $n ->
        [one] Побеждает
        [few] Победу делят
       *[other] Победу делят
    } <b>{ $who }</b>!
board-you-win = 🏆 <b>{ $who }, вы победили!</b>
board-next-level = Дальше вас ждёт { $who }.
board-ladder-done = 🏔 Вы прошли всю лестницу.
ending-agreed = 🤝 Игроки согласились закончить партию досрочно, как есть.
ending-conceded = 🏁 Партия закончена досрочно, потому что соперников не осталось.
ending-called_off = 🤝 Игроки согласились закончить партию без победителя.
ending-stopped = ⏹ Партия остановлена.
ending-expired = ⏹ Никто не вернулся, и партия закрыта.
board-forfeit = Тем, кто вышел из игры, засчитывается поражение: { $who }.
board-absent = вне игры
board-stand-in-best = 🤖 Лучше всех доиграл компьютер, но выбывшие ({ $who }) занимают последние места.
board-rating-overall = 🏅 Рейтинг: { $figures }
board-rating-group = В этой группе: { $figures }
board-rating-month = За этот месяц: { $figures }
board-rating-new = Поначалу рейтинг меняется сильнее.
counts-friendly = Партия шла без рейтинга.
counts-latecomer = Без рейтинга для тех, кто играл лишь часть партии: { $who }.
counts-no_rival = { $who } остаётся без рейтинга, потому что больше никто из начавших партию не сделал хода.
counts-no_move = Без рейтинга и статистики для тех, кто не сделал ни хода: { $who }.
board-helped = Победа с советом или переигровкой не открывает следующий уровень.
board-guide-done = 🎓 Вот и вся игра. Можно начинать настоящую партию.
board-practice-begins = <i>Это тренировка, она не идёт в зачёт. Против вас { $who }.</i>
board-practice = <i>Это была тренировка, она не идёт в зачёт.</i>
remark-timed_out = ⌛ { $who } не успевает сходить
remark-left = 🚪 { $who } выходит из-за стола
remark-resigned = 🏳 { $who } сдаётся
remark-taken_over = ⌛ { $who } пропускает три хода подряд, дальше играет компьютер
remark-forgotten = 🚪 { $who } удаляет свои данные и выходит из игры
remark-new_host = 👑 Теперь ведущий — { $who }
remark-returned = 👋 { $who } снова за столом
remark-undid = ↩️ { $who } берёт ход назад
remark-log_cut = 📜 Более ранние ходы здесь не показаны. Всю партию пришлёт /export
log-unfold = <i>Нажмите, чтобы прочесть.</i>
log-earlier = 📜 Ранее — { $n } { $n ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
reference-no-log = Ходов ещё не было.
button-hint = 💡 Совет
button-obey = 💡 Сыграть
button-undo = ↩️ Переиграть
button-take-hint = Взять совет
button-take-back = Переиграть
button-no-help = Не надо
button-got-it = 🎓 Понятно
button-next-lesson = 🎓 Следующий урок
button-real-game = Сыграть настоящую партию
button-restart-lesson = Урок заново
button-skip-lesson = Пропустить урок
button-manual = Бросать вручную
button-manual-short = Вручную
button-log = 📜 Ходы
button-back = ‹ Назад
button-return = 👋 Я снова здесь
button-join-late = 🪑 За стол
button-take-win = 🏁 Забрать победу
button-hide = Убрать стол из этого чата
button-play-here = Играть эту партию и здесь
button-resume = ▶️ Продолжить
button-rematch = Реванш
button-next-level = Уровень { $n } › { $who }
button-easier-level = ‹ Уровень { $n }, { $who }
button-review = 📈 Разбор
button-record = 💾 Запись
button-newer = ‹ Новее
button-older = Раньше ›
toast-returned = С возвращением! Место снова ваше.
toast-auto-roll = Теперь я бросаю за вас
toast-hidden = Стол убран. Вернёт его команда /games
toast-manual = Теперь вы бросаете сами.
toast-hint = Тренер думает.
toast-review = Разбор сейчас будет.
toast-board-waits = ⏳ Стол через { $seconds } с
toast-board-frozen = ⏳ Телеграм ограничивает правки в группах, поэтому стол обновится через { $seconds } с.
toast-slow-down = Слишком часто. Подождите немного.
toast-late = У нас заминка. Не сработает — нажмите ещё.
toast-trouble = У нас сбой, но партия цела. Повторите ход.

## Refusals

refusal-no_table = Здесь нет партии. Начните с /new или /solo
refusal-old_button = Кнопка устарела. Есть сообщение новее.
refusal-bad_button = Эта кнопка здесь ничего не значит.
refusal-retired_button = Это старая кнопка. Найдите свежий стол.
refusal-table_busy = Здесь уже открыта партия. Её покажет /board, а остановит /stop
refusal-open_already = Этот стол уже открыт.
refusal-other_rematch = Уже предложен другой реванш.
refusal-not_admitted = Извините, это закрытый бот.
refusal-in_its_group = Этот реванш предлагают в самой группе.
refusal-return_first = Вы вышли из этой партии. Сначала вернитесь за стол в её группе.
refusal-only_screen = Эта партия видна вам только здесь. Чтобы отдать своё место компьютеру, отправьте /leave
refusal-not_started = Партия ещё не началась.
refusal-started = Партия уже началась.
refusal-game_over = Эта партия окончена.
refusal-full = Свободных мест нет.
refusal-seated_already = Вы уже за столом.
refusal-not_seated = Вы не играете за этим столом.
refusal-not_host = Это может только ведущий.
refusal-too_few = Нужны хотя бы двое. Дождитесь друга или добавьте компьютер в настройках.
refusal-too_many = Для этого игроков слишком много.
refusal-not_your_turn = Сейчас не ваш ход.
refusal-paused = Партия на паузе. Нажмите «Продолжить».
refusal-not_paused = Партия не на паузе.
refusal-resigned = Вы выбыли из этой партии.
refusal-still_playing = В игре ещё остаётся соперник.
refusal-not_at_this_table = За этим столом так нельзя.
refusal-no_undo = Сейчас нет хода, который можно вернуть.
refusal-no_hints = За этим столом советы выключены.
refusal-not_automated = Вы и так бросаете сами.
refusal-claimed = Первый ход уже занят другим игроком.
refusal-may_not_stop = Вы не можете остановить партию за всех.
refusal-admins_unknown = Не удалось узнать, кто здесь администратор. Попробуйте чуть позже.
refusal-anonymous = Я не вижу, кто вы. Нажмите кнопку или напишите от своего имени.
refusal-not_yours = Эта кнопка для того, кто её вызвал.
refusal-not_its_player = Это доступно только участникам партии.
refusal-no_record = Такой партии в записях нет. Партии хранятся 90 дней.
refusal-scored_first = Сначала сыграйте зачётную попытку.
refusal-review_first = Сначала нажмите «Разбор» под партией.

## Review

record-caption = Это все ходы партии в «{ $game }», на память или для разбора. На компьютере, где установлен бот, команда <code>{ $command }</code> проверит файл и перескажет партию ход за ходом.
record-not-sent = Сюда не удалось отправить файл. Попробуйте ещё раз или возьмите запись в личном чате со мной, из списка недавних партий.
review-failed = Разобрать эту партию не удалось.
halted = ⏸ Из-за сбоя партия поставлена на паузу, время не идёт. Чтобы попробовать снова, отправьте /board
set-aside = ⚠️ Партию этого чата не удалось прочитать. Она сохранена для владельца бота. Новую откроет команда /new
