# Words drawn in the pictures: plain text without emoji, and short, for there is little room.

pic-turn = To play
pic-winner = Winner
pic-shared = Shared win
pic-stopped = Game stopped
pic-chances = Chance of winning
pic-rounds = round

## Business Club

pic-round-of = Round { $round } of { $last }
pic-target = net worth { $target }
pic-extraction = get raw material
pic-production = make goods
pic-sales = sell goods
pic-market = trade companies
pic-club = deal or pass
pic-bank = borrow or repay
pic-assessment = stops production
pic-audit = taxes monopolists
pic-crisis = stops sales
pic-shut = shut by
pic-mines = Mines
pic-raw = Raw
pic-factories = Factories
pic-goods = Goods
pic-stores = Stores
pic-monopolist = monopolist
pic-offer = offer
pic-bankrupt = bankrupt
pic-loan = owes { $due } · { $left } { $left ->
        [one] turn
       *[other] turns
    }

## Machi Koro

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
