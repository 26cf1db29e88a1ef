# Other ways to ask each question of tutor/rulebook/asked.py, with | between them. A yes or no must hold for all.
What is the aim of the game?: >-
  how do you play | object of the game | goal | what is the point of the game | what am I trying to do | what is
  casino | basic rules | how does the game work | explain this game to a complete beginner | casino in a nutshell |
  what's the main idea | never played before where do i begin | quick overview for my grandson | purpose of playing
  cassino | teach me the basics | what kind of card game is this | short summary of the rules | main objective | what
  are we trying to do to win
How many can play?: >-
  how many players | number of players | can 5 players play | can 6 people play | can 2 players play | how many decks
  | what do we need | what deck | how many cards in the deck | player count | is there room for all seven of us |
  minimum and maximum players | how many people do you need for a game | just me and grandma is that enough | what
  size group does this suit | is one ordinary pack enough | best number of people | equipment needed to play | five
  kids want to join in | can five of us play | best number of players
Do we play with jokers?: >-
  jokers | take out the jokers | are jokers wild | should the jokers stay in the pack | is the joker used | our deck
  came with two jokers do we include them | any wild cards in this game | shuffle the jokers in too | does a joker do
  anything | i was dealt a joker does it belong in the game | 54 cards including jokers | are jokers needed | can a
  joker stand in for another card | do we take the jokers out
How does it work with three players?: >-
  can 3 players play | playing with 3 people | 3 players teams | three player rules | there are three of us tonight |
  what changes when a third person joins | three handed game | mum dad and me how do we play | is it everyone for
  themselves with three | casino for a trio | playing with both my kids so three altogether | odd number of us just
  three | me against two separate opponents | can 3 people play | how many deals with three players
How do partners work?: >-
  4 players | teams | where do partners sit | do partners share a pile | do partners score together | add our cards
  together with partner | who is my partner | partnership | two against two | rules for playing in pairs | four of us
  want to play as couples | seating for a team game | do teammates pool what they win | should my teammate sit across
  from me | grandparents versus grandchildren two a side | four handed rules | one combined score for each team | how
  do we split four people into sides | how do teams work | where do partners sit | do partners share one pile | do
  partners sweeps add together | 4 players do we have to play in pairs
How many cards do we deal?: >-
  how do you deal | how many cards each | how to set up | setup | how many cards does each player get | how many cards
  on the table at the start | hand size | deal one at a time or two | dealing order | are table cards face up |
  starting cards | how do we lay out the game to begin | number of cards to hand out | opening deal | i have shuffled
  now how do i give them out | how many go in the middle to start | does everybody begin with four | are cards given
  out in twos | starting layout | who gets dealt to first | instructions for the dealer at the beginning | how many
  cards do we each get | how many cards go in the middle at the start | deal one at a time or two | does the dealer
  get cards last | are the table cards face up | how many cards in hand
Who goes first?: >-
  who starts | who leads | who begins | which way do turns go | clockwise | direction of play | does the dealer go
  first | whose turn | first player | which of us plays the opening card | turn order | cards are dealt so who kicks
  off | does play move left or right | is it the youngest who starts | does the person left of the dealer begin | who
  makes the first move | which way round the table do we go | order of play | who goes first | which way round do we
  go | does the youngest start | whos turn is it after the new cards are dealt
Who deals next?: >-
  who is the dealer next round | does the dealer change | when does the deal pass | same dealer | take turns dealing |
  whose turn is it to deal | next dealer | does the deal rotate | i dealt last round who does it now | does the winner
  become dealer | how often do we swap dealers | which way does the job of dealer move | who shuffles and deals the
  following round | alternating the deal | grandpa has dealt every round when do we switch | who deals next round |
  does the same person keep dealing till the pack is gone
What happens when our hands are empty?: >-
  run out of cards | no cards left in hand | when do we get new cards | deal again | more cards | redeal | used all my
  cards | what next after 4 cards | everyone has played their four cards now what | nobody is holding anything but the
  deck isn't finished | getting a fresh hand | empty handed | we are both out of cards | when does the dealer give out
  the next four | how do hands get replenished | my hand is gone what comes next | second hand of cards | we played
  out our first hands | we ran out of cards in our hands what now | do we shuffle between hands
Do I draw a card after my turn?: >-
  draw from the deck | take a new card from the deck after playing | refill my hand each turn | do i pick up from the
  stock after each play | is there a draw pile to take from every go | should i always top my hand up to four |
  replace the card i just played | drawing after a move | do you draw like in rummy | played one so do i get one from
  the pack | end my turn by drawing | must i take a fresh card every time i play | do we pick from the deck as we go |
  do i pick up a new card after i play
Does the table get more cards in later deals?: >-
  refill the table | deal new cards to the table | 4 more on the table second deal | replace table cards | top up the
  table | deal to the table again after a sweep | does the middle get restocked | should the dealer turn up four more
  with each new hand | do we add to the centre when dealing again | only one card in the middle does the dealer add
  more | replenish the layout from the deck | new face up cards every deal | should the table always be brought back
  to four | fill the gaps in the middle from the pack | does the second deal include the table | do taken table cards
  get replaced from the stock | do you put 4 more on the table when you redeal | do the table cards stay between deals
When does the dealer call “last”?: >-
  why say last | what does last mean | announce the last deal | warn final deal | calling last | the dealer just said
  last what is that about | should i tell everyone these are the final cards | when to shout last | last call from the
  dealer | what does the dealer say when the pack is used up | dealer forgot to say last | how are players warned that
  it's the final hand | grandma always announces last while dealing | which deal gets the last warning | grandpa says
  you have to say last when dealing | what does last mean
When is a round over?: >-
  how many deals in a round | how long is a round | when does the round end | deck runs out | what is a round | how
  many times do you deal | end of a round | how do we know the round is finished | nothing left in the pack to deal |
  how many hands until the deck is used up | the stock is gone and so are our hands | is a round once through the deck
  | number of deals with two players | what ends a round | difference between a deal and a round | are we done after
  all 52 are played | nothing left in the deck but we still have cards | when is the round over
What can I do on my turn?: >-
  what are the moves | my options | what do I do | how does a turn work | it's my go what now | possible actions |
  what choices does a player have each turn | kinds of play allowed | list of legal moves | steps in a turn | ways to
  play a card | what happens when play comes to me | explain a single turn | what am i allowed to do on my go | what
  can i do on my turn | can you build and take in the same turn
