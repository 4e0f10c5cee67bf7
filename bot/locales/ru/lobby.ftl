## Who is here, and what to do next

lobby-seats = <b>За столом</b> (играют от { $least } до { $most })
lobby-host = ведущий
lobby-you = вы
lobby-asked = ждём ответа
lobby-first = первый ход
lobby-new-host = 👑 Теперь ведущий — { $who }.
lobby-you-host = 👑 Теперь ведущий — вы.
lobby-join = Хотите сыграть — нажмите <b>«{ button-join }»</b>.
lobby-host-starts = { $who } начнёт партию, когда все соберутся.
lobby-or-computer = Компьютер можно добавить в настройках.
lobby-own-board = 📲 Удобнее ходить из личного чата со мной? Сядьте за стол и отправьте /games
lobby-invite =
    Нажмите <b>«Позвать»</b> и выберите друга или отправьте ему эту ссылку. Я напишу, когда он сядет за стол.
    { $link }
lobby-ready =
    Нажмите <b>«Начать»</b>, когда все соберутся. Вот ссылка для остальных:
    { $link }
lobby-full = Все места заняты. Нажмите <b>«Начать»</b>.
lobby-guest = ✅ <b>Вы за столом.</b> Партия появится здесь, как только { $who } её начнёт.
lobby-closed = Этот стол закрыт. Новый откроет команда /new
button-join = За стол
button-leave = Выйти
button-invite = 📨 Позвать
button-start = ▶️ Начать
button-start-locked = 🔒 Начать
button-options = ⚙️ Настройки ›
toast-joined = Вы за столом.
toast-left = Вы вышли из-за стола.
left-lobby = Вы вышли из-за стола «{ $game }». Свой стол откроет команда /new

## Options

lobby-a-turn = { $pace } на ход
lobby-no-clock = без часов
lobby-with-hints = с советами
lobby-brief-rated = на рейтинг
lobby-brief-friendly = без рейтинга
lobby-rated = 🏅 Партия идёт на рейтинг.
lobby-rated-in-company = 🏅 Партия пойдёт на рейтинг, если людей будет хотя бы двое.
lobby-friendly = ☕ Партия без рейтинга. На рейтинг играют хотя бы двое людей, с часами и без советов.
lobby-last-computer = Выберите уровень добавленного робота, от слабого (1) до сильного (6).
lobby-pace = Время на ход: { $pace }
lobby-clocks = ⏳ <b>Сколько времени дать на ход?</b> Когда оно выйдет, я сделаю за игрока осторожный ход. Если на ход даётся час и больше, я сразу сообщаю игроку, что подошла его очередь.
button-hints = С советами
button-add-computer = + Компьютер
button-remove-computer = − Компьютер
button-options-done = ‹ Готово

bc-options =
    { $length } партия, до { $rounds } { $rounds ->
        [one] раунда
        [few] раундов
       *[other] раундов
    }
    Партия закончится, когда чей-то капитал достигнет { $target }, или после { $rounds }-го раунда.
edition-business_club-own = Свой
edition-business_club-drawn = Новый
edition-business_club-classic = Классика
edition-brief-business_club-own = свой рынок этого бота
edition-brief-business_club-drawn = новые цены в каждой партии
edition-brief-business_club-classic = классический рынок
edition-brief-business_club-same = тот же рынок, меняемся местами
edition-about-business_club-own = Цены и объёмы компаний задал владелец этого бота.
edition-about-business_club-drawn = <b>Новый</b> рынок — это другие цены и объёмы в каждой партии. В <b>классике</b> они всегда одинаковые.
edition-about-business_club-classic = В <b>классике</b> цены и объёмы всегда одинаковые. <b>Новый</b> рынок меняет их в каждой партии.
edition-about-business_club-same = Рынок тот же, что в прошлой партии.
button-same-business_club = Тот же рынок, меняемся местами

mk-options =
    { $brief }
    <b>{ mk-set-harbor }</b> и <b>{ mk-set-millionaires_row }</b> добавляют карты, а с «Плюсом» можно играть впятером. Первую партию лучше сыграть без них.
    { $supply }
mk-set-base = Базовая игра
mk-set-harbor = «Плюс»
mk-set-millionaires_row = «Шарп»
mk-supply-whole = Все стопки
mk-supply-ten = 10 стопок
mk-supply-five_five_two = 12 стопок
mk-market-whole = <b>Все стопки</b> значит, что в продаже все виды предприятий.
mk-market-ten = <b>10 стопок</b> значит, что в продаже десять случайных видов предприятий.
mk-market-five_five_two = <b>12 стопок</b> — это пять случайных видов предприятий с малыми числами, пять с большими и два фиолетовых.
mk-claim-first = Первый ход мой
claim-machi_koro = В коробке есть шуточное правило: первым ходит тот, кто позже всех на самом деле ездил за город. Никто не вызовется — брошу жребий.

## Players and the link

lobby-players = 👑 Здесь ведущий или администратор может убрать игрока.
lobby-link =
    По этой ссылке за стол может сесть любой:
    { $link }
    Кнопка «{ button-renew }» заменит её, и эта перестанет работать.
lobby-guests =
    { lobby-link } До тех пор убранный гость может вернуться.
button-players = Игроки ›
button-dismiss = Убрать: { $who }
button-renew = Новая ссылка
button-close-lobby = Закрыть стол
toast-removed = Игрок убран из-за стола.
toast-dismissed = Гость убран. Чтобы он не вернулся по ссылке, нажмите «{ button-renew }».
toast-renewed = Ссылка заменена, старая не работает.
invitation-text = Сыграем в «{ $game }»? Открой ссылку — и ты за столом.
invitation-full = За этим столом нет свободных мест.
invitation-started = Эта партия уже началась без вас.
invitation-ended = Этот стол закрыт или партия уже окончена.
invitation-unknown = По этой ссылке стола нет. Возможно, он закрыт, а может быть, ссылку заменили или скопировали не целиком. Попросите у друга новую.
invitation-own = Можно открыть свой стол и позвать друзей. Во что сыграем?
removed = Ведущий убрал вас из-за стола «{ $game }».

## A rematch by invitation

lobby-rematch-asked = 🔁 <b>{ $who } предлагает реванш.</b> Сыграете?
lobby-rematch-waits = 🔁 <b>Я передал предложение реванша.</b> Он начнётся, когда все согласятся.
lobby-rematch-at-once = Чтобы не ждать тех, кто не ответил, нажмите «Начать».
lobby-rematch-asked-before = 🔁 <b>Вы уже предлагали этот реванш,</b> и второй раз я спрашивать не стал. Остальные могут согласиться кнопкой «{ button-rematch }» под итогом партии.
lobby-rematch-agreed = ✅ <b>Вы согласились.</b> Реванш начнётся, когда ответят остальные или когда { $who } решит их не ждать.
lobby-rematch-ready = Все за столом согласны. Нажмите <b>«Начать»</b>.
button-accept-rematch = Играю
button-decline-rematch = Нет, спасибо
rematch-you-declined = Вы отказались от реванша. Если передумаете, нажмите «{ button-rematch }» под итогом партии.
rematch-declined = { $who } отказывается от реванша.
