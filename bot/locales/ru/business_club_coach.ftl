### What a Business Club move is for. Each line follows the move and a dash.

## Work

bc-reason-extract = у вас будет { $raw } ед. сырья, чтобы выпускать товары
bc-reason-between-sales = два хода подряд продавать нельзя, а так накопится { $raw } ед. сырья впрок
bc-reason-produce = тогда за ваши товары можно будет выручить { $money }🪙
bc-reason-sell = ваш капитал вырастет до { $worth } из { $target }
bc-reason-finish = ваш капитал вырастет до { $worth }, и цель в { $target } будет достигнута

## The Market

bc-reason-chain = такая цепочка приносит { $money }🪙 за три хода
bc-reason-batches = можно копить по { $goods } шт. товара за два хода, не боясь Ревизии, а потом выменять магазин и всё продать
bc-reason-store = магазин превратит ваши товары в { $goods }🪙
bc-reason-factory = вы сможете выпустить { $goods } шт. за один ход
bc-reason-mine = вы сможете добывать по { $raw } ед. сырья за ход
bc-reason-shelter = предприятия не облагаются налогом: Ревизия заберёт на { $money }🪙 меньше
bc-reason-no-monopoly = без всей цепочки Ревизия не страшна, а сейчас она забрала бы { $money }🪙
bc-reason-raise = так хватит денег, чтобы вернуть долг в { $money }🪙
bc-reason-corner = на Рынке не останется шахт для соперников
bc-reason-deny = вы уведёте у соперников { $companies } { $companies ->
    [one] предприятие
    [few] предприятия
   *[other] предприятий
}, а продать можно по той же цене
bc-reason-free-cash = на следующую покупку освободится { $money }🪙, а капитал не уменьшится
bc-reason-rearrange = это задел на следующие ходы, а капитал останется равен { $worth }

## The Bank

bc-reason-borrow = на крупные предприятия сразу будет { $money }🪙, а долг через десять ходов составит { $due }🪙
bc-reason-repay = ещё за пять ходов проценты съедят { $money }🪙
bc-reason-deadline = долг — { $due }🪙: верните его за { $turns } { $turns ->
    [one] ход
    [few] хода
   *[other] ходов
}, иначе вы банкрот

## Getting in the rivals' way

bc-reason-audit = соперники потеряют в сумме { $money }🪙, а вы — { $own }🪙
bc-reason-free-audit = соперники потеряют в сумме { $money }🪙, а вы — ничего
bc-reason-crisis = это задержит продажу соперника на { $money }🪙
bc-reason-assessment = соперник пока не сможет выпустить { $goods } шт. товара
bc-reason-blocked = пока идёт Кризис, вашей продаже на { $money }🪙 придётся подождать
bc-reason-halted = пока идёт Экспертиза, выпустить { $goods } шт. всё равно нельзя

## The Club

bc-reason-deal = на этих условиях вы выгадаете примерно { $money }🪙
bc-reason-deal-raw = завод выпустит { $goods } шт., а ход на Добычу тратить не придётся
bc-reason-deal-goods = магазин выручит за них { $money }🪙, а ход на Выпуск тратить не придётся
bc-reason-deal-surplus = запас, который вам пока некуда деть, превратится в { $money }🪙
bc-reason-position = денег сделка не прибавит, но ваше положение улучшит
bc-reason-bad-deal = на этих условиях вы потеряете примерно { $money }🪙
bc-reason-helps-rival = сделка поможет сопернику больше, чем вам
bc-reason-no-more-deals = других выгодных сделок здесь нет
bc-reason-wait = другие поля сейчас не дают больше, а рабочие останутся открыты на следующий ход
