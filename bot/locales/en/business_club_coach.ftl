### Why the coach advises a Business Club move. Each line follows the move and a dash.

## Work

bc-reason-extract = you will have { $raw } raw material to turn into goods
bc-reason-produce = your goods will then fetch { $money } at Sales
bc-reason-sell = your net worth rises to { $worth } of { $target }
bc-reason-finish = your net worth rises to { $worth }, which reaches the target of { $target }

## The Market

bc-reason-chain = this chain earns { $money } every three turns
bc-reason-store = you need a good store for your { $goods } { $goods ->
    [one] unit
   *[other] units
} of goods
bc-reason-factory = you can then make { $goods } { $goods ->
    [one] unit
   *[other] units
} of goods in one turn
bc-reason-mine = you can then extract { $raw } raw material in one turn
bc-reason-shelter = companies are not taxed, so an audit would take { $money } less
bc-reason-no-monopoly = without a whole chain you are safe from an audit, which would take { $money } now
bc-reason-raise = it raises the cash for your debt of { $money }
bc-reason-corner = it leaves no mine on the Market for your rivals
bc-reason-deny = it keeps { $companies } { $companies ->
    [one] company
   *[other] companies
} from your rivals, and you can resell at cost
bc-reason-rearrange = companies resell at cost, so refitting keeps your net worth at { $worth }

## The Bank

bc-reason-borrow = you will have { $money } to spend on companies, and owe { $due } after ten turns
bc-reason-repay = five more turns would add { $money } in interest
bc-reason-deadline = you owe { $due }, and must repay within { $turns } { $turns ->
    [one] turn
   *[other] turns
} or go bankrupt

## Getting in the rivals' way

bc-reason-audit = your rivals lose { $money } in all, and you lose { $own }
bc-reason-free-audit = your rivals lose { $money } in all, and you pay nothing
bc-reason-crisis = it holds up a rival's sale worth { $money }
bc-reason-assessment = it keeps a rival from making { $goods } { $goods ->
    [one] unit
   *[other] units
} of goods
bc-reason-blocked = your sale of { $money } has to wait until the crisis ends

## The Club

bc-reason-deal = these terms leave you about { $money } better off
bc-reason-position = the terms gain no money, but leave you better placed
bc-reason-bad-deal = these terms would cost you about { $money }
bc-reason-helps-rival = the deal would do more for your rival than for you
bc-reason-wait = nothing else gains more right now
