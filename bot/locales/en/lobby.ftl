## Who is here, and what to do next

lobby-seats = <b>At the table</b> ({ $least } to { $most } can play)
lobby-host = host
lobby-you = you
lobby-asked = has not answered
lobby-first = goes first
lobby-new-host = 👑 { $who } is the host now.
lobby-you-host = 👑 You are the host now.
lobby-join = Tap <b>{ button-join }</b> to play.
lobby-host-starts = { $who } starts the game when everybody is here.
lobby-or-computer = You can add a computer under Options.
lobby-own-board = 📲 To play from your private chat with me, send /games once you are seated.
lobby-invite =
    Tap <b>Invite</b> and pick a friend, or send them this link. I will tell you when they sit down.
    { $link }
lobby-ready =
    Tap <b>Start</b> when everybody is here. More friends can join by this link:
    { $link }
lobby-full = The table is full. Tap <b>Start</b>.
lobby-guest = ✅ <b>You are in.</b> When { $who } starts the game, your board will appear here.
lobby-closed = This lobby is closed. /new opens another.
button-join = Join
button-leave = Leave
button-invite = 📨 Invite
button-start = ▶️ Start
button-start-locked = 🔒 Start
button-options = ⚙️ Options ›
toast-joined = You are in.
toast-left = You have left the table.
left-lobby = You are no longer at that table of { $game }. /new opens one of your own.

## Options

lobby-a-turn = { $pace } a turn
lobby-no-clock = no clock
lobby-with-hints = hints
lobby-brief-rated = rated
lobby-brief-friendly = unrated
lobby-rated = 🏅 The game is rated.
lobby-rated-in-company = 🏅 The game is rated if two people or more play.
lobby-friendly = ☕ The game is unrated. A rated one needs two people, a clock and no hints.
lobby-last-computer = The numbers set the level of the robot added last, from 1 (weak) to 6 (strong).
lobby-pace = Turn time: { $pace }
lobby-clocks = ⏳ <b>How long may a turn take?</b> When the time is up, I make a safe move for the player. With an hour or more, I notify them as soon as their turn comes.
button-hints = Allow hints
button-add-computer = + Computer
button-remove-computer = − Computer
button-options-done = ‹ Done

bc-options =
    { $length } game, { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } at most
    The game ends when somebody's net worth reaches { $target }, or after round { $rounds }.
edition-business_club-own = This bot's
edition-business_club-drawn = Drawn
edition-business_club-classic = Classic
edition-brief-business_club-own = this bot's own market
edition-brief-business_club-drawn = new prices each game
edition-brief-business_club-classic = the Classic market
edition-brief-business_club-same = the same market, seats swapped
edition-about-business_club-own = The companies' prices and volumes are those that this bot's owner has set.
edition-about-business_club-drawn = A <b>drawn</b> market has new prices and volumes in every game. In <b>Classic</b> they are always the same.
edition-about-business_club-classic = The <b>Classic</b> market always has the same prices and volumes. A <b>drawn</b> one has new ones in every game.
edition-about-business_club-same = The market is the one that you have just played.
button-same-business_club = Same market, seats swapped

mk-options =
    { $brief }
    <b>{ mk-set-harbor }</b> and <b>{ mk-set-millionaires_row }</b> add cards, and { mk-set-harbor } adds a fifth seat. Leave them out of a first game.
    { $supply }
mk-set-base = Base game
mk-set-harbor = Harbor
mk-set-millionaires_row = Millionaire's Row
mk-supply-whole = All piles
mk-supply-ten = 10 piles
mk-supply-five_five_two = 12 piles
mk-market-whole = <b>All piles</b> means that every kind of card is for sale.
mk-market-ten = <b>10 piles</b> means that ten kinds of card, dealt at random, are for sale at a time.
mk-market-five_five_two = <b>12 piles</b> means five low kinds of card, five high and two purple, dealt at random.
mk-claim-first = I go first
claim-machi_koro = The box has a joke rule: whoever last took a real trip out of town goes first. If nobody claims that, I draw lots.

## Players and the link

lobby-players = 👑 The host or an admin can remove somebody here.
lobby-link =
    Anybody who has this link can take a seat:
    { $link }
    “{ button-renew }” makes another, and this one stops working.
lobby-guests =
    { lobby-link } A guest whom you remove can come back by the link until you do that.
button-players = Players ›
button-dismiss = Remove { $who }
button-renew = New link
button-close-lobby = Close the table
toast-removed = Removed from the table.
toast-dismissed = Removed. They can come back by the link until you tap “{ button-renew }”.
toast-renewed = The link is new. The old one no longer works.
invitation-text = Play { $game } with me! Open the link, and you have a seat.
invitation-full = That table is full.
invitation-started = That game has started without you.
invitation-ended = That table has closed, or its game is over.
invitation-unknown = This link leads to no table. The table may have closed, or the link may have been replaced or cut short. Ask your friend for a new one.
invitation-own = You can open a table of your own and invite them. Which game?
removed = The host has removed you from the table of { $game }.

## A rematch by invitation

lobby-rematch-asked = 🔁 <b>{ $who } asks for a rematch.</b> Will you play?
lobby-rematch-waits = 🔁 <b>I have asked for a rematch.</b> It begins when everybody has agreed.
lobby-rematch-at-once = Start begins it now, without those who have not answered.
lobby-rematch-asked-before = 🔁 <b>You have asked for this rematch before,</b> so I have not asked again. The others can still join with “{ button-rematch }” under the result.
lobby-rematch-agreed = ✅ <b>You have agreed.</b> The rematch begins when the others do, or when { $who } starts it without them.
lobby-rematch-ready = Everybody here has agreed. Tap <b>Start</b>.
button-accept-rematch = Play again
button-decline-rematch = No, thanks
rematch-you-declined = You have turned the rematch down. If you change your mind, tap “{ button-rematch }” under the result.
rematch-declined = { $who } has turned the rematch down.
