name-computer = Компьютер
name-player = Игрок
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
pace-none = без ⏳

## Lobby

lobby-seats = <b>Игроки</b> ({ $n }; нужно от { $least } до { $most })
lobby-host = ведущий
lobby-you = вы
lobby-asked = ждём ответа
lobby-first = первый ход
lobby-last-computer = Уровень последнего компьютера: кнопки от 1 (слабый) до 6 (сильный).
lobby-pace = Время на ход: { $pace }
lobby-hints-on = Подсказки: есть
lobby-hints-off = Подсказки: нет
lobby-rated = 🏅 Партия на рейтинг.
lobby-rated-in-company = 🏅 Партия на рейтинг, если людей будет хотя бы двое.
lobby-friendly = ☕ Товарищеская партия. Для рейтинга нужны двое людей, время на ход и игра без подсказок.
lobby-new-host = 👑 Теперь ведущий — { $who }: начать партию может только ведущий.
lobby-you-host = 👑 Теперь ведущий — вы.
lobby-clocks = ⏳ <b>Сколько времени дать на ход?</b> Когда оно выйдет, я сделаю за игрока осторожный ход. Если на ход час и больше, уведомление приходит сразу. Если 10 минут и больше, под конец я напомню ещё раз.
lobby-invite =
    📨 <b>Чтобы сыграть с друзьями</b>, нажмите «{ button-invite }» или отправьте им ссылку. Каждый играет в своём чате со мной.
    { $link }
lobby-ready =
    ▶️ <b>Нажмите «{ button-start }»</b>, когда все соберутся. Ссылка для остальных:
    { $link }
lobby-link =
    По этой ссылке за стол может сесть любой:
    { $link }
    Кнопка «{ button-renew }» заменит её, и эта перестанет работать.
lobby-guests =
    { lobby-link } До тех пор удалённый гость может вернуться.
lobby-guest = ✅ <b>Вы за столом.</b> Настройки выбирает и партию начинает { $who }. Поле появится здесь.
lobby-rematch-asked = 🔁 <b>{ $who } предлагает реванш.</b> Сыграете?
lobby-rematch-waits = 🔁 <b>Я предложил остальным реванш.</b> Он начнётся, когда все согласятся. «{ button-start }» — играть сразу, без тех, кто не ответил.
lobby-rematch-asked-before = 🔁 <b>Вы уже предлагали этот реванш,</b> и второй раз я спрашивать не стал. Остальные могут согласиться кнопкой «{ button-rematch }» под итогом партии.
lobby-rematch-agreed = ✅ <b>Вы согласились.</b> Реванш начнётся, когда ответят остальные или когда { $who } решит их не ждать.
lobby-rematch-ready = ▶️ Все за столом согласны. <b>Нажмите «{ button-start }».</b>
lobby-own-board = 📲 Удобнее ходить из личного чата со мной? Сядьте за стол и отправьте /games
lobby-closed = Этот стол закрыт. Новый: /new
button-join = За стол
button-leave = Выйти
button-add-computer = + Компьютер
button-remove-computer = − Компьютер
button-more-clocks = Ещё ›
button-invite = 📨 Позвать
button-link = 🔗 Ссылка
button-guests = 👥 Гости
button-dismiss = Удалить: { $who }
button-renew = Новая ссылка
button-close-lobby = Закрыть стол
button-accept-rematch = Играю
button-decline-rematch = Нет, спасибо
button-hints = Подсказки
button-start = Начать
toast-joined = Вы за столом.
toast-left = Вы вышли из-за стола.
toast-dismissed = Гость удалён. Чтобы он не вернулся по ссылке, нажмите «{ button-renew }».
toast-renewed = Ссылка заменена. Старая больше не работает.
left-lobby = Вы вышли из-за стола ({ $game }). Открыть свой: /new

## Invitations

invitation-text = Сыграем в «{ $game }»? Открой ссылку — и ты за столом.
invitation-full = За этим столом нет свободных мест.
invitation-started = Эта партия уже началась без вас.
invitation-ended = Этот стол закрыт или партия уже окончена.
invitation-unknown = По этой ссылке стола нет. Возможно, стол закрыт, а ссылку заменили или скопировали не целиком: попросите у друга новую.
invitation-own = Можно открыть свой стол и позвать друзей. Во что сыграем?
removed = Ведущий убрал вас из списка игроков ({ $game }).
rematch-you-declined = Вы отказались от реванша. Если передумаете, нажмите «{ button-rematch }» под итогом партии.
rematch-declined = { $who } отказывается от реванша.

