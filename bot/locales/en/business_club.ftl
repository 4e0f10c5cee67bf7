game-business_club = Business Club
blurb-business_club = Mine, make, sell, and get in your rivals' way. No dice, nothing hidden.

bc-field-extraction = Extraction
bc-field-production = Production
bc-field-sales = Sales
bc-field-market = Market
bc-field-club = Business Club
bc-field-bank = Bank
bc-field-assessment = Assessment
bc-field-audit = Audit
bc-field-crisis = Crisis

bc-kind-mine = mine
bc-kind-car_factory = car factory
bc-kind-computer_factory = computer factory
bc-kind-plane_factory = plane factory
bc-kind-car_shop = car shop
bc-kind-computer_shop = computer shop
bc-kind-plane_shop = plane shop
bc-kind-supermarket = supermarket

bc-count-money = { $n } money
bc-count-raw = { $n } raw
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
bc-item-money = Money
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
bc-position = Position
bc-options = Length: to a net worth of { $target }, { $rounds } rounds at most

## Board

bc-progress = round { $round } of { $last }
bc-player = <b>{ $who }</b> — worth { $worth } of { $target }
bc-player-bankrupt = { $who } — bankrupt
bc-player-field = on { $field }
bc-player-loan = owes { $due }, { $left ->
        [one] 1 turn
       *[other] { $left } turns
    } left
bc-monopolist = monopolist
bc-score = worth { $worth }
bc-score-bankrupt = bankrupt
bc-blocked-crisis = 📉 Crisis: nobody can sell ({ $who })
bc-blocked-assessment = 🌿 Assessment: nobody can produce ({ $who })
bc-last-round = 🏁 This is the last round.
bc-target-reached = 🏁 The target is reached. If it holds, this round is the last.
bc-warn-doubling = ⚠️ { $who }: interest doubles in { $n ->
        [one] 1 turn
       *[other] { $n } turns
    }. Due now: { $due }.
bc-warn-bankruptcy = 🚨 { $who }: bankrupt in { $n ->
        [one] 1 turn
       *[other] { $n } turns
    } unless the loan is repaid. Due now: { $due }.
bc-terms = gives { $give } for { $ask }
bc-standing-offer = 📌 Standing offer: { $who } { $terms }
bc-proposal = 🤝 Offer to { $to }: { $who } { $terms }
bc-ask-answer = accept or decline
bc-ask-dealing = deal on, or end the turn
bc-ask-field = choose a field

## News

bc-did-buy = buys { $companies }
bc-did-sell-companies = sells { $companies }
bc-did-extract = extracts { $n } raw
bc-did-produce = makes { $goods }
bc-did-sell = sells { $goods }
bc-did-borrow = borrows { $n }
bc-did-repay = repays the loan
bc-did-crisis = starts a crisis
bc-did-assessment = calls an assessment
bc-did-audit = calls an audit
bc-did-pass = passes at the Club
bc-did-post = leaves a standing offer
bc-did-unpost = takes the standing offer down
bc-did-take = takes the offer of { $who }
bc-did-offer = makes an offer to { $who }
bc-did-accept = accepts
bc-did-decline = declines
bc-did-counter = makes a counter-offer
bc-did-withdraw = withdraws the offer
bc-taxed = pays { $n } in tax
bc-ticked = owes { $due }
bc-went-bankrupt = goes bankrupt
bc-dealt = strikes a deal with { $partner }: gives { $give }, gets { $ask }
bc-lapsed = standing offer lapses

## Buttons

bc-go-extraction = Extract
bc-go-production = Produce
bc-go-sales = Sell
bc-go-market = Market
bc-go-club = Club
bc-go-bank = Borrow
bc-go-assessment = Halt making
bc-go-audit = Audit
bc-go-crisis = Halt sales
bc-go-repay = Repay
bc-pass = Pass
bc-end-turn = ✓ End the turn
bc-other = 🔢 Amount
bc-basket-chain = { $icon } Chain of { $volume } · { $cost }
bc-basket-single = Only { $company } · { $cost }
bc-basket-sell-all = Sell all companies · { $cost }
bc-basket-own = 🧺 My own basket
bc-basket-confirm = ✓ Trade · { $cost }
bc-offer-to = Offer to { $who }
bc-take-from = ✓ Take the offer of { $who }
bc-post = 📌 Leave a standing offer
bc-unpost = Take my offer down
bc-accept = ✓ Accept
bc-decline = ✕ Decline
bc-counter = ↔️ Counter
bc-withdraw = Withdraw
bc-side-give = Give { $what }
bc-side-ask = Ask { $what }
bc-send = ✓ Send
bc-sell-mix = ✓ Sell +{ $n }
bc-done = ✓ Done

## Drafts

bc-page-market = choose a basket, with { $cash } in cash. Companies that you no longer need are sold at cost.
bc-page-basket = tick what you want to own. A button is volume·price.
bc-page-companies = a button is volume·price.
bc-page-bank = borrow how much? Interest is 5% a turn, 10% after 20 turns. Repay within 30.
bc-page-club = deal with those at the Club, or leave an offer for whoever comes.
bc-page-work = choose a company, then the amount.
bc-page-deal = set the terms, then send them.
bc-page-sale = set the mix, then sell it.
bc-page-amount = { $what } — how much?
bc-draft-basket = 🧺 Cash after: { $cash }. { $trade }
bc-draft-deal = 🤝 You give { $give }. You ask { $ask }.
bc-draft-sale = 💰 To sell: { $goods } ({ $n } of { $volume })

