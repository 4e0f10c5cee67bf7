game-business_club = Business Club
blurb-business_club = Mine, make, sell, and get in your rivals' way. No dice, nothing hidden.

## A field's name must fit a button in a row of three.

bc-field-extraction = Extract
bc-field-production = Produce
bc-field-sales = Sell
bc-field-market = Market
bc-field-club = Club
bc-field-bank = Bank
bc-field-assessment = Assessment
bc-field-audit = Audit
bc-field-crisis = Crisis
bc-short-assessment = Assess.

bc-kind-mine = mine
bc-kind-car_factory = car factory
bc-kind-computer_factory = computer factory
bc-kind-plane_factory = plane factory
bc-kind-car_shop = car store
bc-kind-computer_shop = computer store
bc-kind-plane_shop = plane store
bc-kind-supermarket = supermarket
bc-kinds-mine = mines
bc-kinds-car_factory = car factories
bc-kinds-computer_factory = computer factories
bc-kinds-plane_factory = plane factories
bc-kinds-car_shop = car stores
bc-kinds-computer_shop = computer stores
bc-kinds-plane_shop = plane stores
bc-kinds-supermarket = supermarkets

## The same, as what is bought or sold.

bc-object-mine = a mine
bc-object-car_factory = a car factory
bc-object-computer_factory = a computer factory
bc-object-plane_factory = a plane factory
bc-object-car_shop = a car store
bc-object-computer_shop = a computer store
bc-object-plane_shop = a plane store
bc-object-supermarket = a supermarket

bc-does-mine = A mine gives raw material.
bc-does-car_factory = A car factory turns raw material into cars.
bc-does-computer_factory = A computer factory turns raw material into computers.
bc-does-plane_factory = A plane factory turns raw material into planes.
bc-does-car_shop = A car store sells cars, at 1🪙 each.
bc-does-computer_shop = A computer store sells computers, at 1🪙 each.
bc-does-plane_shop = A plane store sells planes, at 1🪙 each.
bc-does-supermarket = A supermarket sells any goods, at 1🪙 each.

bc-company = { $kind } ({ $volume }/turn, { $price }🪙)
bc-company-worth = { $kind } ({ $volume }/turn, worth { $price }🪙)
bc-listed = { $volume }/turn for { $price }🪙
bc-count-raw = { $n } raw
bc-count-raw-short = { $n } raw
bc-count-cars = { $n } { $n ->
        [one] car
       *[other] cars
    }
bc-count-computers = { $n } { $n ->
        [one] computer
       *[other] computers
    }
bc-count-planes = { $n } { $n ->
        [one] plane
       *[other] planes
    }
bc-count-units = { $n } { $n ->
        [one] item
       *[other] items
    }
bc-count-goods = { $n } goods
bc-count-companies = { $n } of those companies
bc-item-money = Coins
bc-item-raw = Raw material
bc-item-cars = Cars
bc-item-computers = Computers
bc-item-planes = Planes
bc-item-companies = Companies
bc-nothing = nothing

## Lobby

bc-length-quick = Quick
bc-length-standard = Standard
bc-length-long = Long

## Board

bc-progress = round { $round } of { $last }
bc-player = <b>{ $who }</b> — net worth { $worth } of { $target }
bc-player-bankrupt = 💥 { $who } — bankrupt
bc-player-cash = cash { $n }🪙
bc-player-field = on “{ $field }”
bc-player-loan = owes { $due }🪙
bc-player-deadline = { $n } { $n ->
        [one] turn
       *[other] turns
    } to repay, and { $last }🪙 at the term
