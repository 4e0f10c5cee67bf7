## The card, as it is sent

card-description = Send a challenge. The game starts as soon as it is accepted.
card-challenge = ⚔️ <b>{ $who } challenges you.</b> The first to tap “{ button-card-accept }” plays.
card-copy = <i>To send your own challenge, type @{ $bot } in any chat. Forwarding this one drops its button.</i>
card-not-allowed = You cannot send challenges. Why?
button-card-accept = Accept

## Once it is accepted

card-waits = ✅ <b>The challenge is accepted.</b> If you sent it, tap “{ button-card-open }” and start the game.
card-playing = ⚔️ Now playing: { $who }
card-no-result = ⏹ The game has ended without a winner.
card-sender-away = ⏳ I cannot write to your friend yet, so the game waits and no clock runs. Ask them to tap “{ button-card-open }” on the card.
button-card-open = Open the game
button-card-new = New challenge

## Why a card seats nobody

refusal-card_own = This is your own challenge, so it is for a friend to accept. The game will then come to your chat with me.
refusal-card_taken = Somebody has taken this seat already.
refusal-card_old = This challenge is no longer open. It is more than a day old, or its table no longer waits.
refusal-card_sender_busy = Your friend has too many games open. The card will work once they have finished one.
card-send-own = To send a challenge of your own, type @{ $bot } in any chat.

## In a lobby

lobby-invite-card =
    Tap <b>Invite</b>, pick a friend and send the card. The game starts as soon as they accept.

    To gather more friends, send them this link, and tap <b>Start</b> when all are here:
    { $link }
button-share-link = 🔗 Send the link