Can I play two cards from my hand?: >-
  2 cards at once from hand | play more than 1 card in a turn | add 2 hand cards together to capture | play a pair
  from my hand | how many cards can I play per turn | 2 hand cards in a build | may i put down two of my cards in one
  go | i hold a 3 and 4 can both take a 7 | lay several cards at the same time | can i use two of mine together | my
  son played two cards in one move is that allowed | holding two fives can i play them both now | combine cards in my
  hand to take one | more than one hand card per move | can i throw down three of a kind together | build and capture
  in one turn using two hand cards | play two cards at once | my brother put down an ace and a 2 from his hand on a 6
  | can two cards from my hand add up to take a ten
Can I pass?: >-
  skip my turn | miss a turn | not play a card | pass my go | is passing allowed | may i sit this turn out | i don't
  want to play anything can i skip | can i just say pass | keep all my cards and let the next person go | skipping a
  go | am i allowed to do nothing on my go | can i knock instead of playing | hold off playing for one turn | is it ok
  to give up my turn | can i pass | can i skip my go if i dont want to lose my ace
Do I get another turn after a capture?: >-
  go again after capture | extra turn | play again after a sweep | i took some cards do i play again | bonus move for
  capturing | is it still my go after i win cards | can i keep going as long as i take something | does a match earn a
  second go | two turns in a row after taking | do i continue after clearing the table | free turn for a successful
  take | my sister goes again whenever she captures is that right | do you carry on playing after picking up a pair |
  do i get another turn after capturing
How do I capture?: >-
  what is a capture | how do I win cards | how to capture cards from the table | matching cards | pairing | what is
  combining | capture the same number | how do you pick up cards from the middle | capturing explained | ways of
  taking cards | i have a 6 and there's a 6 on the table | what does it mean to take a card | how does matching work |
  show me an example of a capture | how do i collect cards | rules for taking | how do you fish cards off the table |
  can a big card take a smaller one | pairing vs combining
Can I add table cards together?: >-
  capture cards that add up | can a 9 capture a 5 and a 4 | sum of 2 cards | combine cards to capture | will my 8 pick
  up a 6 and a 2 | taking by addition | two cards in the middle total my card can i have them | are sums allowed | 3
  plus 4 with a seven | may i total up the cards in the centre | does adding count as a match | can i win two small
  cards with one bigger one | is it legal to take a pair totalling my number | use a ten on a 7 and 3 | can a 9 take a
  4 and a 5 | can i take a 3 and a 3 with a 6
Can a sum have three cards or more?: >-
  add up 3 cards | how many cards can I add together | limit of cards in a sum | more than 2 cards in a sum | add 4
  cards | can my 9 take 2 and 3 and 4 | three small cards total my ten may i take them | are longer sums allowed |
  adding five cards for one capture | can a combination be bigger than two cards | 1 plus 2 plus 5 with an eight | may
  i add lots of little cards together | four table cards make my number is that ok | three card combination | can i
  use as many cards as i like in one sum | can i take three cards that add up
Can one card take several groups at once?: >-
  capture more than 1 combination | capture a match and a sum together | 2 sets at the same time | multiple captures
  in 1 turn | capture both pairs | 2 sevens on the table capture both | how many cards can I capture at once | capture
  2 of the same number | can my 8 take an 8 plus 5 and 3 | two different sums with one card | 6 and 4 and also 7 and 3
  with one ten | may i pick up every set that makes my number | several combinations in a single move | three fives
  are showing can my five have them all | two ways to make nine can i collect both | a pair and a sum in the same go |
  is more than one group allowed per play | scoop multiple sets together | can my 8 take an 8 and also 5+3 | two
  sevens on table can i take both with one seven | how many cards can you take in one go | can a 10 pick up 6 4 and 7
  3 together
Can I use a table card twice?: >-
  same card in 2 sums | count a card twice | reuse a card | 1 card in both groups | can one 3 belong to two
  combinations | overlapping sums | may the same table card be counted again | two groups share a card is that ok | 5
  and 4 then that 4 with another 5 | double counting a card | can both my sums use the same ace | is a card allowed in
  more than one set | can i add the single 4 twice to make 8 | dad used one two in both totals is that legal | can i
  use the same table card in two sums
Do I have to capture if I can?: >-
  must I capture | is capturing optional | forced capture | is taking compulsory | am i obliged to pick up a match |
  do the rules make me capture | i can win a card but do i have to | mandatory capture | are you required to take when
  possible | my brother says i must take it is he right | there is a match am i forced to play it | is it against the
  rules not to capture | must you always take like in checkers | do i have to capture if i can
Can I trail when I could capture?: >-
  can I choose not to capture | trail a matching card | trail instead of capturing | trail on purpose | may i lay down
  a 7 without taking the other 7 | can i discard even though i have a match | is it ok to ignore a capture | put a
  card down and deliberately take nothing | can i save my capture for later and just discard | allowed to decline a
  take | i could win cards but may i just lay one down | can i throw a card although it matches | pass up a capture
  and trail | i'd rather discard than pick up is that fine | can i just throw a card down even though it matches | is
  it ok to trail a king | i laid a 5 next to a 5 and forgot to take it
Do I have to take everything that I can?: >-
  must I capture all the matching cards | must I capture all groups | missed a card I could have captured | am i
  obliged to collect every combination | is taking the maximum compulsory | i overlooked a sum must i take it too | do
  i need to pick up the whole lot | two groups fit my card am i forced to take both | must i make the biggest capture
  possible | are you required to clear every match | does my 8 have to take both eights | is it a foul to miss part of
  a capture | dad says i must grab everything that fits | must i take everything that matches | she missed a card she
  could have taken can i grab it | is it cheating to leave a card on purpose
Can I take just some of the cards?: >-
  leave some cards behind | capture only 1 of the matches | leave a match on the table | partial capture allowed | may
  i pick up one group and leave the other | can i choose which of the sets i take | take the pair but not the sum | is
  it ok to take fewer than i could | two sixes showing may i have just one | can i leave part of my capture on purpose
  | am i free to take only what i want | can i skip one combination and collect the rest | take less to avoid setting
  up a sweep
Do suits have to match?: >-
  must it be the same suit | must I follow suit | do suits matter | same colour | trumps | does a heart have to take a
  heart | must red go with red | is the suit important for capturing | do cards in a sum need to share a suit |
  following suit | does colour matter when taking | are clubs only allowed to capture clubs | is there a trump suit |
  do builds need to be all one suit | need both number and suit to match | do suits matter when taking | does it have
  to be the same colour
Can I subtract or multiply?: >-
  minus | times | subtraction | can a higher card capture a lower card | close enough sum | can i use take away sums |
  9 minus 4 with a five | is multiplication allowed | can a 6 take 2 times 3 | may we divide | capture using the
  difference between two cards | any maths besides adding | can i multiply two fours to get sixteen | are other
  operations than plus ok | my daughter wants to subtract to make her number | can you subtract | can i lower a build