bc-monopolist = monopolist
bc-score = net worth { $worth }
bc-score-bankrupt = 💥 bankrupt
tie-business_club-cash = tie-break: more cash less debt
tie-business_club-stock = tie-break: more stock
bc-goal = 🏁 Be the richest in cash plus companies when somebody reaches { $target }, or after round { $rounds }.
bc-cheapest-factories = 🏪 Size for size, the cheapest factories here make { $goods }.
bc-cheapest-shops = 🏪 Size for size, the cheapest stores here sell { $goods }.
bc-largest-mine = 🏪 The largest mine here gives { $volume } raw a turn, and costs { $price }🪙.
bc-last-round = 🏁 After this last round the richest wins. Stock counts for nothing.
bc-one-sale-to-go = 🏁 One sale from the target: { $who }. The round is always played out.
bc-target-reached = 🏁 The target is reached. If it is still held when this round ends, the richest wins.
bc-still-to-move = Still to move after { $mover }: { $who }.
bc-ended-at-target = 🏁 The target is reached, and the round has been played out.
bc-ended-in-time = 🏁 The last round is over with nobody at { $target }, so the richest wins.
bc-warn-doubling = ⚠️ { $who }, your loan's interest doubles in { $n } { $n ->
        [one] turn
       *[other] turns
    }.
bc-warn-bankruptcy = 🚨 <b>{ $who } has { $n } turns to repay</b>, or goes bankrupt. The Bank will ask { $due }🪙 next turn, and { $last }🪙 on the last.
bc-warn-can-repay = 🚨 <b>{ $who } has { $n } turns to repay</b>, or goes bankrupt. The Bank asks { $due }🪙 now, and { $last }🪙 on the last turn.
bc-warn-next-turn = 🚨 <b>{ $who } must repay { $due }🪙 at the Bank next turn</b>, or goes bankrupt.
bc-warn-last-turn = 🚨 <b>{ $who } must repay { $due }🪙 at the Bank on this turn</b>, or goes bankrupt.
bc-warn-too-late = 🚨 <b>{ $who } can no longer repay { $due }🪙</b>, and goes bankrupt next turn.
bc-note-bankrupt = 💥 <b>{ $who } is bankrupt and out of the game</b>, for not repaying in time. Their companies are back on the Market.
bc-ask-field = choose a field.
bc-ask-field-first = choose a field, a different one each turn. Start at the Market: a mine, a factory and a store make a chain.
bc-ask-field-second = choose a field. Extract, Produce and Sell take one tap, with no confirmation.
bc-ask-field-third = choose a field. Only the Club can be chosen twice in a row.
bc-ask-next-lesson = go on with the blue button, or play on here.
bc-pass = Pass
bc-pass-at-club = Pass (Club)
bc-more = More
bc-look-up = 📖 Help

## News

bc-did-trade = trades at the Market
bc-did-deal = makes a deal at the Club
bc-did-bargain = bargains at the Club
bc-did-buy = buys { $companies }
bc-did-sell-companies = sells { $companies }
bc-did-extract = extracts { $n } raw
bc-did-produce = produces { $goods }
bc-did-sell = sells { $goods } for { $n }🪙
bc-did-borrow = borrows { $n }🪙
bc-did-repay = repays the loan
bc-did-crisis = starts a Crisis that stops rivals selling for a round
bc-did-assessment = calls an Assessment that stops rivals producing for a round
bc-did-audit = calls an Audit
bc-did-pass = passes at the Club
bc-did-end-turn = ends the turn
bc-did-post = leaves a standing offer at the Club, and { $offer }
bc-did-unpost = takes the standing offer down
bc-did-take = takes the standing offer of { $mark }
bc-did-offer = offers { $mark } { $give } for { $ask }
bc-did-accept = accepts
bc-did-decline = declines
bc-did-counter = offers { $give } for { $ask } instead
bc-did-withdraw = withdraws the offer
bc-repaid = repays the loan with its interest: { $n }🪙
bc-posted = leaves a standing offer
bc-no-answer = has not answered, so the offer lapses and the turn is over
bc-replies = replies: “{ $words }”
bc-refuses = declines: “{ $words }”
bc-taxed = pays { $n }🪙 in tax, as a monopolist
bc-went-bankrupt = goes bankrupt 💥
bc-dealt = makes a deal with { $mark }: gives { $give }, gets { $ask }
bc-took = takes { $mark }’s standing offer: gives { $give }, gets { $ask }
bc-lapsed = no longer has a standing offer

## Toasts, which have one line

