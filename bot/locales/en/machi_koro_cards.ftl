# Each card's name; the main word of that, for a button; the name after a verb; and the card's text.

mk-name-wheat_field = Wheat Field
mk-short-wheat_field = Wheat
mk-object-wheat_field = a Wheat Field
mk-does-wheat_field = Pays 1 on anyone's roll.

mk-name-sushi_bar = Sushi Bar
mk-short-sushi_bar = Sushi Bar
mk-object-sushi_bar = a Sushi Bar
mk-does-sushi_bar = If you have the Harbor, a rival who rolls it pays you 3.

mk-name-ranch = Ranch
mk-short-ranch = Ranch
mk-object-ranch = a Ranch
mk-does-ranch = Pays 1 on anyone's roll.

mk-name-general_store = General Store
mk-short-general_store = General
mk-object-general_store = a General Store
mk-does-general_store = Pays 2 on your roll, while you have fewer than 2 landmarks.

mk-name-bakery = Bakery
mk-short-bakery = Bakery
mk-object-bakery = a Bakery
mk-does-bakery = Pays 1 on your roll.

mk-name-cafe = Café
mk-short-cafe = Café
mk-object-cafe = a Café
mk-does-cafe = A rival who rolls it pays you 1.

mk-name-corn_field = Corn Field
mk-short-corn_field = Corn
mk-object-corn_field = a Corn Field
mk-does-corn_field = Pays 1 on anyone's roll, while you have fewer than 2 landmarks.

mk-name-flower_orchard = Flower Orchard
mk-short-flower_orchard = Flower Orchard
mk-object-flower_orchard = a Flower Orchard
mk-does-flower_orchard = Pays 1 on anyone's roll.

mk-name-convenience_store = Convenience Store
mk-short-convenience_store = Store
mk-object-convenience_store = a Convenience Store
mk-does-convenience_store = Pays 3 on your roll.

mk-name-demolition_company = Demolition Company
mk-short-demolition_company = Demolition
mk-object-demolition_company = a Demolition Company
mk-does-demolition_company = On your roll you must demolish one of your landmarks, and get 8 for it.

mk-name-forest = Forest
mk-short-forest = Forest
mk-object-forest = a Forest
mk-does-forest = Pays 1 on anyone's roll.

mk-name-french_restaurant = French Restaurant
mk-short-french_restaurant = French
mk-object-french_restaurant = a French Restaurant
mk-does-french_restaurant = A rival with 2 or more landmarks who rolls it pays you 5.

mk-name-loan_office = Loan Office
mk-short-loan_office = Loan
mk-object-loan_office = a Loan Office
mk-does-loan_office = Pays 5 when built. From then on you pay the bank 2 on your roll.

mk-name-flower_shop = Flower Shop
mk-short-flower_shop = Flower Shop
mk-object-flower_shop = a Flower Shop
mk-does-flower_shop = On your roll, pays 1 for each of your Flower Orchards.

mk-name-stadium = Stadium
mk-short-stadium = Stadium
mk-object-stadium = a Stadium
mk-does-stadium = On your roll, takes 2 from each rival.

mk-name-tv_station = TV Station
mk-short-tv_station = TV
mk-object-tv_station = a TV Station
mk-does-tv_station = On your roll, takes 5 from a rival of your choice.

mk-name-business_center = Business Center
mk-short-business_center = Business
mk-object-business_center = a Business Center
mk-does-business_center = On your roll you may swap a card with a rival. Purple cards cannot be swapped.

mk-name-vineyard = Vineyard
mk-short-vineyard = Vineyard
mk-object-vineyard = a Vineyard
mk-does-vineyard = Pays 3 on anyone's roll.

mk-name-cheese_factory = Cheese Factory
mk-short-cheese_factory = Cheese
mk-object-cheese_factory = a Cheese Factory
mk-does-cheese_factory = On your roll, pays 3 for each of your Ranches.

mk-name-pizza_joint = Pizza Joint
mk-short-pizza_joint = Pizza
mk-object-pizza_joint = a Pizza Joint
mk-does-pizza_joint = A rival who rolls it pays you 1.