What if I cannot capture?: >-
  nothing matches | no move | can't capture anything | stuck | cannot go | what is trailing | how do I trail | just
  trail a card on the table | what is a loose card | none of my cards fit | there's nothing i can take | how do you
  discard | meaning of trail | no match and no sum so what now | i have no way to pick anything up | laying a card
  down without taking | my hand is useless this turn | what to do when nothing adds up | throwing a card into the
  middle | i cant take anything what do i do | what does trail mean | discard
What do I do when the table is empty?: >-
  no cards on the table | what happens after a sweep | next player after a sweep | nothing on the table | the middle
  is bare and it's my go | dad took everything what do i play | empty table | how do we carry on once the centre is
  cleared | no face up cards left to take | my turn right after the table was swept | playing onto a cleared table |
  all the middle cards are gone now what | how to continue with an empty layout | what move is there with nothing
  showing | table is empty what do i play | what happens after a sweep
Where do captured cards go?: >-
  do I keep the card I played | does my own card go in my pile | what do I do with cards I won | captured cards back
  in my hand | does the card I capture with count | where do i put my winnings | what happens to the cards i take |
  capture pile | do won cards get played again | does the capturing card stay on the table | i picked up a pair where
  does it go | where to keep taken cards | should i stack what i win beside me | do i add the cards i took to my hand
  | what becomes of the card i used to take them | where does the card i played go after i take | captured cards face
  up or down | why is one card face up in grandpas pile
When may I look at my pile?: >-
  can I look through captured cards | peek at the piles | check my pile during the game | count my cards during the
  round | pile face up or face down | see opponent pile | am i allowed to check what i have won | looking back at
  taken cards | can i count my spades so far | is peeking at my stack cheating | when can we turn our piles over | my
  son keeps flipping through his winnings | are captured cards secret | forgot which aces are gone may i check the
  piles | can i ask to see what she has taken | do the piles stay closed until scoring | can i look through my pile |
  mom is peeking at the cards she already won | is counting cards allowed
What are the cards worth?: >-
  card values | value of each card | what are the special cards | number cards | what number does each card stand for
  | value chart | how much does every card count when adding | list of ranks and their numbers | hand values versus
  table values | is a seven just worth seven | which cards have two values | do cards count their pips | numerical
  values for the whole deck | why do some cards change value in the hand | why are cards worth different in hand and
  on table
What are jack, queen and king worth?: >-
  face card values | what number is a jack | what number is a queen | what number is a king | is a king 13 | are face
  cards 10 | how do face cards work | what can a face card capture | how much is a king | picture card numbers | j q k
  values | does the queen count as twelve | is the jack eleven | what do court cards count as | do picture cards have
  a number | i have a queen what value is she | what do the cards with people on them equal | knave value | what is a
  jack worth | queen value | is king 13 | picture cards worth 10
Can a face card take cards that add up?: >-
  can a queen capture 7 and 5 | can a king capture 8 and 5 | can a jack capture 6 and 5 | face card capture number
  cards | can my king pick up a 9 and 4 | picture card taking a sum | will a queen take two sixes | jack for a 7 plus
  a 4 | may court cards capture combinations | ten and three are showing can my king have them | can i win small cards
  with a picture card | use a queen on numbers totalling twelve | can a jack collect cards that make eleven | are
  kings allowed to take added up cards | can a queen take 7 and 5
Can a face card be part of a sum?: >-
  add a face card to another card | jack plus 2 captured by a king | queen and ace make 13 | can i add a jack on the
  table to a 2 | picture cards inside a combination | may a queen in the middle be added to something | does jack plus
  ace make twelve | can court cards be added up | count a table king toward a total | queen plus 2 to make fourteen |
  is a jack allowed as one of the cards i add | including a picture card in my addition | can a table queen combine
  with a number card | can face cards be added up
Can one face card take two of its kind?: >-
  2 queens on the table capture both | jack capture 3 jacks | king capture all the kings | several matching face cards
  | two kings showing can my king have both | one jack picking up a pair of jacks | can my queen collect the other
  three queens | multiple picture cards of the same rank in one take | may i win two jacks with a single jack | three
  kings in the middle can i grab them all | does one court card get more than one match | pair of queens out and i
  hold a third | can i take several kings at once | capture all four jacks in one move | two jacks on the table and i
  have a jack | three queens out can i take all of them
Must a face card take every match?: >-
  leave 1 of the kings | capture only 1 queen | must I capture all the jacks | two queens are out am i forced to take
  both | does my king have to collect every king | is it compulsory to pick up all matching picture cards | do i need
  to take both jacks | are you obliged to clear all court cards of that rank | three kings showing must i have them
  all | is leaving a second queen behind forbidden | required to take each matching face card | mum says my jack must
  take the whole pair | does a queen always have to take all the queens
Can a king take a queen?: >-
  can a queen capture a jack | different face cards capture each other | does a king beat a jack | can any picture
  card take any other | jack captures queen | will my queen pick up a king | do all court cards match each other |
  higher face card wins a lower one | a queen is showing can i use my king on it | are jacks and kings interchangeable
  | can i pair a jack with a king | mixing picture ranks for a match
What is an ace worth?: >-
  ace | is an ace 1 or 14 | ace high or low | ace value | is an ace 11 | ace on the table | ace in my hand | what can
  an ace capture | how much does an ace count | are aces one or fourteen | what number is the a card | when is an ace
  fourteen | do aces count as one | why does the ace have two values | explain how aces work | i'm holding an ace what
  number is it | value of an ace lying in the middle | are aces the highest or the lowest | how much is an ace | ace 1
  or 14 | ace on the table counts as what | ace value
Can an ace take an ace?: >-
  ace on ace | why can't my ace capture the ace on the table | ace match another ace | use ace as 1 to capture | do
  two aces make a pair i can take | there's an ace showing can mine pick it up | ace for ace capture | may i win a
  lone ace with another | pairing aces | will my ace of hearts take the ace of clubs | can a played ace collect a
  single table ace | do aces capture each other | i hold an ace and one is in the middle | is matching aces allowed |
  why cant my ace take an ace | how do you ever win an ace thats lying on the table
Can an ace take cards that make 14?: >-
  ace capture 9 and 5 | ace capture king and ace | ace as 14 | will my ace pick up 8 and 6 | two sevens with an ace |
  ten plus four taken by an ace | can an ace collect a sum of fourteen | queen and 2 are showing can my ace have them
  | may i play an ace high to win a combination | jack and three for an ace | table adds to fourteen and i hold an ace
  | can aces capture several cards totalling 14 | use an ace on 5 and 6 and 3 | can my ace take a king and an ace
