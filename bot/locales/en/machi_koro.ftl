game-machi_koro = Machi Koro
blurb-machi_koro = Roll the dice, collect from your cards, and build every landmark first.

## Lobby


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
mk-landmarks = <b>Landmarks to build</b>
mk-score = landmarks { $built } of { $all }, { $coins }
tie-machi_koro-cost = tie-break: dearer landmarks
tie-machi_koro-coins = tie-break: more coins
mk-prospects =
    <b>What each roll brings { $who }</b>
    Own roll: { $own }
    A rival's roll: { $rival }
mk-sold-out = sold out
mk-few-left = { $n } left
mk-have-one = you own it already
mk-would-close = closes { $theirs } of rivals', { $own } of yours
mk-unfired = the one yet to fire, so it won't
mk-unfired-note = (unused)

mk-ask-roll = time to roll.
mk-ask-dice = one die or two? Average coins: { $one } with one, { $two } with two.
mk-ask-reroll = { $total } brings you { $gain }🪙. Keep it, or use the Radio Tower? A new roll brings { $mean }🪙 on average.
mk-ask-doubles = These doubles give another turn only if you keep them.
mk-goal = 🏁 Whoever first builds all { $n } landmarks wins. Cards earn the coins for them.
mk-one-to-go = 🏁 One landmark from winning: { $who }.
mk-warn-moving_company = ⚠️ On { $rolls } you must give a card away.
mk-warn-demolition_company = ⚠️ On a { $rolls } you must demolish a landmark.
mk-ask-harbor = { $total } brings you { $gain }. The Harbor can make it { $more }, which brings { $other }.
mk-ask-build = what do you build with { $coins }?
mk-ask-landmark = which landmark, with { $coins }?
mk-ask-win = you have { $coins }. 🏆 Build { $card }, and you win!
mk-then-again = Then the doubles give you another turn.
mk-then-end = That ends your turn.
mk-then-invest = Then you may invest.
mk-market-pages = The top row turns the market's pages.
mk-ask-invest = add 1 coin to the { $invested } in your Tech Startup? Each rival pays you the total whenever you roll { $roll }. The coin never comes back.
mk-ask-target = From whom do you take up to { $coins } coins?
mk-ask-swap = You may swap one card. With whom?
mk-ask-swap-take = You may swap one card with { $who }. Which of theirs do you take?
mk-ask-swap-give = You take { $card } from { $who }. Which of yours do you give for it?
mk-ask-demolish = You must demolish a landmark, and get { $coins } coins. To win, you will have to build it again.
mk-ask-give = You must give a rival a card, and get { $coins } coins. Which card?
mk-ask-give-rival = You must give { $who } a card, and get { $coins } coins. Which card?
mk-ask-give-to = Who gets { $card }? You get { $coins } coins.
mk-ask-renovate = Choose a kind of card to close in every city, yours too: it misses its next payout. Rivals pay you { $coins } a card.
mk-ask-exhibit = Collect now from one kind of your cards? If you do, <b>you give the Hall up</b>: it returns to the market.

## The log. Each text follows a player's name.

mk-log-rolls = rolls 🎲 { $dice }
mk-log-tuna = throws { $dice } for the Tuna Boats
mk-log-nothing = earns nothing
mk-log-cannot-build = can afford nothing
mk-log-earns = earns { $sum }
mk-log-pays = pays { $sum } to { $who }
mk-log-to = and { $sum } to { $who }
mk-log-pays-bank = pays the bank { $sum }
mk-log-shares = shares out { $sum }
mk-log-takes = takes { $sum } from { $who }
mk-log-from = and { $sum } from { $who }
mk-log-short = no coins for more
mk-log-emptied = all they had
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
mk-earlier = Since { $who } last chose: spent { $spent }🪙, got { $got }, lost { $lost }.
mk-changes = Net: { $changes }.

## Buttons

mk-roll = 🎲 Roll
mk-auto-roll = Roll for me
mk-dice = { $n ->
        [one] 🎲 One die
       *[other] 🎲🎲 Two dice
    }
mk-always = Always { $n ->
        [one] one die
       *[other] two dice
    }