bc-toast-paid = You pay { $n }🪙 at the Market
bc-toast-raised = You get { $n }🪙 at the Market
bc-toast-trade = You swap companies at no cost
bc-toast-extract = You extract { $n } raw
bc-toast-produce = You produce { $goods }
bc-toast-sell = You sell goods for { $n }🪙
bc-toast-borrow = You borrow { $n }🪙
bc-toast-repay = You repay { $n }🪙, and owe nothing
bc-toast-crisis = Rivals cannot Sell for a round
bc-toast-assessment = Rivals cannot Produce for a round
bc-toast-audit = { $n ->
        [one] Your rival pays
       *[other] Rivals pay
    } { $rivals }🪙, and you pay { $own }🪙
bc-toast-free-audit = { $n ->
        [one] Your rival pays
       *[other] Rivals pay
    } { $rivals }🪙, and you pay nothing
bc-toast-no-tax = The Audit taxes nobody
bc-toast-pass = You pass
bc-toast-end-turn = You end your turn at the Club
bc-toast-post = Your standing offer is up
bc-toast-unpost = Your standing offer is taken down
bc-toast-offer = Your offer is sent
bc-toast-counter = Your counter-offer is sent
bc-toast-decline = You decline the offer
bc-toast-withdraw = You withdraw your offer
bc-toast-swapped = You get { $ask } for { $give }
bc-toast-got = You get { $ask }
bc-toast-dealt = The deal is done
bc-toast-terms = Give { $give }, get { $ask }
bc-toast-changed = New terms: { $payment }
bc-toast-sale = { $n } chosen, and the store takes { $volume }

## Working

bc-page-work = choose the company that works. It need not take a full load.
bc-work-less = Smaller load
bc-produce-less = Produce less
bc-sell-less = Sell less
bc-other-mine = Other mine
bc-work-extract = Extract { $n } raw
bc-work-at = { $field }: { $company }, { $n }/turn
bc-page-run = how many goods should the { $company } produce? That ends your turn.
bc-page-shop = how many goods should the { $company } sell? That ends your turn.
bc-page-sale = set the mix, then sell it. That ends your turn.
bc-draft-sale = 💰 You would sell { $goods }, which is { $n } of the { $volume } that this store takes.
bc-sell-mix = Sell for { $n }🪙
bc-page-amount = { $item ->
        [money] how many coins
        [raw] how much raw material
        [cars] how many cars
        [computers] how many computers
       *[planes] how many planes
    }? Tap a number.
bc-less = { $n } less
bc-more-by = { $n } more
bc-done = ✓ Done: { $n }

## The Bank

bc-page-bank = how much do you borrow? That ends your turn. The debt grows by { $percent }% of the loan each turn, so { $loan }🪙 becomes { $due }🪙 in { $n } turns. It counts against your net worth until you repay it here, all at once.
bc-bank-doubles = After { $n } { $n ->
        [one] turn
       *[other] turns
    } the interest doubles.
bc-bank-term = <b>Repay within { $n } turns, or go bankrupt.</b>
bc-bank-no-term = If you never do, the loan and all its interest come off your final score.
bc-bank-audit = ⚠️ You are a monopolist, so an Audit would take half of the loan too.
bc-borrow = Borrow { $n }🪙
bc-page-repay = you owe { $due }🪙 for a loan of { $loan }🪙, and have { $cash }🪙. Repaying stops the interest, and ends your turn.
bc-repay = ✓ Repay { $n }🪙
bc-other-sum = Another sum
bc-page-loan = how many coins do you borrow? That ends your turn.

## Getting in the way

bc-about-assessment = 🌿 <b>Assessment:</b> no rival can Produce until your next turn. It costs nothing but this turn.
bc-about-crisis = 📉 <b>Crisis:</b> no rival can Sell until your next turn. It costs nothing but this turn.
bc-about-audit = ⚖️ <b>Audit:</b> every monopolist pays the bank half their cash right now. A monopolist is anyone who owns a mine, a factory, and a store for its goods.
bc-loss-assessment = • { $who } is ready to produce { $n }, and would have to wait.
bc-loss-crisis = • { $who } is ready to sell for { $n }🪙, and would have to wait.
bc-loss-audit = • { $who } would pay { $n }🪙.
bc-hinders-nobody = ⚠️ Right now it would affect nobody.
bc-ask-visit = go ahead? That ends your turn.
bc-visit-assessment = Stop rivals producing
bc-visit-crisis = Stop rivals selling
bc-visit-audit = Call the Audit

