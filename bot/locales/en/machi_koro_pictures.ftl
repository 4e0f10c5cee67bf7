# Words drawn in Machi Koro's pictures: plain text without emoji, and short, for there is little room.

pic-round = Round { $round }
pic-rolled = rolled
pic-built = landmarks { $built }/{ $all }
pic-income = Net now
pic-own-roll = on own roll
pic-rivals-roll = on rival’s roll
pic-needs-station = two dice need the Station
pic-two-dice = 7 and up need two dice. You have one, until the Train Station.
pic-rivals-one-die = rivals have one die
pic-blue = anyone’s roll
pic-green = your roll
pic-red = a rival’s roll
pic-purple = your roll; 1 copy
