robot-level1 = Болтик
robot-level2 = Штекер
robot-level3 = Магнит
robot-level4 = Турбо
robot-level5 = Пиксель
robot-level6 = Квант
robot-level = робот, уровень { $n }
robot-intro = { $who } — робот { $n }-го уровня из { $all }. <i>{ $style }</i>
robot-says = 💬 { $who }: <i>{ $words }</i>

## How each plays

style-business_club-level1 = Нет-нет да назначит Ревизию.
style-business_club-level2 = Любит кредиты и Ревизии.
style-business_club-level3 = Любит сделки, Ревизии — меньше.
style-business_club-level4 = Часто устраивает Ревизию и идёт на сделки.
style-business_club-level5 = Любит запреты, Ревизии и торг.
style-business_club-level6 = Считает наперёд, скор на Ревизию.
style-machi_koro-level1 = Берёт что приглянется.
style-machi_koro-level2 = Фермер: собирает синие карты.
style-machi_koro-level3 = Метит в ваш кошелёк: любит красные карты.
style-machi_koro-level4 = Любит два кубика и фабрики.
style-machi_koro-level5 = Расчётлив, зевает редко.
style-machi_koro-level6 = Прежде чем строить, просчитывает ваш ход.

## What each says after a gain or a loss, and at the end

says-level1-gain = Ой! Это я сделал?
says-level1-loss = Кажется, у меня что-то открутилось.
says-level1-won = Я выиграл? Дайте пересчитаю.
says-level1-lost = Здорово играете! Буду учиться.
says-level2-gain = Заряжен под завязку!
says-level2-loss = Кто выдернул шнур?
says-level2-won = Главное — хорошие контакты.
says-level2-lost = Батарея села. Партия ваша.
says-level3-gain = Ко мне всё само тянется.
says-level3-loss = Надо же, отлипло.
says-level3-won = Победу я тоже притягиваю.
says-level3-lost = Вы перетянули.
says-level4-gain = Полный вперёд!
says-level4-loss = Это просто дозаправка.
says-level4-won = За мной не угнаться!
says-level4-lost = Обогнали! Славная гонка.
says-level5-gain = Картина проясняется.
says-level5-loss = Эту мелочь я проглядел.
says-level5-won = Точка в точку.
says-level5-lost = Вы видели картину целиком.
says-level6-gain = Всё по расчёту.
says-level6-loss = Принято. Пересчитываю.
says-level6-won = Самый вероятный исход. Спасибо за партию.
says-level6-lost = Маловероятно, но заслуженно.
