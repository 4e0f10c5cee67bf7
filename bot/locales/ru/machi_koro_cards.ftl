# Each card's name, its name on a narrow button, and what it does.

mk-name-wheat_field = Пшеничное поле
mk-short-wheat_field = Пшеница
mk-does-wheat_field = +1 в ход любого игрока.

mk-name-sushi_bar = Суси-бар
mk-short-sushi_bar = Суси
mk-does-sushi_bar = Если у вас есть порт, берёт 3 у бросившего.

mk-name-ranch = Ферма
mk-short-ranch = Ферма
mk-does-ranch = +1 в ход любого игрока.

mk-name-general_store = Универсам
mk-short-general_store = Универс.
mk-does-general_store = +2 в ваш ход, пока у вас меньше двух достопримечательностей.

mk-name-bakery = Пекарня
mk-short-bakery = Пекарня
mk-does-bakery = +1 в ваш ход.

mk-name-cafe = Кафе
mk-short-cafe = Кафе
mk-does-cafe = Берёт 1 у бросившего.

mk-name-corn_field = Кукурузное поле
mk-short-corn_field = Кукуруза
mk-does-corn_field = +1 в любой ход, пока у вас меньше двух достопримечательностей.

mk-name-flower_orchard = Цветник
mk-short-flower_orchard = Цветник
mk-does-flower_orchard = +1 в ход любого игрока.

mk-name-convenience_store = Магазин
mk-short-convenience_store = Магазин
mk-does-convenience_store = +3 в ваш ход.

mk-name-demolition_company = Демонтажная компания
mk-short-demolition_company = Снос
mk-does-demolition_company = В ваш ход обязательно сносит вашу достопримечательность и даёт +8.

mk-name-forest = Лес
mk-short-forest = Лес
mk-does-forest = +1 в ход любого игрока.

mk-name-french_restaurant = Престижный ресторан
mk-short-french_restaurant = Престиж
mk-does-french_restaurant = Берёт 5 у бросившего, если у того две достопримечательности или больше.

mk-name-loan_office = Кредитный банк
mk-short-loan_office = Банк
mk-does-loan_office = +5 при постройке, затем −2 в ваш ход.

mk-name-flower_shop = Цветочный магазин
mk-short-flower_shop = Букеты
mk-does-flower_shop = +1 за каждый ваш цветник в ваш ход.

mk-name-stadium = Стадион
mk-short-stadium = Стадион
mk-does-stadium = В ваш ход берёт по 2 у каждого соперника.

mk-name-tv_station = Телецентр
mk-short-tv_station = ТВ
mk-does-tv_station = Берёт 5 у соперника на ваш выбор.

mk-name-business_center = Деловой центр
mk-short-business_center = Деловой
mk-does-business_center = Можно обменяться с соперником картой, кроме фиолетовых.

mk-name-vineyard = Виноградник
mk-short-vineyard = Лоза
mk-does-vineyard = +3 в ход любого игрока.

mk-name-cheese_factory = Сыроварня
mk-short-cheese_factory = Сыр
mk-does-cheese_factory = +3 за каждую вашу ферму в ваш ход.

mk-name-pizza_joint = Пиццерия
mk-short-pizza_joint = Пицца
mk-does-pizza_joint = Берёт 1 у бросившего.

mk-name-publisher = Издательство
mk-short-publisher = Пресса
mk-does-publisher = Берёт у каждого соперника по 1 за его карты ☕ и 🛍.

mk-name-mackerel_boat = Рыбацкий баркас
mk-short-mackerel_boat = Баркас
mk-does-mackerel_boat = Если у вас есть порт, +3 в ход любого игрока.

mk-name-furniture_factory = Мебельная фабрика
mk-short-furniture_factory = Мебель
mk-does-furniture_factory = +3 за каждый ваш лес и шахту в ваш ход.

