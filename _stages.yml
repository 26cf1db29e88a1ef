# The stages, in order. A board is in a stage if its cell has the tag `stage-ID`.
# `rules` are the rule book's entries that the stage teaches, as they are in its form, or in a part's `quoting`.
- part: The short way
  quoting: norwegian,building=no
  stages:
    - {id: first-captures, title: "First captures", rules: [capture, numbers, faces]}
    - {id: big-cards, title: "Big in the hand", rules: [special-cards, casinos]}
    - {id: take-or-trail, title: "Take more, or trail", rules: [groups, trail, turn]}
    - {id: points, title: "What scores", rules: [sweep, leftovers, score]}
    - {id: first-round, title: "Your first round", rules: [aim, turn, new-cards, score]}
- part: Builds and doubles
  stages:
    - {id: builds, title: "Build now, capture later", rules: [build]}
    - {id: hold, title: "What a builder may do", rules: [hold, owning, duty]}
    - {id: take-builds, title: "Capturing a build", rules: [take-build]}
    - {id: raising, title: "Raising", rules: [raising]}
    - {id: doubles, title: "Doubling a card", rules: [double]}
    - {id: eight-or-fours, title: "Eight, or fours?", rules: [equal-cards, double]}
    - {id: locks, title: "Doubling a build", rules: [adding, locked]}
- part: The whole Norwegian game
  stages:
    - {id: deal, title: "The deal", rules: [players, deal, order, new-cards, rounds]}
    - {id: sums, title: "Exact sums", rules: [capture, piles]}
    - {id: once, title: "Each card counts once", rules: [groups, turn]}
    - {id: choices, title: "Try every card", rules: [special-cards, choice]}
    - {id: sweeps, title: "Sweeps", rules: [sweep, leftovers, last-capture]}
    - {id: safe-trails, title: "Safe trails", rules: [safe-trail]}
    - {id: prizes, title: "Play for points", rules: [prizes]}
    - {id: counting, title: "Count the score", rules: [score, majorities, round-points, winning]}
    - {id: more-players, title: "Three and four players", rules: [partners, majorities, enough]}
    - {id: partners, title: "Your partner’s builds", rules: [raising, owning, partner-builds]}
    - {id: whole-round, title: "A whole round", rules: [moves, leftovers]}
- part: American Cassino
  stages:
    - {id: am-cards, title: "The deal and the cards", rules: [aim, players, deal, order, new-cards, numbers, special-cards]}
    - {id: am-faces, title: "Face cards only pair", rules: [faces]}
    - {id: am-sums, title: "Pair and combine", rules: [capture, piles]}
    - {id: am-groups, title: "Several groups", rules: [groups]}
    - {id: am-turn, title: "Your turn, your choice", rules: [turn, moves, trail, choice]}
    - {id: am-builds, title: "Building", rules: [build, hold]}
    - {id: am-collect, title: "Collecting a build", rules: [take-build, duty]}
    - {id: am-compound, title: "Compound builds", rules: [equal-cards, adding, owning]}
    - {id: am-raising, title: "From six to nine", rules: [raising, locked]}
    - {id: am-sweeps, title: "A clean table", rules: [sweep, safe-trail]}
    - {id: am-count, title: "The end of a round", rules: [leftovers, last-capture, score, majorities, round-points, winning]}
    - {id: am-points, title: "Chasing points", rules: [prizes, sweep]}
- part: Nordic variants
  stages:
    - {id: swedish, title: "Swedish Kasino", rules: [moves, special-cards, own-names]}
    - {id: swedish-score, title: "Tabbe, and the Swedish count", rules: [sweep, score, majorities, round-points, winning]}
    - {id: finnish, title: "Finnish Kasino", rules: [moves, special-cards, sweep, last-capture]}
    - {id: finnish-score, title: "The Finnish count", rules: [cancelling, majorities, score, winning]}
- part: American variants
  stages:
    - {id: royal, title: "Royal Cassino", rules: [faces, special-cards, choice, hold]}
    - {id: spade, title: "Spade Cassino", rules: [prizes, score, round-points, winning]}
    - {id: draw, title: "Draw Cassino", rules: [deal, new-cards, hold]}
    - {id: partnership, title: "Partnership Cassino", rules: [players, partners, hold, partner-builds]}
- part: The forms side by side
  stages:
    - {id: two-values, title: "Same cards, other values", rules: [faces, special-cards]}
    - {id: house-rules, title: "Same move, other rules", rules: [build, duty]}
- part: Get better
  stages:
    - {id: see, title: "Find every capture", rules: [method]}
    - {id: choose, title: "Choose the biggest", rules: [method]}
    - {id: last-deal, title: "The last deal", rules: [unseen, look-ahead]}
    - {id: endgames, title: "Just enough to win", rules: [enough, look-ahead]}
    - {id: habits, title: "Good habits", rules: [prizes, safe-trail]}
    - {id: safe-builds, title: "Builds that last", rules: [look-ahead]}
