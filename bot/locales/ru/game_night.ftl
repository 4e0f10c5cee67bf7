## Series and the result's card

board-series = 🧮 Счёт серии после { $n } { $n ->
        [one] партии
        [few] партий
       *[other] партий
    }: { $score }
series-gone = прежние игроки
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
stats-rivals = <i>Личные встречи: сколько раз выше финишировали вы и сколько — соперник</i>
stats-rival = { $who }: { $ahead }–{ $behind }{ $level ->
        [0] {""}
       *[other] , вровень — { $level }
    }

## Regulars

lobby-call = 📣 Позвать тех, кто недавно здесь играл: { button-players }
button-call = 📣 Позвать своих
button-calls-on = Звать играть
button-calls-off = Не звать меня
call = 📣 { $who }! { $caller } собирает стол: <b>{ $game }</b>.
toast-called = Я позвал тех, кто недавно здесь играл.
toast-calls-on = Вас могут позвать за новый стол в группах, где вы играете.
toast-calls-off = За новые столы вас звать не будут. Включить снова: /settings
refusal-called = Я уже звал игроков. Звать можно раз в час и один раз за каждый стол.
refusal-no_regulars = Звать больше некого.

## Running the table

button-players = Игроки ›
lobby-players = 👑 Здесь ведущий или администратор может убрать игрока.
toast-removed = Игрок убран из-за стола.
panel-rated = 🏅 Партия на рейтинг.
panel-friendly = ☕ Товарищеская партия.
panel-take-over = 🪑 <b>Опоздали?</b> Сядьте вместо компьютера: всё его станет вашим. Для вас партия будет без рейтинга.
panel-hand-over = 🤖 <b>Кто-то пропал?</b> Пока его нет, за него может играть компьютер. Какое место займёт, такое игроку и достанется.
panel-agree = 🤝 <b>Пора расходиться?</b> Предложите другое время на ход или досрочный финал. Нужно согласие всех, кто за столом.
panel-for-managers = <i>Если игрок просрочил ход, а без часов — молчит 10 минут, ведущий или администратор группы может здесь заменить его компьютером.</i>
panel-clocks = ⏳ Сколько времени теперь давать на ход? Текущий ход получит его целиком.
button-take-over = Вместо: { $who }
button-hand-over = Замена: { $who }
button-clock = ⏳ Время на ход: { $pace } ›
button-end-by-standings = Предложить финал по местам
button-call-off = Предложить отмену партии
handed-over = 🤖 { $who }: теперь за вас играет компьютер. Вернуться можно кнопкой «{ button-return }».
toast-took-over = Вы за столом: { $who }. Для вас партия без рейтинга.
remark-handed_over = 🤖 { $who } отсутствует, пока играет компьютер
remark-came_late = 👋 { $who } садится вместо компьютера, без рейтинга
remark-new_clock = ⏳ Новое время на ход: { $pace }
refusal-seat_to_take = Вы не играете за этим столом, но можете сесть вместо компьютера: /table
refusal-not_manager = Это может только ведущий или администратор чата.
refusal-not_silent = Этот игрок никуда не пропал.

## Ending by agreement

proposal-awaits = Ждём ответа: { $who }. Партия пока продолжается.
proposal-end = 🤝 { $who } предлагает <b>закончить партию сейчас</b>. Места будут такими:
proposal-call_off = 🤝 { $who } предлагает <b>закончить партию сейчас, без победителя</b>.
proposal-clock = ⏳ { $who } предлагает новое время на ход: <b>{ $pace }</b>.
proposal-accepted = 🤝 Все согласны, партия окончена.
proposal-declined = { $who } против, поэтому всё остаётся как есть.
button-agree = Закончить
button-play-on = Доигрываем
button-agree-clock = Поменять
button-keep-clock = Оставить
toast-proposed = Спрашиваю остальных. Партия пока продолжается.
refusal-too_early = В первом раунде мест ещё нет.
refusal-alone = Договариваться не с кем.
refusal-lapsed = Это предложение уже не действует: его отклонили или партия ушла вперёд. Новое: /table
refusal-proposed_enough = Предложите снова после своего хода.
refusal-paused_enough = Снова поставить паузу можно после своего хода.