mk-habit-set = From now on { $n ->
        [one] one die is
       *[other] two dice are
    } rolled for you. “{ button-manual }” ends that.
mk-habit-cleared = You will be asked how many dice to roll.
mk-keep = Keep the { $total }
mk-reroll = 🗼 Roll again
mk-add-two = ⚓ Make it { $total }
mk-invest = Invest 1, making { $total } in all
mk-no-invest = Keep the coin
mk-save = Don't build
mk-save-airport = Skip for +{ $coins }
mk-to-landmarks = Landmarks
mk-sheet = On { $rolls }
mk-more-cards = Page { $page } of { $pages }: more cards ›
mk-take-from = Take { $coins } from { $who }
mk-swap-with = Swap with { $who }
mk-give-to = Give it to { $who }
mk-demolish = Demolish { $card }: +{ $coins }
mk-no-swap = Don't swap
mk-close-none = Close nothing
mk-keep-hall = Keep the Hall

## The reference

mk-read-cards = 📖 Cards
mk-look-up = 📖 Look up
mk-city-of = City: { $who }
mk-read-landmarks = Landmarks
mk-colours = A card pays when its 🎲 number is rolled: 🟦 blue by anyone, 🟩 green by you, 🟥 red by a rival, who pays. 🟪 Purple acts on your roll, and you may own only one of each.
mk-landmarks-win = Whoever first builds all their landmarks wins. They may be built in any order.
mk-each-copy = <i>What each single copy does; “you” is its owner.</i>
mk-left = Left: { $n }.
mk-in-deck = Still in the deck.
mk-none-left = Sold out.

## Refusals

mk-refusal-not_now = That cannot be done at this point of the turn.
mk-refusal-bad_dice = Those are not the dice to be rolled here.
mk-refusal-not_in_deck = That card is not in the deck to be drawn from.
mk-refusal-bad_choice = The card does not allow that choice.
mk-refusal-sold_out = That card is not on the market.
mk-refusal-no_coins = You do not have enough coins.
mk-refusal-one_purple = Nobody may own two of the same purple card.
mk-refusal-no_such_landmark = That landmark cannot be built in this game.
mk-refusal-built_already = You have built that already.

## The guided game

mk-lesson-roll = Build all four landmarks first to win. Coins come from your cards: each pays when its number is rolled. The strip under the cities adds that up. Both cities have had a head start.
mk-lesson-build = Buy one card while its pile lasts: each shows its 🎲 number, price and pay. “Hint” asks the coach.
mk-lesson-blue = 🟦 Blue cards, like the { $card }, pay their owner whoever rolls.
mk-lesson-green = 🟩 Green cards, like the { $card }, pay only on their owner's roll.
mk-lesson-red = 🟥 Red cards, like the { $card }, make the rival who rolls pay their owner, before that rival earns anything.
mk-lesson-purple = 🟪 Purple cards, like the { $card }, take from rivals on their owner's roll. You may own one of each.
mk-lesson-landmarks = The last, bright buttons are landmarks. Each gives a power, and all four win.
mk-lesson-station = One die never reaches cards from 7 up. The Train Station lets you roll a second die.
mk-lesson-dice = Two dice count only as their total: never 1, and most often 6, 7 or 8. The strip shows what each total pays you.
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

    City Hall, the Harbor and the Airport come with the Harbor set. City Hall stands from the start and never counts.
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
    All piles: every kind is for sale. 10 piles: cards are dealt until ten kinds show. 12 piles, or 5-5-2: five low kinds, five high and two purple.

    <b>Rulings</b>, where editions differ
    • The first turn goes by lot, unless somebody claims it.
    • The Business Center's swap may be declined. The Exhibit Hall fires only blue or green cards.
    • Demolition and the Loan Office act before blue and green cards, the Moving Company after.
    • A card received during income does not fire on that roll.
    • A re-roll uses as many dice and voids doubles. The Harbor's +2 keeps them.
    • The Amusement Park must stand when doubles are rolled.
    • The Mall adds 1 per Flower Shop, not per orchard. The Sushi Bar costs 2.
    • Investing is not building; taking a free card is.
    • Other places go by landmarks, their cost, then coins. So does a game that lasts 200 rounds.