Can an ace be 1 and 14 in the same move?: >-
  ace both values at once | ace 1 and 14 at the same time | can my ace take an ace and also 9 plus 5 | ace high and
  low in one play | may one ace count both ways together | use both ace values in a single capture | one and fourteen
  simultaneously | can an ace switch value halfway through a move | take a lone ace and a fourteen with one ace | can
  a played ace be two numbers in one turn | collect ones and fourteens together | is the ace allowed to be low and
  high at once | can an ace be 1 and 14 in the same move
What is big casino, 10♦?: >-
  10♦ | what is 10♦ worth | how many points is 10♦ | 10♦ value | what is special about 10♦ | is 10♦ 16 | 10♦ on the
  table | what can 10♦ capture | ten of diamonds | big cassino meaning | which card is the big casino | why does
  everyone want the diamond ten | grandma calls one card the good ten | how does the ten of diamonds work | great
  casino card | is the diamond 10 sixteen or ten | i was dealt big casino what does it do | what is storekasino | what
  is big casino | ten of diamonds 16 or 10 | can the 10 of diamonds take 16
What is little casino, 2♠?: >-
  2♠ | what is 2♠ worth | how many points is 2♠ | 2♠ value | what is special about 2♠ | is 2♠ 15 | 2♠ on the table |
  what can 2♠ capture | two of spades | little cassino meaning | which card is the little casino | why is the spade
  two so important | grandpa talks about the good two | how does the deuce of spades work | small casino card | is the
  spade 2 fifteen or two | i was dealt little casino what does it do | what is lillekasino | little casino | what can
  take 15 | is the 2 of hearts special | does little casino count as a spade too
Can 10♦ take a ten?: >-
  10♦ from hand capture another 10 | 10♦ capture 6 and 4 | use 10♦ as a normal 10 | can big casino pick up an ordinary
  ten | i hold the ten of diamonds can it take the club ten | play the diamond ten as just ten | will my big casino
  capture 7 and 3 | may i pair my diamond ten with a table ten | does big casino from the hand match tens | ten of
  hearts showing can my ten of diamonds win it | can my diamond 10 collect a build of ten | use big cassino on two
  fives | can i play big casino for 10 instead of 16
Can 2♠ take a two?: >-
  2♠ from hand capture another 2 | use 2♠ as a normal 2 | can little casino pick up an ordinary two | i hold the two
  of spades can it take the heart two | play the spade two as just two | will my little casino capture two aces | may
  i pair my spade deuce with a table deuce | does little casino from the hand match twos | two of clubs showing can my
  two of spades win it | can i play little casino for 2 instead of 15 | use little cassino on a lone two | does my
  spade 2 work on a plain 2 | 2 of spades wont take a 2
Can a plain ten take 10♦ from the table?: >-
  how do I capture 10♦ lying on the table | 10♦ is on the table capture it with my 10 | can my ten of clubs pick up
  big casino | ten of diamonds is in the middle will any ten do | win big casino with an ordinary ten | someone
  discarded the diamond ten can my ten have it | does a regular 10 match big casino on the table | ten of hearts takes
  ten of diamonds | big casino was dealt face up and i hold a ten | may i grab the good ten using another ten | is a
  trailed big cassino takeable by a normal ten | use my spade ten to collect the diamond ten | can a normal ten take
  the ten of diamonds on the table
Can a plain two take 2♠ from the table?: >-
  how do I capture 2♠ lying on the table | 2♠ is on the table capture it with my 2 | can my two of hearts pick up
  little casino | two of spades is in the middle will any two do | win little casino with an ordinary two | someone
  discarded the spade two can my two have it | does a regular 2 match little casino on the table | two of clubs takes
  two of spades | little casino was dealt face up and i hold a two | may i grab the good two using another deuce | is
  a trailed little cassino takeable by a normal two | use my diamond two to collect the spade two
What is a build?: >-
  how do I build | building | how does building work | difference between a build and a capture | why build | put my
  card on a table card for later | must I say the total | announce a build | explain building to a child | show me an
  example build | what's the point of building | steps for making a build | dad put a 3 on a 5 and said eight |
  setting up cards to take next turn | meaning of build | i don't understand builds | what do i say when i build |
  stacking cards to make a new number | what is a build | how do i build | difference between building and capturing |
  do i have to say the number out loud | why would i build instead of just taking
Can I build without the card to capture it?: >-
  bluff a build | build a number I don't have | fake build | build with my last card | may i build nine with no nine
  in my hand | is bluffing allowed when building | can i build and hope to be dealt the card | make a build i cannot
  take | call eight without holding an eight | can i pretend to have the total | building when i lack the capturing
  card | is it ok to build just to block with nothing to match | my brother built ten without a ten is that legal |
  can i start a build before getting the right card | dad built 9 but he doesnt have a 9 | can i build with my last
  card
Do I need to hold the card for my build?: >-
  must I have the card in my hand to build | must I hold the total | do i have to have a nine to build nine | is the
  capturing card required before building | must a builder already own the matching card | need an eight in hand to
  call eight | does building require a card that can take it | do you have to be able to collect what you build | is
  holding the total compulsory for a build | should i already have a ten when i build ten | must my build match
  something i'm holding | is it necessary to have the taking card first | do i need the card in my hand to build
Can I build on two table cards?: >-
  build with several table cards | build with 3 cards | how many cards can be in a build | use more than 1 table card
  in a build | can i put my 2 with a 3 and 4 building nine | may i gather several middle cards into one build | one
  from my hand plus two from the table as a build | three card build allowed | can a new build include multiple loose
  cards | stack my card on a pair of table cards | start a build using two cards already showing | is a build of four
  cards in one move ok | can i pile up lots of table cards under mine | build ten from my ace and a loose 4 and 5 |
  build with two table cards and one from my hand
Can I build with table cards alone?: >-
  build without playing a card from hand | push table cards together | can i stack two middle cards and call it a
  build | build using only what is already showing | may i make a build and keep all my hand cards | slide the 5 onto
  the 3 without playing anything | build from loose cards only | can i group cards in the centre for later | is
  rearranging the table into a build allowed | no hand card in my build is that ok | can i join two table cards then
  discard separately | grandson piled up table cards without adding his own | can i make a build out of only table
  cards
How high can a build go?: >-
  highest build | maximum build | biggest build total | build over 10 | build 14 | build 15 | build 16 | build limit |
  largest number you can build | is there a cap on builds | can builds go past thirteen | what totals can i build up
  to | am i allowed to build seventeen | upper limit when building | do builds stop at ten | top value for a build |
  can i build twenty | how big a number may i call | highest build allowed | can i build 14 | can i build 17 | build
  to 13 | build 16 for the big casino | can i increase a build to a king
