"""No string is missing from a language, and none is left unused."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent

import bot
from bot.views.business_club.drafts import AMOUNTS
from bot.views.business_club.teaching import rules as club_rules
from bot.views.business_club.teaching.lessons import STEPS
from bot.views.machi_koro import teaching as koro_teaching
from bot.views.pages import menus
from bot.views.protocol import Moment
from bot.views.translator import LANGUAGES, Translator
from core.games import GAMES
from core.games.business_club import data as club
from core.games.business_club import moves as club_moves
from core.games.machi_koro import data as koro
from core.games.machi_koro import moves as koro_moves
from core.games.machi_koro.state import Supply
from core.matching.searches import Speed
from core.results import stages as ladder_stages
from core.results.ladder import LADDER
from core.table import model
from core.tournament.model import Entry, Phase, Tempo
from core.tournament.news import News

ROOT = Path(bot.__file__).parent.parent
STAGE_NAMES = {stage.name for stages in ladder_stages.STAGES.values() for stage in stages}
EDITION_NAMES = ["own", "drawn", "classic"]
BUILDINGS = [*koro.Card, *koro.Landmark]
STAGES, SHELVES = ["mine", "factory", "store"], ["mine", "factory", "shop", "supermarket"]
HINDERING = ["assessment", "audit", "crisis"]
LESSONS = range(1, GAMES["business_club"].lessons + 1)

# Every key that the code puts together, by its fixed beginning.
FAMILIES = {
    "game-": GAMES,
    "blurb-": GAMES,
    "claim-": ["machi_koro"],
    "edition-": [f"business_club-{name}" for name in EDITION_NAMES],
    "edition-brief-": [f"business_club-{name}" for name in (*EDITION_NAMES, "same")],
    "edition-about-": [f"business_club-{name}" for name in (*EDITION_NAMES, "same")],
    "button-same-": ["business_club"],
    "kind-": ["lesson", "daily", "practice", "puzzle", "review", "tournament"],
    "daily-score-": GAMES,
    "stage-": STAGE_NAMES,
    "stage-short-": STAGE_NAMES,
    "command-": menus.COMMANDS,
    "level-": set(model.Level) - set(LADDER),
    "robot-": LADDER,
    "style-": [f"{game}-{level}" for game in GAMES for level in LADDER],
    "says-": [f"{level}-{moment}" for level in LADDER for moment in Moment],
    "pace-": model.Pace,
    "refusal-": model.Refusal,
    "remark-": model.Happening,
    "ending-": set(model.Ending) - {model.Ending.PLAYED_OUT, model.Ending.BY_OPERATOR},
    "counts-": [model.Counts.LATECOMER, model.Counts.NO_RIVAL, model.Counts.NO_MOVE],
    "board-rating-": model.Scope,
    "proposal-": model.Motion,
    "phrase-": model.Phrase,
    "tournament-": Tempo,
    "tempo-": Tempo,
    "tournament-phase-": Phase,
    "tournament-entry-": Entry,
    "tournament-news-": set(News) - {News.CHANGED, News.ROUND, News.PODIUM},
    **{f"find-{what}-": Speed for what in ("speed", "brief", "call", "lapsed")},
    **{f"button-{what}-": Speed for what in ("search", "withdraw")},
    "tie-": ["business_club-cash", "business_club-stock", "machi_koro-cost", "machi_koro-coins"],
    "rules-business_club-": range(1, club_rules.RULES_PAGES + 1),
    "rules-machi_koro-": range(1, koro_teaching.RULES_PAGES + 1),
    "bc-count-": club.INDUSTRIES,
    "bc-did-": "repay crisis assessment audit pass accept decline withdraw".split(),  # noqa: SIM905
    "bc-field-": club.Field,
    "bc-does-": club.Kind,
    "bc-about-": HINDERING,
    "bc-loss-": HINDERING,
    "bc-visit-": HINDERING,
    "bc-stage-": STAGES,
    "bc-object-": club.Kind,
    "bc-objection-": club_moves.Objection,
    "bc-shelf-": SHELVES,
    "bc-step-": [step.name for steps in STEPS for step in steps],
    "bc-learned-": LESSONS,
    "pic-field-": club.Field,
    "pic-kind-": SHELVES,
    "pic-shelf-": SHELVES,
    "pic-closed-": [
        *("no_staying", "not_now", "no_mine", "no_factory", "no_store"),
        *("no_raw", "no_goods", "no_cash", "crisis", "assessment"),
    ],
    "bc-item-": [*AMOUNTS, "companies"],
    "bc-kind-": club.Kind,
    "bc-kinds-": club.Kind,
    "bc-column-": club.INDUSTRIES,
    "bc-prices-of-": ["factory", "shop"],
    "bc-toast-": "trade sell borrow repay crisis assessment pass post offer counter decline withdraw".split(),  # noqa: SIM905
    "bc-length-": club.Length,
    "bc-lesson-": LESSONS,
    "bc-page-": ["basket", "work", "sale", "loan", "run", "shop", "give", "ask"],
    "bc-refusal-": club_moves.Refusal,
    "bc-side-": ["give", "ask"],
    "mk-ask-": ["target", "swap", "demolish", "give", "renovate", "exhibit"],
    "mk-did-": ["reroll", "invest", "pass"],
    "mk-does-": BUILDINGS,
    "mk-gives-": koro.LANDMARK_COSTS,
    "mk-lesson-": ["roll", "dice", "reroll", "build", "landmarks", "station", "blue", "red", "purple"],
    "mk-market-": [supply for supply in Supply if supply is not Supply.USUAL],
    "mk-object-": BUILDINGS,
    "mk-pays-": [
        *("blue", "green", "red"),
        *(
            card
            for card, spec in koro.SPECS.items()
            if spec.per or spec.effect not in ("earn", "charge") or "roller" in (spec.needs or "")
        ),
    ],
    "mk-warn-": [koro.Card.DEMOLITION_COMPANY, koro.Card.MOVING_COMPANY, koro.Card.EXHIBIT_HALL],
    "mk-name-": BUILDINGS,
    "mk-refusal-": koro_moves.Refusal,
    "mk-set-": koro.Box,
    "mk-short-": BUILDINGS,
    "mk-supply-": [supply for supply in Supply if supply is not Supply.USUAL],
}


def catalogue(language):
    entries = [
        entry
        for file in (ROOT / "bot/locales" / language).glob("[a-z]*.ftl")
        for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body
    ]
    assert not [entry for entry in entries if isinstance(entry, fluent.Junk)]
    messages = [entry for entry in entries if isinstance(entry, fluent.Message)]
    by_key = {message.id.name: message for message in messages}
    assert len(by_key) == len(messages), "a key stands twice"
    return by_key


def nodes(message, kind):
    found = []

    def walk(node):
        if isinstance(node, kind):
            found.append(node)
        children = (
            node
            if isinstance(node, list)
            else vars(node).values()
            if isinstance(node, fluent.BaseNode)
            else ()
        )
        for child in children:
            walk(child)

    walk(message.value)
    return found


SOURCE = [
    node
    for package in ("bot", "core/ai")
    for file in (ROOT / package).rglob("*.py")
    if "playground" not in file.parts
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
]
LITERALS = {node.value for node in SOURCE if isinstance(node, ast.Constant) and isinstance(node.value, str)}
CATALOGUES = {language: catalogue(language) for language in LANGUAGES}
COMPOSED = {f"{prefix}{member}" for prefix, members in FAMILIES.items() for member in members}


def asked_for():
    """Whatever is passed to `t` or `Reason`, and whatever else is shaped like one of the catalogue's keys."""
    for node in SOURCE:
        name = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", None))
        if name in ("t", "Reason") and isinstance(node.args[0], ast.Constant):
            yield node.args[0].value
    groups = {key.partition("-")[0] for key in CATALOGUES["en"] if "-" in key}
    yield from (text for text in LITERALS if re.fullmatch(rf"({'|'.join(groups)})(-\w+)+", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_string_is_missing(language):
    subjects = {"review-text"}  # of a message
    assert {*asked_for(), *COMPOSED} - subjects - set(CATALOGUES[language]) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_string_is_unused(language):
    assert set(CATALOGUES[language]) - LITERALS - COMPOSED == set()


def test_the_families_are_those_that_the_code_puts_together():
    calls = [
        n
        for n in SOURCE
        if isinstance(n, ast.Call) and getattr(n.func, "id", getattr(n.func, "attr", "")) == "t"
    ]
    composed = {call.args[0].values[0].value for call in calls if isinstance(call.args[0], ast.JoinedStr)}
    assert composed == set(FAMILIES)


def test_both_languages_take_the_same_values():
    for key, english in CATALOGUES["en"].items():
        values = [
            {v.id.name for v in nodes(m, fluent.VariableReference)} for m in (english, CATALOGUES["ru"][key])
        ]
        assert values[0] == values[1], key


def test_russian_has_no_english_but_commands_and_markup():
    for key, message in CATALOGUES["ru"].items():
        text = " ".join(element.value for element in nodes(message, fluent.TextElement))
        assert not re.search("[A-Za-z]", re.sub(r"</?\w+>|/[a-z]+", "", text)), key


def test_plurals_are_real():
    coins = [Translator("ru")("mk-coins", n=n) for n in (1, 2, 5, 11, 21)]
    assert coins == ["1 монета", "2 монеты", "5 монет", "11 монет", "21 монета"]
    assert [Translator("en")("mk-coins", n=n) for n in (1, 2)] == ["1 coin", "2 coins"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_but_a_command_looks_like_one(language):
    """In a group it would be given the bot's name, and anywhere Telegram would make it a link."""
    for key, message in CATALOGUES[language].items():
        text = "0".join(element.value for element in nodes(message, fluent.TextElement))
        found = re.findall(r"(?<=[^\w</])/([a-z]{3,})", text)
        assert set(found) <= {*menus.COMMANDS, "start"}, key
