start =
    🎲 <b>Настольные игры прямо в чате</b>

    <b>Бизнес-клуб.</b> { blurb-business_club }
    <b>Мачи Коро.</b> { blurb-machi_koro }

    Сыграйте с компьютером или добавьте меня в группу и играйте с друзьями.
start-group =
    🎲 <b>Настольные игры прямо в этом чате</b>

    <b>Бизнес-клуб.</b> { blurb-business_club }
    <b>Мачи Коро.</b> { blurb-machi_koro }

    Выберите игру, и я открою стол для всех желающих. Новый стол: /new, остальное: /help
description =
    Две экономические настольные игры прямо в чате: «Бизнес-клуб» и «Мачи Коро».

    Играйте здесь с компьютером или добавьте бота в группу и позовите друзей. Ходы делаются кнопками, а правилам научит короткая учебная партия.
description-short = «Бизнес-клуб» и «Мачи Коро»: настольные игры с друзьями в группе или против компьютера.
button-learn = 🎓 Научиться
button-add-to-group = 👥 Добавить в группу
button-rules = 📖 Правила
button-settings = ⚙️ Настройки
choose-game = Какую игру?
unknown-game = Такой игры я не знаю. Какую из этих?
help =
    <b>Команды</b>
    { $commands }

    Можно сразу назвать игру: <code>/solo мачи коро</code>. В /solo уровень компьютера подбирается по вашим результатам, в /new его выбираете вы. Если поле уехало вверх, его вернёт /board
not-understood = Играем кнопками под полем. Показать поле: /board, выбрать игру: /start, остальное: /help

command-solo = Сыграть с компьютером
command-new = Открыть и настроить стол
command-learn = Учебная партия
command-board = Показать поле
command-rules = Правила
command-pause = Поставить на паузу
command-resume = Продолжить партию
command-leave = Выйти из-за стола: поражение, если не вернуться
command-stop = Остановить партию
command-stats = Ваш рейтинг
command-top = Лучшие в группе
command-history = Недавние партии
command-export = Запись партии файлом
command-settings = Картинки, текст и напоминания
command-language = Язык
command-forgetme = Удалить ваши данные
command-help = Список команд

busy = Здесь уже идёт партия: { $game }.
busy-solo = Это одиночная партия: через { $minutes } мин без хода её сможет остановить любой.
button-show-board = Показать поле
button-replace = Остановить и начать новую
stop-confirm = Остановить партию ({ $game }) насовсем?
stop-is-loss = ⚠️ Остановка сейчас засчитается как поражение: { $who }.
button-stop = Остановить
button-cancel = Отмена
stopped = Партия остановлена.
cancelled = Ничего не изменилось.

language-name = Русский
settings =
    ⚙️ <b>Настройки</b>
    Язык и вид поля общие для всего чата. Поле в виде текста удобно для программ чтения с экрана и при медленной связи. Напоминания каждый выбирает для себя.
settings-whose = Галочка у напоминаний показывает выбор игрока { $who }.
button-view-picture = 🖼 Картинка
button-view-text = 📝 Текст
button-mentions-on = Напоминать
button-mentions-off = Не напоминать
toast-mentions-on = Я напомню, когда будут ждать вашего хода.
toast-mentions-off = Напоминаний не будет.

stats-title = 📊 <b>{ $who }</b>
stats-line = <b>{ $game }</b>: { $games } { $games ->
        [one] партия
        [few] партии
       *[other] партий
    }, { $wins } { $wins ->
        [one] победа
        [few] победы
       *[other] побед
    }, { $rating }
stats-beaten = Высший уровень, пройденный без помощи: { $n } из { $all }, { $who }.
stats-none-beaten = Без помощи пока не пройден ни один уровень.
stats-next-level = В /solo вас ждёт уровень { $n }, { $who }.
stats-overall = <i>Общий зачёт, по партиям во всех чатах</i>
stats-in-group = <i>Только в этой группе, как в /top</i>
stats-rating = рейтинг { $points }
stats-unrated = рейтинга пока нет
stats-none = Сыгранных партий пока нет. Начать: /solo
top-title = <i>Рейтинг только по партиям этой группы; в скобках победы из сыгранных. Ваш общий рейтинг: /stats</i>
top-line = { $place }. { $who } — { $points } ({ $wins } из { $games })
top-none = В этой группе ещё нет рейтинговых партий.
top-private = /top работает в группах. Ваш рейтинг: /stats
history-title = <b>Недавние партии</b>
history-line = <b>{ $number }. { $game }</b> · { $date }
forget-confirm = Я удалю ваши рейтинги, историю и личные партии, уберу ваше имя из групповых партий и освобожу ваши места. Отменить это нельзя.
button-forget = Удалить мои данные
forgotten = Ваши данные удалены.