mk-name-publisher = Publisher
mk-short-publisher = Publisher
mk-object-publisher = a Publisher
mk-does-publisher = On your roll, each rival pays you 1 for each of their red cards, and for each of these: { $cards }.

mk-name-mackerel_boat = Mackerel Boat
mk-short-mackerel_boat = Mackerel
mk-object-mackerel_boat = a Mackerel Boat
mk-does-mackerel_boat = If you have the Harbor, pays 3 on anyone's roll.

mk-name-furniture_factory = Furniture Factory
mk-short-furniture_factory = Furniture
mk-object-furniture_factory = a Furniture Factory
mk-does-furniture_factory = On your roll, pays 3 for each of your Forests and Mines.

mk-name-hamburger_stand = Hamburger Stand
mk-short-hamburger_stand = Burger
mk-object-hamburger_stand = a Hamburger Stand
mk-does-hamburger_stand = A rival who rolls it pays you 1.

mk-name-renovation_company = Renovation Company
mk-short-renovation_company = Renovation
mk-object-renovation_company = a Renovation Company
mk-does-renovation_company = On your roll, closes one kind of card, not purple, in every city. Rivals pay you 1 for each of theirs.

mk-name-tax_office = Tax Office
mk-short-tax_office = Tax
mk-object-tax_office = a Tax Office
mk-does-tax_office = On your roll, takes half the coins of each rival who has 10 or more.

mk-name-mine = Mine
mk-short-mine = Mine
mk-object-mine = a Mine
mk-does-mine = Pays 5 on anyone's roll.

mk-name-winery = Winery
mk-short-winery = Winery
mk-object-winery = a Winery
mk-does-winery = On your roll, pays 6 for each of your Vineyards. Then it closes until you roll it again.

mk-name-moving_company = Moving Company
mk-short-moving_company = Moving
mk-object-moving_company = a Moving Company
mk-does-moving_company = On your roll you must give a rival a card, not a purple one, and get 4 for it.

mk-name-family_restaurant = Family Restaurant
mk-short-family_restaurant = Restaurant
mk-object-family_restaurant = a Family Restaurant
mk-does-family_restaurant = A rival who rolls it pays you 2.

mk-name-apple_orchard = Apple Orchard
mk-short-apple_orchard = Apples
mk-object-apple_orchard = an Apple Orchard
mk-does-apple_orchard = Pays 3 on anyone's roll.

mk-name-tech_startup = Tech Startup
mk-short-tech_startup = Startup
mk-object-tech_startup = a Tech Startup
mk-does-tech_startup = You may invest 1 at the end of each turn. On your roll, each rival pays you the sum invested.

mk-name-exhibit_hall = Exhibit Hall
mk-short-exhibit_hall = Exhibit
mk-object-exhibit_hall = an Exhibit Hall
mk-does-exhibit_hall = On your roll you may collect from all your cards of one blue or green kind. The Hall then returns to the market.

mk-name-soda_bottling_plant = Soda Bottling Plant
mk-short-soda_bottling_plant = Soda
mk-object-soda_bottling_plant = a Soda Bottling Plant
mk-does-soda_bottling_plant = On your roll, pays 1 for each red card in all cities.

mk-name-fruit_market = Fruit and Vegetable Market
mk-short-fruit_market = Fruit
mk-object-fruit_market = a Fruit and Vegetable Market
mk-does-fruit_market = On your roll, pays 2 for each of these that you own: { $cards }.

mk-name-park = Park
mk-short-park = Park
mk-object-park = a Park
mk-does-park = On your roll, all players' coins are shared out equally. The bank rounds the shares up.

mk-name-food_warehouse = Food Warehouse
mk-short-food_warehouse = Food
mk-object-food_warehouse = a Food Warehouse
mk-does-food_warehouse = On your roll, pays 2 for each of your red cards.

mk-name-tuna_boat = Tuna Boat
mk-short-tuna_boat = Tuna
mk-object-tuna_boat = a Tuna Boat
mk-does-tuna_boat = If you have the Harbor, then on anyone's roll two more dice are thrown, and it pays their total.

