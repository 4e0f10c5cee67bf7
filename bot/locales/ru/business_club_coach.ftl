### Why the coach advises a Business Club move. Each line follows the move and a dash.

## Work

bc-reason-extract = у вас будет { $raw } ед. сырья для производства
bc-reason-produce = тогда за ваши товары можно будет выручить { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
}
bc-reason-sell = ваш капитал вырастет до { $worth } из { $target }
bc-reason-finish = ваш капитал вырастет до { $worth }, и цель в { $target } будет достигнута

## The Market

bc-reason-chain = такая цепочка приносит { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
} за три хода
bc-reason-store = вам нужен хороший магазин, чтобы сбыть { $goods } { $goods ->
    [one] товар
    [few] товара
   *[other] товаров
}
bc-reason-factory = вы сможете выпустить { $goods } { $goods ->
    [one] товар
    [few] товара
   *[other] товаров
} за один ход
bc-reason-mine = вы сможете добывать по { $raw } ед. сырья за ход
bc-reason-shelter = предприятия не облагаются налогом: ревизия заберёт на { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
} меньше
bc-reason-no-monopoly = без полной цепочки ревизия не страшна, а сейчас она забрала бы { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
}
bc-reason-raise = так хватит денег, чтобы вернуть долг в { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
}
bc-reason-corner = на рынке не останется шахт для соперников
bc-reason-deny = вы уведёте у соперников { $companies } { $companies ->
    [one] предприятие
    [few] предприятия
   *[other] предприятий
}, а продать можно по той же цене
bc-reason-rearrange = предприятия продаются по цене покупки, так что капитал останется равен { $worth }

## The Bank

bc-reason-borrow = на предприятия будет { $money } { $money ->
    [one] монета
    [few] монеты
   *[other] монет
}, а долг через десять ходов составит { $due }
bc-reason-repay = ещё за пять ходов проценты съедят { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
}
bc-reason-deadline = долг — { $due }: верните его за { $turns } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}, иначе вы банкрот

## Getting in the rivals' way

bc-reason-audit = соперники потеряют в сумме { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
}, а вы — { $own }
bc-reason-free-audit = соперники потеряют в сумме { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
}, а вы — ничего
bc-reason-crisis = это задержит продажу соперника на { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
}
bc-reason-assessment = соперник пока не сможет выпустить { $goods } { $goods ->
    [one] товар
    [few] товара
   *[other] товаров
}
bc-reason-blocked = пока идёт кризис, вашей продаже на { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
} придётся подождать

## The Club

bc-reason-deal = на этих условиях вы выгадаете примерно { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
}
bc-reason-position = денег сделка не прибавит, но ваше положение улучшит
bc-reason-bad-deal = на этих условиях вы потеряете примерно { $money } { $money ->
    [one] монету
    [few] монеты
   *[other] монет
}
bc-reason-helps-rival = сделка поможет сопернику больше, чем вам
bc-reason-wait = другие ходы сейчас не дают больше
