## Series and the result's card

board-series = 🧮 Счёт серии после { $n } { $n ->
        [one] партии
        [few] партий
       *[other] партий
    }: { $score }
series-gone = прежние игроки
button-switch = Реванш в «{ $game }»
button-card = 🖼 Итог картинкой
button-card-short = 🖼 Картинка
button-home = 🏠 Главная
toast-card = Картинка сейчас будет.
card-turning-point = ⚡ <b>Переломным</b> стал { $round }-й раунд, в котором { $who } поднимает свои шансы с { $before }% до { $after }%.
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
top-winner = 🏆 { $month }, «{ $game }». На первом месте <b>{ $who }</b>.
pic-top = Лучшие в группе
pic-top-columns = рейтинг, победы/партии
pic-all-time = За всё время
pic-no-games = Партий ещё нет
pic-last-games = рейтинг за { $n } { $n ->
        [one] партию
        [few] партии
       *[other] партий
    }
pic-accuracy = точность в %, разборов: { $n }
stats-streak = Побед подряд: сейчас { $n }, рекорд — { $best }.
stats-bests = Рекорды: { $bests }.
stats-peak = рейтинг { $points }
stats-quickest = победа в раунде { $n }
stats-largest = победа за столом на { $n }
stats-rivals = <i>Счёт личных встреч, ваши победы слева</i>
stats-rival = { $who }: { $ahead }–{ $behind }{ $level ->
        [0] {""}
       *[other] , вровень — { $level }
    }

## Regulars

button-call = 📣 Позвать своих
button-calls-on = Звать играть
button-calls-off = Не звать меня
call = 📣 { $who }! { $caller } зовёт сыграть в <b>«{ $game }»</b>.
toast-called = Я позвал тех, кто недавно здесь играл.
toast-calls-on = Теперь вас могут позвать за новый стол.
toast-calls-off = За новые столы вас звать не будут.
refusal-called = Я уже звал игроков. Звать можно раз в час и один раз за каждый стол.
refusal-no_regulars = Звать больше некого.

## Running the table

panel-rated = 🏅 Партия на рейтинг.
panel-friendly = ☕ Партия без рейтинга.
panel-take-over = 🪑 <b>Опоздали?</b> Сядьте вместо компьютера, и всё его имущество станет вашим. Для вас партия будет без рейтинга.
panel-hand-over = 🤖 <b>Кто-то пропал?</b> Пока его нет, за него может играть компьютер. Игроку достанется то место, которое займёт компьютер.
panel-agree = 🤝 <b>Пора расходиться?</b> Предложите сменить время на ход или закончить досрочно. Нужно согласие всех, кто за столом.
panel-for-managers = <i>Если игрок просрочил ход, а без часов — молчит 10 минут, ведущий или администратор группы может здесь заменить его компьютером.</i>
panel-clocks = ⏳ Сколько времени теперь давать на ход? Текущий ход получит его целиком.
button-take-over = Вместо: { $who }
button-hand-over = Замена: { $who }
button-clock = ⏳ Время на ход: { $pace } ›
button-end-by-standings = Предложить закончить как есть
button-call-off = Предложить отмену партии
handed-over = 🤖 { $who }, теперь за вас играет компьютер. Вернуться можно кнопкой «{ button-return }».
toast-took-over = Вы садитесь на место, которое занимал { $who }, и получаете всё его имущество. Для вас партия без рейтинга.
remark-handed_over = 🤖 { $who } отсутствует, пока играет компьютер
remark-came_late = 👋 { $who } заменяет робота и играет не на рейтинг
remark-new_clock = ⏳ Новое время на ход: { $pace }
refusal-seat_to_take = Вы пока не играете за этим столом. Чтобы сесть вместо компьютера, нажмите «За стол» или отправьте /table
refusal-not_manager = Это может только ведущий или админ.
refusal-not_silent = Этот игрок никуда не пропал.

## Ending by agreement

proposal-awaits = Жду ответа: { $who }. Партия пока продолжается.
proposal-end = 🤝 { $who } предлагает <b>закончить партию сейчас</b>. Места будут такими:
proposal-lapses = Если места изменятся, предложение отпадёт.
proposal-rated = Эти места пойдут в рейтинг.
proposal-call_off = 🤝 { $who } предлагает <b>закончить партию сейчас, без победителя</b>.
proposal-clock = ⏳ { $who } предлагает новое время на ход: <b>{ $pace }</b>.
proposal-accepted = 🤝 Все согласны, партия окончена.
proposal-declined = { $who } против, поэтому всё остаётся как есть.
button-agree = Закончить
button-play-on = Доигрываем
button-agree-clock = Поменять
button-keep-clock = Оставить
toast-proposed = Я передал предложение. Пока играйте.
refusal-too_early = В первом раунде мест ещё нет.
refusal-alone = Договариваться не с кем.
refusal-lapsed = Это предложение уже не действует. Его отклонили, или партия ушла вперёд. Новое можно сделать командой /table
refusal-proposed_enough = Предложите снова после своего хода.
refusal-paused_enough = Новая пауза — только после вашего хода.
