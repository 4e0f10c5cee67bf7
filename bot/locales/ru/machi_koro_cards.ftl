# Each card's name; the main word of that, for a button; the name after a verb; and the card's text.

mk-name-wheat_field = Пшеничное поле
mk-short-wheat_field = Пшеница
mk-object-wheat_field = пшеничное поле
mk-does-wheat_field = Приносит 1 монету в ход любого игрока.

mk-name-sushi_bar = Суси-бар
mk-short-sushi_bar = Суси-бар
mk-object-sushi_bar = суси-бар
mk-does-sushi_bar = Если у вас есть порт, соперник, бросивший кубики, платит вам 3 монеты.

mk-name-ranch = Ферма
mk-short-ranch = Ферма
mk-object-ranch = ферму
mk-does-ranch = Приносит 1 монету в ход любого игрока.

mk-name-general_store = Универсам
mk-short-general_store = Универсам
mk-object-general_store = универсам
mk-does-general_store = Приносит 2 монеты в ваш ход, пока у вас меньше двух достопримечательностей.

mk-name-bakery = Пекарня
mk-short-bakery = Пекарня
mk-object-bakery = пекарню
mk-does-bakery = Приносит 1 монету в ваш ход.

mk-name-cafe = Кафе
mk-short-cafe = Кафе
mk-object-cafe = кафе
mk-does-cafe = Соперник, бросивший кубики, платит вам 1 монету.

mk-name-corn_field = Кукурузное поле
mk-short-corn_field = Кукуруза
mk-object-corn_field = кукурузное поле
mk-does-corn_field = Приносит 1 монету в ход любого игрока, пока у вас меньше двух достопримечательностей.

mk-name-flower_orchard = Цветник
mk-short-flower_orchard = Цветник
mk-object-flower_orchard = цветник
mk-does-flower_orchard = Приносит 1 монету в ход любого игрока.

mk-name-convenience_store = Магазин
mk-short-convenience_store = Магазин
mk-object-convenience_store = магазин
mk-does-convenience_store = Приносит 3 монеты в ваш ход.

mk-name-demolition_company = Демонтажная компания
mk-short-demolition_company = Демонтаж
mk-object-demolition_company = демонтажную компанию
mk-does-demolition_company = В свой ход вы обязаны снести свою достопримечательность и получаете за это 8 монет.

mk-name-forest = Лес
mk-short-forest = Лес
mk-object-forest = лес
mk-does-forest = Приносит 1 монету в ход любого игрока.

mk-name-french_restaurant = Престижный ресторан
mk-short-french_restaurant = Престиж
mk-object-french_restaurant = престижный ресторан
mk-does-french_restaurant = Соперник, бросивший кубики, платит вам 5 монет, если у него не меньше двух достопримечательностей.

mk-name-loan_office = Кредитный банк
mk-short-loan_office = Кредит
mk-object-loan_office = кредитный банк
mk-does-loan_office = При постройке даёт 5 монет. Затем, когда у вас выпадает его число, вы платите в банк 2 монеты.

mk-name-flower_shop = Цветочный магазин
mk-short-flower_shop = Цветы
mk-object-flower_shop = цветочный магазин
mk-does-flower_shop = В ваш ход приносит по 1 монете за каждый ваш цветник.

mk-name-stadium = Стадион
mk-short-stadium = Стадион
mk-object-stadium = стадион
mk-does-stadium = В свой ход возьмите по 2 монеты у каждого соперника.

mk-name-tv_station = Телецентр
mk-short-tv_station = Телецентр
mk-object-tv_station = телецентр
mk-does-tv_station = В свой ход возьмите 5 монет у одного из соперников.

mk-name-business_center = Деловой центр
mk-short-business_center = Дел. центр
mk-object-business_center = деловой центр
mk-does-business_center = В свой ход можете обменяться с соперником любым предприятием, кроме фиолетовых.

mk-name-vineyard = Виноградник
mk-short-vineyard = Виноград
mk-object-vineyard = виноградник
mk-does-vineyard = Приносит 3 монеты в ход любого игрока.

mk-name-cheese_factory = Сыроварня
mk-short-cheese_factory = Сыроварня
mk-object-cheese_factory = сыроварню
mk-does-cheese_factory = В ваш ход приносит по 3 монеты за каждую вашу ферму.

mk-name-pizza_joint = Пиццерия
mk-short-pizza_joint = Пицца
mk-object-pizza_joint = пиццерию
mk-does-pizza_joint = Соперник, бросивший кубики, платит вам 1 монету.