## The Market

bc-page-market = choose a basket. That ends your turn.
bc-first-purchase = A mine gives raw material, a factory makes it into goods, and a store sells them at 1🪙 each. Only one company works in a turn.
    Companies sell back at full price, so buying loses you nothing.
    A whole chain makes you a monopolist: if a rival spends a turn on an Audit, you pay half your cash.
bc-sells-back = Your companies sell back at full price, so your net worth stays the same.
bc-best-chain = <b>You cannot get a larger whole chain now.</b> To keep yours, tap Back.
bc-best-chain-or-baskets = <b>You cannot get a larger whole chain now.</b> A ready basket breaks yours up, and Back keeps it.
bc-page-market-empty = no ready basket would help you now. You can still fill one of your own.
bc-page-market-in-debt = no ready basket would help you repay. You can still fill one of your own.
bc-page-market-too-late = if you spend this turn at the Market, you go bankrupt.
bc-shape-chain = Whole chain
bc-shape-repay = Sell to repay
bc-stage-mine = mine
bc-stage-factory = factory
bc-stage-store = store
bc-effect-chain = Earns { $n } coins every 3 turns: Extract, Produce, Sell
bc-effect-other-chain = Earns { $n } coins every 3 turns (now { $before }): Extract, Produce, Sell
bc-effect-repay = You will have { $cash } coins, and the Bank will ask { $due } next turn
bc-effect-mine = Piles up { $n } raw each time you Extract
bc-effect-factory = Next, Produce { $n } goods from your raw
bc-effect-store = Next, Sell { $n } of your goods
bc-effect-mine-factory = Piles up { $n } goods every 2 turns, but no coins yet
bc-effect-mine-store = Next, Sell { $n } of your goods, and Extract between sales
bc-effect-factory-store = Next, Produce { $n } goods, then Sell up to { $store } at a time
bc-then-factory = Once raw piles up, swap the mine for a factory: you can afford it
bc-then-store = Once goods pile up, swap the factory for a store: you can afford it
bc-then-store-for-both = Once goods pile up, swap both for a store: you can afford it
bc-then-no-factory = Then you need a factory, but none here is within your means
bc-then-no-store = Then you need a store, but none here is within your means
bc-idle-raw = You will have no factory for your { $n } raw
bc-idle-goods = You will have no store for your { $goods }
bc-idle-stock = No store for your { $goods }, no factory for { $n } raw
bc-basket-buy = Buy: { $companies }.
bc-basket-sell = Sell: { $companies }.
bc-pay = pay { $n }🪙
bc-get = get { $n }🪙
bc-even = no payment
bc-basket-own = 🧺 My own basket, all prices
bc-basket-resume = 🧺 My own basket, as I left it
bc-basket-monopoly = A rival may call an Audit to tax half your cash.
bc-basket-mismatch = ⚠️ Your store would not sell your factory's goods.
bc-basket-ruins = 🚨 This leaves too little to repay in time.
bc-page-basket = choose what to buy or sell. A store sells one industry's goods, and a supermarket sells any.
bc-basket-empty = 🧺 The basket is empty. You have { $cash }🪙.
bc-basket-total = 🧺 <b>Cash: { $cash }🪙 now, { $n }🪙 after.</b>
bc-basket-short = 🧺 <b>You have { $cash }🪙, which is { $n }🪙 too little.</b> Put something back, or sell a company.
bc-basket-confirm = ✓ Confirm: { $payment }, end turn
bc-basket-sell-all = Sell all
bc-basket-clear = Clear
bc-short-of = { $n }🪙 too little
bc-nothing-chosen = Nothing chosen yet
bc-shelf-mine = Mines
bc-shelf-factory = Factories
bc-shelf-shop = Stores
bc-shelf-supermarket = Supermarket
bc-page-kind = tap a company to buy or sell it. { $does } Only one company works in a turn.
bc-choose-buy = Add: { $volume }/turn for { $price }🪙
bc-choose-give = Give: { $volume }/turn, worth { $price }🪙
bc-choose-ask = Ask for: { $volume }/turn, worth { $price }🪙
bc-choose-too-dear = 🔒 Too dear: { $volume }/turn for { $price }🪙
bc-choose-sold-out = 🔒 Sold out: { $volume }/turn for { $price }🪙
bc-choose-put-back = Put back: { $volume }/turn, { $price }🪙
bc-choose-sell = Sell yours: { $volume }/turn for { $price }🪙
bc-choose-keep = Keep after all: { $volume }/turn, { $price }🪙
bc-choose-remove = Remove: { $volume }/turn, worth { $price }🪙

