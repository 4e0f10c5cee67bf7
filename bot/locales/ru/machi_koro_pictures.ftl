# Words drawn in Machi Koro's pictures: plain text without emoji, and short, for there is little room.

pic-round = Раунд { $round }
pic-rolled = бросает
pic-built = построено { $built }/{ $all }
pic-income = получит
pic-rolled-by = бросает
pic-needs-station = два кубика — с вокзалом
