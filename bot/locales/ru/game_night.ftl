## Series and the result's card

board-series = 🧮 Счёт серии после { $n } { $n ->
        [one] партии
        [few] партий
       *[other] партий
    }: { $score }
series-gone = ушедшие
board-not-rated = Без рейтинга, потому что партия сыграна не целиком: { $who }.
button-switch = Реванш в «{ $game }»
button-card = 🖼 Итог картинкой
toast-card = Картинка сейчас будет.
card-turning-point = ⚡ <b>Переломный момент</b> — раунд { $round }. { $who }: шансы выросли с { $before }% до { $after }%.
pic-turning-point = Переломный момент: раунд { $round }
pic-swing = шансы растут с { $before }% до { $after }%
pic-absent = вне игры

## Seasons and careers

month = { $n ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
top-winner = 🏆 { $month }, { $game }: первое место — <b>{ $who }</b>
pic-top = Лучшие в группе
pic-top-columns = рейтинг, победы/партии
pic-all-time = За всё время
pic-no-games = Партий ещё нет
pic-course = общий рейтинг
pic-last-games = { $n } { $n ->
        [one] рейтинговая партия
        [few] рейтинговые партии
       *[other] рейтинговых партий
    }
stats-streak = Побед подряд: сейчас { $n }, рекорд — { $best }.
stats-bests = Рекорды: { $bests }.
stats-peak = рейтинг { $points }
stats-quickest = победа в { $n }-м раунде
stats-largest = победа за столом на { $n }
stats-rivals = <i>Личные встречи с частыми соперниками</i>
stats-rival = { $who }: вы выше — { $ahead }, ниже — { $behind }{ $level ->
        [0] {""}
       *[other] , вровень — { $level }
    }

## Regulars

button-call = 📣 Позвать своих
button-calls-on = Звать играть
button-calls-off = Не звать меня
call = 📣 { $who }! { $caller } собирает стол: <b>{ $game }</b>.
toast-called = Я позвал тех, кто недавно здесь играл.
toast-calls-on = Вас могут позвать за новый стол в группах, где вы играете.
toast-calls-off = За новые столы вас звать не будут. Включить снова: /settings
refusal-called = Своих уже звали: за этот стол или меньше часа назад.
refusal-no_regulars = Звать больше некого.

## Running the table

button-players = Игроки ›
lobby-players = 👑 Здесь ведущий или администратор может убрать игрока. Заменить отсутствующего или поменять время на ход во время партии: /table
toast-removed = Игрок убран из-за стола.
panel-take-over = 🪑 <b>Опоздали?</b> Сядьте вместо компьютера: всё его станет вашим. Для вас партия будет без рейтинга.
panel-hand-over = 🤖 <b>Кто-то пропал?</b> Его сразу заменит компьютер. Игрок может вернуться, а если не вернётся, рейтинг не потеряет.
panel-end = 🤝 <b>Пора расходиться?</b> Предложите закончить: с рейтингом по текущим местам или без рейтинга. Партия закончится, как только согласятся все, кто ещё за столом.
panel-for-managers = <i>Ведущий или администратор группы этой командой может заменить отсутствующего и поменять время на ход.</i>
panel-clocks = ⏳ Сколько времени теперь давать на ход? Текущий ход получит его целиком.
button-take-over = Вместо: { $who }
button-hand-over = Замена: { $who }
button-clock = ⏳ Время на ход: { $pace } ›
button-end-by-standings = Закончить по текущим местам
button-end-unrated = Закончить без рейтинга
handed-over = 🤖 { $who }: теперь за вас играет компьютер. Вернуться можно кнопкой «{ button-return }».
toast-took-over = Вы за столом: { $who }. Для вас партия без рейтинга.
remark-handed_over = 🤖 { $who } отсутствует, место передано компьютеру
remark-came_late = 👋 { $who } садится вместо компьютера, без рейтинга
remark-new_clock = ⏳ Новое время на ход: { $pace }
refusal-seat_to_take = Вы не играете за этим столом, но можете сесть вместо компьютера: /table
refusal-not_manager = Это может только ведущий или администратор чата.

## Ending by agreement

proposal-by-standings = 🤝 { $who } предлагает <b>закончить партию сейчас, с рейтингом</b>. Места будут такими:
proposal-unrated = 🤝 { $who } предлагает <b>закончить партию сейчас, без рейтинга</b> и без победителя.
proposal-awaits = Ждём ответа: { $who }. Партия пока продолжается.
proposal-accepted = 🤝 Все согласны, партия окончена.
proposal-declined = { $who } хочет доиграть, партия продолжается.
button-agree = Закончить
button-play-on = Доигрываем
toast-proposed = Спрашиваю остальных. Партия пока продолжается.
board-agreed = 🤝 Партия закончена по согласию, по текущим местам.
board-agreed-unrated = 🤝 Партия закончена по согласию, без рейтинга.
stop-or-agree = Закончить без потерь можно по общему согласию: /table
refusal-too_early = Пока не закончен первый раунд, мест ещё нет. Можно закончить без рейтинга.
refusal-lapsed = Это предложение уже не действует: его отклонили или партия ушла вперёд. Новое: /table
