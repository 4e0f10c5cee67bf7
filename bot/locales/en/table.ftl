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
board-confirm-hint = 💡 <b>Take a hint?</b> If you do, a win in this game will not move you up a level.
board-confirm-undo = ↩️ <b>Take your move back?</b> If you do, a win in this game will not move you up a level.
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
ending-agreed = 🤝 Everybody agreed to end the game as it stood.
ending-conceded = 🏁 The game ended early, because everybody else had forfeited.
ending-called_off = 🤝 Everybody agreed to end the game with no winner.
ending-stopped = ⏹ The game was stopped.
ending-expired = ⏹ Nobody came back, so the game has expired.
board-forfeit = It counts as a loss for { $who }, who had forfeited.
board-absent = forfeited
board-rating-overall = 🏅 Rating: { $figures }
board-rating-group = In this group: { $figures }
board-rating-month = This month: { $figures }
counts-friendly = The game was unrated.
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
button-join-late = 🪑 Join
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
toast-auto-roll = Now I roll for you
toast-hidden = Hidden. /games brings the board back.
toast-manual = From now on you roll for yourself.
toast-hint = The coach is looking.
toast-review = The review is on its way.
toast-board-waits = ⏳ Board in { $seconds } s
toast-board-frozen = ⏳ Telegram limits edits in groups, so the board follows in { $seconds } s.
toast-slow-down = Too many taps. Wait a few seconds.
toast-late = We are held up. If nothing happens, tap again.
toast-trouble = That failed, but the game is safe. Try again.

## Refusals

refusal-no_table = There is no game here. /new or /solo starts one.
refusal-old_button = That button is out of date. Use the latest board.
refusal-bad_button = That button means nothing here.
refusal-retired_button = This button is old. Use the latest board.
refusal-table_busy = A game is open here already. /board shows it, and /stop ends it.
refusal-open_already = That table is open already.
refusal-other_rematch = Another rematch has been offered already.
refusal-not_admitted = Sorry, this bot is private.
refusal-in_its_group = Ask for that rematch in its group.
refusal-return_first = You have left that game. Take your seat back in its group first.
refusal-only_screen = This is your only board for that game. /leave hands your seat to the computer.
refusal-not_started = The game has not started yet.
refusal-started = The game has started already.
refusal-game_over = This game is over.
refusal-full = The table is full.
refusal-seated_already = You are at the table already.
refusal-not_seated = You are not playing at this table.
refusal-not_host = Only the host can do that.
refusal-too_few = It takes two to play. Wait for a friend, or add a computer under Options.
refusal-too_many = There are too many players for that.
refusal-not_your_turn = It is not your move.
refusal-paused = The game is paused. Tap Resume.
refusal-not_paused = The game is not paused.
refusal-resigned = You have resigned from this game.
refusal-still_playing = Somebody else is still in the game.
refusal-not_at_this_table = This table does not allow that.
refusal-no_undo = There is no move to take back.
refusal-no_hints = Hints are off at this table.
refusal-not_automated = You roll for yourself already.
refusal-claimed = Another player has claimed the first turn.
refusal-may_not_stop = You cannot stop this game for the others.
refusal-admins_unknown = Telegram did not tell me who the admins are. Try again in a moment.
refusal-anonymous = I cannot tell who you are. Use a button, or write under your own name.
refusal-not_yours = That button is for whoever asked.
refusal-not_its_player = That is only for those who played the game.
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
