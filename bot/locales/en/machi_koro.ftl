game-machi_koro = Machi Koro
blurb-machi_koro = Roll the dice, collect from your cards, and build every landmark first.

## Board

mk-progress = round { $round }
mk-coins = { $n } { $n ->
        [one] coin
       *[other] coins
    }
mk-decimal = { $whole }.{ $tenths }
mk-closed = { $n } closed
mk-closed-copy = closed
mk-closed-note = (closed)
mk-invested = { $n } invested
mk-market = <b>Market</b>
mk-rest-of-market = <b>The rest of the market:</b> { $cards }
mk-score = landmarks { $built } of { $all }, { $coins }
mk-standing = <b>{ $who }</b>: { $coins }🪙, landmarks { $built }/{ $all }
tie-machi_koro-cost = tie-break: dearer landmarks
tie-machi_koro-coins = tie-break: more coins
mk-prospects = On a roll by { $roller }, { $who } gets: { $gains }
mk-own-prospects = { $who } would get: { $gains }
mk-few-left = { $n } left
mk-would-close = closes { $theirs } for rivals, { $own } for you
mk-unfired = it has not paid yet, and now will not
mk-unfired-note = (unused)

mk-ask-roll = time to roll.
mk-ask-dice = one die or two?
mk-ask-dice-for-you = one die or two? To keep me rolling for you, tap “Always one die” or “Always two dice”.
mk-dice-averages = On average one die brings you { $one }🪙, and two bring { $two }🪙.
mk-dice-doubles = Doubles (two equal dice) also give you another turn.
mk-ask-reroll = keep this roll, or roll again?
mk-kept = The { $total } brings you { $gain }🪙.
mk-kept-raised = The Harbor can make the { $total } a { $more }, which brings you { $gain }🪙.
mk-new-roll = A new roll brings { $mean }🪙 on average.
mk-ask-doubles = These doubles give another turn only if you keep them.
mk-goal = 🏁 Whoever first builds all { $n } landmarks wins. Your cards earn the coins to pay for them.
mk-note-swapped = { $who } took { $take } from you, and gave you { $give } for it.
mk-note-closed = { $who } closed every { $card } of yours.
mk-note-gifts = You were given: { $cards }.
mk-one-to-go = 🏁 To win, { $who }.
mk-lacks = { $mark } lacks { $n }🪙
mk-has-enough = { $mark } has enough
mk-warn-moving_company = ⚠️ If you roll { $rolls }, you must give a card away.
mk-warn-demolition_company = ⚠️ If you roll { $rolls }, you must demolish a landmark.
mk-warn-exhibit_hall = ⚠️ The figures assume that on a { $rolls } you give up the Exhibit Hall to collect.
mk-one-die-only = ⚠️ You cannot roll 7 or more until you build the Train Station.
mk-ask-harbor = the { $total } brings you { $gain }🪙. The Harbor can make it { $more }, which brings { $other }🪙.
mk-ask-build = what do you build with { $n } { $n ->
        [one] coin
       *[other] coins
    }?
mk-ask-landmark = which landmark do you build with { $coins }?
mk-ask-win = you have { $coins }. 🏆 Build { $card }, and you win!
mk-then-again = Then the doubles give you another turn.
mk-then-end = That ends your turn.
mk-then-invest = Then you may invest.
mk-then-may-invest = With a Startup and a coin left, you may then invest.
mk-ask-invest = do you add a coin to your Tech Startup? It holds { $invested }. Whenever you roll { $roll }, each rival pays you what it holds. You cannot take the coin back.
mk-ask-target = From whom do you take up to { $coins } coins?
mk-ask-swap = You may swap one card. With whom?
mk-ask-swap-take = You may swap one card with { $who }. Which of theirs do you take?
mk-ask-swap-give = You take { $card } from { $who }. Which of yours do you give for it?
mk-ask-demolish = Which landmark do you demolish? You get { $coins } coins for it, but must build it again to win.
mk-ask-give = You must give a rival a card, and get { $coins } coins. Which card?
mk-ask-give-rival = You must give { $who } a card, and get { $coins } coins. Which card?
mk-ask-give-to = Who gets { $card }? You get { $coins } coins.
mk-ask-renovate = Which kind of card do you close in every city, yours too? A closed card misses its next payout. Rivals pay you { $coins }🪙 for each of theirs.
mk-ask-exhibit = Collect now from one kind of your cards? If you do, <b>you give the Hall up</b>: it returns to the market.

## The log. Each text follows a player's name.

