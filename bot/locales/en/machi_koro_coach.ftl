### Why the coach advises a Machi Koro move. Each line follows the move and a dash.

## Buying a card

mk-reason-any-roll = you would then get { $coins } { $coins ->
    [one] coin
   *[other] coins
} when anyone rolls { $roll }
mk-reason-own-roll = your roll of { $roll } would pay { $coins } { $coins ->
    [one] coin
   *[other] coins
} more
mk-reason-supplies = it works with your other cards: your roll of { $roll } would pay { $coins } { $coins ->
    [one] coin
   *[other] coins
} more
mk-reason-charges = a rival who rolls { $roll } would then owe you { $coins } { $coins ->
    [one] coin
   *[other] coins
}
mk-reason-levies = your roll of { $roll } would take up to { $coins } { $coins ->
    [one] coin
   *[other] coins
} from your rivals
mk-reason-ambush = it charges a rival who rolls { $roll } with { $landmarks } or more landmarks built
mk-reason-needs-station = once you have the Train Station, your roll of { $roll } will pay { $coins } { $coins ->
    [one] coin
   *[other] coins
} more
mk-reason-needs-harbor = once you have the Harbor, it will pay on a roll of { $roll }
mk-reason-later = it pays nothing yet, but with the right city it would on a roll of { $roll }
mk-reason-tuna = anyone's total of { $roll } to { $last } pays you a roll of two dice, 7 coins on average
mk-reason-loan = you get { $grant } { $grant ->
    [one] coin
   *[other] coins
} now, and pay { $coins } when you roll { $roll } or { $last }
mk-reason-tax = your roll of { $roll } or { $last } takes half the purse of each rival with { $rich } or more
mk-reason-startup = your roll of { $roll } takes from each rival as much as you have invested
mk-reason-share = your total of { $roll } to { $last } shares out everyone's coins equally
mk-reason-may-swap = your roll of { $roll } lets you swap your worst card for a rival's best
mk-reason-may-demolish = your roll of { $roll } trades a landmark for { $coins } { $coins ->
    [one] coin
   *[other] coins
}, and a cheap one costs less to rebuild
mk-reason-may-give = your roll of { $roll } or { $last } pays { $coins } { $coins ->
    [one] coin
   *[other] coins
} for giving a rival a card you can spare
mk-reason-may-renovate = your roll of { $roll } closes one kind of card, and rivals pay you for each of theirs
mk-reason-may-exhibit = your roll of { $roll } can fire your best blue or green cards

## Landmarks and saving

mk-reason-win = it is your last landmark, so you win
mk-reason-airport = every turn in which you build nothing would pay { $coins } { $coins ->
    [one] coin
   *[other] coins
}
mk-reason-mall = each shop or red card would pay a coin more, and you have { $cards } { $cards ->
    [one] card
   *[other] cards
} of those kinds
mk-reason-income = your income in ten rounds would grow from about { $before } to { $coins } { $coins ->
    [one] coin
   *[other] coins
}
mk-reason-closer = that leaves { $landmarks } { $landmarks ->
    [one] landmark
   *[other] landmarks
} to build, for { $coins } { $coins ->
    [one] coin
   *[other] coins
}
mk-reason-idle = the Airport pays { $coins } { $coins ->
    [one] coin
   *[other] coins
} for a turn with no building
mk-reason-save = you are { $coins } { $coins ->
    [one] coin
   *[other] coins
} short of a landmark that costs { $cost }
mk-reason-keep-coins = you keep { $coins } { $coins ->
    [one] coin
   *[other] coins
} for the next turn
mk-reason-invest = your roll of { $roll } would then take up to { $coins } { $coins ->
    [one] coin
   *[other] coins
} from each rival

## Dice

mk-reason-dice = ten such rolls bring you about { $coins } { $coins ->
    [one] coin
   *[other] coins
}, against { $other } the other way
mk-reason-dice-rivals = ten such rolls give your rivals about { $coins } { $coins ->
    [one] coin
   *[other] coins
}, against { $other } the other way
mk-reason-dice-odds = { $percent }% of such rolls pay you, and the best brings { $coins } { $coins ->
    [one] coin
   *[other] coins
}
mk-reason-dice-safe = { $percent }% of such rolls cost you nothing
mk-reason-rivals = your rivals get about { $coins } { $coins ->
    [one] coin
   *[other] coins
} this way, against { $other } otherwise
mk-reason-avoids = otherwise this roll costs you { $coins } { $coins ->
    [one] coin
   *[other] coins
}
mk-reason-total = a total of { $roll } brings you { $coins } { $coins ->
    [one] coin
   *[other] coins
}
mk-reason-total-about = a total of { $roll } brings you about { $coins } coins
mk-reason-total-costs = a total of { $roll } costs you no more than { $coins } { $coins ->
    [one] coin
   *[other] coins
}
mk-reason-reroll = this roll brings you { $coins } { $coins ->
    [one] coin
   *[other] coins
}, and { $percent }% of new rolls would bring more
mk-reason-better-roll = { $percent }% of new rolls would bring you more
mk-reason-keep-roll = { $percent }% of new rolls would pay you no better
mk-reason-doubles = these doubles give you another turn

## Cards that ask something

mk-reason-target = you take { $coins } { $coins ->
    [one] coin
   *[other] coins
} of that rival's { $purse }
mk-reason-demolish = you get { $coins } { $coins ->
    [one] coin
   *[other] coins
}, and it costs { $cost } to build again
mk-reason-renovate = it closes { $cards } { $cards ->
    [one] card
   *[other] cards
} in your rivals' cities and { $own } in yours
mk-reason-exhibit = it brings you { $coins } { $coins ->
    [one] coin
   *[other] coins
} at once
mk-reason-exhibit-about = it brings you about { $coins } coins at once
mk-reason-rival-income = that rival's income in ten rounds would fall from about { $before } to { $coins } { $coins ->
    [one] coin
   *[other] coins
}
mk-reason-keeps-income = your city would still bring about { $coins } { $coins ->
    [one] coin
   *[other] coins
} in ten rounds
