### What a Business Club move is for. Each line follows the move and a dash.

## Work

bc-reason-extract = you will have { $raw } raw material to turn into goods
bc-reason-between-sales = you cannot Sell twice in a row, so this turn stocks up { $raw } raw for the next batch
bc-reason-produce = your goods will then sell for { $money }🪙
bc-reason-sell = your net worth rises to { $worth } of { $target }
bc-reason-finish = your net worth rises to { $worth }, which reaches the target of { $target }

## The Market

bc-reason-chain = this chain earns { $money }🪙 every three turns
bc-reason-batches = you can pile up { $goods } goods every two turns, safe from an Audit, and then swap for a store to sell them
bc-reason-store = a store will turn your goods into { $goods }🪙
bc-reason-factory = you can then produce { $goods } in one turn
bc-reason-mine = you can then extract { $raw } raw material in one turn
bc-reason-shelter = companies are not taxed, so an Audit would take { $money }🪙 less
bc-reason-no-monopoly = without a whole chain you are safe from an Audit, which would take { $money }🪙 now
bc-reason-raise = it raises the cash for your debt of { $money }🪙
bc-reason-corner = it leaves no mine on the Market for your rivals
bc-reason-deny = it keeps { $companies } { $companies ->
    [one] company
   *[other] companies
} from your rivals, and you can resell at cost
bc-reason-free-cash = it frees { $money }🪙 for your next purchase, and costs no net worth
bc-reason-rearrange = it fits you out for the turns ahead, and your net worth stays { $worth }

## The Bank

bc-reason-borrow = you will have { $money }🪙 for larger companies sooner, and owe { $due }🪙 after ten turns
bc-reason-repay = five more turns would add { $money }🪙 in interest
bc-reason-deadline = you owe { $due }🪙, and have { $turns } { $turns ->
    [one] turn
   *[other] turns
} to repay or go bankrupt

## Getting in the rivals' way

bc-reason-audit = your rivals lose { $money }🪙 in all, and you lose { $own }🪙
bc-reason-free-audit = your rivals lose { $money }🪙 in all, and you pay nothing
bc-reason-crisis = it holds up a rival's sale worth { $money }🪙
bc-reason-assessment = it keeps a rival from producing { $goods } this round
bc-reason-blocked = your sale for { $money }🪙 has to wait until the Crisis ends
bc-reason-halted = producing your { $goods } has to wait until the Assessment ends

## The Club

bc-reason-deal = these terms leave you about { $money }🪙 better off
bc-reason-deal-raw = your factory can then produce { $goods } without a turn to Extract
bc-reason-deal-goods = your store can then sell them for { $money }🪙 without a turn to Produce
bc-reason-deal-surplus = it turns stock that you cannot use yet into { $money }🪙
bc-reason-position = the terms gain no money, but leave you better placed
bc-reason-bad-deal = these terms would cost you about { $money }🪙
bc-reason-helps-rival = the deal would do more for your rival than for you
bc-reason-no-more-deals = no other deal here would pay
bc-reason-wait = no other field gains more now, and it leaves your working fields open for next turn
