### Why the coach advises a Machi Koro move. Each line follows the move and a dash.

## Buying a card

mk-reason-any-roll = вы будете получать { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}, кто бы ни выбросил { $roll }
mk-reason-own-roll = выбросив { $roll }, вы будете получать на { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
} больше
mk-reason-supplies = это усилит другие ваши карты, и, выбросив { $roll }, вы получите на { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
} больше
mk-reason-charges = тогда соперник, выбросив { $roll }, заплатит вам до { $coins } { $coins ->
    [one] монеты
   *[other] монет
}
mk-reason-levies = выбросив { $roll }, вы заберёте у соперников до { $coins } { $coins ->
    [one] монеты
   *[other] монет
}
mk-reason-ambush = вам заплатит соперник, который выбросит { $roll }, построив не меньше { $landmarks } достопримечательностей
mk-reason-needs-station = с вокзалом вы сможете выбросить { $roll } и получить на { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
} больше
mk-reason-needs-harbor = когда построите порт, карта будет приносить доход, если выпадет { $roll }
mk-reason-later = пока дохода нет, но с нужными картами он будет, когда выпадет { $roll }
mk-reason-tuna = кто бы ни выбросил от { $roll } до { $last }, улов принесёт вам в среднем 7 монет
mk-reason-loan = вы сразу получите { $grant } { $grant ->
    [one] монету
    [few] монеты
   *[other] монет
}, а платить по { $coins } будете, выбросив { $roll } или { $last }
mk-reason-tax = выбросив { $roll } или { $last }, вы заберёте половину монет у каждого, у кого их { $rich } и больше
mk-reason-startup = выбросив { $roll }, вы возьмёте с каждого соперника столько, сколько вложили
mk-reason-share = когда у вас выпадет от { $roll } до { $last }, все монеты поделят поровну
mk-reason-may-swap = выбросив { $roll }, вы сможете обменять свою худшую карту на лучшую чужую
mk-reason-may-demolish = выбросив { $roll }, вы получите { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
} за снос достопримечательности, даже самой дешёвой
mk-reason-may-give = выбросив { $roll } или { $last }, вы отдадите сопернику лишнюю карту и получите { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-may-renovate = выбросив { $roll }, вы закроете все карты одного вида, и соперники заплатят за каждую свою
mk-reason-may-exhibit = выбросив { $roll }, вы сможете получить доход со своих лучших синих или зелёных карт

## Landmarks and saving

mk-reason-win = это последняя достопримечательность, и вы побеждаете
mk-reason-airport = каждый ход без стройки будет приносить { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-mall = магазины, пекарни и красные карты дадут на монету больше, а у вас их { $cards }
mk-reason-income = доход за десять раундов вырастет примерно с { $before } до { $coins } { $coins ->
    [one] монеты
   *[other] монет
}
mk-reason-closer = останется построить { $landmarks } { $landmarks ->
    [one] достопримечательность
    [few] достопримечательности
   *[other] достопримечательностей
} за { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-idle = за ход без стройки аэропорт даёт { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-save = до достопримечательности за { $cost } осталось накопить { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-keep-coins = вы сохраните { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
} на следующий ход
mk-reason-invest = тогда, выбросив { $roll }, вы возьмёте с каждого соперника до { $coins } { $coins ->
    [one] монеты
   *[other] монет
}

## Dice

mk-reason-dice = десять таких бросков дают в среднем { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}, а не { $other }
mk-reason-dice-rivals = десять таких бросков дают соперникам в среднем { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}, а не { $other }
mk-reason-dice-odds = доход дают { $percent }% таких бросков, а лучший принесёт { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-dice-safe = { $percent }% таких бросков ничего вам не стоят
mk-reason-rivals = так соперники получат примерно { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}, а иначе { $other }
mk-reason-avoids = иначе этот бросок обойдётся вам в { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-total = сумма { $roll } принесёт вам { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-total-about = сумма { $roll } принесёт вам около { $coins } { $coins ->
    [one] монеты
   *[other] монет
}
mk-reason-total-costs = сумма { $roll } обойдётся вам лишь в { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-reroll = этот бросок даёт { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}, а новый даст больше с вероятностью { $percent }%
mk-reason-better-roll = новый бросок даст больше с вероятностью { $percent }%
mk-reason-keep-roll = с вероятностью { $percent }% новый бросок не даст больше
mk-reason-doubles = этот дубль даёт вам ещё один ход

## Cards that ask something

mk-reason-target = вы заберёте у этого соперника { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
} из { $purse }
mk-reason-demolish = вы получите { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}, а отстроить её заново стоит { $cost }
mk-reason-renovate = у соперников закроется { $cards } { $cards ->
    [one] карта
    [few] карты
   *[other] карт
}, у вас { $own }
mk-reason-exhibit = вы сразу получите { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
}
mk-reason-exhibit-about = вы сразу получите около { $coins } { $coins ->
    [one] монеты
   *[other] монет
}
mk-reason-rival-income = доход этого соперника за десять раундов упадёт примерно с { $before } до { $coins } { $coins ->
    [one] монеты
   *[other] монет
}
mk-reason-keeps-income = ваш город будет и дальше приносить примерно { $coins } { $coins ->
    [one] монету
    [few] монеты
   *[other] монет
} за десять раундов