## The Club

bc-would-sell = would sell { $lot } for { $price }🪙
bc-would-buy = would buy { $lot } for { $price }🪙
bc-would-swap = would give { $give } for { $ask }
bc-standing-offer = 📌 { $who } { $offer }.
bc-take-at-club = See it at the Club.
bc-yours-was-taken = ✅ { $who } has taken your standing offer.
bc-no-factory-for-it = ⚠️ You have no factory for it, and stock counts for nothing.
bc-no-store-for-it = ⚠️ You have no store for it, and stock counts for nothing.
bc-is-a-gift = ⚠️ You would give this away for nothing.
bc-going-rate = <i>A fair price is about { $n }🪙.</i>
bc-going-rate-sold-out = <i>A fair price is about { $n }🪙, not { $listed }🪙, because the Market has run out.</i>
bc-going-rates = <i>At fair prices you give { $give }🪙 and get { $ask }🪙.</i>
bc-deal-resume = My offer, as I left it
bc-going-rate-of-goods = <i>A fair price is about { $n }🪙, and a store pays { $sold }🪙.</i>
bc-replaces-price = This will replace the { $n }🪙; you can add coins again afterwards.
bc-page-empty-deal = choose what you give and what you get.
bc-you-lack = 🔒 You ({ $mark }) are short of { $what }.
bc-standing-offers = 📌 Tap Club to see what { $who } would trade.
bc-offers-out-of-reach = 📌 { $who } still has a standing offer, but you lack what it asks.
bc-pass-keeps-it = Pass keeps the offer up; another field takes it down.
bc-page-club = you can deal with { $who } now, or leave a 📌 standing offer for anybody. Once you accept or send an offer, you cannot choose another field.
bc-page-club-alone = no rival is at the Club, but you can post a 📌 standing offer for any of them to take.
bc-page-club-posted = your 📌 standing offer is up. Change it, or Pass to keep waiting. A new one would replace it.
bc-ask-dealing = your turn is not over yet. End it, or make another offer ({ $n } left).
bc-ask-last-deal = you have made all three offers of this turn. Post a 📌 standing one, or end the turn.
bc-ask-answer = <b>you would get { $get }, and give { $give }.</b>
bc-answer-is-free = Answering does not use up your turn.
bc-can-haggle-on = Your turn goes on either way, so you can decline and name another price.
bc-post-sale = { $mark } Post: sell { $lot } for { $price }🪙
bc-post-purchase = { $mark } Post: buy { $lot } for { $price }🪙
bc-offer-sale = Offer { $mark }: sell { $lot } for { $price }🪙
bc-offer-purchase = Offer { $mark }: buy { $lot } for { $price }🪙
bc-haggle = Haggle with { $mark } over the price
bc-haggle-over = Haggle { $mark }: { $lot } for { $price }🪙
bc-replace-offer-long = 📌 Start a blank offer instead ›
bc-replace-offer = 📌 Blank offer ›
bc-sell-now = Sell { $mark } { $lot } for { $price }🪙
bc-buy-now = Buy { $lot } from { $mark } for { $price }🪙
bc-change-offer = 📌 Change or take down my offer
bc-lot-for = { $lot } for { $price }🪙
bc-take-giving = Swap with { $mark }: give { $lot }
bc-take-paying = Accept { $mark }’s offer: { $payment }
bc-take = Deal with { $mark }
bc-yes = Yes { $mark }
bc-own-standing = 📌 New post ›
bc-own-offer = New offer to { $mark } ›
bc-own-standing-long = 📌 Post your own terms ›
bc-own = { $mark } Own ›
bc-unpost = Take my offer down, end turn
bc-end-turn = End the turn
bc-accept = ✓ Accept: { $payment }
bc-decline = ✕ Decline
bc-counter = Counter
bc-withdraw-own = Withdraw my offer
bc-withdraw = Withdraw (only { $who })
bc-draft-to = 🤝 <b>Offer to { $who }</b>
bc-draft-standing = 📌 <b>Standing offer, to anybody</b>
bc-draft-deal =
    You give: { $give }.
    You get: { $ask }.