Can I build with a face card?: >-
  build on a jack | face cards in a build | build kings | build queens | queen on a queen build | may picture cards go
  into builds | put a 2 on a jack to build thirteen | can court cards be used for building | lay my queen on an ace
  and call thirteen | is a king allowed in a build | building with jacks | can i stack something on a table queen to
  build | use my jack as part of a build | can i start a build on a picture card | are j q k ok to build with | can
  you build with face cards | building kings | can i put a 3 on a jack to make 14
Can I put an ace, 2♠ or 10♦ into a build?: >-
  build with an ace | what is an ace worth in a build | build with 10♦ | build with 2♠ | may i lay my ace on a 6 to
  build seven | can big casino go in a build | is little casino allowed for building | using the special cards to
  build | put the two of spades on a 5 and call seven | ten of diamonds as part of a build | can aces from my hand be
  added to builds | raise a build by one with an ace | are the casino cards ok to build with | can i play an ace low
  when building | what does the ace count when i put it in a build | can i use little casino in a build | raise with
  an ace
Can I capture someone else’s build?: >-
  capture opponent build | steal opponent build | can opponent capture my build | who can capture a build | is my
  build safe | opponent stole my build | anyone capture a build | dad built nine and i have a nine can i take it | may
  i grab a build i didn't make | are builds open to everybody | can another player pick up the pile i built | my
  sister took my build is that allowed | snatch the other side's build | is it fair to win a rival's build | can i
  collect their eight build with my 8 | taking other people's builds | can somebody beat me to my own build | can
  someone steal my build | my sister took my build is that fair
Can I take a build and loose cards together?: >-
  capture a build and a matching card at the same time | capture other cards along with my build | can my 8 take my
  build plus a separate 8 | pick up a nine build and also 5 and 4 | may i collect extra table cards with a build |
  build and a separate sum in one capture | a loose seven lies beside my seven build can i have both | do matching
  singles come along when i take a build | win a build and another group in the same move | scoop a build with other
  cards of that value | someone trailed a ten can i take it with my ten build | capturing a build plus unbuilt cards
  of equal total | can i take a build and loose cards at the same time
Can one card take two builds?: >-
  capture both builds at once | 2 builds of the same value | two builds of nine can my nine have both | take my build
  and theirs together | may i collect several builds in one move | we each built eight can one 8 win them both |
  capture multiple builds with a single card | a pair of equal builds in one go | can i scoop every build of my number
  | both piles are tens can i pick up the two | does one seven get two separate seven builds | double capture of
  matching builds | two builds with the same number | can one card take two builds
Can I use a build in a sum?: >-
  add a build and a loose card to capture | build of 6 plus a 3 captured with a 9 | count a build as 1 card in a sum |
  combine a build with another card | can my ten take a seven build and a loose 3 | does a build add up with other
  cards | may i total a build with a single to capture | treat their build as a number in my addition | add two builds
  together to take them | five build plus a 4 with my nine | can a built pile be part of a combination | use a bigger
  card to take a build plus something | is build plus card a legal sum | can a king capture a nine build and a 4 |
  build of 6 plus a loose 3 can i take with a 9 | can i join two builds together
Can I take one card out of a build?: >-
  split a build | break up a build | capture part of a build | take a build apart | capture the top card of a build |
  undo a build | may i pull the ace out of their build | can my 5 take just the 5 inside a build | dismantle a build |
  remove a single card from a built pile | can cards in a build be captured separately | i only want the spade from
  that build | is unstacking a build allowed | take half a build and leave the rest | can i borrow a card from a build
  for my sum | separate a build back into loose cards | can you split a build up | take just the top card from a build
Can I have two builds at once?: >-
  how many builds can I have | second build | more than 1 build | multiple builds | start another build | i already
  built seven may i also build nine | can one player own several builds | make a new build before collecting my first
  | two of my own builds on the table | is a person allowed a couple of builds going | build again while my old one is
  still there | running two builds side by side | can i keep different builds at the same time | mum has two builds
  out is that legal | may i begin an extra build of another number | can i have two builds at once | can i have builds
  of 7 and 9 going together
Who owns a build?: >-
  whose build is it | who does the build belong to after a raise | owner of a build | build ownership | which player
  does a build belong to | i added to her build so is it mine now | when does a build change hands | who counts as the
  builder | we both played on the pile whose is it | is it still my build after dad raised it | what does owning a
  build mean | who is responsible for a build | does the last person to add become the owner | who owns the build |
  whose is it after raising | my build got raised do i still have to keep my card
Can I trail while I own a build?: >-
  trail with a build on the table | leave my build and trail | can I wait before capturing my build | may i discard
  when my build is still out | i built last turn can i just lay a card down | is a builder allowed to trail | throw a
  card away instead of taking my build | can i put down a loose card with my build waiting | discarding after building
  | my build is sitting there may i drop a low card | she built and then only discarded is that ok | can i stall by
  trailing once i've built | play a card to the middle while having a build | can i trail when i have a build
Must I capture my build on my next turn?: >-
  must I capture my build straight away | how long can a build stay | when must I capture my build | must I capture my
  build immediately | do i have to collect my build right away | is a builder forced to take it the following go |
  must a build be picked up at once | i built last turn am i obliged to take it now | does a build expire after one
  turn | is there a deadline for collecting a build | need to take my build at the first chance | grandpa says builds
  must be taken next go | is it compulsory to cash in my build promptly | does my very next move have to be taking the
  build | do i have to take my build next turn | how long can a build stay on the table | can i take my own build
  straight away
Can I capture something else while I own a build?: >-
  capture other cards first before my build | make a different capture while my build waits | may i take a pair and
  leave my build for later | i built nine can i pick up a king first | is a builder allowed other captures | grab an
  ace before collecting my build | can i win different cards with my build still out | take elsewhere while my build
  sits there | a better capture appeared after i built may i take it | unrelated capture with a build pending | can i
  take their build before my own | pick up loose cards now and my build afterwards | can i take other cards while my
  build is waiting
Can I spend the card that my build needs?: >-
  use my build card for something else | play away the card I was saving for my build | must I keep the card for my
  build | i built eight may i use my only 8 elsewhere | can i discard the card meant for my build | give up my
  collecting card | is it ok to play my last nine and abandon my build | may i use the reserved card on another
  capture | can i get rid of the card that takes my build | leave myself with nothing to collect my build | am i free
  to play the card i built for | throw away my ten after building ten | can the saved card go into a different move |
  can i use my 8 for something else when i'm building 8 | i played my collecting card what happens to the build | do i
  need to keep the 9 after i build nine
