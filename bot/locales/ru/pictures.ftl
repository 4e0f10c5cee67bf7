# Words drawn in the pictures: plain text without emoji, and short, for there is little room.

pic-turn = Ходит
pic-winner = Победа
pic-shared = Общая победа
pic-stopped = Игра остановлена
pic-chances = Шансы на победу
pic-rounds = раунд

## Business Club

pic-round-of = Раунд { $round } из { $last }
pic-target = капитал { $target }
pic-extraction = получить сырьё
pic-production = сделать товары
pic-sales = продать товары
pic-market = купить, продать
pic-club = сделки или пас
pic-bank = взять кредит
pic-assessment = закрывает заводы
pic-audit = налог с монополий
pic-crisis = закрывает сбыт
pic-shut = закрыто
pic-mines = Шахты
pic-raw = Сырьё
pic-factories = Заводы
pic-goods = Товары
pic-stores = Магазины
pic-monopolist = монополист
pic-offer = объявление
pic-bankrupt = банкрот
pic-loan = долг { $due } · { $left } { $left ->
        [one] ход
        [few] хода
       *[other] ходов
    }

## Machi Koro

pic-round = Раунд { $round }
pic-rolled = — выпало
pic-built = построено { $built }/{ $all }
pic-income = Итог
pic-own-roll = в свой ход
pic-rivals-roll = в чужой ход
pic-needs-station = два кубика — с вокзалом
pic-two-dice = Для 7 и больше нужны два кубика. Без вокзала у вас один.
pic-rivals-one-die = у соперников один кубик
pic-blue = в любой ход
pic-green = в свой ход
pic-red = в чужой ход
pic-purple = особые, в свой ход
