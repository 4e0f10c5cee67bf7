## Looking for an opponent

find =
    🔎 <b>Find an opponent</b>
    I pair you for a rated game with a person who is looking too. They see only your first name and rating.
find-game = Game: <b>{ $game }</b>
find-any-game = Either game
find-speed-now = ⚡ <b>Now</b>, at a minute a turn.
find-speed-slow = 🐢 <b>Slow</b>, at a day a turn.
find-brief-now = a minute a turn
find-brief-slow = a day a turn
find-others = { $n ->
        [0] Nobody else is waiting.
        [one] One other person is waiting.
       *[other] { $n } other people are waiting.
    }
find-own =
    🔎 <b>I am looking for your opponent.</b>
    { $game } · { $speed } · { $left }
find-call-now = I try for a rating near yours first, and take any after a minute. I will call you here, and the game starts once you have both tapped Ready.
find-call-slow = I try for a rating near yours first, and take any after half an hour. I will call you here when the game starts.
find-meanwhile = Meanwhile you can play a robot.
find-met = 🔎 I have found you an opponent.
find-lapsed-now = 🔎 Nobody has come in 15 minutes, so I have stopped looking. A slow game is easier to find, because I can look for three days.
find-lapsed-slow = 🔎 Nobody has come in three days, so I have stopped looking.
find-barred = ⏳ You have missed or turned down several games this week, and your opponents waited for nothing. You can look for another in { $wait }.
find-in-private = I look for opponents in your own chat with me. To play with this group, send /new.
wait-minutes = { $n } min
wait-hours = { $n } hours
button-find = Find an opponent
button-find-back = ‹ Change the search
button-my-search = See or withdraw my search
button-search-now = ⚡ Find now
button-search-slow = 🐢 Find slow
button-withdraw-now = Withdraw the ⚡ Now search
button-withdraw-slow = Withdraw the 🐢 Slow search
toast-withdrawn = I have stopped looking.
toast-not-waiting = That search was over already.
toast-match-first = You have such a game already. Here it is.
games-tap-ready = ▶️ <b>An opponent is found. Tap Ready</b>
refusal-in_private = That works in your own chat with me.

## Getting ready

match-found = 🔔 <b>I have found you an opponent.</b> Tap <b>Ready</b> within { $minutes } minutes. The clock starts when you both have.
match-ready = ✅ <b>You are ready.</b> The game starts as soon as your opponent is.
match-let-down = 🔎 Your opponent cannot play after all. I am looking again, and you are first in the queue.
match-missed = ⌛ I found you an opponent, but you did not tap Ready in time. I have stopped looking.
match-left = You have turned that game down.
match-no-show = If you miss or turn down three games in a week, you must wait before the next search.
match-too-soon = You have not both moved yet, so if you go now, the game ends unrated.
match-rematch-waits = 🔁 <b>I have asked { $who } for a rematch.</b>
match-for-minutes = The offer stands for { $n } minutes.
match-for-a-day = The offer stands for a day.
match-rematch-lapsed = The offer of a rematch has lapsed.
match-rematch-declined = Your opponent does not want a rematch now.
button-ready = Ready
button-not-now = Not now
refusal-no_rematch = There can be no rematch with this player.
refusal-asked_already = You have asked for that rematch already.

## At the table

match-opponent = Your opponent is { $who }, rated { $points }. You are rated { $own }.
match-own-no-show = ⏹ You dropped out without making a move, so the game has ended unrated.
ending-no_show = ⏹ { $who } dropped out without making a move, so the game has ended unrated.
phrase-line = 💬 { $who }: <i>{ $words }</i>
phrase-later = (You can answer after your move.)
phrase-good_luck = Good luck!
phrase-well_played = Well played!
phrase-good_game = Good game!
phrase-thanks = Thanks!
button-mute = 🔇 Mute phrases
button-unmute = 💬 Show phrases
toast-muted = Muted. /table turns phrases on again.
toast-unmuted = Phrases are on.
refusal-said_already = You have said that already.
button-block = 🚫 Block
button-unblock = Take the block back
match-blocked = 🚫 You have blocked { $who }, who is not told. I will never pair the two of you again, or pass on a rematch.
match-goes-on = This game goes on. /stop lets you resign.
match-unblocked = { $who } is not blocked.
refusal-blocked_enough = You have blocked as many people as I can keep.

## The bot's best

top-public = 🏆 <b>This bot's best at { $game }</b>
top-nobody = Nobody is listed yet.
top-lacking = <i>To have a place, play { $n } more { $n ->
        [one] opponent
       *[other] different opponents
    }.</i>
top-own-place = <b>Your place is { $place }</b>, with { $points }.
top-would-be = <b>Your place would be { $place }</b>, with { $points }. Use the button below to be listed.
top-rules = <i>These ratings come only from opponents found by /find, and count { $most } games a month against any one. Wins and games are in brackets.</i>
button-list-me = Show my name in these lists
button-unlist = Take my name out of these lists
toast-listed = Your first name will be listed.
toast-unlisted = You are no longer listed.