mk-name-publisher = Издательство
mk-short-publisher = Издательство
mk-object-publisher = издательство
mk-does-publisher = В свой ход возьмите у каждого соперника по 1 монете за каждую его красную карту и за каждую из этих: { $cards }.

mk-name-mackerel_boat = Рыбацкий баркас
mk-short-mackerel_boat = Баркас
mk-object-mackerel_boat = рыбацкий баркас
mk-does-mackerel_boat = Если у вас есть порт, приносит 3 монеты в ход любого игрока.

mk-name-furniture_factory = Мебельная фабрика
mk-short-furniture_factory = Фабрика
mk-object-furniture_factory = мебельную фабрику
mk-does-furniture_factory = В ваш ход приносит по 3 монеты за каждый ваш лес и каждую шахту.

mk-name-hamburger_stand = Закусочная
mk-short-hamburger_stand = Закусочная
mk-object-hamburger_stand = закусочную
mk-does-hamburger_stand = Соперник, бросивший кубики, платит вам 1 монету.

mk-name-renovation_company = Клининговая компания
mk-short-renovation_company = Клининг
mk-object-renovation_company = клининговую компанию
mk-does-renovation_company = В свой ход закройте во всех городах предприятия одного вида, кроме фиолетовых. Соперники платят вам по 1 монете за каждое своё.

mk-name-tax_office = Налоговая инспекция
mk-short-tax_office = Налоги
mk-object-tax_office = налоговую инспекцию
mk-does-tax_office = В свой ход заберите половину монет у каждого соперника, у которого их 10 или больше.

mk-name-mine = Шахта
mk-short-mine = Шахта
mk-object-mine = шахту
mk-does-mine = Приносит 5 монет в ход любого игрока.

mk-name-winery = Винный завод
mk-short-winery = Винзавод
mk-object-winery = винный завод
mk-does-winery = В ваш ход приносит по 6 монет за каждый ваш виноградник и закрывается до следующего такого броска.

mk-name-moving_company = Транспортная компания
mk-short-moving_company = Транспорт
mk-object-moving_company = транспортную компанию
mk-does-moving_company = В свой ход вы обязаны отдать сопернику любое предприятие, кроме фиолетовых, и получаете за это 4 монеты.

mk-name-family_restaurant = Ресторан
mk-short-family_restaurant = Ресторан
mk-object-family_restaurant = ресторан
mk-does-family_restaurant = Соперник, бросивший кубики, платит вам 2 монеты.

mk-name-apple_orchard = Яблоневый сад
mk-short-apple_orchard = Сад
mk-object-apple_orchard = яблоневый сад
mk-does-apple_orchard = Приносит 3 монеты в ход любого игрока.

mk-name-tech_startup = Венчурный фонд
mk-short-tech_startup = Фонд
mk-object-tech_startup = венчурный фонд
mk-does-tech_startup = В конце каждого хода можете вложить 1 монету. Когда у вас выпадает число фонда, каждый соперник платит вам столько, сколько вложено.

mk-name-exhibit_hall = Выставочный зал
mk-short-exhibit_hall = Выставка
mk-object-exhibit_hall = выставочный зал
mk-does-exhibit_hall = В свой ход можете получить доход со всех своих синих или зелёных карт одного вида. Зал при этом возвращается на рынок.

mk-name-soda_bottling_plant = Завод напитков
mk-short-soda_bottling_plant = Напитки
mk-object-soda_bottling_plant = завод напитков
mk-does-soda_bottling_plant = В ваш ход приносит по 1 монете за каждую красную карту во всех городах.

mk-name-fruit_market = Фруктовый рынок
mk-short-fruit_market = Рынок
mk-object-fruit_market = фруктовый рынок
mk-does-fruit_market = В ваш ход приносит по 2 монеты за каждую вашу карту из этих: { $cards }.

mk-name-park = Парк
mk-short-park = Парк
mk-object-park = парк
mk-does-park = В свой ход разделите монеты всех игроков поровну. Недостающие добавляет банк.

mk-name-food_warehouse = Склад продовольствия
mk-short-food_warehouse = Склад
mk-object-food_warehouse = склад продовольствия
mk-does-food_warehouse = В ваш ход приносит по 2 монеты за каждую вашу красную карту.

mk-name-tuna_boat = Траулер
mk-short-tuna_boat = Траулер
mk-object-tuna_boat = траулер
mk-does-tuna_boat = Если у вас есть порт, в ход любого игрока бросают ещё два кубика. Траулер приносит столько монет, сколько на них выпало.

