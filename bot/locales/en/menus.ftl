start =
    🎲 <b>Boardroom</b>: two board games, right in the chat.

    <b>Business Club.</b> { blurb-business_club }
    <b>Machi Koro.</b> { blurb-machi_koro }

    Tap a game to play the computer now. Or play people: invite a friend, find an opponent, or add me to a group.
start-group =
    🎲 <b>Boardroom</b>: two board games, right in this chat.

    <b>Business Club.</b> { blurb-business_club }
    <b>Machi Koro.</b> { blurb-machi_koro }

    Choose one, and I will open a table that everyone can join. Later, /new opens another, and /help lists the rest.
description =
    Two economic board games, right in the chat: Business Club and Machi Koro.

    Play the computer, invite a friend by a link, or add the bot to a group. Every move is a tap on a button, and a short guided game teaches the rules.
description-short = Business Club and Machi Koro: board games with friends, or against the computer.
button-learn = 🎓 Learn { $game }
button-friend = Play with a friend
button-own-games = My games
button-add-to-group = 👥 Add to a group
button-rules = 📖 Rules
button-settings = ⚙️ Settings
choose-game = Which game?
choose-for-friend = Which game? I will open a table and give you a link for your friends.
unknown-game = I know no game by that name. Which of these?
help =
    <b>Commands</b>
    { $commands }

    A game's name may follow: <code>/solo machi koro</code>. /solo picks the computer's level by your results, and /new lets you choose it. If the board has scrolled away, /board brings it back. With several games open, send a command as a reply to the board that you mean.
not-understood = We play with the buttons under the board, and I pass no messages on to other players. /board shows it, /start offers a game, /find looks for an opponent, and /help lists the rest.

command-solo = Play the computer now
command-find = Find an opponent
command-start = Home: your games, today's challenge, a friend
command-new = Open a table, for friends or the computer
command-learn = A guided first game
command-daily = Today's challenge
command-puzzle = Find the best move
command-tournament = Hold a tournament in a group
command-tournaments = A group's past tournaments
command-games = Your open games
command-board = Show the board again
command-rules = Read the rules
command-pause = Pause the game
command-resume = Resume the game
command-table = Change the clock, end early, or call a stand-in
command-leave = Leave the table
command-stop = Stop the game, or resign
command-stats = Your ratings, streaks and rivals
command-top = The best of this group, or of the bot
command-history = Recent games
command-export = The game's record as a file
command-settings = Language, pictures and mentions
command-language = English or Russian
command-forgetme = Delete your data
command-help = List the commands

games-title = <b>Your open games: { $n }</b>
games-none = You have no open games. /solo starts one against the computer.
games-here = <b>This group's open tables</b>
games-none-here = No table is open here. /new opens one.
games-in-group = in a group
games-your-move = ▶️ <b>Your move</b>
games-move-of = 💭 { $who } to move
games-computer = 💭 The computer is moving
games-paused = ⏸ Paused
games-puzzle = 🧩 A position to solve
games-away = 🚪 You are away: the computer has your seat
games-lobby = 🪑 Not started yet
games-ready = ▶️ <b>Waits for you to start</b>
games-rematch = ▶️ <b>You are asked for a rematch</b>
games-tip = Tap a game to get its board.
games-group-tip = Tap a game to get its board. In a group's game you can then move from here too, and I call you here.
games-private-tip = “In private” gives a player a board in their own chat with me as well. They can move from either, and I call them there.
left-days = { $n } days left
left-hours = { $n } hours left
left-minutes = { $n } min left
left-seconds = { $n } s left
button-board-here = { $n }. Show here
button-board-in-private = { $n }. In private
button-all-games = My games from all chats

busy = This chat has { $n } open tables, and can hold no more.
busy-stop = This one costs least to stop:
busy-finish = Finish this one first:
busy-join = You could join this one, which has not started:
busy-wait = There will be room once one ends, such as this:
busy-everywhere = You have { $n } open games, which is the most. Finish or stop one first. /games lists them.
busy-least = This one costs least to stop:
busy-solo = It is one person's game, so anybody may stop it after { $minutes } minutes without a move.
button-show-board = Show the board
button-replace = Stop it and start anew
stop-confirm =
    Stop this game for good?
    { $table }
leave-confirm =
    Leave this table?
    { $table }
leave-is-loss = ⚠️ The computer takes your seat. You come last, unless you are back before the end.
leave-alone = The game will wait for you. /stop ends it for good.
another-table = <i>Meant another game? Pick it below, or send the command as a reply to its board.</i>
button-leave-table = Leave the table
stop-is-loss = ⚠️ It will count as a loss for { $who }, who has forfeited.
stop-rated = This game is rated, so no player can stop it for the others.
stop-daily = ⚠️ This is your one attempt at this challenge. If you stop it, you get no score.
stop-or-resign = If you resign, you come last and cannot return.
button-stop = Stop the game
button-resign = 🏳 Resign
button-cancel = Cancel
stopped = The game was stopped.
cancelled = Nothing was changed.
paused-elsewhere =
    ⏸ This game is paused:
    { $table }
resumed-elsewhere =
    ▶️ This game goes on:
    { $table }

language-name = English
settings =
    ⚙️ <b>Settings</b>
    The language and the board are for the whole chat. The text board suits screen readers and slow connections. Mentions on your turn, and calls to a group's new tables, are your own choice.
settings-whose = The ✓ on mentions and calls is for { $who }.
button-view-picture = 🖼 Picture
button-view-text = 📝 Text
button-mentions-on = 🔔 Mention me
button-mentions-off = 🔕 No mentions
toast-mentions-on = I will mention you when it is your move.
toast-mentions-off = You will not be mentioned.

stats-title = 📊 <b>{ $who }</b>
stats-line = <b>{ $game }</b>: { $games } { $games ->
        [one] game
       *[other] games
    }, { $wins } { $wins ->
        [one] win
       *[other] wins
    }, { $rating }
stats-beaten = You have beaten { $who }, level { $n } of { $all }, without help.
stats-none-beaten = You have not yet beaten a robot without help.
stats-next-level = Your next opponent is { $who }.
stats-way = After { $who }, the ladder goes on: { $stages }.
stats-overall = <i>Overall, from games in every chat</i>
stats-in-group = <i>In this group alone, as in /top</i>
stats-rating = rating { $points }
stats-unrated = no rated game yet
stats-none = No finished games yet. /solo starts one.
top-title = <i>Ratings from this group's games alone, with wins out of games played. Each month starts afresh. Your overall rating is under /stats.</i>
top-line = { $place }. { $who } — { $points } ({ $wins } of { $games })
top-none = No rated game has been finished in this group yet.
history-title = <b>Recent games</b>
history-line = <b>{ $number }. { $game }</b> · { $date }
forget-confirm = This deletes your ratings, history, daily scores, puzzles and private games. It takes your name out of other people's games, and resigns those under way. Messages that I have already sent keep your name. It cannot be undone.
button-forget = Delete my data
forgetting = I am deleting your data, and will tell you when that is done.
forgotten = Your data has been deleted.