What is raising?: >-
  how do I raise a build | what does steal mean | how does raising work | meaning of raise | explain increasing a
  build | example of a raise | what does it mean to build up a build | dad said he raised it what is that | steps to
  bump a build higher | raising rules | why would anyone raise | what happens when a build is raised | how do you
  change a build's number | what is raising
Can I raise an opponent’s build?: >-
  raise opponent build | build on opponent build | change the value of opponent build | add a card to opponent build
  to make it higher | make opponent 7 into a 9 | can opponent raise my build | mum built six can i add a 3 and call
  nine | may i increase somebody else's build | bump up the other player's total | can i turn their eight into ten |
  is it legal to change a rival's build to my number | my brother made my build bigger is that allowed | take over
  their build by adding to the total | can i put a 2 on her five build making seven | raising the other team's build |
  can another player push my build higher | can i change someone elses build | grandma put a 2 on my 7 build and
  called it 9
Can I raise my own build?: >-
  change the value of my own build | make my own build higher | build on my own build | raise my build | i built six
  may i now make it nine | increase a build that i started | can the builder bump up their own total | add a 2 to my
  seven build and call nine | am i allowed to change my build to a bigger number | self raising a build | build in
  steps five now and eight next turn | can i upgrade my build | grandpa keeps increasing his own build is that legal |
  turn my eight build into a ten | can i raise my own build
Can I raise a doubled build?: >-
  raise a double build | change the value of a doubled build | build on a doubled build | the build was doubled can i
  still increase it | may i bump a build after someone doubles it | she put an 8 on her eight build can i raise | is a
  doubled build open to raising | make a doubled nine build into ten | can they change my build's total once i've
  doubled it | add a 2 to a doubled seven build | raising after a build has been doubled | can a doubled up build go
  higher | new total on a build that dad doubled
Can I raise a compound build?: >-
  raise a multiple build | raise a locked build | opponent is building sevens can I raise | can building eights be
  turned into ten | may i increase a build with two groups | change the total of a compound build | the pile has two
  sets of six can i raise it | is a multi group build open to raising | dad called nines can i add an ace for ten |
  can a locked pile go higher | bump up a compound build | put a 3 on building fives to make eight | can anyone change
  the number on my multiple build | can you raise a multiple build | single vs multiple build which can go up
What does “locked” mean?: >-
  locked build | how do I lock a build | protect my build from being raised | stop opponent raising my build | which
  builds cannot be raised | meaning of a lock on a build | why does it say this build is locked | locking explained |
  what makes a build fixed | how can i freeze my build's total | when does a build become unchangeable | make my build
  raise proof | what is a closed build | difference between locked and open builds | mum says her pile is locked now |
  how do i stop people raising my build | locked build
Can a build be raised twice?: >-
  raise it back | raise again after opponent raised | how many times can a build be raised | can a raised build go up
  again | he raised my build may i raise it once more | re raising | five became seven can it now become nine | is a
  second raise allowed | can we keep increasing the same build in turns | multiple raises on one pile | win my build
  back with another raise | can a third player raise an already raised build | counter raise | can a build be raised
  twice | he raised mine can i raise it back
Can a table card help me to raise?: >-
  raise a build with a loose card from the table | use table cards to raise | may i add my card plus a loose one to
  raise | increase their build using a card from the middle | can i slide a table 2 onto a build to bump it | raise
  with one from hand and one from the table | do loose cards count toward the raised total | push a centre card into a
  build to make it higher | their five plus my 2 plus a loose 3 building ten | can a raise include a card already
  lying there | is raising with a face up card allowed | borrow a loose ace for my raise | raise using a card from the
  table | raise 6 to 9 and put the loose 9 on it too
Do I need the card for the new total when I raise?: >-
  raise without having the card | raise just to spoil opponent build | must i hold a ten to raise to ten | is the
  matching card required for a raise | do i have to be able to take the build i raise | need a nine in hand to bump
  seven to nine | does raising require holding the new number | must the raiser have the capturing card | to increase
  their build do i need the higher card | is it compulsory to have the total i raise to | should i already hold what
  i'm raising it to | does the hold the card rule apply to raises too | do i need the new total in hand to raise
Can I raise their build while I own one?: >-
  raise when I already have a build | i have a build out may i also raise dad's | raising with my own build still on
  the table | can a builder increase another player's build | we each have a build can i bump hers | take over a
  second build by raising | may i raise theirs before collecting mine | my nine build is waiting can i raise his six |
  is raising allowed if i'm already building | can i end up with two builds through a raise | change the opponent's
  total while mine is pending | can i raise if i already have a build
What is a double?: >-
  doubling | how do I double | what does doubling mean | why double | how many cards is a double worth | difference
  between double and build | explain doubling a card | meaning of double | example of a doubled card | what's the
  benefit of doubling | grandma hid a card under hers and said double | how does the double move work | rules for
  doubles | when would i want to double | what is a doubled pile | steps to double a table card | what is doubling |
  can i put a 7 on a 7 | is a doubled 5 worth 5 or 10 | can you double kings | is there doubling in | does a doubled
  pile count as two cards at the end | whats the point of doubling | doubling a card while i have a build out | put 10
  of diamonds on another ten
Is a four on a four eight, or fours?: >-
  4 on a 4 | 5 on a 5 is it 10 or fives | same card on top of the same card | 7 on a 7 | 3 on a 3 is 6 | put a card on
  the same number | i put a 3 on a 3 what do i call it | two fives stacked make ten or stay five | does a 2 on a 2
  become four | six on six twelve or sixes | do equal cards add up when stacked | building fours or building eight |
  what total is a pair laid on each other | we disagree about what two stacked fours are worth | laying my five on a
  table five which number is it | stack matching cards same value or the sum | 4 on a 4 is that 8 or fours
Can I double a card without holding another?: >-
  must I have a second card to double | double with my only 7 | may i double a 6 with no other 6 in hand | doubling
  with no spare card | i have just one five can i still double | can i double even if i can't take it later | is it ok
  to double using my last eight | double without the capturing card | can you double a loose card with nothing to
  collect it | cover a nine with my single nine | dad doubled a four and had none left is that legal | doubling a card
  with no backup allowed | do i need a third card to double
Can I double a card again?: >-
  triple | 3 sevens on top of each other | double twice | third card on a double | can a third five go on two stacked
  fives | redouble a card | may i add another 6 to doubled sixes | is tripling allowed | stack all four of a kind |
  the card is already doubled can i double it too | three of the same number in one pile | can a double be doubled |
  put one more eight on the doubled eight | keep piling equal cards on a double | can you triple a card