mk-name-members_club = Частный бар
mk-short-members_club = Бар
mk-object-members_club = частный бар
mk-does-members_club = Соперник, бросивший кубики, отдаёт вам все монеты, если у него не меньше трёх достопримечательностей.

mk-name-city_hall = Ратуша
mk-short-city_hall = Ратуша
mk-object-city_hall = ратушу
mk-does-city_hall = Есть у всех с начала игры. Если перед строительством у вас нет монет, возьмите одну из банка.

mk-name-harbor = Порт
mk-short-harbor = Порт
mk-object-harbor = порт
mk-does-harbor = Если выпало 10 или больше, можете прибавить 2. Без порта не работают баркас, траулер и суси-бар.

mk-name-train_station = Вокзал
mk-short-train_station = Вокзал
mk-object-train_station = вокзал
mk-does-train_station = Можете бросать один кубик или два.

mk-name-shopping_mall = Торговый центр
mk-short-shopping_mall = Торг. центр
mk-object-shopping_mall = торговый центр
mk-does-shopping_mall = На 1 монету больше приносят ваши красные карты, а также { $cards }.

mk-name-amusement_park = Парк развлечений
mk-short-amusement_park = Парк развл.
mk-object-amusement_park = парк развлечений
mk-does-amusement_park = Если выпал дубль (два одинаковых числа), сделайте ещё один ход.

mk-name-radio_tower = Радиовышка
mk-short-radio_tower = Радиовышка
mk-object-radio_tower = радиовышку
mk-does-radio_tower = Раз за ход можете перебросить кубики.

mk-name-airport = Аэропорт
mk-short-airport = Аэропорт
mk-object-airport = аэропорт
mk-does-airport = Если вы ничего не построили за ход, возьмите 10 монет из банка.

## What one copy would do in the reader's city. These are drawn on the cards, so each must fit one.

mk-pays-blue = +{ $coins } в любой ход
mk-pays-green = +{ $coins } в ваш ход
mk-pays-red = +{ $coins } с того, кто бросил
mk-pays-early = +{ $coins }, пока нет двух достопр.
mk-pays-no-longer = не платит, у вас уже две достопр.
mk-pays-with-harbor = +{ $coins }, когда будет порт
mk-pays-red-with-harbor = соперник платит { $coins }, если у вас порт
mk-pays-cheese_factory = по { $each } за ферму (сейчас { $coins })
mk-pays-furniture_factory = по { $each } за лес или шахту (сейчас { $coins })
mk-pays-fruit_market = по { $each } за сад или пшеницу (сейчас { $coins })
mk-pays-crops = по { $each } за посев или сад (сейчас { $coins })
mk-pays-flower_shop = по { $each } за цветник (сейчас { $coins })
mk-pays-winery = через раз по { $each } за виноград (сейчас { $coins })
mk-pays-food_warehouse = по { $each } за вашу красную карту (сейчас { $coins })
mk-pays-soda_bottling_plant = по { $each } за любую красную карту (сейчас { $coins })
mk-pays-publisher = по 1 за чужой магазин или красную (+{ $coins })
mk-pays-stadium = по { $coins } с каждого соперника
mk-pays-tv_station = { $coins } с одного соперника
mk-pays-business_center = обмен картой с соперником
mk-pays-tax_office = половина монет у всех, у кого их 10+
mk-pays-tuna_boat = около +7 в любой ход
mk-pays-demolition_company = +{ $coins }, но сносит вашу достопр.
mk-pays-french_restaurant = соперник с 2 достопр. платит { $coins }
mk-pays-loan_office = −{ $coins } в ваш ход
mk-grants = +{ $coins } сразу, потом { $later }
mk-pays-renovation_company = закрывает один вид карт, +1 за чужую
mk-pays-moving_company = +{ $coins }, но вы отдаёте карту
mk-pays-tech_startup = сумма вклада с каждого соперника
mk-pays-exhibit_hall = разовый доход с карт одного вида
mk-pays-park = делит все монеты поровну
mk-pays-members_club = соперник с 3 достопр. отдаёт всё
mk-about-seven = 7 в среднем

mk-gives-harbor = к броску от 10 можно прибавить 2
mk-gives-train_station = второй кубик
mk-gives-shopping_mall = +1 с пекарен, магазинов и красных карт
mk-gives-amusement_park = ещё ход за дубль
mk-park-needs-station = ещё ход за дубль, но нужен вокзал
mk-gives-radio_tower = один переброс за ход
mk-gives-airport = +10 за ход без стройки