mk-name-hamburger_stand = Закусочная
mk-short-hamburger_stand = Закуски
mk-does-hamburger_stand = Берёт 1 у бросившего.

mk-name-renovation_company = Клининговая компания
mk-short-renovation_company = Клининг
mk-does-renovation_company = Закрывает во всех городах один вид карт, кроме фиолетовых; берёт по 1 за закрытые карты соперников.

mk-name-tax_office = Налоговая инспекция
mk-short-tax_office = Налоги
mk-does-tax_office = Берёт половину монет у соперников, у которых их 10 или больше.

mk-name-mine = Шахта
mk-short-mine = Шахта
mk-does-mine = +5 в ход любого игрока.

mk-name-winery = Винный завод
mk-short-winery = Вино
mk-does-winery = +6 за каждый ваш виноградник в ваш ход, затем закрывается.

mk-name-moving_company = Транспортная компания
mk-short-moving_company = Грузы
mk-does-moving_company = В ваш ход обязательно отдаёт сопернику вашу карту, кроме фиолетовых, и даёт +4.

mk-name-family_restaurant = Ресторан
mk-short-family_restaurant = Ресторан
mk-does-family_restaurant = Берёт 2 у бросившего.

mk-name-apple_orchard = Яблоневый сад
mk-short-apple_orchard = Сад
mk-does-apple_orchard = +3 в ход любого игрока.

mk-name-tech_startup = Венчурный фонд
mk-short-tech_startup = Фонд
mk-does-tech_startup = Вкладывайте по 1 за ход; берёт вложенную сумму у каждого соперника.

mk-name-exhibit_hall = Выставочный зал
mk-short-exhibit_hall = Экспо
mk-does-exhibit_hall = Может запустить все ваши синие или зелёные карты одного вида, затем уходит на рынок.

mk-name-soda_bottling_plant = Завод напитков
mk-short-soda_bottling_plant = Напитки
mk-does-soda_bottling_plant = +1 за каждую карту ☕ во всех городах в ваш ход.

mk-name-fruit_market = Фруктовый рынок
mk-short-fruit_market = Фрукты
mk-does-fruit_market = +2 за каждую вашу карту 🌾 в ваш ход.

mk-name-park = Парк
mk-short-park = Парк
mk-does-park = Делит монеты всех игроков поровну.

mk-name-food_warehouse = Склад продовольствия
mk-short-food_warehouse = Склад
mk-does-food_warehouse = +2 за каждую вашу карту ☕ в ваш ход.

mk-name-tuna_boat = Траулер
mk-short-tuna_boat = Траулер
mk-does-tuna_boat = Если у вас есть порт, в любой ход даёт столько монет, сколько выпадет на двух кубиках.

mk-name-members_club = Частный бар
mk-short-members_club = Бар
mk-does-members_club = Берёт всё у бросившего, если у того три достопримечательности или больше.

mk-name-city_hall = Ратуша
mk-short-city_hall = Ратуша
mk-does-city_hall = Если перед стройкой нет монет, даёт 1.

mk-name-harbor = Порт
mk-short-harbor = Порт
mk-does-harbor = К броску от 10 можно прибавить 2.

mk-name-train_station = Вокзал
mk-short-train_station = Вокзал
mk-does-train_station = Можно бросать один кубик или два.

mk-name-shopping_mall = Торговый центр
mk-short-shopping_mall = ТЦ
mk-does-shopping_mall = Ваши карты ☕ и 🛍 приносят на 1 больше.

mk-name-amusement_park = Парк развлечений
mk-short-amusement_park = Аттракционы
mk-does-amusement_park = Дубль даёт ещё один ход.

mk-name-radio_tower = Радиовышка
mk-short-radio_tower = Радио
mk-does-radio_tower = Раз в ход можно перебросить кубики.

mk-name-airport = Аэропорт
mk-short-airport = Аэропорт
mk-does-airport = +10 за ход, в котором вы ничего не построили.
