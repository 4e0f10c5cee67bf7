name-computer = Computer
name-player = Player
name-forgotten = Former player
level-easy = easy
level-normal = normal
level-hard = hard
pace-fast = 1 min
pace-live = 3 min
pace-ten_minutes = 10 min
pace-hour = 1 hour
pace-eight_hours = 8 hours
pace-slow = 1 day
pace-three_days = 3 days
pace-none = no clock

## Lobby

lobby-seats = <b>Players</b> ({ $n }; from { $least } to { $most })
lobby-host = host
lobby-you = you
lobby-asked = has not answered
lobby-first = goes first
lobby-last-computer = Buttons 1 (weak) to 6 (strong) set the last computer's level.
lobby-pace = Turn time: { $pace }
lobby-hints-on = Hints: allowed
lobby-hints-off = Hints: off
lobby-rated = 🏅 A rated game.
lobby-rated-in-company = 🏅 A rated game, if two people or more play.
lobby-friendly = ☕ A friendly game. A rated one needs two people, a clock and no hints.
lobby-new-host = 👑 { $who } is the host now, and starts the game.
lobby-you-host = 👑 You are the host now.
lobby-clocks = ⏳ <b>How long may a turn take?</b> When the time is up, a safe move is made for the player. With an hour or more, they are notified as soon as their turn comes. From 10 minutes up, there is one more reminder near the end.
lobby-invite =
    📨 <b>To play with friends</b>, tap { button-invite } or send them this link. They play from their own chat with me.
    { $link }
lobby-ready =
    ▶️ <b>Tap { button-start }</b> when everybody is here. More friends can join by this link:
    { $link }
lobby-link =
    Anybody who has this link can take a seat:
    { $link }
    “{ button-renew }” makes another, and this one stops working.
lobby-guests =
    { lobby-link } A guest whom you remove can come back by the link until you do that.
lobby-guest = ✅ <b>You are in.</b> { $who } chooses the options and starts the game. Your board will appear here.
lobby-rematch-asked = 🔁 <b>{ $who } asks for a rematch.</b> Will you play?
lobby-rematch-waits = 🔁 <b>I have asked the others for a rematch.</b> It begins when all agree. { button-start } begins it now, without those who have not answered.
lobby-rematch-asked-before = 🔁 <b>You have asked for this rematch before,</b> so I have not asked again. The others can still join with “{ button-rematch }” under the result.
lobby-rematch-agreed = ✅ <b>You have agreed.</b> The rematch begins when the others do, or when { $who } starts it without them.
lobby-rematch-ready = ▶️ Everybody here has agreed. <b>Tap { button-start }.</b>
lobby-own-board = 📲 Rather play from your private chat with me? Once seated, send /games.
lobby-closed = This lobby is closed. /new opens another.
button-join = Join
button-leave = Leave
button-add-computer = + Computer
button-remove-computer = − Computer
button-more-clocks = More ›
button-invite = 📨 Invite
button-link = 🔗 Link
button-guests = 👥 Guests
button-dismiss = Remove { $who }
button-renew = New link
button-close-lobby = Close the table
button-accept-rematch = Play again
button-decline-rematch = No, thanks
button-hints = Hints
button-start = Start
toast-joined = You are in.
toast-left = You have left the table.
toast-dismissed = Removed. The link still lets them back in, unless you tap “{ button-renew }”.
toast-renewed = The link is new. The old one no longer works.
left-lobby = You are no longer at that table of { $game }. /new opens one of your own.

## Invitations

invitation-text = Play { $game } with me! Open the link, and you have a seat.
invitation-full = That table is full.
invitation-started = That game has started without you.
invitation-ended = That table has closed, or its game is over.
invitation-unknown = This link leads to no table. The table may have closed, or the link been replaced or cut short: ask your friend for a new one.
invitation-own = You can open a table of your own and invite them. Which game?
removed = The host has removed you from the table of { $game }.
rematch-you-declined = You have turned the rematch down. If you change your mind, tap “{ button-rematch }” under the result.
rematch-declined = { $who } has turned the rematch down.

## Board

