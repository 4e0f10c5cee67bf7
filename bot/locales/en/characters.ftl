robot-level1 = Bolt
robot-level2 = Plug
robot-level3 = Magnet
robot-level4 = Turbo
robot-level5 = Pixel
robot-level6 = Quantum
robot-level = robot, level { $n }
robot-intro = { $who } is a robot of level { $n } of { $all }. <i>{ $style }</i>
robot-says = 💬 { $who }: <i>{ $words }</i>

## How each plays

style-business_club-level1 = Works one chain, and audits at times.
style-business_club-level2 = Likes to start on credit, and audits.
style-business_club-level3 = Loves a deal, and audits at times.
style-business_club-level4 = Quick to audit, and open to a deal.
style-business_club-level5 = Blocks, audits and bargains hard.
style-business_club-level6 = Thinks ahead, and is quick to audit.
style-machi_koro-level1 = Buys what catches its eye, and hurries to landmarks.
style-machi_koro-level2 = A farmer: it collects blue cards.
style-machi_koro-level3 = Collects red and purple cards, to get at your coins.
style-machi_koro-level4 = Loves two dice and factories.
style-machi_koro-level5 = Has no favourites, and seldom slips.
style-machi_koro-level6 = Works out your next turn before it builds.

## What each says after a gain or a loss, and at the end

says-level1-gain = Oh! Did I do that?
says-level1-loss = I think something came unscrewed.
says-level1-won = I won? Let me count again.
says-level1-lost = Well played! I learned a lot.
says-level2-gain = Fully charged!
says-level2-loss = Who pulled my cord?
says-level2-won = It pays to be well connected.
says-level2-lost = Out of power. The game is yours.
says-level3-gain = Things just come to me.
says-level3-loss = That was meant to stick to me.
says-level3-won = I do attract a win.
says-level3-lost = You had the stronger pull.
says-level4-gain = Full speed ahead!
says-level4-loss = Only a pit stop.
says-level4-won = Nobody keeps up with me!
says-level4-lost = Overtaken! Good race.
says-level5-gain = The picture is getting clear.
says-level5-loss = I missed that detail.
says-level5-won = Every dot in its place.
says-level5-lost = You saw the bigger picture.
says-level6-gain = As calculated.
says-level6-loss = Noted. Recalculating.
says-level6-won = The likeliest outcome. Thank you for the game.
says-level6-lost = Improbable, and well deserved.
