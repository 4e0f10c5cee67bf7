## What it is

kind-tournament = турнир
tournament-title = 🏆 <b>Турнир «{ $game }»</b>
tournament-about = Никто не выбывает. В каждом туре я подбираю новых соперников, по возможности близких по очкам. Играют в личном чате со мной, на рейтинг.
tournament-rounds = 🔢 { $n } { $n ->
        [one] тур
        [few] тура
       *[other] туров
    }, по { $seats } игрока за столом.
tournament-more-rounds = Чем больше игроков, тем больше туров.
tournament-evening = ⏳ За один вечер: { $pace } на ход, тур длится до { $length }.
tournament-league = ⏳ Лига: { $pace } на ход, тур длится до { $length }.
tournament-game = 🎲 { $options }.
tournament-scoring = <i>Места за столом приносят { $better } и { $last } очков, при ничьей их делят. При равной сумме решает коэффициент: { $seats ->
        [2] сумма очков ваших соперников
       *[other] средние очки соперников за каждым столом, сложенные вместе
    }. Затем — число выигранных партий.</i>
tournament-players = <b>Записались: { $n }</b> (нужно от { $fewest } до { $most }).
tournament-signed-up = Записались: { $n }.
tournament-in-groups = 🏆 Турниры проходят в группах. Отправьте там /tournament, и я соберу игроков, рассажу их и буду вести таблицу.
tempo-evening = За вечер
tempo-league = Лига
days = { $n } дн

## Where it stands

tournament-time = { $time } ({ $day })
tournament-starts-by = { $who } начнёт турнир, когда все запишутся.
tournament-starts-by-admin = Администратор начнёт турнир, когда все запишутся.
tournament-starting = Первый тур сейчас начнётся.
tournament-phase-sign_up = Турнир начнётся в { $time }.
tournament-phase-round = <b>Тур { $n } из { $all }</b> идёт до { $time }. Столов ещё играет: { $left }.
tournament-phase-last_turns = <b>Тур { $n } из { $all }</b>: время вышло, идут последние ходы. Столов ещё играет: { $left }.
tournament-phase-break = ☕ Тур { $n } из { $all } сыгран. Следующий начнётся в { $time }.
tournament-phase-finished = Турнир окончен. Это итоговая таблица.
tournament-phase-cancelled = Турнир отменён.
tournament-columns = <i>Очки, а в скобках — коэффициент</i>
tournament-line = { $place }. { $who } — { $points } ({ $more })
tournament-out = не играет
tournament-round-begun = 🏁 <b>Начался тур { $n } из { $all }.</b> Партии ждут игроков в личных чатах со мной.
tournament-bye-of = { $who } в этом туре отдыхает и получает { $points } очков.
tournament-summary = { $players } { $players ->
        [one] участник
        [few] участника
       *[other] участников
    }, { $rounds } { $rounds ->
        [one] тур
        [few] тура
       *[other] туров
    }
tournament-medal = { $medal } <b>{ $who }</b> — { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }
tournament-tie-broken = <i>При равных очках выше тот, чьи соперники набрали больше, а затем — у кого больше побед.</i>
tournaments-past = 🏆 <b>Прошлые турниры группы</b>
tournaments-none = Сыгранных турниров здесь пока нет. Первый откроет /tournament
tournaments-line =
    <b>{ $n }. { $game }</b> · { $date }
    🥇 { $who } · участников: { $players }
pic-tournament = Турнир «{ $game }»
pic-tournament-round = Тур { $n } из { $all }
pic-tournament-rounds = в туре
pic-tournament-points = очки
pic-tournament-opposition = коэфф.
pic-tournament-bye = тур без соперника
pic-tournament-more = и ещё { $n }
pic-see-caption = см. подпись
pic-points = { $n } { $n ->
        [one] очко
        [few] очка
       *[other] очков
    }
csv-separator = ;
csv-place = Место
csv-name = Имя
csv-points = Очки
csv-opposition = Коэффициент
csv-wins = Победы
csv-round = Тур { $n }
standings-not-sent = Сюда файл отправить не удалось. Нажмите «{ button-all-places }» и получите его в личном чате.

## A player's part