bc-nobody-can-take = ⚠️ No rival has what you ask for. The nearest, { $who }, is short of { $what }.
bc-their-last-coin = { $who } has only { $n }🪙, so you cannot ask more.
bc-your-last-coin = You have only { $n }🪙, so you cannot pay more.
bc-page-offer = adjust it, or send it. After that you cannot choose another field this turn, but you can make { $n } more offers.
bc-page-next-offer = adjust it, or send it. After this offer you will have { $n } left.
bc-page-post = adjust it, or post it. Posting ends your turn. Rivals can come for it until your token moves on.
bc-page-counter = change the terms, then send them. If they are declined, a new offer may follow.
bc-page-give = what do you give?
bc-page-ask = what do you ask for?
bc-side-give = You give…
bc-side-ask = You get…
bc-price = Price { $n }🪙
bc-send = Send to { $mark }
bc-post = Post the offer, end turn

## What a computer says

bc-says = 💬 { $who }: “{ $words }”
bc-quote-pay = I'd pay { $give } for { $ask }.
bc-quote-give = I'd give { $give } for { $ask }.
bc-will-take = I'll take it on my turn, if you wait here.
bc-agree = Offer what { $mark } has named
bc-repost = 📌 Change the price to { $n }🪙, end turn
bc-wait-for = Wait for { $mark } at the Club, end turn
bc-objection-not_held = I have none of that to spare now.
bc-objection-no_cash = I have no cash to pay with.
bc-objection-no_use = I have no use for that now.
bc-objection-needed = I need that myself.
bc-objection-no_gain = There is nothing in it for me.
bc-objection-loan = I can't spare that while I owe the Bank.
bc-objection-ending = The game ends too soon for me to use it.
bc-objection-helps_rival = You are too near the target for me to pay you.
bc-objection-busy = That is not worth a turn at the Club to me.
bc-objection-standing_offer = My standing offer is better than I'd give now. Take that.

## Refusals

bc-refusal-not_now = That cannot be done at this point.
bc-refusal-no_staying = You must move on to another field.
bc-refusal-crisis = A rival is on Crisis, so you cannot Sell now.
bc-refusal-assessment = A rival's Assessment stops you producing.
bc-refusal-no_mine = You have no mine. Buy one at the Market.
bc-refusal-no_factory = You have no factory. Buy one at the Market.
bc-refusal-no_store = You have no store. Buy one at the Market.
bc-refusal-no_work = You cannot extract, produce or sell now.
bc-refusal-no_raw = You have no raw material. Extract some first.
bc-refusal-no_goods = You have no goods that your stores sell.
bc-refusal-not_owned = You do not own that company.
bc-refusal-bad_amount = That amount is not possible.
bc-refusal-not_for_sale = The Market has none of those left.
bc-refusal-empty_basket = First choose a company to buy or sell.
bc-refusal-no_cash = You do not have enough cash for that.
bc-refusal-has_loan = Repay your loan before you take another.
bc-refusal-no_loan = You have no loan.
bc-refusal-not_at_club = That player is not at the Club.
bc-refusal-no_offer = There is no such offer.
bc-refusal-no_offers_left = You have made all three offers of this turn.
bc-refusal-countered_already = You can only accept or decline now.
bc-refusal-empty_deal = First choose what you give and what you get.
bc-refusal-cannot_give = You do not have that much to give.
bc-refusal-cannot_ask = They do not have that much to give.

## Lessons

