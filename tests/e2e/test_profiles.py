"""A player's name and language follow what Telegram says of them."""

from tests.e2e.friends import invite, playing, tap_own
from tests.e2e.positions import win
from tests.e2e.stored import forget
from tests.e2e.world import Room, eventually


def change(user, **fields):
    for name, value in fields.items():
        object.__setattr__(user, name, value)


async def shows(room, words):
    async def does():
        return words in (await room.board()).text

    await eventually(does)


async def test_a_new_name_reaches_every_open_table_and_the_results(world):
    room = world.group("Ann", "Ben")
    ann, ben = room.users
    await room.start("business_club")
    await win(room, ann)
    await room.counted()
    first, second = await room.open("/new mk"), await room.open("/new bc")

    change(ann, name="Анна 🇺🇦")
    await second.choose("hints", user=ann)

    await shows(second, "Анна 🇺🇦")
    await shows(first, "Анна 🇺🇦")

    async def is_in_results():
        return (await world.store.ratings.overall(1, ann.id))["business_club"].name == ann.name

    await eventually(is_in_results)
    top = await room.page("/top", "Business Club ·", ben)  # as text, since no picture could show the flag
    assert top.text.count("Анна 🇺🇦") == 2 and "Ann" not in top.text
    assert (await world.store.careers.rivals_of(1, ben.id))[ann.id].name == ann.name


async def test_a_command_renames_somebody_who_has_no_open_table(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    await win(room, room.users[0])
    await room.counted()
    change(room.users[0], name="Annie")
    room.say("/help")

    async def names():
        return "Annie" in [each.name for each in await world.store.ratings.top(room.address, "business_club")]

    await eventually(names)


async def test_a_guest_whose_first_update_had_no_language_gets_theirs_with_the_next(world):
    host, guest = await invite(world, "machi_koro", world.private("Вера", None))
    assert "You are in" in (await guest.board()).text
    change(guest.users[0], language="ru")
    await guest.press("first", guest.users[0])
    await shows(guest, "Вы за столом")
    assert "At the table" in (await host.board()).text

    change(guest.users[0], language=None)
    assert "Ваши партии" in (await guest.ask("/games")).text


async def test_guests_keep_their_languages_when_the_host_is_forgotten(world):
    rooms = await playing(world, "business_club", world.private("Вера", "ru"), world.private("Cy"))
    host, vera, cy = (next(r for r in rooms if r.users[0].name == name) for name in ("Alice", "Вера", "Cy"))
    await cy.ask("/language ru")
    await forget(host)
    for room in (vera, cy):
        assert "Бывший игрок" in (await room.next_message(room.say("/board"), lambda m: m.photo)).text


async def test_in_a_group_a_command_is_answered_in_its_senders_language_whatever_table_is_open(world):
    room = world.group("Ann", "Вера")
    change(room.users[1], language="ru")
    await room.ask("/solo mk")
    assert await room.page("/top", "нет рейтинговых", room.users[1])


async def test_a_name_that_is_first_seen_in_a_result_reaches_the_other_results(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    await win(room, ann := room.users[0])
    await room.counted()
    own = Room(world, world.playground.private_chat(ann), [ann])
    home = await own.ask("/start")
    change(ann, name="Annie")
    await tap_own(own, "Business Club", on=home)
    await win(own, ann)

    async def is_renamed():
        return (await world.store.careers.rivals_of(1, room.users[1].id))[ann.id].name == "Annie"

    await eventually(is_renamed)
