# Pages in a group that only their reader sees.

button-in-private = Open in private
button-close-page = Close
toast-page-below = It is below in the chat. If not, tap again.
toast-page-stays = I could not close it. Try again later.
