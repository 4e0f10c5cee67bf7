# Words drawn in Machi Koro's pictures: plain text without emoji, and short, for there is little room.

pic-round = Раунд { $round }
pic-rolled = бросает
pic-built = построено { $built }/{ $all }
pic-income = сколько принесёт каждый бросок
pic-total = выпало
pic-you = Вы
pic-rolled-by = бросает
pic-needs-station = два кубика — с вокзалом
