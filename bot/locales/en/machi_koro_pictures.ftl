# Words drawn in Machi Koro's pictures: plain text without emoji, and short, for there is little room.

pic-round = Round { $round }
pic-rolled = rolled
pic-built = landmarks { $built }/{ $all }
pic-income = net gain from each roll, as purses stand
pic-total = dice show
pic-you = You
pic-rolled-by = rolled by
pic-needs-station = two dice need the Station