board-turn = ▶️ <b>{ $who }</b>: { $question }
board-your-turn = ▶️ <b>{ $mark } Your move</b>: { $question }
board-waiting = 💭 Waiting for <b>{ $who }</b>.
board-you-are = <i>You play { $who }.</i>
board-cut-off = 📵 My messages do not reach { $who }. Their clock runs all the same.
board-last-call = ⏰ { $who }, your time is running out.
board-until = ⏳ until { $time }
board-thinking = 💭 { $who } is thinking…
board-bank = 🏦 The bank is counting interest…
board-mention = 🔔 { $who }, it is your move.
board-paused = ⏸ Paused. Any player can resume.
board-deserted = ⏸ Everybody has left. The game waits for a player to come back.
board-away = 🤖 The computer plays for { $who }.
board-absence-is-loss = ⚠️ Unless back before the end, { $who } will come last.
board-conceded = 🏁 Everybody else has left, so { $who } can take the win now, under /table.
board-confirm-hint = 💡 <b>Take a hint?</b> If you do, winning this game will not move you up a level.
board-confirm-undo = ↩️ <b>Take your move back?</b> If you do, winning this game will not move you up a level.
board-hint = 💡 A strong player <b>{ $move }</b> — { $reason }.
board-next-best = Second choice: { $move }.
board-lesson = 🎓 { $lesson }
board-step = 👉 { $lesson }
board-goal = 🎓 <b>Lesson { $n } of { $all }.</b> { $text }
board-goal-done = ✅ <b>Lesson { $n } of { $all } is done.</b> { $text }
board-goal-missed = 🎓 The game has ended before the lesson was done.
board-lesson-left = ⏹ The lesson was left unfinished.
board-winner = 🏆 <b>{ $who }</b> { $n ->
        [one] wins
       *[other] share the win
    }!
board-you-win = 🏆 <b>You win, { $who }!</b>
board-next-level = Next up: { $who }. <i>{ $style }</i>
ending-agreed = 🤝 Ended by agreement, by the standings.
ending-conceded = 🏁 Ended early: everybody else had forfeited.
ending-called_off = 🤝 Ended by agreement, with no winner.
ending-stopped = ⏹ The game was stopped.
ending-expired = ⏹ Nobody came back, so the game has expired.
board-forfeit = It counts as a loss for { $who }, who had forfeited.
board-absent = forfeited
board-rating-overall = 🏅 Rating: { $figures }
board-rating-group = In this group: { $figures }
board-rating-month = This month: { $figures }
counts-friendly = A friendly game, so no rating changes.
counts-latecomer = Unrated for { $who }, who played only part of the game.
counts-no_rival = Unrated for { $who }: nobody else who began the game made a move.
counts-no_move = It does not count for { $who }, who made no move.
board-helped = A win with a hint or undo does not move you up a level.
board-guide-done = 🎓 That is the whole game. You are ready for a real one.
remark-timed_out = ⌛ { $who } runs out of time
remark-left = 🚪 { $who } leaves the table
remark-resigned = 🏳 { $who } resigns
remark-taken_over = ⌛ { $who } has missed three turns in a row, so the computer takes over
remark-forgotten = 🚪 { $who } has deleted their data, and so resigns
remark-new_host = 👑 { $who } is the host now
remark-returned = 👋 { $who } is back
remark-undid = ↩️ { $who } takes a move back
remark-log_cut = 📜 Earlier turns are left out here. /export has every move.
log-unfold = <i>Tap for all the details.</i>
log-earlier = 📜 { $n } earlier { $n ->
        [one] turn
       *[other] turns
    }.