bc-lesson-1 = A first chain. Your net worth is your cash plus your companies. The game ends with the round in which somebody's net worth reaches the target ({ $target } here), or with round { $rounds }. Then the highest net worth wins.
bc-step-chain = A chain is a mine, a factory and a store for its goods. Tap <b>Market</b> → <b>Whole chain</b>.
bc-step-extract = Your mine gives raw material for free. Tap <b>Extract</b>.
bc-step-produce = A factory turns raw material into goods, one for one. Tap <b>Produce</b>.
bc-step-sell = Stock adds nothing to your net worth until a store sells it, at 1🪙 each. Tap <b>Sell</b>.
bc-step-upgrade = Companies sell back at full price, so a larger chain costs you only a turn. Tap <b>Market</b> → <b>Whole chain</b>.
bc-learned-1 = Here is a plan for your first game.
    • Extract, Produce and Sell in full loads. If a rival closes one of them, use another.
    • After each sale, buy a larger chain if you can, until you are halfway to the target.
    • Call an Audit if it costs a rival { $margin }🪙 more than you.
bc-lesson-2 = The Audit. Tax your rival, and sell without being taxed yourself.
bc-step-audit-rival = In an Audit, whoever owns a whole chain is a monopolist and pays the bank half their cash. Your rival has one, and you do not. Tap <b>Audit</b> → <b>Call the Audit</b>.
bc-step-batch = You have no store, so pile goods up first. Stock is never taxed. Tap <b>Produce</b>.
bc-step-swap = The batch is ready, so swap your factory for a store. Tap <b>Market</b> → <b>{ $basket }</b>.
bc-step-sell-batch = You still have no whole chain, so your cash is safe. Tap <b>Sell</b>.
bc-step-between = You cannot Sell twice in a row. Between two sales, <b>Extract</b> for the next batch.
bc-step-sell-rest = Now <b>Sell</b> the rest.
bc-learned-2 = Two companies keep you as busy as three, and no Audit touches you. When a batch is ready, swap one of them at the Market.
bc-lesson-3 = A loan. Borrow, put the money to work, and repay it.
bc-step-borrow = You have 50 cars, but no store and no cash. Tap <b>Bank</b> → <b>Borrow 20🪙</b>.
bc-step-invest = Your debt now grows with each of your turns, so be quick. Tap <b>Market</b> → <b>{ $basket }</b>.
bc-step-earn = <b>Sell</b> your cars to raise the money.
bc-step-repay = Your cash now covers the debt, which is repaid all at once. Tap <b>Bank</b> → <b>Repay</b>.
bc-learned-3 = A few coins of interest bought you a store. A loan pays if you put it to work at once. If you leave it unpaid for 30 turns, you go bankrupt.
bc-lesson-4 = A deal. Find raw material, though your rival has every mine.
bc-step-deal = The Market has no mines, but your rival has eight and needs cash. Tap <b>Club</b> → <b>buy a mine</b> → <b>Send</b>.
bc-step-dig = The mine is yours. Tap <b>Extract</b>.
bc-step-make = Your factories have work at last. Tap <b>Produce</b>.
bc-step-cash-in = Now <b>Sell</b>.
bc-end-turn-first = Dealing takes the whole turn. Tap <b>End the turn</b>.
bc-lesson-is-elsewhere = To go on with the lesson, tap <b>Back</b>.
bc-lesson-save-up = The next step needs more money than you have. Tap <b>{ $field }</b>.
bc-lesson-must-wait = The lesson's next field is closed for this turn. <b>Pass</b>, and it will open.
bc-lesson-is-off-course = The lesson's next step does not fit this position. Tap <b>Undo</b>, or <b>Restart lesson</b>.
bc-learned-4 = A deal pays when one side has what the other cannot get or use. If nobody is at the Club, leave a standing offer there.

## The reference and the rules

bc-read-fields = Fields
bc-read-goal = Goal
bc-read-market = For sale
bc-read-picture = Picture
bc-position = Position
bc-for-sale = <b>On the Market now.</b> (×2) means that two are left.
bc-all-sold = Everything is sold out.
bc-in-short = Buy companies at the Market, then Extract → Produce → Sell. Debt lowers your net worth, and unsold stock counts for nothing.

    The round in which the target is reached is played out, so everybody has as many turns.