tournament-entry-playing = ✅ <b>Вы в турнире.</b> Когда начнётся ближайший тур, я пришлю партию сюда.
tournament-entry-asked = ⚠️ Вы пропустили партию. Я не посажу вас за стол, пока вы не подтвердите, что играете.
tournament-entry-withdrawn = Вы снялись с турнира и в следующих турах не играете. Начатую партию можно доиграть.
tournament-entry-removed = Организатор снял вас с турнира.
tournament-at-a-table = ▶️ <b>Ваша партия идёт.</b> Найти её поможет /games.
tournament-all-played = Все ваши партии сыграны.
tournament-own-place = Вы на <b>{ $place }-м месте из { $all }</b>, у вас { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }.
tournament-pick-table = Выберите стол, и я буду показывать партию здесь, ход за ходом.
tournament-no-tables = Сейчас никто не играет.
tournament-news-bye = В туре { $n } вам не досталось соперника, и вы получаете { $points } очков.
tournament-news-warning = ⏰ Тур { $n } закончится в { $time }. После этого вы доиграете раунд, и победит тот, кто впереди.
tournament-news-asked = ⚠️ Вы пропустили партию в туре { $n }, и вам засчитано поражение. <b>Вы ещё играете?</b> Пока не ответите, в следующие туры не попадёте.
tournament-news-removed = Организатор снял вас с турнира. В следующих турах вы не играете.
tournament-news-cancelled = Турнир отменён. Начатые партии продолжаются как обычные, на рейтинг.
tournament-news-placed = Турнир окончен. Спасибо за игру!
board-assignment = 🏆 Тур { $n }. Против вас: { $who }.
board-time-called = ⏰ <b>Время тура вышло.</b> Победит тот, кто будет впереди в конце этого раунда.
board-deserted-for-points = ⏸ Все ушли. Если за минуту никто не вернётся, очков не получит никто.
board-tournament-points = 🏆 Очки в турнире: { $figures }
ending-out_of_time = ⏰ Время тура вышло, и места распределены по положению в партии.
remark-no_show = ⌛ { $who } не приходит и получает поражение, дальше хожу я
button-sign-up = ✍️ Записаться
button-sign-up-late = ✍️ Вступить
button-withdraw = Сняться
button-still-playing = Играю дальше
button-watch = 👀 Смотреть
button-table = 👀 Стол { $n }
button-stop-watching = Больше не смотреть
button-all-places = 📋 Таблица
button-standings-file = 📄 Скачать
button-tournament = 🏆 К турниру
button-past-tournaments = Прошлые турниры
button-repeat = 🔁 Повторить
button-repeat-number = 🔁 Повторить { $n }
button-more = Ещё ›
toast-withdrew = Вы снялись с турнира.
toast-file-below = Файл только что отправлен сюда.

## The organiser's part

tournament-runs-itself = Турнир идёт сам. Вы можете продлить тур, снять игрока или всё отменить. Результаты не может изменить никто.
tournament-choose-rounds = Сколько будет туров? В каждом туре все играют по одной партии. Могу выбрать сам, по числу игроков на старте.
tournament-choose-time = Выберите время начала. Каждый увидит его в своём часовом поясе. Если к этому времени не наберётся четверо, я подожду вас.
tournament-pick-player = Кого снять с турнира?
tournament-no-players = Снимать некого.
tournament-confirm-removal = { $who } выйдет из турнира насовсем. Очки и начатая партия останутся, но новых партий не будет. Снять?
tournament-confirm-cancel = Отменить турнир насовсем? Победителя не будет. Начатые партии продолжатся как обычные, на рейтинг.
button-manage = ⚙️ Организатору
button-seats = По { $n }
button-rounds = Туров: { $n } ›
button-rounds-by-players = По числу игроков
button-start-time = Время начала ›
button-start-by-tap = Когда нажму «Начать»
button-extend = Продлить тур на { $length }
button-remove-player = Снять игрока ›
button-remove = Снять
button-cancel-short = Отменить ›
button-cancel-tournament = Отменить турнир ›
button-cancel-for-good = Отменить турнир

## Refusals

refusal-no_tournament = Этот турнир больше не хранится.
refusal-tournament_open = Здесь уже открыт турнир.
refusal-tournament_begun = Турнир уже начался.
refusal-tournament_over = Турнир уже окончен.
refusal-tournament_full = В турнире нет свободных мест.
refusal-tournament_too_few = Для начала нужны четверо.
refusal-no_more_rounds = Новых туров уже не будет.
refusal-not_entered = Вы не играете в этом турнире.
refusal-not_organiser = Это для организатора и администраторов.
refusal-not_invited = Нажмите кнопку турнира в его группе.
refusal-removed = Организатор снял вас с турнира.
refusal-bad_start = Выберите время в ближайшие 30 дней.
refusal-watched_enough = У этого стола уже слишком много зрителей.