mk-name-members_club = Member's Only Club
mk-short-members_club = Club
mk-object-members_club = a Member's Only Club
mk-does-members_club = A rival with 3 or more landmarks who rolls it pays you all their coins.

mk-name-city_hall = City Hall
mk-short-city_hall = City Hall
mk-object-city_hall = the City Hall
mk-does-city_hall = Everybody has it from the start. If you have no coins before building, you get 1.

mk-name-harbor = Harbor
mk-short-harbor = Harbor
mk-object-harbor = the Harbor
mk-does-harbor = You may add 2 to a roll of 10 or more. Boats and the Sushi Bar need it.

mk-name-train_station = Train Station
mk-short-train_station = Station
mk-object-train_station = the Train Station
mk-does-train_station = You may roll one die or two.

mk-name-shopping_mall = Shopping Mall
mk-short-shopping_mall = Mall
mk-object-shopping_mall = the Shopping Mall
mk-does-shopping_mall = Each of your red cards pays 1 more, and so does each of these: { $cards }.

mk-name-amusement_park = Amusement Park
mk-short-amusement_park = Amusement
mk-object-amusement_park = the Amusement Park
mk-does-amusement_park = If you roll doubles (two equal dice), you take another turn.

mk-name-radio_tower = Radio Tower
mk-short-radio_tower = Radio
mk-object-radio_tower = the Radio Tower
mk-does-radio_tower = Once a turn, you may roll again.

mk-name-airport = Airport
mk-short-airport = Airport
mk-object-airport = the Airport
mk-does-airport = Pays 10 for a turn in which you build nothing.

## What one copy would do in the reader's city. These are drawn on the cards, so each must fit one.

mk-pays-blue = +{ $coins } if anyone rolls it
mk-pays-green = +{ $coins } if you roll it
mk-pays-red = +{ $coins } from a rival who rolls it
mk-pays-early = +{ $coins } while you have under 2 landmarks
mk-pays-no-longer = pays nothing, as you have 2+ landmarks
mk-pays-with-harbor = +{ $coins } once you have the Harbor
mk-pays-red-with-harbor = rival pays you { $coins } once you have the Harbor
mk-pays-cheese_factory = { $each } per Ranch (now { $coins })
mk-pays-furniture_factory = { $each } per Forest or Mine (now { $coins })
mk-pays-fruit_market = { $each } per Wheat or Apples (now { $coins })
mk-pays-crops = { $each } per field, orchard or vine (now { $coins })
mk-pays-flower_shop = { $each } per Flower Orchard (now { $coins })
mk-pays-winery = { $each } per Vineyard, then closes (now { $coins })
mk-pays-food_warehouse = { $each } per red card of yours (now { $coins })
mk-pays-soda_bottling_plant = { $each } per red card in any city (now { $coins })
mk-pays-publisher = 1 per rival's shop or red card (now +{ $coins })
mk-pays-stadium = take { $coins } from each rival
mk-pays-tv_station = take { $coins } from one rival
mk-pays-business_center = swap a card with a rival
mk-pays-tax_office = take half from rivals who have 10+
mk-pays-tuna_boat = about +7 if anyone rolls it
mk-pays-demolition_company = +{ $coins }, but you lose a landmark
mk-pays-french_restaurant = rival with 2+ landmarks pays you { $coins }
mk-pays-loan_office = −{ $coins } if you roll it
mk-grants = +{ $coins } now, then { $later }
mk-pays-renovation_company = close a kind of card; rivals pay 1 a copy
mk-pays-moving_company = +{ $coins }, but you give a card away
mk-pays-tech_startup = each rival pays what you invest
mk-pays-exhibit_hall = collect once from one kind of card
mk-pays-park = shares everybody's coins equally
mk-pays-members_club = rival with 3+ landmarks pays all
mk-about-seven = 7 or so

mk-gives-harbor = you may add 2 to a roll of 10+
mk-gives-train_station = roll one die or two
mk-gives-shopping_mall = +1 per bakery, store and red card
mk-gives-amusement_park = two equal dice: another turn
mk-park-needs-station = doubles: extra turn, but needs the Station
mk-gives-radio_tower = one re-roll a turn
mk-gives-airport = +10 whenever you build nothing
