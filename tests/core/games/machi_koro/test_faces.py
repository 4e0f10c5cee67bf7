"""What is printed on the cards."""

import pytest

from core.games.machi_koro.data import LANDMARK_COSTS, SPECS, Card

# Set, colour, icon, lowest and highest roll, cost.
FACES = {
    "wheat_field": ("base", "blue", "wheat", 1, 1, 1),
    "ranch": ("base", "blue", "cow", 2, 2, 1),
    "bakery": ("base", "green", "shop", 2, 3, 1),
    "cafe": ("base", "red", "cup", 3, 3, 2),
    "convenience_store": ("base", "green", "shop", 4, 4, 2),
    "forest": ("base", "blue", "gear", 5, 5, 3),
    "stadium": ("base", "purple", "tower", 6, 6, 6),
    "tv_station": ("base", "purple", "tower", 6, 6, 7),
    "business_center": ("base", "purple", "tower", 6, 6, 8),
    "cheese_factory": ("base", "green", "factory", 7, 7, 5),
    "furniture_factory": ("base", "green", "factory", 8, 8, 3),
    "mine": ("base", "blue", "gear", 9, 9, 6),
    "family_restaurant": ("base", "red", "cup", 9, 10, 3),
    "apple_orchard": ("base", "blue", "wheat", 10, 10, 3),
    "fruit_market": ("base", "green", "fruit", 11, 12, 2),
    "sushi_bar": ("harbor", "red", "cup", 1, 1, 2),
    "flower_orchard": ("harbor", "blue", "wheat", 4, 4, 2),
    "flower_shop": ("harbor", "green", "shop", 6, 6, 1),
    "pizza_joint": ("harbor", "red", "cup", 7, 7, 1),
    "publisher": ("harbor", "purple", "tower", 7, 7, 5),
    "hamburger_stand": ("harbor", "red", "cup", 8, 8, 1),
    "mackerel_boat": ("harbor", "blue", "boat", 8, 8, 2),
    "tax_office": ("harbor", "purple", "tower", 8, 9, 4),
    "food_warehouse": ("harbor", "green", "factory", 12, 13, 2),
    "tuna_boat": ("harbor", "blue", "boat", 12, 14, 5),
    "general_store": ("millionaires_row", "green", "shop", 2, 2, 0),
    "corn_field": ("millionaires_row", "blue", "wheat", 3, 4, 2),
    "demolition_company": ("millionaires_row", "green", "case", 4, 4, 2),
    "french_restaurant": ("millionaires_row", "red", "cup", 5, 5, 3),
    "loan_office": ("millionaires_row", "green", "case", 5, 6, 0),
    "vineyard": ("millionaires_row", "blue", "wheat", 7, 7, 3),
    "renovation_company": ("millionaires_row", "purple", "tower", 8, 8, 4),
    "winery": ("millionaires_row", "green", "factory", 9, 9, 3),
    "moving_company": ("millionaires_row", "green", "case", 9, 10, 2),
    "tech_startup": ("millionaires_row", "purple", "tower", 10, 10, 1),
    "exhibit_hall": ("millionaires_row", "purple", "tower", 10, 10, 7),
    "soda_bottling_plant": ("millionaires_row", "green", "factory", 11, 11, 5),
    "park": ("millionaires_row", "purple", "tower", 11, 13, 3),
    "members_club": ("millionaires_row", "red", "cup", 12, 14, 4),
}


def test_there_are_39_establishments():
    assert set(Card) == set(SPECS) == set(FACES)
    assert len(Card) == 39


@pytest.mark.parametrize("card", Card)
def test_the_face_of_a_card(card):
    spec = SPECS[card]
    assert (spec.box, spec.colour, spec.icon, spec.low, spec.high, spec.cost) == FACES[card]


def test_the_costs_of_landmarks():
    assert LANDMARK_COSTS == {
        "harbor": 2,
        "train_station": 4,
        "shopping_mall": 10,
        "amusement_park": 16,
        "radio_tower": 22,
        "airport": 30,
    }
