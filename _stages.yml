# The stages, in order. A board is in a stage if its cell has the tag `stage-ID`.
# `rules` are the rule book's entries that the stage teaches, as they are in its form, or in a part's `quoting`.
# A part has an opponent for its `guide`, and earns a card `back`. A `brief` one is for those who can hardly read.
# The pictures are in web/learn/pictures.ts, and the backs in web/ui/backs.css.
- part: The short way
  guide: beginner
  back: eggs
  brief: true
  quoting: norwegian,building=no
  stages:
    - {id: first-captures, picture: fish, title: "First captures", rules: [capture, numbers, faces]}
    - {id: first-round, picture: flag, title: "Your first round", rules: [aim, turn, new-cards, score]}
- part: Cards and points
  guide: beginner
  back: waves
  quoting: norwegian,building=no
  stages:
    - {id: big-cards, picture: balloon, title: "Big in the hand", rules: [special-cards, casinos]}
    - {id: take-or-trail, picture: signpost, title: "Take more, or trail", rules: [groups, trail, turn]}
    - {id: points, picture: star, title: "What scores", rules: [sweep, leftovers, score]}
- part: Builds and doubles
  guide: greedy
  back: bricks
  stages:
    - {id: builds, picture: blocks, title: "Build now, capture later", rules: [build]}
    - {id: hold, picture: key, title: "What a builder may do", rules: [hold, owning, duty]}
    - {id: take-builds, picture: basket, title: "Capturing a build", rules: [take-build]}
    - {id: raising, picture: stairs, title: "Raising", rules: [raising]}
    - {id: doubles, picture: cherries, title: "Doubling a card", rules: [double]}
    - {id: eight-or-fours, picture: scales, title: "Eight, or fours?", rules: [equal-cards, double]}
    - {id: locks, picture: lock, title: "Doubling a build", rules: [adding, locked]}
- part: The whole Norwegian game
  guide: counter
  back: night
  stages:
    - {id: deal, picture: fan, title: "The deal", rules: [players, deal, order, new-cards, rounds]}
    - {id: sums, picture: abacus, title: "Exact sums", rules: [capture, piles]}
    - {id: once, picture: one, title: "Each card counts once", rules: [groups, turn]}
    - {id: choices, picture: glass, title: "Try every card", rules: [special-cards, choice]}
    - {id: sweeps, picture: broom, title: "Sweeps", rules: [sweep, leftovers, last-capture]}
    - {id: safe-trails, picture: umbrella, title: "Safe trails", rules: [safe-trail]}
    - {id: prizes, picture: gem, title: "Play for points", rules: [prizes]}
    - {id: counting, picture: cup, title: "Count the score", rules: [score, majorities, round-points, winning]}
    - {id: more-players, picture: friends, title: "Three and four players", rules: [partners, majorities, enough]}
    - {id: partners, picture: heart, title: "Your partner’s builds", rules: [raising, owning, partner-builds]}
    - {id: whole-round, picture: sun, title: "A whole round", rules: [moves, leftovers]}
- part: American Cassino
  guide: greedy
  back: stripes
  stages:
    - {id: am-cards, picture: fan, title: "The deal and the cards", rules: [aim, players, deal, order, new-cards, numbers, special-cards]}
    - {id: am-faces, picture: crown, title: "Face cards only pair", rules: [faces]}
    - {id: am-sums, picture: abacus, title: "Pair and combine", rules: [capture, piles]}
    - {id: am-groups, picture: cherries, title: "Several groups", rules: [groups]}
    - {id: am-turn, picture: signpost, title: "Your turn, your choice", rules: [turn, moves, trail, choice]}
    - {id: am-builds, picture: blocks, title: "Building", rules: [build, hold]}
    - {id: am-collect, picture: basket, title: "Collecting a build", rules: [take-build, duty]}
    - {id: am-compound, picture: lock, title: "Compound builds", rules: [equal-cards, adding, owning]}
    - {id: am-raising, picture: stairs, title: "From six to nine", rules: [raising, locked]}
    - {id: am-sweeps, picture: broom, title: "A clean table", rules: [sweep, safe-trail]}
    - {id: am-count, picture: cup, title: "The end of a round", rules: [leftovers, last-capture, score, majorities, round-points, winning]}
    - {id: am-points, picture: gem, title: "Chasing points", rules: [prizes, sweep]}
- part: Nordic variants
  guide: counter
  back: knit
  stages:
    - {id: swedish, picture: spruce, title: "Swedish Kasino", rules: [moves, special-cards, own-names]}
    - {id: swedish-score, picture: star, title: "Tabbe, and the Swedish count", rules: [sweep, score, majorities, round-points, winning]}
    - {id: finnish, picture: cabin, title: "Finnish Kasino", rules: [moves, special-cards, sweep, last-capture]}
    - {id: finnish-score, picture: abacus, title: "The Finnish count", rules: [cancelling, majorities, score, winning]}
- part: American variants
  guide: expert
  back: royal
  stages:
    - {id: royal, picture: crown, title: "Royal Cassino", rules: [faces, special-cards, choice, hold]}
    - {id: spade, picture: spade, title: "Spade Cassino", rules: [prizes, score, round-points, winning]}
    - {id: draw, picture: fan, title: "Draw Cassino", rules: [deal, new-cards, hold]}
    - {id: partnership, picture: friends, title: "Partnership Cassino", rules: [players, partners, hold, partner-builds]}
- part: The forms side by side
  guide: counter
  back: checks
  stages:
    - {id: two-values, picture: scales, title: "Same cards, other values", rules: [faces, special-cards]}
    - {id: house-rules, picture: cabin, title: "Same move, other rules", rules: [build, duty]}
- part: Get better
  guide: expert
  back: gold
  stages:
    - {id: see, picture: glass, title: "Find every capture", rules: [method]}
    - {id: choose, picture: scales, title: "Choose the biggest", rules: [method]}
    - {id: last-deal, picture: hourglass, title: "The last deal", rules: [unseen, look-ahead]}
    - {id: endgames, picture: flag, title: "Just enough to win", rules: [enough, look-ahead]}
    - {id: habits, picture: sun, title: "Good habits", rules: [prizes, safe-trail]}
    - {id: safe-builds, picture: umbrella, title: "Builds that last", rules: [look-ahead]}
