"""Who has any business with a private bot that does not list them."""

from core.service.forgetting import is_stored
from core.service.service import Service
from core.store.keys import Address


async def is_guest(service: Service, own_chat: Address, token: tuple[str, str] | None) -> bool:
    """They have if they have played here, or bring the id and the secret of an open table."""
    if await is_stored(service.store, own_chat):
        return True
    if token is None or not token[1]:
        return False
    found = (await service.store.directory.by_id(own_chat, token[0])).tables
    return any(each.table.has_secret(token[1]) for each in found)
