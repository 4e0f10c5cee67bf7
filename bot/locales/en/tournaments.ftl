## What it is

kind-tournament = tournament
tournament-title = 🏆 <b>{ $game } tournament</b>
tournament-about = Nobody is knocked out. Each round you meet new opponents, as near to your score as can be, and play in your own chat with me. The games are rated.
tournament-rounds = 🔢 { $n } rounds of one game each, at tables of { $seats }.
tournament-more-rounds = More players will bring more rounds.
tournament-evening = ⏳ An evening: { $pace } a turn, and up to { $length } a round.
tournament-league = ⏳ A league: { $pace } a turn, and up to { $length } a round.
tournament-game = 🎲 Each table plays: { $options }.
tournament-scoring = <i>The places at a table bring { $better } and { $last } points, and a tie shares them. Equal totals go to the tie-break, which adds up { $seats ->
        [2] your opponents' totals
       *[other] your opponents' average total at each table
    }. Then games won decide.</i>
tournament-players = <b>Signed up: { $n }</b> ({ $fewest } to { $most } can play).
tournament-signed-up = Signed up: { $n }.
tournament-in-groups = 🏆 A tournament is held in a group. Send /tournament there, and I will take sign-ups, pair the players and keep the standings.
tempo-evening = An evening
tempo-league = A league
days = { $n } { $n ->
        [one] day
       *[other] days
    }

## Where it stands

