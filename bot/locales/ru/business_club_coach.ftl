### What a Business Club move is for. Each line follows the move and a dash.

## Work

bc-reason-extract = у вас будет { $raw } ед. сырья, чтобы выпускать товары
bc-reason-between-sales = два хода подряд продавать нельзя, а сырья станет { $raw }
bc-reason-produce = у вас будет товара на { $money }🪙
bc-reason-pile-up = накопится { $goods } шт. товара, а магазин можно купить потом
bc-reason-sell = ваш капитал вырастет до { $worth } из { $target }
bc-reason-sell-in-debt = капитал вырастет до { $worth } из { $target }, но в следующий ход { $interest }🪙 уйдёт на проценты
bc-reason-finish = ваш капитал вырастет до { $worth }, и цель в { $target } будет достигнута

## The Market

bc-reason-chain = такая цепочка приносит { $money }🪙 за три хода
bc-reason-chain-and-spare = такая цепочка приносит { $money }🪙 за три хода, а лишнее не облагается налогом и продаётся по своей цене
bc-reason-batches = можно копить по { $goods } шт. товара за два хода, не боясь Ревизии, а потом купить магазин
bc-reason-store = магазин превратит ваши товары в { $goods }🪙
bc-reason-factory = вы сможете выпустить { $goods } шт. за один ход
bc-reason-larger-factory = завод сможет выпускать до { $goods } шт. за ход
bc-reason-mine = вы сможете добывать по { $raw } ед. сырья за ход
bc-reason-shelter = с предприятий налог не берут, и Ревизия заберёт на { $money }🪙 меньше
bc-reason-no-monopoly = без полной цепочки Ревизия не страшна, а сейчас она забрала бы { $money }🪙
bc-reason-raise = так наберётся { $money }🪙, чтобы следующим ходом вернуть долг
bc-reason-corner = на Рынке не останется шахт для соперников
bc-reason-deny = вы уведёте у соперников { $companies } { $companies ->
    [one] предприятие
    [few] предприятия
   *[other] предприятий
}, а продать можно по той же цене
bc-reason-free-cash = на следующую покупку освободится { $money }🪙
bc-reason-rearrange = это задел на будущее, а продать предприятия можно по той же цене

## The Bank

bc-reason-borrow = на покупки сразу будет { $money }🪙, а долг через { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    } составит { $due }🪙
bc-reason-repay = иначе за { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    } набежит ещё { $money }🪙 процентов
bc-reason-deadline = сейчас хватит { $due }🪙, а на возврат у вас всего { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
bc-reason-save-up = после этого у вас { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }, чтобы вернуть до { $due }🪙, иначе вы банкрот

## Getting in the rivals' way

bc-reason-audit = соперники потеряют в сумме { $money }🪙, а вы — { $own }🪙
bc-reason-free-audit = соперники потеряют в сумме { $money }🪙, а вы — ничего
bc-reason-crisis = это задержит продажу соперника на { $money }🪙
bc-reason-assessment = соперник пока не сможет выпустить { $goods } шт. товара
bc-reason-blocked = пока идёт Кризис, вашей продаже на { $money }🪙 придётся подождать
bc-reason-halted = пока идёт Экспертиза, выпустить { $goods } шт. всё равно нельзя

## The Club

bc-reason-deal = для вас эта сделка выгодна примерно на { $money }🪙
bc-reason-deal-raw = тогда вы сможете выпустить { $goods } шт. за один ход
bc-reason-deal-goods = тогда вы сможете за один ход продать товара на { $money }🪙
bc-reason-deal-surplus = запас, который вам пока некуда деть, превратится в { $money }🪙
bc-reason-position = условия примерно равные, но ваше положение улучшится
bc-reason-bad-deal = вы отдали бы примерно на { $money }🪙 больше, чем получили
bc-reason-helps-rival = сделка поможет сопернику больше, чем вам
bc-reason-no-more-deals = других выгодных сделок здесь нет
bc-reason-wait = сейчас ни одно поле не даст больше, а в следующий ход можно будет работать
