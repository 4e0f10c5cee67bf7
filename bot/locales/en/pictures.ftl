# Words drawn in the pictures: plain text without emoji, and short, for there is little room.

pic-turn = To play
pic-answers = To answer
pic-winner = Winner
pic-shared = Shared win
pic-stopped = Game stopped
pic-chances = Chance of winning
pic-rounds = round

## Business Club

pic-round-of = Round { $round } of { $last }
pic-target = goal: net worth { $target }
pic-field-extraction = get raw material
pic-field-production = turn raw into goods
pic-field-sales = turn goods into coins
pic-field-market = buy, sell companies
pic-field-club = make deals, or pass
pic-field-bank = borrow or repay
pic-field-assessment = stop rivals producing
pic-field-audit = tax whole chains
pic-field-crisis = stop rivals selling
pic-extracts = get { $n } raw
pic-produces = { $n } raw → goods
pic-sells = { $n } goods → coins
pic-borrow = borrow up to { $n }
pic-larger-chain = chain can grow to { $n }
pic-repay = repay { $n }
pic-cannot-repay = { $n } short of the debt
pic-tax-rivals = rivals lose { $rivals } in all
pic-wrong-store = no store for these
pic-tax-own = only you lose { $own }
pic-tax-all = you −{ $own }, rivals −{ $rivals }
pic-closed-no_staying = not twice in a row
pic-closed-not_now = not this turn
pic-closed-no_mine = needs a mine
pic-closed-no_factory = needs a factory
pic-closed-no_store = needs a store
pic-closed-no_raw = needs raw material
pic-closed-no_goods = needs goods to sell
pic-closed-no_cash = too little cash
pic-closed-crisis = shut by Crisis
pic-closed-assessment = shut by Assessment
pic-mines = Mines
pic-raw = Raw
pic-factories = Factories
pic-goods = Goods
pic-stores = Stores
pic-volume = { $n }/turn
pic-none = none
pic-and-more = +{ $n } more
pic-monopolist = monopolist
pic-offer = offer
pic-bankrupt = BANKRUPT, out of the game
pic-debt = owes { $due }
pic-debt-soon = owes { $due } · { $n } { $n ->
        [one] turn
       *[other] turns
    }
pic-taxed = a rival may choose to Audit you
pic-untaxed = no Audit tax
pic-buy = buy
pic-sell = sell
pic-company = { $kind } { $n }/turn
pic-kind-mine = mine
pic-kind-factory = factory
pic-kind-shop = store
pic-kind-supermarket = store
pic-more-companies = { $n } more
pic-shelf-mine = Mines
pic-shelf-factory = Factories
pic-shelf-shop = Stores
pic-shelf-supermarket = Supermarket
pic-prices-key = Yellow: yours, or in your basket. Pale: sold out.
pic-prices-copies = ×2: two are for sale. Equal companies may differ in price.