mk-log-rolls = rolls 🎲 { $dice }
mk-log-rerolls = re-rolls to 🎲 { $dice }
mk-log-tuna = throws { $dice } for the Tuna Boats
mk-log-nothing = earns nothing
mk-log-cannot-build = can afford nothing
mk-log-earns = earns { $sum }
mk-log-each-earn = each earn { $sum }
mk-and = { $first } and { $last }
mk-log-pays = pays { $sum } ({ $card }{ $short }) to { $who }
mk-log-to = and { $sum } ({ $card }{ $short }) to { $who }
mk-log-pays-bank = pays the bank { $sum }
mk-log-shares = shares out { $sum }
mk-log-takes = takes { $sum } ({ $card }) from { $who }{ $short }
mk-log-from = and { $sum } from { $who }{ $short }
mk-log-short = no coins for more
mk-log-emptied = { " " }(all they had)
mk-log-mall = with Mall
mk-log-city-hall = for an empty purse
mk-log-unpaid = has no coins to pay ({ $card })
mk-log-closes = closes { $card }{ $n ->
        [1] { "" }
       *[other] { " " }×{ $n }
    }
mk-log-reopens = reopens { $card }{ $n ->
        [1] { "" }
       *[other] { " " }×{ $n }
    }
mk-log-again = takes another turn for the doubles
mk-did-dice = rolls { $n ->
        [one] one die
       *[other] two dice
    }
mk-did-reroll = uses the Radio Tower
mk-did-add_two = adds { $n } with the Harbor
mk-did-target = takes from { $who }
mk-did-swap = gives { $who } { $give } in exchange for { $take }
mk-did-demolish = demolishes { $card }
mk-did-give = gives { $who } { $card }
mk-did-renovate = closes every { $card }
mk-did-close-none = closes nothing
mk-did-exhibit = gives up the Exhibit Hall to collect from each { $card }
mk-did-build = builds { $card } { $coins ->
        [0] for free
       *[other] for { $coins }🪙
    }
mk-did-invest = invests 1🪙 in the Tech Startup
mk-did-save = builds nothing
mk-did-keep = keeps the roll
mk-did-pass = declines
mk-earlier = Change in coins: { $changes }.
mk-changes = From the roll: { $changes }.

## Toasts. Each is read by the player who has tapped, and must fit one line.

mk-toast-roll = Rolled { $dice }.
mk-toast-get = You get { $got }🪙
mk-toast-pay = You pay { $lost }🪙
mk-toast-pay-and-get = You pay { $lost }🪙 and get { $got }🪙
mk-toast-nothing = You get nothing.
mk-toast-again = Your turn again!
mk-toast-build = You build { $card } { $coins ->
        [0] for free
       *[other] for { $coins }🪙
    }.
mk-toast-built = Built: { $card }, { $coins }🪙.
mk-toast-save = You build nothing.
mk-toast-swap = You take { $card }.
mk-toast-swapped = The cards are swapped.
mk-toast-give = You give away { $card }.
mk-toast-given = You give the card away.
mk-toast-renovate = Closed: { $card }.
mk-toast-demolish = You demolish { $card }.
mk-toast-demolished = It is demolished.
mk-toast-add-two = You add { $n }.
mk-toast-invest = You invest 1🪙.

## Buttons

mk-roll = 🎲 Roll
mk-auto-roll = Always roll for me
mk-dice = { $n ->
        [one] 🎲 One die
       *[other] 🎲🎲 Two dice
    }
mk-always = Always { $n ->
        [one] one die
       *[other] two dice
    }
mk-habit-set = { $n ->
        [one] One die
       *[other] Two dice
    } from now on
mk-habit-cleared = You will be asked how many dice to roll.
mk-keep = Keep the { $total }
mk-reroll = 🗼 Roll again
mk-add-two = ⚓ Make it { $total }
mk-invest = Invest 1, making { $total } in all
mk-no-invest = Keep the coin
mk-priced = { $card } { $coins ->
        [0] 0
       *[other] −{ $coins }
    }
mk-save = Don't build
mk-save-airport = Skip for +{ $coins }
mk-to-landmarks = Landmarks ›
mk-to-sheet = More cards { $page }/{ $pages } ›
mk-to-earlier-sheet = ‹ Previous cards
mk-sheet = On { $rolls }
mk-more-cards = More cards (page { $page } of { $pages }) ›
mk-take-from = Take { $coins } from { $who }
mk-swap-with = Swap with { $who }
mk-give-to = Give it to { $who }
mk-demolish = { $card }: { $coins }🪙 to rebuild
mk-no-swap = Don't swap
mk-close-none = Close nothing
mk-keep-hall = Keep the Hall

## The reference