## Board

board-turn = ▶️ <b>{ $who }</b>: { $question }
board-your-turn = ▶️ <b>{ $mark } Ваш ход</b>: { $question }
board-waiting = 💭 Ждём: <b>{ $who }</b>.
board-you-are = <i>Вы — { $who }.</i>
board-cut-off = 📵 { $who } не получает моих сообщений. Время на ход всё равно идёт.
board-last-call = ⏰ { $who }, время на ход заканчивается.
board-until = ⏳ срок: { $time }
board-thinking = 💭 { $who } думает…
board-bank = 🏦 Банк считает проценты…
board-mention = 🔔 { $who }, ваш ход.
board-paused = ⏸ Пауза. Продолжить может любой игрок.
board-deserted = ⏸ Все ушли. Партия ждёт, пока кто-нибудь вернётся.
board-away = 🤖 Компьютер играет за: { $who }.
board-absence-is-loss = ⚠️ { $who }: вернитесь до конца партии, иначе займёте последнее место.
board-conceded = 🏁 Соперников не осталось. { $who } может сразу забрать победу: /table
board-confirm-hint = 💡 <b>Взять совет?</b> Тогда победа в этой партии не откроет следующий уровень.
board-confirm-undo = ↩️ <b>Переиграть ход?</b> Тогда победа в этой партии не откроет следующий уровень.
board-hint = 💡 Сильный игрок <b>{ $move }</b> — { $reason }.
board-next-best = Запасной вариант: { $move }.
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
board-next-level = Следующий соперник — { $who }. <i>{ $style }</i>
ending-agreed = 🤝 Партия закончена по согласию, по текущим местам.
ending-conceded = 🏁 Партия закончена досрочно: соперников не осталось.
ending-called_off = 🤝 Партия закончена по согласию, без победителя.
ending-stopped = ⏹ Партия остановлена.
ending-expired = ⏹ Никто не вернулся, и партия закрыта.
board-forfeit = Тем, кто вышел из игры, засчитывается поражение: { $who }.
board-absent = вне игры
board-rating-overall = 🏅 Рейтинг: { $figures }
board-rating-group = В этой группе: { $figures }
board-rating-month = За этот месяц: { $figures }
counts-friendly = Партия товарищеская, рейтинг не меняется.
counts-latecomer = Без рейтинга для тех, кто играл лишь часть партии: { $who }.
counts-no_rival = { $who }: без рейтинга, потому что больше никто из начавших партию не сделал хода.
counts-no_move = Партия не засчитана тем, кто не сделал ни хода: { $who }.
board-helped = Победа с советом или переигровкой не открывает следующий уровень.
board-guide-done = 🎓 Вот и вся игра. Можно начинать настоящую партию.
remark-timed_out = ⌛ { $who }: время вышло
remark-left = 🚪 { $who } выходит из-за стола
remark-resigned = 🏳 { $who } сдаётся
remark-taken_over = ⌛ { $who } пропускает три хода подряд, дальше играет компьютер
remark-forgotten = 🚪 { $who } удаляет свои данные и выходит из игры
remark-new_host = 👑 Теперь ведущий — { $who }
remark-returned = 👋 { $who } снова за столом
remark-undid = ↩️ { $who } берёт ход назад
remark-log_cut = 📜 Более ранние ходы здесь не показаны. Вся партия: /export
log-unfold = <i>Нажмите, чтобы прочесть.</i>
log-earlier = 📜 Перед этим { $n } { $n ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
reference-no-log = Ходов ещё не было.
button-hint = 💡 Совет
button-obey = 💡 Сходить
button-undo = ↩️ Переиграть
button-take-hint = Взять совет
button-take-back = Переиграть
button-no-help = Не надо
button-got-it = 🎓 Ещё
button-next-lesson = 🎓 Следующий урок
button-real-game = Сыграть настоящую партию
button-restart-lesson = Урок заново
button-skip-lesson = Пропустить урок
button-manual = Вручную
button-log = 📜 Ходы
button-back = ‹ Назад
button-return = 👋 Я снова здесь
button-take-win = 🏁 Забрать победу
button-hide = Убрать поле из этого чата
button-play-here = Играть эту партию и здесь
button-resume = ▶️ Продолжить
button-rematch = Реванш
button-next-level = Дальше, уровень { $n }: { $who }
button-easier-level = Попроще, уровень { $n }: { $who }
button-review = 📈 Разбор
button-record = 💾 Запись
button-newer = ‹ Новее
button-older = Раньше ›
toast-returned = С возвращением! Место снова ваше.
toast-auto-roll = Теперь я бросаю за вас, а без монет пропускаю стройку. Отмена — «{ button-manual }».
toast-hidden = Поле убрано из этого чата. Вернуть: /games
toast-manual = Теперь вы бросаете сами.
toast-hint = Тренер думает.
toast-review = Разбор сейчас будет.
toast-board-waits = ⏳ В группах есть лимит правок: поле обновится через { $seconds } с.
toast-slow-down = Слишком часто. Подождите несколько секунд.
toast-late = У нас заминка. Если не сработает, нажмите снова.
toast-trouble = У нас сбой. Партия цела: взгляните на поле и попробуйте ещё раз.

## Refusals

refusal-no_table = Здесь нет партии. Начать: /new или /solo
refusal-old_button = Эта кнопка устарела. Играйте на свежем поле или вызовите /board
refusal-bad_button = Эта кнопка здесь ничего не значит.
refusal-retired_button = Эта кнопка устарела. Играйте на свежем поле.
refusal-table_busy = Здесь уже открыта партия. Показать: /board, остановить: /stop
refusal-open_already = Этот стол уже открыт. Найти его: /games
refusal-other_rematch = Уже предложен реванш в другую игру.
refusal-not_admitted = Извините, это закрытый бот.
refusal-in_its_group = Эта партия шла в группе: нажмите «{ button-rematch }» там.
refusal-return_first = Вы вышли из этой партии. Сначала вернитесь за стол в её группе.
refusal-only_screen = Другого поля этой партии у вас нет. Отдать своё место компьютеру: /leave
refusal-not_started = Партия ещё не началась.
refusal-started = Партия уже началась.
refusal-game_over = Эта партия окончена. Новая: /new или /solo
refusal-full = Свободных мест нет.
refusal-seated_already = Вы уже за столом.
refusal-not_seated = Вы не играете за этим столом.
refusal-not_host = Это может только ведущий.
refusal-too_few = Нужны хотя бы двое. Дождитесь друга или добавьте компьютер.
refusal-too_many = Для этого за столом слишком много игроков.
refusal-not_your_turn = Сейчас не ваш ход.
refusal-paused = Партия на паузе. Нажмите «Продолжить» или отправьте /resume
refusal-not_paused = Партия не на паузе.
refusal-resigned = В этой партии вы уже сдались.
refusal-still_playing = В игре ещё остаётся соперник.
refusal-not_at_this_table = За этим столом так нельзя.
refusal-no_undo = Возвращать нечего. Отменить можно только свой последний ход в одиночном «Бизнес-клубе».
refusal-no_hints = За этим столом подсказки выключены.
refusal-not_automated = Вы и так бросаете сами. Эта кнопка для тех, за кого бросает бот.
refusal-claimed = Первый ход уже занят другим игроком.
refusal-may_not_stop = Вы не можете остановить эту партию за всех.
refusal-admins_unknown = Не удалось узнать, кто здесь администратор. Попробуйте чуть позже.
refusal-anonymous = Я не вижу, кто вы. Нажмите кнопку или напишите от своего имени.
refusal-not_yours = Эта кнопка для того, кто отправил команду.
refusal-not_its_player = Это могут попросить только участники той партии.
refusal-no_record = Такой партии в записях нет. Партии хранятся 90 дней.

## Review

review-title = 📈 <b>{ $game }</b>: шансы на победу
review-mistakes = Самые дорогие ошибки ({ $who }) в сравнении с лучшим ходом. На графике видны ещё и чужие ходы, и везение.
review-flawless = { $who }: серьёзных ошибок нет.
review-mistake =
    <b>−{ $cost }%</b>, { $when }: { $played }.
    Сильный игрок { $better } — { $reason }.
record-caption = { $game }: все ходы партии, на память или для разбора. На компьютере, где установлен бот, команда <code>{ $command }</code> проверит этот файл и перескажет партию ход за ходом.
record-not-sent = Сюда не удалось отправить файл. Попробуйте ещё раз или возьмите запись в личном чате со мной, из списка недавних партий.
review-failed = Разобрать эту партию не удалось.
halted = ⏸ Из-за сбоя партия поставлена на паузу, время не идёт. Попробовать снова: /board
set-aside = ⚠️ Партию этого чата не удалось прочитать. Она сохранена для владельца бота. Новая: /new
