## The home page

home-title = 🎲 <b>Boardroom</b>
home-waiting = ▶️ <b>{ $n } { $n ->
        [one] game waits
       *[other] games wait
    } for you.</b>
home-daily = 📅 { $left ->
        [0] You have played today's challenges.
       *[other] { $done ->
            [0] Today's challenges are open.
           *[other] One of today's challenges is still open.
        }
    }
home-opponents = Tap a game to play your next robot:
button-waiting = ▶️ Games that wait for you: { $n }
kind-daily = challenge
kind-lesson = lesson
kind-practice = practice
kind-puzzle = puzzle
kind-review = review

## The ladder past its last robot

rung-robot = { $who } (level { $n })
rung-stage = { $who } { $what } (level { $n } of { $all })
stage-standard = in a standard game
stage-long = in a long game
stage-harbor = with Harbor
stage-millionaires_row = with Millionaire's Row
stage-both = with both expansions
stage-three = at a table of three
stage-four = at a table of four
stage-six = at a table of six
stage-short-standard = standard game
stage-short-long = long game
stage-short-harbor = Harbor
stage-short-millionaires_row = Millionaire's Row
stage-short-both = both expansions
stage-short-three = three seats
stage-short-four = four seats
stage-short-six = six seats

## The daily challenge

daily-date = { $day } { $n ->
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
daily-title = 📅 <b>The challenges of { $date }</b>
daily-about = Everybody gets the same market and the same dice against { $rival }. You have one attempt at each game, with no hints. Your <b>score</b> is your lead at the end. <b>Par</b> is the score that { $par }, the best robot, makes in your place.
daily-not-played = You have not played it yet.
daily-under-way = You have begun it.
daily-stopped = Your attempt is used, and has no score.
daily-done = 📅 <b>{ $game }, the challenge of { $date }</b>
daily-score = Your score is <b>{ $score }</b>.
daily-over-par = That is { $n } better than par ({ $par })!
daily-under-par = That is { $n } short of par ({ $par }).
daily-at-par = That is exactly par.
daily-score-business_club = <i>The score is your net worth less your rival's. Par is what the best robot makes in your place.</i>
daily-score-machi_koro = <i>The score is the winner's lead: the coins that the loser still lacked for their landmarks. Par is what the best robot makes of your dice.</i>
daily-par = par { $par }
daily-first = Nobody else has finished it yet.
daily-beaten = { $n ->
        [1] One other player has finished it so far, and you have { $beaten ->
            [0] not beaten
           *[other] beaten
        } their score.
       *[other] You have beaten { $share }% of the { $n } others so far.
    }
daily-days = 🔥 { $n ->
        [one] Day 1 of your streak.
       *[other] { $n } days in a row.
    }
daily-next = New challenges come { $n ->
        [one] within the hour
       *[other] in { $n } hours
    }.
daily-nobody = Nobody here has finished it yet.
daily-in-group = <i>A score is the lead over the robot. I list those who have played or sent /daily in this group. Everybody plays in private, so that nothing is spoiled.</i>
daily-reminder = 📅 Today's challenges are waiting.
daily-last-reminder = You have not played for a week, so this is my last reminder.
button-daily = 📅 Daily
button-daily-all = 📅 Today's challenges
button-daily-play = Play { $game }
button-daily-continue = Continue { $game }
button-daily-practise = Practise { $game }
button-daily-in-private = 📅 Play today's challenges
button-practise = 🔁 Replay it for practice
button-share = 📤 Share my score
button-reminder-on = 🔔 Remind me daily at this hour
button-reminder-off = 🔕 Stop reminding me
toast-reminder-on = I will remind you every day at this hour.
toast-reminder-off = I will not remind you any more.
stats-daily = 📅 Days in a row with a challenge: { $n } now, { $best } at most.

## The review

review-title = 📈 <b>{ $game }</b> · the review for { $who }
    The chart shows each player's chance of winning.
review-accuracy = 🎯 Your accuracy is <b>{ $n }%</b>. The best move every time gives 100%.
review-no-accuracy = 🎯 You had too few real choices for me to measure your accuracy.
review-lucky = 🎲 The dice were with you.
review-unlucky = 🎲 The dice were against you.
review-no-luck = 🎲 The dice made little difference.
review-luck = Your chance went from { $start }% to { $end }%: { $dice }% by the rolls, and { $moves }% by the players' choices.
review-mistakes = { $n ->
        [one] This move is marked on the chart. I played it
       *[other] These moves are marked on the chart. I played them
    } out many times, which is surer than the chart's estimate.
review-mistake = { $n }. In round { $round }, { $who } { $played }. A better move wins <b>{ $cost }</b> more { $cost ->
        [one] game
       *[other] games
    } in 100.
review-flawless = ✅ A clean game. I found no move that was surely a mistake.
review-unsure = I found no single move that was surely a mistake.
button-study = 🔎 Find a better move
stats-accuracy = Your accuracy was { $last }% in your last reviewed game{ $n ->
        [one] {""}
       *[other] , and { $mean }% on average
    }.

## Puzzles, and the steps of a review

puzzle-which = 🧩 A puzzle is a position with one best move. Which game?
puzzle-in-private = 🧩 Puzzles are solved in your own chat with me.
exercise-stock = 🧩 You are { $who }. <b>Find the best move.</b>
exercise-own = 🧩 This is from one of your own games, and you are { $who }. <b>Find the best move.</b>
exercise-step = 🔎 Mistake { $n } of { $all }. In the game, { $who } { $played }. <b>Find a better move.</b>
exercise-judging = 💭 I am checking your move…
exercise-right = ✅ <b>Right!</b>
exercise-as-good = ✅ <b>Right!</b> Your move is as good as mine.
exercise-wrong = ❌ <b>There is a better move.</b> In yours, { $who } { $tried }.
exercise-shown = 👀 <b>Here is the answer.</b>
exercise-tempting = It is worse if the player { $played }.
exercise-better = 💡 A strong player <b>{ $better }</b>.
exercise-in-a-row = 🔥 Solved in a row: { $n }
exercise-row-ended = Solved in a row: 0
exercise-last-step = That was the last mistake of this review.
exercise-closed = 🧩 This position is closed.
button-puzzle = 🧩 Puzzle
button-give-up = 👀 Answer
button-next-mistake = Next mistake ›
button-next-puzzle = Next puzzle ›
button-first-puzzle = 🧩 On to a puzzle
button-play-from-here = ▶️ Play on from here
stats-puzzles = 🧩 Puzzles solved: { $solved }. In a row: { $n } now, { $best } at most.