bc-fields =
    ⛏ <b>Extract:</b> one mine gives its volume in raw material.
    🏭 <b>Produce:</b> one factory turns raw material into its goods, one for one.
    💰 <b>Sell:</b> one store sells goods at 1🪙 each.
    🏪 <b>Market:</b> buy and sell companies, at the same price either way.
    🤝 <b>Club:</b> make deals with those who are there, or pass.
    🏦 <b>Bank:</b> borrow, or repay.
    🌿 <b>Assessment:</b> nobody produces while your token is here.
    ⚖️ <b>Audit:</b> every monopolist, you too, pays the bank half their cash.
    📉 <b>Crisis:</b> nobody sells while your token is here.
bc-no-staying = Only the Club can be chosen twice in a row.
bc-monopolist-is = A <b>monopolist</b> owns a whole chain: a mine, a factory, and a store that sells its goods. A store sells one industry's goods, but a supermarket sells any.
bc-picture-key = <b>The picture.</b> The markers on the fields are the players' tokens. Under a field's name you see what it would do for the player whose turn it is. A player's row shows their cash, their net worth against the target, and their companies and stock. A company's number is its volume, the most that it handles in a turn.
bc-ending = { $length }: target { $target }, { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
bc-numbers-are-drawn = <b>House:</b> prices and volumes are drawn anew for each game, unless Classic is chosen.
bc-numbers-drawn = These are the numbers of market { $seed }.
bc-numbers-classic = These are Classic's numbers.
bc-numbers-edition = These are this edition's numbers.
bc-prices-of-factory = Prices of factories, in 🪙
bc-prices-of-shop = Prices of stores, in 🪙
bc-column-cars = Cars
bc-column-computers = Comp.
bc-column-planes = Planes
bc-quick-loans = A quick game is too short for doubled interest or bankruptcy.
rules-business_club-1 =
    <b>The goal</b>
    Everyone starts with { $cash }🪙. Buy companies, extract raw material, produce goods and sell them. <b>House:</b> the first player is drawn by lot. In rematches and against the computer, players take turns to begin.

    <b>House: the end</b>
    Net worth is cash plus the price of your companies, less your debt. Stock counts for nothing. The game ends when a round closes with somebody at or above the target. It also ends after the last round, or when only one player is left.
    { $endings }

    The highest net worth wins. A tie goes to whoever has more cash less debt, and then to whoever has more stock. Players who are still level share the place. Bankrupts come last.

    <i>House marks what we added where the printed rules are silent or unclear.</i>
rules-business_club-2 =
    <b>A turn</b>
    Move your token to one field, whoever else is on it. You may stay put only at the Club. You choose the company, and may produce or sell less than it could.

    { $fields }

    <b>House:</b> any number of companies are bought and sold in one visit, if your cash ends at 0 or more. An Audit taxes once, on arrival, and rounds down. Your own token never blocks you. A field on which you could do nothing is closed. The Club is always open, so that is where you pass.
rules-business_club-3 =
    <b>Companies</b>
    Each has a price, and a volume: the most that it handles in a turn. Raw material suits every industry.

    { $monopolist }

    { $whose }
    { $companies }
rules-business_club-4 =
    <b>Loans</b>
    Borrow 1 to { $most }🪙. Each of your later turns adds { $percent }% of the loan to your debt. After { $plain } turns that rises to { $doubled }%. You have { $term } turns to repay, or you are bankrupt and out.

    <b>House:</b> you can have one loan at a time, and you repay it in full. In one visit you either borrow or repay. The turn of borrowing adds no interest. Doubling leaves the loan and the earlier interest as they were. Interest is exact, and only the sum due is rounded up. A bankrupt's companies return to the Market, their cash and stock go to the bank, and their token leaves the board.

    <b>House:</b> a player who runs out of time passes. On a loan's last turn they repay instead, if they can.
rules-business_club-5 =
    <b>Deals</b>
    Players at the Club may deal on any terms.

    <b>House:</b> an offer gives and asks any mix of coins, raw material, goods and companies, but no loan. Dealing takes your turn, with the Club as its field.

    You may make up to { $offers } offers to players who are there. Each is accepted, declined or countered once, and can be withdrawn. They share one deadline, and silence counts as a refusal. Both sides change hands at once, or nothing does.

    You may also end your turn by leaving one <b>standing offer</b>. Anybody who takes their turn at the Club may accept it. It lapses once accepted, when your token leaves, or when you can no longer honour it.
