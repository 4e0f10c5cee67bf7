# Words drawn in Machi Koro's pictures: plain text without emoji, and short, for there is little room.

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