## Refusals

bc-refusal-not_now = That cannot be done at this point of the turn.
bc-refusal-no_staying = You are on this field already. Only the Club lets you stay.
bc-refusal-crisis = A rival is on Crisis, so nobody can sell.
bc-refusal-assessment = A rival is on Assessment, so nobody can produce.
bc-refusal-no_mine = You have no mine. Buy one at the Market.
bc-refusal-no_factory = You have no factory. Buy one at the Market.
bc-refusal-no_store = You have no shop or supermarket. Buy one at the Market.
bc-refusal-no_work = You can neither extract, produce nor sell on this turn.
bc-refusal-no_raw = You have no raw material. Extract some first.
bc-refusal-no_goods = You have no goods that your stores sell.
bc-refusal-not_owned = You do not own that company.
bc-refusal-bad_amount = That amount is not possible.
bc-refusal-not_for_sale = That company is not on the market.
bc-refusal-empty_basket = The basket changes nothing.
bc-refusal-no_cash = You do not have enough cash.
bc-refusal-has_loan = Repay your loan before you take another.
bc-refusal-no_loan = You have no loan.
bc-refusal-not_at_club = That player is not at the Club.
bc-refusal-no_offer = There is no such offer.
bc-refusal-no_offers_left = Three offers a turn are the most.
bc-refusal-countered_already = A counter-offer can only be accepted or declined.
bc-refusal-empty_deal = The deal changes nothing.
bc-refusal-cannot_give = You do not have that to give.
bc-refusal-cannot_ask = They do not have that to give.

## The guided game

bc-lesson-start = First to a net worth of { $target } wins. Each turn you move to one field. You need companies, so tap <b>Market</b>.
bc-lesson-chain = A chain is a mine, a factory and a store. Its number is how much it handles at a time. Take the top one.
bc-lesson-extract = Your mine gives raw material for free. Tap <b>Extract</b>.
bc-lesson-produce = A factory turns raw material into goods. You may not stay on a field, so move on to <b>Produce</b>.
bc-lesson-sell = Each item sells for 1. Stock adds nothing to your worth until you <b>Sell</b> it.
bc-lesson-upgrade = You can afford a bigger chain. Old companies resell at cost, so the <b>Market</b> costs you only a turn.
bc-lesson-blocked = A rival's token blocks a field, but must move on next turn. Use the wait to stock up.
bc-lesson-audit = An <b>Audit</b> takes half the cash of everyone who owns a whole chain, you too. Companies are not taxed.
bc-lesson-block = Your rival has goods to sell. <b>Halt sales</b> (Crisis) stops all sales while you stand there, but costs your turn.
bc-lesson-bank = A loan brings a big chain sooner, but its interest grows every turn and comes off your worth.
bc-lesson-club = At the <b>Club</b> players swap money, stock and companies on any terms. Going there is also how you pass.
bc-lesson-end = The end is near. Unsold stock is worth nothing, so finish on a sale.

## Rules

rules-business_club-1 =
    <b>The goal</b>
    Everyone starts with 20 money. Buy companies, mine raw material, make goods and sell them.

    Net worth is cash plus the price of your companies, less your debt. Stock counts for nothing.

    <b>House:</b> the game ends with the round in which someone reaches the target, with the last round, or when one player is left. The highest worth wins; ties go to cash less debt, then to stock. The first player is drawn by lot.

    <i>House marks what we added where the printed rules are silent.</i>
rules-business_club-2 =
    <b>A turn</b>
    Move to one field. You may stay put only at the Club.

    ⛏ <b>Extraction:</b> one mine gives its volume in raw material.
    🏭 <b>Production:</b> one factory turns raw material into goods.
    💰 <b>Sales:</b> one store sells goods at 1 each.
    🏪 <b>Market:</b> buy and sell companies at their price.
    🤝 <b>Club:</b> make deals, or pass.
    🏦 <b>Bank:</b> borrow or repay.
    🌿 <b>Assessment:</b> nobody produces while you are here.
    📉 <b>Crisis:</b> nobody sells while you are here.
    ⚖️ <b>Audit:</b> everyone with a whole chain loses half their cash.

    <b>House:</b> the tax is paid once, rounded down. Any number of companies change hands in one visit. A visit that could do nothing is closed.
rules-business_club-3 =
    <b>Companies</b>
    Volume is the most that a company handles in a turn. A shop sells its own industry's goods; a supermarket sells any mix. A mine, a factory and a store for its goods make you a monopolist.

    <b>House</b> numbers, as volume·price:
    { $companies }
rules-business_club-4 =
    <b>Loans</b>
    Borrow 1 to 20. Each of your later turns adds 5% of the loan, and from the 21st, 10%. On the 31st you are bankrupt and out.

    <b>House:</b> one loan at a time, repaid in full, rounded up. A bankrupt's companies return to the market.

    <b>Deals</b>
    Players at the Club may swap money, raw material, goods and companies.

    <b>House:</b> up to three offers a turn, on one clock. Each is accepted, declined or countered once. You may also leave a standing offer, which ends your turn: anyone who comes may take it while you stay.
