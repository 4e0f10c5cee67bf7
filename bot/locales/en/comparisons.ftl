## Why the advised move is better than another. Each text follows "A strong player builds …".
## $this is a number after the advised move, and $other the same number after the other move.

versus-wins = That wins the game at once, and the other move does not.
versus-chances = That wins about { $points } more { $points ->
        [one] game
       *[other] games
    } in 100 than the other move.
versus-long-run = The difference is small now, but that wins more often than the other move.

## Machi Koro

mk-versus-win-odds = That gives you a { $this }% chance to pay for your last landmark this turn. The other move gives { $other }%.
mk-versus-finish = Then your next roll has a { $this }% chance to pay for your last landmark. After the other move the chance is { $other }%.
mk-versus-rounds = At your income, that leaves about { $this } { $this ->
        [one] round
       *[other] rounds
    } until all your landmarks stand. The other move leaves { $other }.
mk-versus-income = Your city then earns about { $this }🪙 in ten rounds. After the other move it earns { $other }🪙.
mk-versus-rivals = Your rivals then earn about { $this }🪙 in ten rounds. After the other move they earn { $other }🪙.
mk-versus-with-mall = Once you have the Shopping Mall, your city earns about { $this }🪙 in ten rounds that way, and { $other }🪙 after the other move.
mk-versus-with-harbor = Once you have the Harbor, your city earns about { $this }🪙 in ten rounds that way, and { $other }🪙 after the other move.
mk-versus-with-station = Once you have the Train Station, your city earns about { $this }🪙 in ten rounds that way, and { $other }🪙 after the other move.
mk-versus-no-gain = That leaves you { $more }🪙 more than the other move, and your city earns at least as much.
mk-versus-airport = Your Airport pays { $coins }🪙 for a turn without building. That leaves you { $this }🪙, and the other move { $other }🪙.
mk-versus-landmarks = That leaves { $this }🪙 of landmarks to build, and the other move { $other }🪙. Coins in a landmark are safe from rivals.
mk-versus-saves = That leaves you { $this }🪙 short of the landmark for { $price }🪙. The other move leaves you { $other }🪙 short.
mk-versus-purse = That leaves you { $this }🪙 to build with, and the other move { $other }🪙.
mk-versus-roll = In ten turns like this, that brings you about { $this }🪙, and the other move { $other }🪙.
mk-versus-roll-costs = The other move loses you coins on average. In ten turns like this, you are about { $more }🪙 better off without it.
mk-versus-roll-rivals = In ten turns like this, that pays your rivals about { $this }🪙, and the other move { $other }🪙.
mk-versus-roll-reaches = That gives you a { $this }% chance to afford the landmark for { $price }🪙 this turn. The other move gives { $other }%.
mk-versus-doubles = These doubles give you another turn. The other move would throw them away.

## Business Club

bc-versus-goes-on = That keeps the game going. The other move ends it with a rival ahead of you.
bc-versus-target = That lifts your net worth to { $this }🪙 and reaches the target of { $target }🪙. The other move leaves you at { $other }🪙.
bc-versus-bankrupt = That lets you settle your debt of { $debt }🪙 in time. After the other move your own work cannot raise it before the Bank's deadline.
bc-versus-audit = That takes { $this }🪙 from your rivals and only { $own }🪙 from you. The other move lets them keep it.
bc-versus-free-audit = That takes { $this }🪙 from your rivals and costs you nothing. The other move lets them keep it.
bc-versus-crisis = That stops your rivals' sales for a round. After the other move a rival can sell for { $other }🪙.
bc-versus-assessment = That stops your rivals' factories for a round. After the other move a rival can produce { $other }.
bc-versus-own-tax = That pays no tax. The other move costs you { $own }🪙 and your rivals only { $rivals }🪙.
bc-versus-tax = An Audit would then take { $this }🪙 from you. After the other move it would take { $other }🪙.
bc-versus-interest = That leaves you free of debt. After the other move, interest adds { $other }🪙 in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
bc-versus-reach = You can then afford a chain that handles { $this } a turn. After the other move the largest handles { $other }.
bc-versus-budget = You then have { $this }🪙 for the Market, counting your companies. The other move leaves you { $other }🪙.
bc-versus-worth = That puts your net worth at { $this }🪙 now. The other move leaves it at { $other }🪙.
bc-versus-worth-later = If nobody gets in the way, your companies can bring your net worth to { $this }🪙 in { $turns } more turns. After the other move they reach { $other }🪙.
bc-versus-chain = Your chain then handles { $this } a turn. After the other move it handles { $other }.
bc-versus-goods = That leaves you { $this }🪙 worth of goods to sell. The other move leaves { $other ->
        [0] none
       *[other] { $other }🪙 worth
    }.
bc-versus-stock = Your raw material and goods then come to { $this }. After the other move { $other ->
        [0] you have none
       *[other] they come to { $other }
    }.
bc-versus-next-sale = Unless a rival blocks it, you can sell for { $this }🪙 next turn. After the other move you { $other ->
        [0] cannot sell
       *[other] can sell for { $other }🪙
    }.
bc-versus-next-run = Unless a rival blocks it, you can produce { $this } next turn. After the other move you { $other ->
        [0] cannot produce
       *[other] can produce { $other }
    }.
bc-versus-next-extraction = You can then extract { $this } raw material next turn. After the other move you { $other ->
        [0] cannot extract
       *[other] can extract { $other }
    }.
bc-versus-denies = The largest chain that a rival can then put together handles { $this } a turn. After the other move it handles { $other }.
