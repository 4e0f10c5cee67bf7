game-machi_koro = Machi Koro
blurb-machi_koro = Roll the dice, collect from your cards, and build every landmark first.

## Lobby

mk-set-base = base game
mk-set-harbor = Harbor
mk-set-millionaires_row = Millionaire's Row
mk-supply-whole = Whole market
mk-supply-ten = Ten piles
mk-supply-five_five_two = 5-5-2
mk-options =
    Sets: { $sets }
    Supply: { $supply }
mk-claim-first = 🧳 I was out of town last: me first

## Board

mk-progress = round { $round }
mk-coins = { $n } { $n ->
        [one] coin
       *[other] coins
    }
mk-closed = { $n } closed
mk-invested = { $n } invested
mk-market = <b>Market</b>
mk-score = landmarks { $built } of { $all }, { $coins }
mk-ask-dice = one die or two?
mk-ask-reroll = keep { $total }, or roll again?
mk-ask-harbor = keep { $total }, or add 2?
mk-ask-build = build, with { $coins }
mk-ask-invest = invest 1 in the Tech Startup?
mk-ask-target = take 5 from whom?
mk-ask-swap = swap a card with whom?
mk-ask-swap-take = which card do you take from { $who }?
mk-ask-swap-give = which card do you give for { $card }?
mk-ask-demolish = demolish which landmark?
mk-ask-give = give away which card?
mk-ask-give-to = give { $card } to whom?
mk-ask-renovate = close which kind in every city?
mk-ask-exhibit = fire which of your cards?

## News

mk-tuna = tuna roll { $dice }
mk-closes = { $card } closes
mk-reopens = { $card } reopens
mk-again = doubles: another turn
mk-did-dice = rolls { $n ->
        [one] one die
       *[other] two dice
    }
mk-did-reroll = rolls again
mk-did-add_two = adds 2
mk-did-target = takes from { $who }
mk-did-swap = swaps { $give } for { $take } of { $who }
mk-did-demolish = demolishes { $card }
mk-did-give = gives { $card } to { $who }
mk-did-renovate = closes every { $card }
mk-did-exhibit = exhibits { $card }
mk-did-build = builds { $card }
mk-did-invest = invests 1
mk-did-save = builds nothing
mk-did-keep = keeps the roll
mk-did-pass = passes

## Buttons

mk-dice = { $n ->
        [one] 🎲 One die
       *[other] 🎲🎲 Two dice
    }
mk-always = Always { $n ->
        [one] one
       *[other] two
    }
mk-ask-me = 🎲 Ask me
mk-habit-set = From now on you roll { $n ->
        [one] one die
       *[other] two dice
    } without being asked.
mk-habit-cleared = You will be asked how many dice to roll.
mk-keep = Keep { $total }
mk-reroll = 🔄 Roll again
mk-add-two = ⚓ Make it { $total }
mk-invest = Invest 1
mk-no = No, thanks
mk-save = Build nothing
mk-close-none = Close nothing
mk-unfired = Give a Mover that has not fired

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

mk-lesson-start = The dice roll by themselves, and cards with that number pay. Then you build one card: a button shows its number and cost. Try one.
mk-lesson-colours = 🟦 Blue cards pay on anyone's roll, 🟩 green only on yours. The ❔ buttons tell what each card does.
mk-lesson-landmarks = Build all four landmarks first to win. They are the green buttons, and each gives a power. The Mall suits your shops.
mk-lesson-red = 🟥 A red card takes coins from whoever rolls its number. An empty purse pays nothing.
mk-lesson-purple = 🟪 Purple cards hit your opponents on your own roll. You may own one of each.
mk-lesson-dice = With the Station you choose. Two dice reach 7 and up, but your cards are low: <b>Always one</b> saves the question.
mk-lesson-reroll = The Radio Tower lets you roll again once a turn. Use it when the roll pays you little.
mk-lesson-save = More cards will hardly pay back now. <b>Build nothing</b> saves for the landmarks that are left.

## Rules

rules-machi_koro-1 =
    <b>The goal</b>
    You start with 3 coins, a Wheat Field and a Bakery. Whoever builds all their landmarks wins at once.

    <b>A turn</b>
    1. Roll. Cards with that number fire.
    2. 🟥 Red cards of the others charge you, as far as your coins go. 🟦 Blue cards pay every owner, 🟩 green cards pay you. Then your 🟪 purple cards act.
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
    <b>Supply</b>
    Whole market: every pile is open. Ten piles: cards are dealt until ten kinds show. 5-5-2: five low kinds, five high and two purple.

    <b>Rulings</b>, where editions differ
    • Demolition and the Loan Office act before blue and green cards, the Moving Company after.
    • A card received during income does not fire on that roll.
    • A re-roll uses as many dice and voids doubles. The Harbor's +2 keeps them.
    • The Amusement Park must stand when doubles are rolled.
    • The Mall adds 1 per Flower Shop, not per orchard. The Sushi Bar costs 2.
    • Investing is not building; taking a free card is.
    • Other places go by landmarks, their cost, then coins. So does a game that lasts 200 rounds.