Can a doubled card be part of a sum?: >-
  add a doubled card to another card | capture a double in a sum | can my 9 take a doubled 5 and a 4 | does a double
  add up with loose cards | use a doubled three in a combination | may i count a double as one card when adding |
  doubled six plus a 2 with my eight | can a doubled pile go into a total i capture | summing with doubles | is double
  plus single a legal capture | include the doubled card in my addition | take a doubled four and a 3 using a seven |
  can i use a doubled card in a sum
Can I build on a doubled card?: >-
  build on top of a double | may i put a 3 on doubled fives to build eight | start a build from a double | can a
  doubled card be the base of a build | turn a double into a build | lay a 2 on the doubled 7 and call nine | is
  building onto a doubled pile allowed | use dad's doubled four for my build | can a doubled six be built up to ten |
  make a new total on a doubled card | are doubles open for building | build on top of a double
Can I take a card that someone else doubled?: >-
  who owns a doubled card | capture opponent double | steal a double | mum doubled a seven can my 7 take it | may
  anyone pick up a double | is a doubled card free for everybody | grab the other player's doubled pile | can they win
  the card i doubled | my brother took my double is that allowed | collect a double i didn't make | can i snatch her
  doubled fives | are doubles up for grabs | taking a rival's doubled card | who owns a doubled card | can anyone take
  my double
Can I double a build?: >-
  double my own build | double opponent build | put a 9 on a build of 9 | may i lay an 8 on an eight build | is
  doubling allowed on builds | i built seven and hold two sevens can i double it | cover a build with a card of the
  same value | can builds be doubled like single cards | double the ten that dad built | put my spare six on top of my
  six build | doubling an existing build | can i double their nine build and keep my other nine | top a build with its
  own number to double it | can i double my own build | can i double my opponents build | double a 14 build with an
  ace
Can I add to a build without changing its total?: >-
  add to my own build | add more cards to my build | add another 8 to a build of 8 | add to opponent build same value
  | can i put more cards on a build keeping the same number | add 5 and 3 to my eight build | may i feed another group
  into a build | grow a build but keep its value | augmenting a build | can i tuck another nine's worth into the nine
  build | extend a build with an equal set | make the pile fatter while it stays ten | can a matching combination join
  an existing build | contribute to their build and leave it at seven | can i add to my own build | can i put a loose
  table card on my build | add 5 and 3 to a build of eights
What is a compound build?: >-
  multiple build | what does building nines mean | simple build | single or multiple build | building sevens |
  compound build explained | why say eights instead of eight | a build with several groups of one value | simple
  versus compound | dad announced building tens what is that | example of a multiple build | what is a plural build |
  how do i make a compound build | what do you call two sets of nine in one pile | difference between building six and
  building sixes | what is a compound build | building nine or building nines
Can I capture my partner’s build?: >-
  capture partner build | may i take the build my teammate made | my partner built nine and i have a nine | collect
  our team's build myself | can partners pick up each other's builds | is it ok to win my own side's build | grab my
  teammate's pile before the opponents do | can my partner take what i built | taking a build for my partner | we're a
  team can i collect grandma's build | is either teammate allowed to capture the build | can i take my partners build
Can I raise my partner’s build?: >-
  change the value of partner build | may i increase my teammate's build | partner built six can i make it nine | bump
  up our own team's build | can teammates raise each other | is raising allowed on my side's build | add a 2 to
  partner's seven and call nine | can my partner change my build to a higher number | turn my teammate's eight into
  ten | raising a build made by my partner | we're on the same team can i push her total up | can i raise my partners
  build
Can I build for my partner, without the card?: >-
  build for partner | partner has the card | add to partner build without holding it | help my partner build | can i
  build a number only my teammate holds | partner built nine may i build nine with no nine | rely on my partner's card
  for a build | build on behalf of a teammate | can i feed my partner's build though i can't take it | i know my
  partner has a ten can i build ten | may i set up a build for my teammate to collect | is partner's card enough for
  me to build | add to our eights when i have no eight | building for the team without the total myself | can i build
  for my partner | my partner is building 8s can i add to it without an 8 | who owns the pile i made for my partner
Can I trail while my partner owns a build?: >-
  partner has a build can I trail | may i discard if my teammate has a build out | my partner built can i just lay a
  card down | trailing with our team's build on the table | am i free to throw a card when partner is building | is
  the builder's partner allowed to trail | can i ignore my teammate's build and discard | drop a loose card while
  partner's build waits | can my partner discard while i have a build | the build is my teammate's so may i trail |
  discarding during a partner's build allowed | can i trail if my teammate has a build
Can my partner and I each have a build?: >-
  1 build per team or per player | both partners build | may both teammates have builds going | two builds on one team
  | my partner already built can i start my own | one build apiece for partners | can our side own two builds between
  us | teammate has a seven build may i build nine | separate builds for me and my partner | is each member of a pair
  allowed a build | can i build while my partner's build is still out | partners building different numbers at the
  same time | can me and my partner each have a build
What is a sweep?: >-
  sweep | what happens if I sweep | how many points is a sweep | do I get a point for a sweep | bonus for a sweep |
  how do we mark a sweep | keep track of sweeps | why turn a card face up | i took every card on the table | clearing
  the table | meaning of sweep | reward for emptying the middle | what is a tabbe | what's it called when you take
  everything | how are sweeps recorded | explain sweeping | i cleaned out the centre what do i get | why is one card
  sticking out of grandpa's pile | what is a sweep | i cleared the table do i get a point | how to mark a sweep | took
  the only card on the table is that a sweep | sweep on the very first turn | what is a tabbe | does taking a build
  count as a sweep if nothing is left | is there a limit on sweeps
Do sweeps cancel each other?: >-
  we both got a sweep | opponent sweep cancel mine | does their sweep wipe out ours | one sweep each do they cancel
  out | do i lose my sweep when dad gets one | offsetting sweeps | are sweeps subtracted from each other | do we only
  count the difference in sweeps | sweep cancellation rule | must i turn my sweep card back when she sweeps | can a
  sweep be erased by another player's | i have three sweeps and he has two do they net off | do sweeps cancel out
Do sweeps count in the last deal?: >-
  sweep after the dealer calls last | no sweeps in the final deal | can i get a sweep with my last four cards | is a
  sweep allowed once the deck is empty | sweeps during the last deal | does a sweep score when the stock has run out |
  when do sweeps stop counting
