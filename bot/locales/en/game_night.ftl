## Series and the result's card

board-series = 🧮 Wins in this series, after { $n } { $n ->
        [one] game
       *[other] games
    }: { $score }
series-gone = earlier players
button-switch = Rematch in { $game }
button-card = 🖼 Picture to forward
button-card-short = 🖼 Picture
button-home = 🏠 Home
toast-card = The picture is on its way.
card-turning-point = ⚡ <b>The turning point</b>, in round { $round }, took the chances of { $who } from { $before }% to { $after }%.
pic-turning-point = The turning point: round { $round }
pic-swing = chances go from { $before }% to { $after }%
pic-absent = forfeited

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
pic-last-games = { $n ->
        [one] rating, the last game
       *[other] rating, the last { $n } games
    }
pic-accuracy = accuracy in %, { $n } reviews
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

button-call = 📣 Call the regulars
button-calls-on = 📣 Call me
button-calls-off = Do not call me
call = 📣 { $who }: { $caller } is gathering a table of <b>{ $game }</b>.
toast-called = I have called those who played here lately.
toast-calls-on = You may be called to your groups' new tables.
toast-calls-off = You will not be called to new tables.
refusal-called = The regulars have been called already, within the hour or to this table.
refusal-no_regulars = There is nobody left to call.

## Running the table

panel-rated = 🏅 A rated game.
panel-friendly = ☕ An unrated game.
panel-take-over = 🪑 <b>Came late?</b> Take a computer's seat, with all that it has. The game is unrated for you.
panel-hand-over = 🤖 <b>Somebody has gone silent?</b> The computer can stand in until they come back. They get the place that their seat earns.
panel-agree = 🤝 <b>Out of time?</b> Propose another turn time, or an end. Everybody who is present must agree.
panel-for-managers = <i>Once somebody's turn has run out, or with no clock after 10 minutes, the host or a group's admin can have the computer stand in for them here.</i>
panel-clocks = ⏳ How long may a turn take from now on? The open turn gets the whole new time.
button-take-over = Play as { $who }
button-hand-over = Stand in for { $who }
button-clock = ⏳ Turn time: { $pace } ›
button-end-by-standings = Propose: end by the standings
button-call-off = Propose: end with no winner
handed-over = 🤖 The computer now plays for { $who }, who can take the seat back with “{ button-return }”.
toast-took-over = You take over from { $who }, with all that it has. The game is unrated for you.
remark-handed_over = 🤖 The computer stands in for { $who }
remark-came_late = 👋 { $who } takes over the robot's seat, and plays unrated
remark-new_clock = ⏳ New turn time: { $pace }
refusal-seat_to_take = You are not playing at this table yet. Tap Join, or send /table, to take a computer's seat.
refusal-not_manager = Only the host or a chat admin can do that.
refusal-not_silent = That player has not gone silent.

## Ending by agreement

proposal-awaits = Yet to agree: { $who }. The game goes on meanwhile.
proposal-end = 🤝 { $who } proposes to <b>end the game now</b>, with these places:
proposal-lapses = The proposal lapses if the places change.
proposal-rated = These places will count for the ratings.
proposal-call_off = 🤝 { $who } proposes to <b>end the game now, with no winner</b>.
proposal-clock = ⏳ { $who } proposes a new turn time: <b>{ $pace }</b>.
proposal-accepted = 🤝 Everybody has agreed, so the game is over.
proposal-declined = { $who } has said no, so the game goes on as it was.
button-agree = End the game
button-play-on = Play on
button-agree-clock = Change it
button-keep-clock = Keep the old one
toast-proposed = I am asking the others. Play on meanwhile.
refusal-too_early = There are no standings in the first round.
refusal-alone = It takes two players to agree on that.
refusal-lapsed = That proposal has lapsed: it was turned down, or the game has moved on. /table makes another.
refusal-proposed_enough = You can propose again after your next move.
refusal-paused_enough = You can pause again after your next move.