tournament-time = { $time } ({ $day })
tournament-starts-by = { $who } starts it when everybody has signed up.
tournament-starts-by-admin = An admin starts it when everybody has signed up.
tournament-starting = The first round is about to begin.
tournament-phase-sign_up = It starts by itself at { $time }.
tournament-phase-round = <b>Round { $n } of { $all }</b> ends by { $time }. Tables still playing: { $left }.
tournament-phase-last_turns = <b>Round { $n } of { $all }</b> is out of time. Tables making their last moves: { $left }.
tournament-phase-break = ☕ Round { $n } of { $all } is over. The next begins at { $time }.
tournament-phase-finished = It is over. These are the final standings.
tournament-phase-cancelled = It has been cancelled.
tournament-columns = <i>Points, and in brackets the tie-break</i>
tournament-line = { $place }. { $who } — { $points } ({ $more })
tournament-out = out
tournament-round-begun = 🏁 <b>Round { $n } of { $all } has begun.</b> Players, your boards are in your own chats with me.
tournament-bye-of = { $who } has no opponent this round, and gets { $points } points.
tournament-summary = { $players } players, { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
tournament-medal = { $medal } <b>{ $who }</b> — { $points } points
tournament-tie-broken = <i>On equal points, whoever met stronger opponents is ahead, and then whoever won more games.</i>
tournaments-past = 🏆 <b>This group's last tournaments</b>
tournaments-none = This group has not finished a tournament yet. /tournament opens one.
tournaments-line =
    <b>{ $n }. { $game }</b> · { $date }
    🥇 { $who }, of { $players } players
pic-tournament = { $game } tournament
pic-tournament-round = Round { $n } of { $all }
pic-tournament-rounds = in round
pic-tournament-points = points
pic-tournament-opposition = tie-break
pic-tournament-bye = had no opponent
pic-tournament-more = and { $n } more
pic-see-caption = see the caption
pic-points = { $n } points
csv-separator = ,
csv-place = Place
csv-name = Name
csv-points = Points
csv-opposition = Tie-break
csv-wins = Wins
csv-round = Round { $n }
standings-not-sent = I could not send the file here. Tap “{ button-all-places }” to get it in your own chat.

## A player's part

tournament-entry-playing = ✅ <b>You are in.</b> When the next round begins, I will send your board here.
tournament-entry-asked = ⚠️ You missed a game, so I will not pair you again until you say that you still play.
tournament-entry-withdrawn = You have withdrawn, and will not be paired again. A game under way is still yours.
tournament-entry-removed = The organiser has removed you.
tournament-at-a-table = ▶️ <b>Your game is under way.</b> /games brings its board.
tournament-all-played = You have played all your games.
tournament-own-place = Your place is <b>{ $place } of { $all }</b>, with { $points } points.
tournament-pick-table = Pick a table, and its board will follow the game here.
tournament-no-tables = No game is being played now.
tournament-news-bye = You have no opponent in round { $n }, and get { $points } points.
tournament-news-warning = ⏰ Round { $n } ends at { $time }. Your table will then finish its round of turns, and whoever leads will win.
tournament-news-asked = ⚠️ You missed your game in round { $n }, and have lost it. <b>Are you still playing?</b> I will not pair you again until you say so.
tournament-news-removed = The organiser has removed you. You will not be paired again.
tournament-news-cancelled = It has been cancelled. A game under way goes on as an ordinary rated one.
tournament-news-placed = It is over. Thank you for playing!
board-assignment = 🏆 Tournament round { $n }. You play against { $who }.
board-time-called = ⏰ <b>The tournament's round is out of time.</b> Whoever leads after this round of turns wins.
board-deserted-for-points = ⏸ Everybody has left. Unless somebody is back within a minute, nobody scores.
board-tournament-points = 🏆 Tournament points: { $figures }
ending-out_of_time = ⏰ The tournament's round ran out of time, so the standings decided.
remark-no_show = ⌛ { $who } has not come and forfeits, so I play the seat
button-sign-up = ✍️ Sign up
button-sign-up-late = ✍️ Join late
button-withdraw = Withdraw
button-still-playing = I still play
button-watch = 👀 Watch
button-table = 👀 Table { $n }
button-stop-watching = Stop watching
button-all-places = 📋 Standings
button-standings-file = 📄 CSV file
button-tournament = 🏆 The tournament
button-past-tournaments = Past tournaments
button-repeat = 🔁 Hold it again
button-repeat-number = 🔁 Repeat { $n }
button-more = More ›
toast-withdrew = You have withdrawn.
toast-file-below = The file has just been sent here.

## The organiser's part

tournament-runs-itself = The tournament runs by itself. You can give a round more time, remove a player or cancel, but nobody can change a result.
tournament-choose-rounds = How many rounds? Everybody plays one game in each. I can choose by the number of players at the start.
tournament-choose-time = Move the start with the buttons. Everybody sees it in their own time zone. With fewer than four players then, I wait for you.
tournament-pick-player = Whom do you want to remove?
tournament-no-players = There is nobody to remove.
tournament-confirm-removal = Remove { $who } for good? They keep their points and any game under way, but are not paired again.
tournament-confirm-cancel = Cancel the tournament for good? It will have no winner. Games under way go on as ordinary rated ones.
button-manage = ⚙️ For the organiser
button-seats = { $n } a table
button-rounds = Rounds: { $n } ›
button-rounds-by-players = By the number of players
button-start-time = Start time ›
button-start-by-tap = When I tap Start
button-extend = Give this round { $length } more
button-remove-player = Remove a player ›
button-remove = Remove
button-cancel-short = Call off ›
button-cancel-tournament = Cancel the tournament ›
button-cancel-for-good = Cancel the tournament

## Refusals

refusal-no_tournament = That tournament is no longer kept.
refusal-tournament_open = A tournament is open here already.
refusal-tournament_begun = The tournament has begun.
refusal-tournament_over = The tournament is over.
refusal-tournament_full = The tournament is full.
refusal-tournament_too_few = It takes four players to start.
refusal-no_more_rounds = There are no more rounds to join.
refusal-not_entered = You are not in this tournament.
refusal-not_organiser = That is for the organiser or an admin.
refusal-not_invited = Use the tournament's buttons in its group.
refusal-removed = The organiser has removed you.
refusal-bad_start = Choose a later time, within 30 days.
refusal-watched_enough = That table has no room for more onlookers.