Who gets the cards left at the end?: >-
  leftovers | cards left on the table when the round ends | what happens to the remaining cards | does the dealer get
  the rest | build left on the table at the end | nobody captured | hands are finished but cards remain in the middle
  | who takes the rest | unclaimed cards after the final turn | what do we do with the leftover table cards | does the
  last person to capture get what remains | three cards still lying there and the deck is gone | who clears up the
  table when play stops | where do uncaptured cards go | nobody could take the final cards | an uncollected build when
  the round finishes | who gets the cards left on the table | does the dealer get the leftovers | nobody captured
  anything all round | build still on the table at the end | my last card doesnt match anything | do leftover aces
  count for points
Do the leftovers count as a sweep?: >-
  is capturing the remaining cards at the end a sweep | cards left at the end sweep point | i was given the remaining
  cards is that a sweep | sweep bonus for picking up the rest | does collecting what's left earn a sweep | is the end
  of round clean up a sweep | do i mark a sweep for the leftover cards | dad claims a sweep for getting the leftovers
  | are unclaimed cards worth a sweep point | does being awarded the rest count as clearing the table | leftovers
  emptied the table so do i score a sweep | is the final gather up scored as sweeping | are leftover cards a sweep
Can the last capture be a sweep?: >-
  sweep with the very last card | sweep on the last turn | does a sweep count at the end of the round | my final card
  cleared the table is it a sweep | can you sweep on the closing play | does a real sweep on the final move count |
  dealer's last card takes everything does that score a sweep | final capture empties the table sweep or not | may the
  round finish with a sweep | last capture and sweep both at once | i matched everything with the round's last card |
  is a sweep valid on the final take | sweeping with the 52nd card | is the last trick a sweep | sweep with the last
  card | last card cleared the table 1 point or 2
Does the last capture score a point?: >-
  last capture | point for last trick | bonus for capturing last | is there a point for the final take | i captured
  last do i get anything on the score | does taking last earn a bonus | final trick point | is being the last to pick
  up worth a point | extra point for the closing capture | do we score whoever took cards last | grandma counts one
  for last is that right | reward for making the final capture | does the last take count in scoring | point for last
  capture
How do we score?: >-
  scoring | how do you count points | what gives points | points list | score table | what do we count at the end |
  explain the scoring system | the round is done how do we add up | how are points earned | scoring cheat sheet | how
  to tally our piles | where did my score come from | keeping score | what goes on the score sheet | all the ways to
  get points | walk me through working out the score | how do you score | i had more cards but lost why
Which cards score points?: >-
  how many points is an ace | do aces score | which cards are worth points | which cards should I go for | do face
  cards score points | best cards | point cards | which cards are valuable | what should i look for in my pile when
  scoring | are kings worth any points | does each ace give a point | which cards are worth nothing | list of scoring
  cards | the important cards to collect | do ordinary number cards earn anything | which individual cards carry a
  bonus | how many points is the 10 of diamonds | how many points for 2 of spades | do aces score | do kings and
  queens give points | ace of spades worth extra
What do most cards and most spades score?: >-
  points for most cards | points for most spades | why do spades matter | who has the most cards | reward for the
  biggest pile | i have more spades than anyone what do i get | how much is the most cards bonus | is most spades one
  point or two | value of winning the card count | what does the spade majority pay | i collected the most cards how
  many points | why do we count spades | is it three points for cards | prize for having more cards than the others |
  points for most cards | most spades 1 or 2 points
Does every spade score?: >-
  point for each spade | are spades worth points | jack of spades points | ace of spades points | is each spade a
  point | i have eight spades is that eight points | do spades score individually | one point per spade | does a
  single spade earn anything | do all the spades count on the score | is the five of spades worth a point by itself |
  do we score spades one by one | does any spade i capture give a bonus | are ordinary spades point cards
How many cards or spades make the most?: >-
  how many spades do I need | how many cards do I need for most cards | majority | is 27 cards enough for the most |
  do seven spades guarantee the bonus | number needed to win the card count | how many spades to be sure of the point
  | do i need over half the deck for most cards | how big must my pile be to have the most | threshold for most spades
  | what counts as most with three players | minimum cards to clinch the majority | i have six spades how many more do
  i need | how many spades do i need for most
What if we tie for most cards or spades?: >-
  26 cards each | both have the same number of cards | tie in spades | same number of spades | split the points for
  cards | our piles are exactly equal | who gets the card point when it's level | two of us have five spades each |
  draw for most cards | nobody has more spades than the other | we each counted twenty six | is the spades bonus
  shared when tied | equal card count | does a tied majority carry over | are tied points saved for the next round | dead heat on spades | we both have 26 cards
  | tie for spades | three players and two tie for most cards
How many points are there in a round?: >-
  total points per round | points should add up to | maximum points in a round | check the score | what should our
  scores total after one round | how many points are up for grabs each round | is it ten or eleven points altogether |
  our round scores don't add up | points available in one deck | most you can score in a single round | sum of all the
  points without sweeps | we only found nine points between us | how many points get shared out per round | how can i
  tell if we missed a point | our points dont add up to 10 | scoring 11 points
How many points win the game?: >-
  how do you win | what do we play to | target score | when is the game over | who wins | is it 21 or 16 | how many
  rounds in a game | how long is a game | winning score | first to what number | how high do we play | points needed
  for victory | when does someone win the whole match | do we stop at sixteen | what total ends the game | is the game
  up to twenty one | how is the winner decided | finishing score for a short match | how many points to win | do you
  need exactly 16 | shorter game before bedtime
What if we both reach the target?: >-
  both get over 16 in the same round | both reach 21 | tie at the end of the game | same score who wins | tiebreak |
  tie | two of us passed the winning score together | we're both on sixteen | the game finished in a draw | both went
  over twenty one who takes it | level on points at the finish | she has 17 and i have 18 after the same round | how
  to break a tied game | two winners at once | do we play an extra round if final totals are equal | everyone crossed
  the finish line in the same round | we both went over 16 | both got 21 who wins
When do we count the points?: >-
  can I win in the middle of a round | do we stop as soon as someone reaches the target | count out | score during the
  round or at the end | when is scoring done | do we add up after every hand or after the whole deck | are points
  counted as we go | at what moment do we write down scores | i have enough points already do we finish the round |
  does an ace score straight away or later | right time to tally | can i claim the win before the deck is finished |
  should we score between deals | timing of the count | can i win in the middle of a round | when do we count the
  points
What is a safe trail?: >-
  which card should I trail | how do I avoid a sweep | stop opponent sweeping | best card to discard | what should i
  throw when i can't take | how not to set up the next player | is it better to lay down high or low | discard
  strategy | dad keeps sweeping after my turn how do i prevent it | least risky card to put down | tips for trailing |
  what should i avoid leaving on the table | how to discard without giving away points