reference-no-log = Nothing has happened yet.
button-hint = 💡 Hint
button-obey = 💡 Play it
button-undo = ↩️ Undo
button-take-hint = Take the hint
button-take-back = Take it back
button-no-help = No, play on
button-got-it = 🎓 Next tip
button-next-lesson = 🎓 Next lesson
button-real-game = Play a real game
button-restart-lesson = Restart lesson
button-skip-lesson = Skip lesson
button-manual = Roll myself
button-log = 📜 Log
button-back = ‹ Back
button-return = 👋 I am back
button-take-win = 🏁 Take the win
button-hide = Hide this board from here
button-play-here = Play this game here too
button-resume = ▶️ Resume
button-rematch = Rematch
button-next-level = On to level { $n }: { $who }
button-easier-level = Back to level { $n }: { $who }
button-review = 📈 Review
button-record = 💾 Record file
button-newer = ‹ Newer
button-older = Older ›
toast-returned = Welcome back. The seat is yours again.
toast-auto-roll = Now I roll for you, and pass if you can afford nothing, until you tap “{ button-manual }”.
toast-hidden = The board is gone from this chat. /games brings it back.
toast-manual = From now on you roll for yourself.
toast-hint = The coach is looking.
toast-review = The review is on its way.
toast-board-waits = ⏳ Telegram limits edits in groups: the board follows in { $seconds } s.
toast-slow-down = Too many taps. Wait a few seconds.
toast-late = We are held up. If nothing happens, tap again.
toast-trouble = Something went wrong on our side. The game is safe: look at the board and try again.

## Refusals

refusal-no_table = There is no game here. /new or /solo starts one.
refusal-old_button = That button is out of date. Use the latest board, or /board.
refusal-bad_button = That button means nothing here.
refusal-retired_button = This button is old. Use the latest board.
refusal-table_busy = A game is open here already. /board shows it, and /stop ends it.
refusal-open_already = That table is open already. /games finds it.
refusal-other_rematch = A rematch in the other game is open already.
refusal-not_admitted = Sorry, this bot is private.
refusal-in_its_group = That was a group's game, so tap { button-rematch } in the group.
refusal-return_first = You have left that game. Take your seat back in its group first.
refusal-only_screen = This is your only board for that game. /leave hands your seat to the computer.
refusal-not_started = The game has not started yet.
refusal-started = The game has started already.
refusal-game_over = This game is over. /new or /solo starts another.
refusal-full = The table is full.
refusal-seated_already = You are at the table already.
refusal-not_seated = You are not playing at this table.
refusal-not_host = Only the host can do that.
refusal-too_few = It takes two to play. Wait for a friend, or add a computer.
refusal-too_many = There are too many players for that.
refusal-not_your_turn = It is not your move.
refusal-paused = The game is paused. Tap Resume, or send /resume.
refusal-not_paused = The game is not paused.
refusal-resigned = You have resigned from this game.
refusal-still_playing = Somebody else is still in the game.
refusal-not_at_this_table = This table does not allow that.
refusal-no_undo = There is no move to take back. Undo works in solo Business Club, for your last move.
refusal-no_hints = Hints are off at this table.
refusal-not_automated = You roll for yourself already. This button is for a player whose dice are rolled for them.
refusal-claimed = Another player has claimed the first turn.
refusal-may_not_stop = You cannot stop this game for the others.
refusal-admins_unknown = Telegram did not tell me who the admins are. Try again in a moment.
refusal-anonymous = I cannot tell who you are. Use a button, or write under your own name.
refusal-not_yours = That button is for whoever asked.
refusal-not_its_player = Only those who played that game can ask for this.
refusal-no_record = There is no such game on record. Games are kept for 90 days.

## Review

review-title = 📈 <b>{ $game }</b>: chances of winning
review-mistakes = The costliest moves of { $who }, each against the best one. The chart also shows the others' moves, and any luck.
review-flawless = { $who } made no costly move.
review-mistake =
    <b>−{ $cost }%</b>, { $when }: { $played }.
    A strong player { $better } — { $reason }.
record-caption = { $game }: every move of the game, to keep or to study. On a computer with Boardroom installed, <code>{ $command }</code> checks this file and retells the game turn by turn.
record-not-sent = I could not send the file here. Try again, or ask for it in a private chat with me, where your history lists the game.
review-failed = The review of that game could not be made.
halted = ⏸ Something keeps this game from going on, so it is paused and no clock is running. /board tries again.
set-aside = ⚠️ The game stored for this chat cannot be read. It has been kept for the bot's operator. /new starts another.
