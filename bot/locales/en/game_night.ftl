## Series and the result's card

board-series = 🧮 Wins in this series, after { $n } { $n ->
        [one] game
       *[other] games
    }: { $score }
series-gone = earlier players
board-not-rated = The rating does not change for { $who }, who played only part of the game.
button-switch = Rematch in { $game }
button-card = 🖼 Picture to forward
toast-card = The picture is on its way.
card-turning-point = ⚡ <b>The turning point</b>, in round { $round }, took the chances of { $who } from { $before }% to { $after }%.
pic-turning-point = The turning point: round { $round }
pic-swing = chances go from { $before }% to { $after }%
pic-absent = absent

## Seasons and careers

month = { $n ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
top-winner = 🏆 { $month }'s winner in { $game }: <b>{ $who }</b>
pic-top = This group's best
pic-top-columns = rating, wins/games
pic-all-time = All time
pic-no-games = No games yet
pic-course = overall rating
pic-last-games = { $n ->
        [one] the last rated game
       *[other] the last { $n } rated games
    }
stats-streak = Wins in a row: { $n } now, { $best } at most.
stats-bests = Best: { $bests }.
stats-peak = rating { $points }
stats-quickest = a win in round { $n }
stats-largest = a win among { $n } players
stats-rivals = <i>Against those whom you play most</i>
stats-rival = { $who }: you were ahead in { $ahead }, behind in { $behind }{ $level ->
        [0] {""}
       *[other] , level in { $level }
    }

## Regulars

lobby-call = 📣 To call those who played here lately, tap { button-players }
button-call = 📣 Call the regulars
button-calls-on = 📣 Call me
button-calls-off = Do not call me
call = 📣 { $who }: { $caller } is gathering a table of <b>{ $game }</b>.
toast-called = Those who have played here lately have been called.
toast-calls-on = You may be called to new tables in groups where you play.
toast-calls-off = You will not be called to new tables. /settings turns that on again.
refusal-called = The regulars have been called already, within the hour or to this table.
refusal-no_regulars = There is nobody left to call.

## Running the table

button-players = Players ›
lobby-players = 👑 The host or an admin can remove somebody here. In the game, /table lets them replace an absent player or change the turn time.
toast-removed = Removed from the table.
panel-take-over = 🪑 <b>Came late?</b> Take a computer's seat, with all that it has. The game is unrated for you.
panel-hand-over = 🤖 <b>Somebody is absent?</b> The computer replaces them at once. They can come back, and lose no rating if they do not.
panel-end = 🤝 <b>Out of time?</b> Propose an end: rated by the standings as they are, or unrated. The game ends as soon as everybody who is still present has agreed.
panel-for-managers = <i>With this command the host, or a group's admin, can replace an absent player and change the turn time.</i>
panel-clocks = ⏳ How long may a turn take from now on? The open turn gets the whole new time.
button-take-over = Play as { $who }
button-hand-over = Replace { $who }
button-clock = ⏳ Turn time: { $pace } ›
button-restore-clock = ⏳ Back to { $pace } a turn
button-end-by-standings = Propose: end by the standings
button-end-unrated = Propose: end unrated
handed-over = 🤖 The computer now plays for { $who }, who can take the seat back with “{ button-return }”.
toast-took-over = You are in, as { $who }. The game is unrated for you.
remark-handed_over = 🤖 { $who } is absent, so the seat was handed to the computer
remark-came_late = 👋 { $who } takes over a computer's seat, unrated
remark-new_clock = ⏳ New turn time: { $pace }
refusal-seat_to_take = You are not playing at this table, but /table lets you take a computer's seat.
refusal-not_manager = Only the host or a chat admin can do that.

## Ending by agreement

proposal-by-standings = 🤝 { $who } proposes to <b>end the game now, rated</b>, with these places:
proposal-unrated = 🤝 { $who } proposes to <b>end the game now, unrated</b> and with no winner.
proposal-awaits = Yet to agree: { $who }. The game goes on meanwhile.
proposal-accepted = 🤝 Everybody has agreed, so the game is over.
proposal-declined = { $who } wants to play on, so the game continues.
button-agree = End the game
button-play-on = Play on
toast-proposed = The others are being asked. The game goes on meanwhile.
board-agreed = 🤝 Ended by agreement, by the standings.
board-agreed-unrated = 🤝 Ended by agreement, unrated.
stop-or-agree = With /table, the players can agree to end it at no such cost.
refusal-too_early = There are no standings until the first round is over. You can end the game unrated.
refusal-alone = It takes two to agree. Play on against the computer, or /stop the game.
refusal-lapsed = That proposal has lapsed: it was turned down, or the game has moved on. /table makes another.
