# Each card's name, its name on a narrow button, and what it does.

mk-name-wheat_field = Wheat Field
mk-short-wheat_field = Wheat
mk-does-wheat_field = +1 on anyone's roll.

mk-name-sushi_bar = Sushi Bar
mk-short-sushi_bar = Sushi
mk-does-sushi_bar = With a Harbor, takes 3 from whoever rolls it.

mk-name-ranch = Ranch
mk-short-ranch = Ranch
mk-does-ranch = +1 on anyone's roll.

mk-name-general_store = General Store
mk-short-general_store = General
mk-does-general_store = +2 on your roll while you have fewer than 2 landmarks.

mk-name-bakery = Bakery
mk-short-bakery = Bakery
mk-does-bakery = +1 on your roll.

mk-name-cafe = Café
mk-short-cafe = Café
mk-does-cafe = Takes 1 from whoever rolls it.

mk-name-corn_field = Corn Field
mk-short-corn_field = Corn
mk-does-corn_field = +1 on anyone's roll while you have fewer than 2 landmarks.

mk-name-flower_orchard = Flower Orchard
mk-short-flower_orchard = Flowers
mk-does-flower_orchard = +1 on anyone's roll.

mk-name-convenience_store = Convenience Store
mk-short-convenience_store = Store
mk-does-convenience_store = +3 on your roll.

mk-name-demolition_company = Demolition Company
mk-short-demolition_company = Wrecker
mk-does-demolition_company = On your roll you must demolish a landmark, for +8.

mk-name-forest = Forest
mk-short-forest = Forest
mk-does-forest = +1 on anyone's roll.

mk-name-french_restaurant = French Restaurant
mk-short-french_restaurant = Gourmet
mk-does-french_restaurant = Takes 5 from a roller with 2 or more landmarks.

mk-name-loan_office = Loan Office
mk-short-loan_office = Loan
mk-does-loan_office = +5 when built, then −2 on your roll.

mk-name-flower_shop = Flower Shop
mk-short-flower_shop = Florist
mk-does-flower_shop = +1 per your Flower Orchard, on your roll.

mk-name-stadium = Stadium
mk-short-stadium = Stadium
mk-does-stadium = Takes 2 from each opponent on your roll.

mk-name-tv_station = TV Station
mk-short-tv_station = TV
mk-does-tv_station = Takes 5 from an opponent you choose.

mk-name-business_center = Business Center
mk-short-business_center = Business
mk-does-business_center = You may swap a non-purple card with an opponent.

mk-name-vineyard = Vineyard
mk-short-vineyard = Vines
mk-does-vineyard = +3 on anyone's roll.

mk-name-cheese_factory = Cheese Factory
mk-short-cheese_factory = Cheese
mk-does-cheese_factory = +3 per your Ranch, on your roll.

mk-name-pizza_joint = Pizza Joint
mk-short-pizza_joint = Pizza
mk-does-pizza_joint = Takes 1 from whoever rolls it.

mk-name-publisher = Publisher
mk-short-publisher = Press
mk-does-publisher = Takes from each opponent 1 per their ☕ and 🛍 card.

mk-name-mackerel_boat = Mackerel Boat
mk-short-mackerel_boat = Mackerel
mk-does-mackerel_boat = With a Harbor, +3 on anyone's roll.

mk-name-furniture_factory = Furniture Factory
mk-short-furniture_factory = Furniture
mk-does-furniture_factory = +3 per your Forest and Mine, on your roll.

mk-name-hamburger_stand = Hamburger Stand
mk-short-hamburger_stand = Burger
mk-does-hamburger_stand = Takes 1 from whoever rolls it.

mk-name-renovation_company = Renovation Company
mk-short-renovation_company = Renovate
mk-does-renovation_company = Closes one non-purple kind in every city; takes 1 per opponent's card closed.

mk-name-tax_office = Tax Office
mk-short-tax_office = Tax
mk-does-tax_office = Takes half from each opponent who has 10 or more.

mk-name-mine = Mine
mk-short-mine = Mine
mk-does-mine = +5 on anyone's roll.

mk-name-winery = Winery
mk-short-winery = Winery
mk-does-winery = +6 per your Vineyard on your roll, then it closes.

mk-name-moving_company = Moving Company
mk-short-moving_company = Mover
mk-does-moving_company = On your roll you must give away a non-purple card, for +4.

mk-name-family_restaurant = Family Restaurant
mk-short-family_restaurant = Diner
mk-does-family_restaurant = Takes 2 from whoever rolls it.

mk-name-apple_orchard = Apple Orchard
mk-short-apple_orchard = Apples
mk-does-apple_orchard = +3 on anyone's roll.

mk-name-tech_startup = Tech Startup
mk-short-tech_startup = Startup
mk-does-tech_startup = Invest 1 a turn; takes the sum invested from each opponent.

mk-name-exhibit_hall = Exhibit Hall
mk-short-exhibit_hall = Exhibit
mk-does-exhibit_hall = May fire all your cards of one blue or green kind, then returns to the market.

mk-name-soda_bottling_plant = Soda Bottling Plant
mk-short-soda_bottling_plant = Soda
mk-does-soda_bottling_plant = +1 per ☕ card in all cities, on your roll.

mk-name-fruit_market = Fruit and Vegetable Market
mk-short-fruit_market = Fruit
mk-does-fruit_market = +2 per your 🌾 card, on your roll.

mk-name-park = Park
mk-short-park = Park
mk-does-park = Shares out all players' coins equally.

mk-name-food_warehouse = Food Warehouse
mk-short-food_warehouse = Food
mk-does-food_warehouse = +2 per your ☕ card, on your roll.

mk-name-tuna_boat = Tuna Boat
mk-short-tuna_boat = Tuna
mk-does-tuna_boat = With a Harbor, earns a roll of two dice, on anyone's roll.

mk-name-members_club = Member's Only Club
mk-short-members_club = Club
mk-does-members_club = Takes everything from a roller with 3 or more landmarks.

mk-name-city_hall = City Hall
mk-short-city_hall = City Hall
mk-does-city_hall = With no coins before building, you get 1.

mk-name-harbor = Harbor
mk-short-harbor = Harbor
mk-does-harbor = You may add 2 to a roll of 10 or more.

mk-name-train_station = Train Station
mk-short-train_station = Station
mk-does-train_station = Roll one die or two.

mk-name-shopping_mall = Shopping Mall
mk-short-shopping_mall = Mall
mk-does-shopping_mall = Your ☕ and 🛍 cards pay 1 more each.

mk-name-amusement_park = Amusement Park
mk-short-amusement_park = Fun Park
mk-does-amusement_park = Doubles give you another turn.

mk-name-radio_tower = Radio Tower
mk-short-radio_tower = Radio
mk-does-radio_tower = You may roll again once a turn.

mk-name-airport = Airport
mk-short-airport = Airport
mk-does-airport = +10 for a turn in which you build nothing.
