### What a Business Club move is for. Each line follows the move and a dash.

## Work

bc-reason-extract = you will have { $raw } raw material to turn into goods
bc-reason-between-sales = you cannot Sell twice in a row, and this brings your raw material to { $raw }
bc-reason-produce = you will then have goods to sell for { $money }🪙
bc-reason-pile-up = your goods pile up to { $goods }, ready for when you buy a store
bc-reason-sell = your net worth rises to { $worth } of { $target }
bc-reason-sell-in-debt = your net worth rises to { $worth } of { $target }, less { $interest }🪙 of interest next turn
bc-reason-finish = your net worth rises to { $worth }, which reaches the target of { $target }

## The Market

bc-reason-chain = this chain earns { $money }🪙 every three turns
bc-reason-chain-and-spare = this chain earns { $money }🪙 every three turns; the spares resell at cost and are not taxed
bc-reason-batches = you can pile up { $goods } goods every two turns, safe from an Audit, and then swap for a store to sell them
bc-reason-store = a store will turn your goods into { $goods }🪙
bc-reason-factory = you can then produce { $goods } in one turn
bc-reason-larger-factory = your factory will handle up to { $goods } in a turn
bc-reason-mine = you can then extract { $raw } raw material in one turn
bc-reason-shelter = companies are not taxed, so an Audit would take { $money }🪙 less
bc-reason-no-monopoly = without a whole chain you are safe from an Audit, which would take { $money }🪙 now
bc-reason-raise = it raises the { $money }🪙 that the Bank will ask next turn
bc-reason-corner = it leaves no mine on the Market for your rivals
bc-reason-deny = it keeps { $companies } { $companies ->
    [one] company
   *[other] companies
} from your rivals, and you can resell at cost
bc-reason-free-cash = it frees { $money }🪙 for your next purchase
bc-reason-rearrange = it fits you out for the turns ahead, and companies resell at cost

## The Bank

bc-reason-borrow = you will have { $money }🪙 for larger companies now, and owe { $due }🪙 in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
bc-reason-repay = interest would add { $money }🪙 in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
bc-reason-deadline = the Bank asks { $due }🪙 now, and you have only { $turns } { $turns ->
        [one] turn
       *[other] turns
    } to repay
bc-reason-save-up = after this you have { $turns } { $turns ->
        [one] turn
       *[other] turns
    } to repay up to { $due }🪙, or you go bankrupt

## Getting in the rivals' way

bc-reason-audit = your rivals lose { $money }🪙 in all, and you lose { $own }🪙
bc-reason-free-audit = your rivals lose { $money }🪙 in all, and you pay nothing
bc-reason-crisis = it holds up a rival's sale worth { $money }🪙
bc-reason-assessment = it keeps a rival from producing { $goods } this round
bc-reason-blocked = your sale for { $money }🪙 has to wait until the Crisis ends
bc-reason-halted = producing your { $goods } has to wait until the Assessment ends

## The Club

bc-reason-deal = what you get is worth about { $money }🪙 more to you than what you give
bc-reason-deal-raw = you can then produce { $goods } in one turn
bc-reason-deal-goods = you can then sell goods for { $money }🪙 in one turn
bc-reason-deal-surplus = it turns stock that you cannot use yet into { $money }🪙
bc-reason-position = the terms are about even, but leave you better placed
bc-reason-bad-deal = what you would give is worth about { $money }🪙 more to you than what you would get
bc-reason-helps-rival = the deal would do more for your rival than for you
bc-reason-no-more-deals = no other deal here would pay
bc-reason-wait = no other field gains more now, and it leaves your working fields open for next turn
