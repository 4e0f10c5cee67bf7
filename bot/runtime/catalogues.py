"""Reading the translations before anybody needs them: a broken one would silence the bot."""

from bot.runtime.errors import OperatorError
from bot.views.translator import BadCatalogue, load_catalogues


def check_catalogues() -> None:
    try:
        load_catalogues()
    except BadCatalogue as error:
        raise OperatorError(str(error)) from None
