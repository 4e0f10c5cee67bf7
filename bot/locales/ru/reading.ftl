# Pages in a group that only their reader sees.

button-in-private = В личном чате
button-close-page = Закрыть
toast-page-below = Ответ ниже. Если его нет, нажмите ещё раз.
toast-page-stays = Не удалось закрыть. Попробуйте позже.