mk-read-cards = 📖 Cards
mk-look-up = 📖 Look up
mk-read-turn = How to play
mk-city-of = City: { $who }
mk-read-landmarks = Landmarks
mk-how-to-play =
    🏁 Whoever first builds all { $n } landmarks wins.

    1. <b>Roll.</b> Every card with that number pays its owner: 🟦 blue on anyone's roll, 🟩 green and 🟪 purple on their own. For a 🟥 red card, the rival who rolled pays.
    2. <b>Build</b> one card, one landmark, or nothing. That ends your turn.
mk-colours = A card pays when its 🎲 number is rolled. 🟦 Blue pays on anyone's roll, and 🟩 green on yours. 🟥 Red makes a rival who rolls it pay you. 🟪 Purple acts on your roll, and you may own only one of each.
mk-landmarks-win = Whoever first builds all their landmarks wins. They may be built in any order.
mk-each-copy = <i>What each copy does for its owner:</i>
mk-left = Left: { $n }.
mk-in-deck = Still in the deck.
mk-none-left = Sold out.

## Refusals

mk-refusal-not_now = You cannot do that at this point.
mk-refusal-bad_dice = Those are not the dice to be rolled here.
mk-refusal-not_in_deck = That card is not in the deck.
mk-refusal-bad_choice = The card does not allow that choice.
mk-refusal-sold_out = That card is not on the market.
mk-refusal-no_coins = You do not have enough coins.
mk-refusal-one_purple = You may own only one of each purple card.
mk-refusal-no_such_landmark = That landmark is not in this game.
mk-refusal-built_already = You have built that already.

## The guided game

mk-lesson-roll = Build all four landmarks first to win. Each of your cards pays coins when its number is rolled. Both cities have a head start.
mk-lesson-build = Buy one of the large cards. It pays when its 🎲 number is rolled.
mk-lesson-blue = 🟦 Blue cards pay on anyone's roll, 🟩 green only on yours.
mk-lesson-red = A rival who rolls the number of your 🟥 red card pays you.
mk-lesson-purple = 🟪 Purple cards take from rivals when you roll a 6.
mk-lesson-landmarks = Cards with a star are landmarks. Build all four to win.
mk-lesson-station = The Station lets you roll two dice, for cards of 7 and over.
mk-lesson-dice = Two dice are added up, most often to 6, 7 or 8. The table shows what each total pays.
mk-lesson-reroll = Nothing has been paid yet. If you roll again, only the new roll counts.

## Rules

rules-machi_koro-1 =
    <b>The goal</b>
    You start with 3 coins, a Wheat Field and a Bakery. Whoever builds all their landmarks wins at once.

    <b>A turn</b>
    1. Roll. Every card with that number fires.
    2. 🟥 Your rivals' red cards charge you, as far as your coins go. 🟦 Blue cards pay every owner, 🟩 green cards pay you. Then your 🟪 purple cards act.
    3. Build one card, one landmark, or nothing. You may own only one of each purple card.

    <i>Machi Koro is by Masao Suganuma. This is an unofficial version.</i>
rules-machi_koro-2 =
    <b>Landmarks</b>
    { $landmarks }

    City Hall, the Harbor and the Airport come with the Harbor set. City Hall stands from the start, and does not count as a landmark.
rules-machi_koro-3 =
    <b>Cards of the base game</b>
    { $base }
rules-machi_koro-4 =
    <b>Harbor</b>, which also seats a fifth player
    { $harbor }
rules-machi_koro-5 =
    <b>Millionaire's Row</b>
    { $millionaires_row }

    A closed card reopens instead of firing. It still counts for other cards, and stays closed if it changes hands.
rules-machi_koro-6 =
    <b>The market</b>
    With all piles, every kind of card is for sale. With 10 piles, cards are dealt until ten kinds show. With 12 piles, also called 5-5-2, the market shows five kinds with low numbers, five with high numbers and two purple ones.

    <b>Rulings</b>, where editions differ
    • The first turn goes by lot, unless somebody claims it.
    • The Business Center's swap may be declined. The Exhibit Hall fires only blue or green cards.
    • Demolition and the Loan Office act before blue and green cards, the Moving Company after.
    • A card received during income does not fire on that roll.
    • A re-roll uses the same number of dice, and cancels any doubles. The Harbor's +2 keeps doubles.
    • The Amusement Park must stand when doubles are rolled.
    • The Mall adds 1 per Flower Shop, not per orchard. The Sushi Bar costs 2.
    • For the Airport, taking a free card counts as building, and investing does not.
    • Behind the winner, players rank by their number of landmarks, then by the cost of those, then by coins. A game that nobody has won after 200 rounds is ranked in the same way.
