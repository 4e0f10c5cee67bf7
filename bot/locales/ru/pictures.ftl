# Words drawn in the pictures: plain text without emoji, and short, for there is little room.

pic-turn = Ходит
pic-answers = Отвечает
pic-winner = Победа
pic-shared = Общая победа
pic-stopped = Игра остановлена
pic-chances = Шансы на победу
pic-rounds = раунд

## Business Club

pic-round-of = Раунд { $round } из { $last }
pic-target = цель: капитал { $target }
pic-field-extraction = получить сырьё
pic-field-production = сырьё → товары
pic-field-sales = товары → монеты
pic-field-market = купить и продать
pic-field-club = сделки или пас
pic-field-bank = кредит и возврат
pic-field-assessment = запрет Выпуска
pic-field-audit = налог с монополий
pic-field-crisis = запрет Сбыта
pic-extracts = +{ $n } ед. сырья
pic-produces = { $n } сырья → товары
pic-sells = { $n } шт. → монеты
pic-borrow = кредит до { $n }
pic-larger-chain = цепочка до { $n }/ход
pic-repay = вернуть { $n }
pic-cannot-repay = не хватает { $n }
pic-tax-rivals = другие теряют { $rivals }
pic-wrong-store = не тот магазин
pic-tax-own = вы потеряете { $own }
pic-tax-all = вам −{ $own }, другим −{ $rivals }
pic-closed-no_staying = не два хода подряд
pic-closed-not_now = не в этот ход
pic-closed-no_mine = нужна шахта
pic-closed-no_factory = нужен завод
pic-closed-no_store = нужен магазин
pic-closed-no_raw = нужно сырьё
pic-closed-no_goods = нечего продать
pic-closed-no_cash = мало денег
pic-closed-crisis = закрыт: Кризис
pic-closed-assessment = закрыт: Экспертиза
pic-mines = Шахты
pic-raw = Сырьё
pic-factories = Заводы
pic-goods = Товары
pic-stores = Магазины
pic-volume = { $n }/ход
pic-none = нет
pic-and-more = и ещё { $n }
pic-monopolist = монополист
pic-offer = объявление
pic-bankrupt = БАНКРОТ, вне игры
pic-debt = долг { $due }
pic-debt-soon = долг { $due } · { $n } { $n ->
        [one] ход
        [few] хода
       *[other] ходов
    }
pic-taxed = соперник может назначить Ревизию
pic-untaxed = без налога Ревизии
pic-buy = купить
pic-sell = продать
pic-company = { $kind } { $n }/ход
pic-kind-mine = шахту
pic-kind-factory = завод
pic-kind-shop = магазин
pic-kind-supermarket = магазин
pic-more-companies = ещё { $n }
pic-shelf-mine = Шахты
pic-shelf-factory = Заводы
pic-shelf-shop = Магазины
pic-shelf-supermarket = Супермаркет
pic-prices-key = Жёлтые — ваши или в корзине, бледные раскуплены.
pic-prices-copies = ×2 — в продаже два. Цена за один объём бывает разной.
