# Other ways to ask each question of tutor/rulebook/asked.py, with | between them. Model-written.
What is the aim of the game?: >-
  how do you play | object of the game | goal | what is the point of the game | what am I trying to do | what is
  casino | basic rules | how does the game work | explain this game to a complete beginner | casino in a nutshell |
  what's the main idea | never played before where do i begin | quick overview for my grandson | purpose of playing
  cassino | teach me the basics | what kind of card game is this | short summary of the rules | main objective | what
  are we trying to do to win | i don't get what this game is about | give me the gist before we start | what are we
  even playing for | my friend is new how do i describe the game in a sentence | simple version of how to play please
  | haven't played since i was a kid remind me how it goes | what's the whole concept behind kasino | what's the aim
  of the game | whats the point of this game anyway | never played before, what am i trying to do | is the goal to get
  rid of your cards first | explain the basic idea so my 8 year old gets it
How many can play?: >-
  how many players | number of players | can 5 players play | can 6 people play | can 2 players play | how many decks
  | what do we need | what deck | how many cards in the deck | player count | is there room for all seven of us |
  minimum and maximum players | how many people do you need for a game | just me and grandma is that enough | what
  size group does this suit | is one ordinary pack enough | best number of people | equipment needed to play | five
  kids want to join in | can five of us play | best number of players | is six too many for this | can we play with
  only two people | max players | must we use two packs for a big family | why can't eight of us play | how many
  friends can join | do we need a full 52 card pack | how many people can play casino | grandpa wants in and that
  makes five, is that ok | do we need two decks
Do we play with jokers?: >-
  jokers | take out the jokers | are jokers wild | should the jokers stay in the pack | is the joker used | our deck
  came with two jokers do we include them | any wild cards in this game | shuffle the jokers in too | does a joker do
  anything | i was dealt a joker does it belong in the game | 54 cards including jokers | are jokers needed | can a
  joker stand in for another card | do we take the jokers out | must i remove the jokers first | a joker turned up on
  the table | why aren't jokers used | forgot to pull the jokers out of the box | what's a joker worth | with or
  without jokers | do the jester cards stay in | do you use the jokers | do the jokers stay in
How does it work with three players?: >-
  can 3 players play | playing with 3 people | 3 players teams | three player rules | there are three of us tonight |
  what changes when a third person joins | three handed game | mum dad and me how do we play | is it everyone for
  themselves with three | casino for a trio | playing with both my kids so three altogether | odd number of us just
  three | me against two separate opponents | can 3 people play | how many deals with three players | my cousin showed
  up so now we're three | does it still work with 3 of us | 1v1v1 | three way game | must one sit out if there are
  three of us | is it two against one with 3 people | we don't have a fourth can three manage | can we play with three
  players | can 3 of us play
How do partners work?: >-
  4 players | teams | where do partners sit | do partners share a pile | do partners score together | add our cards
  together with partner | who is my partner | partnership | two against two | rules for playing in pairs | four of us
  want to play as couples | seating for a team game | do teammates pool what they win | should my teammate sit across
  from me | grandparents versus grandchildren two a side | four handed rules | one combined score for each team | how
  do we split four people into sides | how do teams work | do partners share one pile | do partners sweeps add
  together | 4 players do we have to play in pairs | 2v2 rules | how does tag team play work | must partners face each
  other | can't i sit next to my teammate | me and my wife against the kids how does that go | do we keep separate
  stacks as teammates | does my sweep count for my partner too | is it every man for himself with four people | we
  have four players how do we pair up | do my partner's aces count for me | who looks after the team's won cards |
  playing with an ally | why can't we have teams with only three | boys against girls two on each side | are we scored
  as a duo or individually | how is the team version different | where do partners sit with 4 players | do teammates
  put their cards in one pile | we are four, do we play in teams | does my teammate sit next to me | do me and nana
  put our won cards together | do my partners sweeps count for me too | do we score as a team or each on our own
How many cards do we deal?: >-
  how do you deal | how many cards each | how to set up | setup | how many cards does each player get | how many cards
  on the table at the start | hand size | deal one at a time or two | dealing order | are table cards face up |
  starting cards | how do we lay out the game to begin | number of cards to hand out | opening deal | i have shuffled
  now how do i give them out | how many go in the middle to start | does everybody begin with four | are cards given
  out in twos | starting layout | who gets dealt to first | instructions for the dealer at the beginning | how many
  cards do we each get | how many cards go in the middle at the start | does the dealer get cards last | are the table
  cards face up | how many cards in hand | how many do i pass out to everyone | is it 4 or 5 cards each | must i deal
  two at a time | is it wrong to deal singly | how many do i flip over in the centre at first | i'm the dealer and
  don't know how to start | do i serve myself last | does the middle get its cards before the dealer | how to
  distribute the cards | what do we start off with | getting the game ready | why do we only get four cards | don't we
  split the whole deck between us | first deal how many apiece | how many should i dish out per person | initial hand
  and board | how many cards does everyone get at the start | do you deal one at a time or two at a time | mum dealt
  them one by one, isnt it supposed to be in twos | how many go face up in the middle at the start | do we start with
  four cards each | does the table still get 4 to begin with
Who goes first?: >-
  who starts | who leads | who begins | which way do turns go | clockwise | direction of play | does the dealer go
  first | whose turn | first player | which of us plays the opening card | turn order | cards are dealt so who kicks
  off | does play move left or right | is it the youngest who starts | does the person left of the dealer begin | who
  makes the first move | which way round the table do we go | order of play | who goes first | which way round do we
  go | does the youngest start | whos turn is it after the new cards are dealt | who plays first after the deal | why
  can't the dealer start | my brother dealt so do i begin | who opens | clockwise or anticlockwise | do we go
  counterclockwise | who's up first | must the player on the left lead off | does the winner start the next round | we
  can't agree who gets first go | who is after me | starting player | does the oldest begin | is it the one to the
  dealer's right who starts | with two players does the non dealer lead | which person has the opening turn in a new
  round | which way round does play go | who goes frist | does the dealer get to lead | do we go clockwise
Who deals next?: >-
  who is the dealer next round | does the dealer change | when does the deal pass | same dealer | take turns dealing |
  whose turn is it to deal | next dealer | does the deal rotate | i dealt last round who does it now | does the winner
  become dealer | how often do we swap dealers | which way does the job of dealer move | who shuffles and deals the
  following round | alternating the deal | grandpa has dealt every round when do we switch | who deals next round |
  does the same person keep dealing till the pack is gone | must i deal again after scoring | whose deal is it now |
  does the loser have to deal | why can't i stay dealer | pass the deck left or right for the new round | my sister
  just dealt a whole round am i next | switching dealer | when does the dealer change | dad dealt last round so whose
  job is it now
What happens when our hands are empty?: >-
  run out of cards | no cards left in hand | when do we get new cards | deal again | more cards | redeal | used all my
  cards | what next after 4 cards | everyone has played their four cards now what | nobody is holding anything but the
  deck isn't finished | getting a fresh hand | empty handed | we are both out of cards | when does the dealer give out
  the next four | how do hands get replenished | my hand is gone what comes next | second hand of cards | we played
  out our first hands | we ran out of cards in our hands what now | do we shuffle between hands | all four of mine are
  played and so are hers | i don't have any cards anymore | must i wait for the others to run out before getting more
  | hands used up but there's still a stack | time for four new ones | none of us has a card to play | how many do we
  get on the refill when everyone is out | what do we do when nobody has cards left in their hand | we both ran out of
  cards now what | how many new cards do we get when our hands are empty
Do I draw a card after my turn?: >-
  draw from the deck | take a new card from the deck after playing | refill my hand each turn | do i pick up from the
  stock after each play | is there a draw pile to take from every go | should i always top my hand up to four |
  replace the card i just played | drawing after a move | do you draw like in rummy | played one so do i get one from
  the pack | end my turn by drawing | must i take a fresh card every time i play | do we pick from the deck as we go |
  do i pick up a new card after i play | why can't i grab one off the deck after my go | my brother keeps drawing
  after each play | don't we pull a replacement card | is it cheating to take from the top of the pack each turn | i'm
  down to three cards do i draw back up | can't match so do i draw one | play one draw one | do I pick up a new card
  after each turn | draw casino rules | do i pick up from the deck after every play
Does the table get more cards in later deals?: >-
  refill the table | deal new cards to the table | 4 more on the table second deal | replace table cards | top up the
  table | deal to the table again after a sweep | does the middle get restocked | should the dealer turn up four more
  with each new hand | do we add to the centre when dealing again | only one card in the middle does the dealer add
  more | replenish the layout from the deck | new face up cards every deal | should the table always be brought back
  to four | fill the gaps in the middle from the pack | does the second deal include the table | do taken table cards
  get replaced from the stock | do you put 4 more on the table when you redeal | do the table cards stay between deals
  | dealer just put four fresh cards in the middle again is that wrong | why doesn't the board get new cards | must
  the dealer flip more onto the table | table is getting low do we add from the pack | is it only the first deal that
  goes to the centre | do we reload the middle between hands | no extra table cards on the third deal | do four new
  cards go in the middle every deal | do 4 new ones go on the table every time we get new hands
When does the dealer call “last”?: >-
  why say last | what does last mean | announce the last deal | warn final deal | calling last | the dealer just said
  last what is that about | should i tell everyone these are the final cards | when to shout last | last call from the
  dealer | what does the dealer say when the pack is used up | dealer forgot to say last | how are players warned that
  it's the final hand | grandma always announces last while dealing | which deal gets the last warning | grandpa says
  you have to say last when dealing | must the dealer warn us the deck is finishing | is it cheating not to announce
  last | mom yelled last while handing out cards | nobody told me it was the final deal | who is supposed to say last
  | do i say last cards out loud | heads up before the final hand | why does the dealer say last | is the dealer
  supposed to warn us when its the final hand
When is a round over?: >-
  how many deals in a round | how long is a round | when does the round end | deck runs out | what is a round | how
  many times do you deal | end of a round | how do we know the round is finished | nothing left in the pack to deal |
  how many hands until the deck is used up | the stock is gone and so are our hands | is a round once through the deck
  | number of deals with two players | what ends a round | difference between a deal and a round | are we done after
  all 52 are played | nothing left in the deck but we still have cards | when is the round over | is that it for this
  round | does the round stop after four cards each | no deck left is the round done | how many hands make up one
  round | must we play through the entire pack | why isn't the round finished when our hands are empty | how many more
  deals to go | how many deals in a round with two players | when is a round over | how many deals with three people |
  is it six deals when its just two of us | does the round stop right away when someone gets to 16
What can I do on my turn?: >-
  what are the moves | my options | what do I do | how does a turn work | it's my go what now | possible actions |
  what choices does a player have each turn | kinds of play allowed | list of legal moves | steps in a turn | ways to
  play a card | what happens when play comes to me | explain a single turn | what am i allowed to do on my go | what
  can i do on my turn | can you build and take in the same turn | i'm up and don't know what's allowed | what are the
  four things a card can do | my move what can i choose from | types of move | remind me what a go consists of |
  everyone's waiting on me what are my choices | besides capturing what else can i play | is there building in this
  version | are we allowed to double cards | what kinds of moves are there | so its only take or lay down, nothing
  else? | can i put a 3 on a 4 to build 7 for my seven
Can I play two cards from my hand?: >-
  2 cards at once from hand | play more than 1 card in a turn | add 2 hand cards together to capture | play a pair
  from my hand | how many cards can I play per turn | 2 hand cards in a build | may i put down two of my cards in one
  go | i hold a 3 and 4 can both take a 7 | lay several cards at the same time | can i use two of mine together | my
  son played two cards in one move is that allowed | holding two fives can i play them both now | combine cards in my
  hand to take one | more than one hand card per move | can i throw down three of a kind together | build and capture
  in one turn using two hand cards | play two cards at once | my brother put down an ace and a 2 from his hand on a 6
  | can two cards from my hand add up to take a ten | why can't i put down both my sixes | is it cheating to slap down
  two cards | must it be just one card a go | my friend just used a 2 and a 5 from her hand together | can i dump my
  whole hand at once | only a single card each turn | two from my hand to match one on the board | can I put down two
  cards at once | can I take my build on the same turn I make it | is it cheating to put down two cards in one go |
  how many cards do you play per turn | can i use the 3 and 4 in my hand to take a 7 | the 8 is on the table and im
  holding 5 and 3, can i play both and grab it | can i play both my ace and my 2 onto a 6 to make nine
Can I pass?: >-
  skip my turn | miss a turn | not play a card | pass my go | is passing allowed | may i sit this turn out | i don't
  want to play anything can i skip | can i just say pass | keep all my cards and let the next person go | skipping a
  go | am i allowed to do nothing on my go | can i knock instead of playing | hold off playing for one turn | is it ok
  to give up my turn | can i pass | can i skip my go if i dont want to lose my ace | why can't i skip | is it illegal
  to pass | my brother just said pass | can i check and wait a turn | no good move so can i sit out | can i forfeit my
  go | is there no passing in this game | can I skip my go
Do I have to play a card?: >-
  must i play a card every turn | do i have to put something down | am i forced to play | is playing a card compulsory
  | i don't want to give up any of my cards do i have to | must a card leave my hand each go | all my cards are good
  must i still play one | do i still need to play if nothing matches | is it mandatory to lay a card | my brother
  refuses to play a card | why do i have to play something | are you required to use a card each time | only my ace is
  left do i have to play it | am i obliged to put one down | can i refuse to play | is it illegal not to play a card |
  must i get rid of a card on my go | does everyone have to play when it's their turn | dad says i have to lay
  something | do i really need to throw one | forced to play my last card | no way around playing a card | one card
  every turn no matter what | must i play even if it helps my opponent | do i have to make a move | is a move
  obligatory | i'm stuck with big casino must i put it down | can they make me play a card | have to play even with a
  bad hand | does a turn always cost a card | i hate all my cards, do i really have to play one
Do I get another turn after a capture?: >-
  go again after capture | extra turn | play again after a sweep | i took some cards do i play again | bonus move for
  capturing | is it still my go after i win cards | can i keep going as long as i take something | does a match earn a
  second go | two turns in a row after taking | do i continue after clearing the table | free turn for a successful
  take | my sister goes again whenever she captures is that right | do you carry on playing after picking up a pair |
  do i get another turn after capturing | why can't i go again after i scored | my brother captured and played again
  right away | does my turn end once i take something | do i get to keep playing after a match | is it cheating to
  move twice after a capture | must i stop after one capture | repeat turn for winning cards | do i get another go
  after i capture
How do I capture?: >-
  what is a capture | how do I win cards | how to capture cards from the table | matching cards | pairing | what is
  combining | capture the same number | how do you pick up cards from the middle | capturing explained | ways of
  taking cards | i have a 6 and there's a 6 on the table | what does it mean to take a card | how does matching work |
  show me an example of a capture | how do i collect cards | rules for taking | how do you fish cards off the table |
  can a big card take a smaller one | pairing vs combining | how do i get cards off the board | what lets me grab a
  card | how to claim cards | don't understand how taking works | when am i allowed to pick something up | there's a 9
  out and i've got a 9 what do i do | must the number be exactly the same to take it | how do i snag cards from the
  centre | what counts as a valid take | can a five take a five | how to make a match | what can my card pick up | how
  do i eat cards | my brother just took a 4 with his 4 how does that work | why can't i take that card | how do cards
  get into my pile | how do you take cards | how do i take cards
Can I add table cards together?: >-
  capture cards that add up | can a 9 capture a 5 and a 4 | sum of 2 cards | combine cards to capture | will my 8 pick
  up a 6 and a 2 | taking by addition | two cards in the middle total my card can i have them | are sums allowed | 3
  plus 4 with a seven | may i total up the cards in the centre | does adding count as a match | can i win two small
  cards with one bigger one | is it legal to take a pair totalling my number | use a ten on a 7 and 3 | can a 9 take a
  4 and a 5 | can i take a 3 and a 3 with a 6 | my sister just took a 2 and a 5 with her 7 | is it cheating to add two
  cards up | why can't my 10 grab a 6 and a 4 | must it be one matching card or can two make the number | does 5+3
  work for an 8 | plussing cards on the board | no exact match but two of them equal mine | can my 9 take a 4 and a 5
  | theres a 3 and a 6 on the table and i have an 8, can i take them | can i take the 3 and 4 with the 7 in my hand |
  dad took 8 and 4 with his jack, is that right | what can i take with a 10 if the table is 2 3 5 7 | can my 5 and the
  tables 4 together take a 9 from the table
Can a sum have three cards or more?: >-
  add up 3 cards | how many cards can I add together | limit of cards in a sum | more than 2 cards in a sum | add 4
  cards | can my 9 take 2 and 3 and 4 | three small cards total my ten may i take them | are longer sums allowed |
  adding five cards for one capture | can a combination be bigger than two cards | 1 plus 2 plus 5 with an eight | may
  i add lots of little cards together | four table cards make my number is that ok | three card combination | can i
  use as many cards as i like in one sum | can i take three cards that add up | my brother just took four little cards
  with one 10 | must a sum be only two cards | is it cheating to add three together | ace 2 and 3 with a six | max
  cards in one addition | why can't i total up more than two | 2+2+2+3 for a nine | is there a limit on how many cards
  you can add up | may i add up more than two table cards to take them | would two sixes go for a king | ace 2 and 4
  in the middle, is my 7 good for all that
Can one card take several groups at once?: >-
  capture more than 1 combination | capture a match and a sum together | 2 sets at the same time | multiple captures
  in 1 turn | capture both pairs | 2 sevens on the table capture both | how many cards can I capture at once | capture
  2 of the same number | can my 8 take an 8 plus 5 and 3 | two different sums with one card | 6 and 4 and also 7 and 3
  with one ten | may i pick up every set that makes my number | several combinations in a single move | three fives
  are showing can my five have them all | two ways to make nine can i collect both | a pair and a sum in the same go |
  is more than one group allowed per play | scoop multiple sets together | can my 8 take an 8 and also 5+3 | two
  sevens on table can i take both with one seven | how many cards can you take in one go | can a 10 pick up 6 4 and 7
  3 together | my sister just took a 9 and a 6 and 3 with one nine | is it cheating to grab two combos at once | why
  can't i have both lots that make ten | am i limited to one set per turn | two fours lying there does my 4 get both |
  exact match plus a combo together | must i choose between two matches or do i get both | can I take a pair and a sum
  with the same card | can i grab a match and a sum at the same time | is there a limit to how many combos one card
  picks up | can one card take several sets at once | table has 2 6 8 3 5 can my eight take all of it | does a 10 pick
  up 7+3 and 6+4 together
Can I use a table card twice?: >-
  same card in 2 sums | count a card twice | reuse a card | 1 card in both groups | can one 3 belong to two
  combinations | overlapping sums | may the same table card be counted again | two groups share a card is that ok | 5
  and 4 then that 4 with another 5 | double counting a card | can both my sums use the same ace | is a card allowed in
  more than one set | can i add the single 4 twice to make 8 | dad used one two in both totals is that legal | can i
  use the same table card in two sums | why can't the 2 go in both combos | is it cheating to count one card two times
  | both my totals need that same 3 | must each group use different cards | my brother just reused the 5 for a second
  sum | shared card between two sets | one table card doing duty in two additions | can the same table card be used in
  two sums | my sister used the same table card in two different sums, is that allowed | table is 4, 5 and another 5.
  can my 9 take all three by using the 4 twice
Do I have to capture if I can?: >-
  must I capture | is capturing optional | forced capture | is taking compulsory | am i obliged to pick up a match |
  do the rules make me capture | i can win a card but do i have to | mandatory capture | are you required to take when
  possible | my brother says i must take it is he right | there is a match am i forced to play it | is it against the
  rules not to capture | must you always take like in checkers | do i have to capture if i can | is it illegal to not
  take when you can | i don't want to capture do i have to | can he force me to take the match | any penalty for
  refusing a capture | must i grab it just because i've got the same number | is taking voluntary | nobody can make me
  pick up right | do I have to capture if I can | must i capture if i can | i have a 6 and theres a 6 out, must i take
  it
Can I trail when I could capture?: >-
  can I choose not to capture | trail a matching card | trail instead of capturing | trail on purpose | may i lay down
  a 7 without taking the other 7 | can i discard even though i have a match | is it ok to ignore a capture | put a
  card down and deliberately take nothing | can i save my capture for later and just discard | allowed to decline a
  take | i could win cards but may i just lay one down | can i throw a card although it matches | pass up a capture
  and trail | i'd rather discard than pick up is that fine | can i just throw a card down even though it matches | is
  it ok to trail a king | i laid a 5 next to a 5 and forgot to take it | is it cheating to dump a card that could have
  taken something | why can't i just drop my 6 beside the other 6 | my sister just threw a 9 with a 9 already out |
  can i toss a card that matches and not pick up | lay it down now and take both later | ditch a card rather than
  capture | is it illegal to discard when there's a take available | is it true you dont have to take even when you
  have a match | is it ok to leave a capture and lay my card down instead
Do I have to take everything that I can?: >-
  must I capture all the matching cards | must I capture all groups | missed a card I could have captured | am i
  obliged to collect every combination | is taking the maximum compulsory | i overlooked a sum must i take it too | do
  i need to pick up the whole lot | two groups fit my card am i forced to take both | must i make the biggest capture
  possible | are you required to clear every match | does my 8 have to take both eights | is it a foul to miss part of
  a capture | dad says i must grab everything that fits | must i take everything that matches | she missed a card she
  could have taken can i grab it | is it cheating to leave a card on purpose | is it illegal not to take them all |
  must i scoop every card my 9 fits | is a capture all or nothing | my brother says i can't leave the second combo |
  do i have to take the sum as well as the match | am i made to clear all that adds up | is a full capture required |
  I only took the 8 and left the 5 and 3, is that allowed | is it cheating to not take a card on purpose | am i forced
  to pick up every combination that fits
Can I take just some of the cards?: >-
  leave some cards behind | capture only 1 of the matches | leave a match on the table | partial capture allowed | may
  i pick up one group and leave the other | can i choose which of the sets i take | take the pair but not the sum | is
  it ok to take fewer than i could | two sixes showing may i have just one | can i leave part of my capture on purpose
  | am i free to take only what i want | can i skip one combination and collect the rest | take less to avoid setting
  up a sweep | i only want one of the two fives | why can't i grab just the set with the spade | my sister just took
  one seven and left the other | can i cherry pick what i capture | don't want the second combo can it stay | taking
  only a portion of what fits | is it fine to be picky about which groups i take | may i take just some of it and
  leave the rest lying there
Do suits have to match?: >-
  must it be the same suit | must I follow suit | do suits matter | same colour | trumps | does a heart have to take a
  heart | must red go with red | is the suit important for capturing | do cards in a sum need to share a suit |
  following suit | does colour matter when taking | are clubs only allowed to capture clubs | is there a trump suit |
  do builds need to be all one suit | need both number and suit to match | do suits matter when taking | does it have
  to be the same colour | can a red 7 take a black 7 | why can't my club grab a diamond | my brother says the symbols
  must be the same | are spades trump | mixed suits in a sum ok | is it illegal to match different colors | does only
  the number matter or the shape too | do suits matter when you capture | do you have to follow suit | my little
  brother says red cant take black is he right | is it illegal to mix suits in a build | does the suit matter for
  taking a card | can a red 9 take the 5 of spades and 4 of clubs
Can a higher card take a lower one?: >-
  does the bigger card win | can my 9 take a 5 | does a ten beat a seven | highest card takes it | my brother just
  took a 4 with his 8 | why can't my king take a 3 | can i grab anything smaller than my card | does high beat low |
  can a big card eat a small one | is it like war where the higher card wins | my card is larger so do i get it | must
  it be exact or is higher fine | can an 8 pick up a lone 6 | is it cheating to take a lower number | does a stronger
  card capture a weaker one | can i overshoot the number | my 10 is more than their 9 can i have it | do i need to
  beat the card on the table | does outranking a card capture it | can a queen take a single five | can i take cards
  that total less than mine | the table only adds to 8 can my 9 have it | does the top rank take the trick | is
  greater than good enough to capture | can a low card take a high one | does my 7 get everything under seven | can i
  capture by playing over its value | why doesn't my higher card win anything | does an ace beat all the lower cards |
  is being one higher enough to take it | does the sum have to be exact | does a higher card beat a lower one and take
  it | can a queen take three 4s
Can I subtract or multiply?: >-
  minus | times | subtraction | can a higher card capture a lower card | close enough sum | can i use take away sums |
  9 minus 4 with a five | is multiplication allowed | can a 6 take 2 times 3 | may we divide | capture using the
  difference between two cards | any maths besides adding | can i multiply two fours to get sixteen | are other
  operations than plus ok | my daughter wants to subtract to make her number | can you subtract | can i lower a build
  | my brother just did 10 minus 3 to take with a 7 | why can't i times them | is it only addition | must i always add
  or can i deduct | is it cheating to use division | 3 x 3 for a nine | can i take one number away from the other
What if I cannot capture?: >-
  nothing matches | no move | can't capture anything | stuck | cannot go | what is trailing | how do I trail | just
  trail a card on the table | what is a loose card | none of my cards fit | there's nothing i can take | how do you
  discard | meaning of trail | no match and no sum so what now | i have no way to pick anything up | laying a card
  down without taking | my hand is useless this turn | what to do when nothing adds up | throwing a card into the
  middle | i cant take anything what do i do | what does trail mean | discard | i've got nothing that works | can't
  take can't build now what | must i throw one away if i have no match | do i just dump a card | no play available |
  none of these numbers help me | where do i toss a card that takes nothing | I can't match anything, what now | what
  does trailing mean
Who may take a card that was trailed?: >-
  can anyone take a card i laid down | who can pick up a discard | is a trailed card still mine | can i take back my
  own discard on a later turn | my brother just grabbed the card i threw | is it cheating to take what she just put
  down | can the next player capture my trail | does a loose card belong to anybody | are discards up for grabs | can
  i capture a card i trailed earlier | who owns a thrown card | must i wait a turn before taking his discard | why
  can't i have the card dad dropped | is a card in the middle free for everyone | can my partner pick up what i
  discarded | i dumped a 7 can my opponent win it | are trailed cards out of play | is the card i tossed reserved for
  me | who gets the card i left on the table | can a discarded card be captured right away | she laid a five may i
  take it with mine | is a trail fair game | can other people use my discard in their sums | can i steal a card
  someone just trailed | do i have first dibs on the card i put down | is it illegal to capture your own trail | who
  is allowed to claim a loose card | mom ditched an ace who can get it | can thrown away cards still be won | is my
  discard protected from the others | if i just lay a card down can anybody take it later
What do I do when the table is empty?: >-
  no cards on the table | what happens after a sweep | next player after a sweep | nothing on the table | the middle
  is bare and it's my go | dad took everything what do i play | empty table | how do we carry on once the centre is
  cleared | no face up cards left to take | my turn right after the table was swept | playing onto a cleared table |
  all the middle cards are gone now what | how to continue with an empty layout | what move is there with nothing
  showing | table is empty what do i play | the board is blank and i'm next | my sister just swept so what can i play
  | must i lay a card when there's nothing out | can't capture because the middle has no cards | zero cards in the
  centre | can i build when the table's bare | he wiped the board do i just put one down | there's nothing on the
  table, what do I do | table is empty and its my go | can i build when theres nothing on the table
Where do captured cards go?: >-
  do I keep the card I played | does my own card go in my pile | what do I do with cards I won | captured cards back
  in my hand | does the card I capture with count | where do i put my winnings | what happens to the cards i take |
  capture pile | do won cards get played again | does the capturing card stay on the table | i picked up a pair where
  does it go | where to keep taken cards | should i stack what i win beside me | do i add the cards i took to my hand
  | what becomes of the card i used to take them | where does the card i played go after i take | captured cards face
  up or down | why is one card face up in grandpas pile | i just won three cards where do i stick them | must my
  played card go in the stack too | don't the cards i took go into my hand | do won cards go back under the deck | do
  i leave my 7 in the middle after it takes | where do i stash my tricks | do i set my captures aside | does the card
  I played go in my pile too | does the card i played go in my pile as well
When may I look at my pile?: >-
  can I look through captured cards | peek at the piles | check my pile during the game | count my cards during the
  round | pile face up or face down | see opponent pile | am i allowed to check what i have won | looking back at
  taken cards | can i count my spades so far | is peeking at my stack cheating | when can we turn our piles over | my
  son keeps flipping through his winnings | are captured cards secret | forgot which aces are gone may i check the
  piles | can i ask to see what she has taken | do the piles stay closed until scoring | can i look through my pile |
  mom is peeking at the cards she already won | is counting cards allowed | why can't i see the cards i've won | my
  brother just went through his stack | is it illegal to sneak a look at my captures | must my pile stay hidden |
  can't remember if i got big casino can i check | can i review my tricks mid game | am i allowed to browse what's
  been taken | am I allowed to look through the cards I've won | can i look through the cards ive won | grandpa keeps
  peeking in his pile to count spades, is that against the rules | do won cards go face up or face down | do the piles
  have to stay closed till the end
What are the cards worth?: >-
  card values | value of each card | what are the special cards | number cards | what number does each card stand for
  | value chart | how much does every card count when adding | list of ranks and their numbers | hand values versus
  table values | is a seven just worth seven | which cards have two values | do cards count their pips | numerical
  values for the whole deck | why do some cards change value in the hand | why are cards worth different in hand and
  on table | what number is each card | how much is a 9 | don't know the values | card ranks in order | what does
  everything count as for sums | is a five always five | values cheat sheet | what are the cards equal to | which
  cards aren't their printed number | do number cards go by face value | remind me what each one counts for when
  capturing | card ranking low to high | must i use the number shown on the card | does the suit change a card's value
  | what's a plain 8 count as | 2 through 10 values | why is a card worth something different in my hand than on the
  table | are the normal cards just worth the number on them | what are 2 thru 10 worth when adding up | value of the
  ordinary number cards
What are jack, queen and king worth?: >-
  face card values | what number is a jack | what number is a queen | what number is a king | is a king 13 | are face
  cards 10 | how do face cards work | what can a face card capture | how much is a king | picture card numbers | j q k
  values | does the queen count as twelve | is the jack eleven | what do court cards count as | do picture cards have
  a number | i have a queen what value is she | what do the cards with people on them equal | knave value | what is a
  jack worth | queen value | is king 13 | picture cards worth 10 | aren't all the royals ten | what's the k count as |
  my brother says a queen is 12 is he right | how much is the j | why isn't a king worth ten | what number is the lady
  | jack queen king 11 12 13 | what number are jack queen and king | how much are the picture cards worth | is it true
  that face cards have no number | do jack queen king count as 11 12 13
Can a face card take cards that add up?: >-
  can a queen capture 7 and 5 | can a king capture 8 and 5 | can a jack capture 6 and 5 | face card capture number
  cards | can my king pick up a 9 and 4 | picture card taking a sum | will a queen take two sixes | jack for a 7 plus
  a 4 | may court cards capture combinations | ten and three are showing can my king have them | can i win small cards
  with a picture card | use a queen on numbers totalling twelve | can a jack collect cards that make eleven | are
  kings allowed to take added up cards | can a queen take 7 and 5 | my sister just grabbed a 6 and 7 with her king |
  why can't my jack take 8 and 3 | must a queen only take another queen | is it cheating to use a royal on number
  cards | king for 10+3 | can my j scoop up 9 and 2 | don't picture cards get to capture totals | can a queen take a 7
  and a 5 | 6 and 7 lying there, king in my hand, do i get them | can a king take a 6 and a 7 | with a jack can i take
  a ten and an ace | queen for a 9 and a 3? | can i build 12 from a 7 and a 5 if i have a queen
Can a face card be part of a sum?: >-
  add a face card to another card | jack plus 2 captured by a king | queen and ace make 13 | can i add a jack on the
  table to a 2 | picture cards inside a combination | may a queen in the middle be added to something | does jack plus
  ace make twelve | can court cards be added up | count a table king toward a total | queen plus 2 to make fourteen |
  is a jack allowed as one of the cards i add | including a picture card in my addition | can a table queen combine
  with a number card | can face cards be added up | why can't i add the jack in the middle to that ace | my brother
  just counted a table queen plus 2 as 14 | is it illegal to add royals to numbers | king and 3 on the board make
  sixteen | must a table picture card be taken alone | j+2 as thirteen | can a royal lying there go in a combo | jack
  on the table, can i add my 2 to build 13 for my king
Can one face card take two of its kind?: >-
  2 queens on the table capture both | jack capture 3 jacks | king capture all the kings | several matching face cards
  | two kings showing can my king have both | one jack picking up a pair of jacks | can my queen collect the other
  three queens | multiple picture cards of the same rank in one take | may i win two jacks with a single jack | three
  kings in the middle can i grab them all | does one court card get more than one match | pair of queens out and i
  hold a third | can i take several kings at once | capture all four jacks in one move | two jacks on the table and i
  have a jack | three queens out can i take all of them | my sister just took two kings with one king | why can't my
  queen have both queens | is it cheating to grab three jacks at once | does a royal only get one twin | k takes k and
  k | a couple of jacks lying there do i get the two | is there a limit of one queen per queen | in American can a
  king take two kings | two queens on the table, does my queen get both
Must a face card take every match?: >-
  leave 1 of the kings | capture only 1 queen | must I capture all the jacks | two queens are out am i forced to take
  both | does my king have to collect every king | is it compulsory to pick up all matching picture cards | do i need
  to take both jacks | are you obliged to clear all court cards of that rank | three kings showing must i have them
  all | is leaving a second queen behind forbidden | required to take each matching face card | mum says my jack must
  take the whole pair | does a queen always have to take all the queens | i don't want both kings must i take them |
  is it illegal to leave one jack out there | can i save the other queen for my second queen | my brother took one
  king and left the other | all or nothing with matching royals | can my jack take just one of the three | am i forced
  to scoop every matching picture | three jacks on the table and I have the fourth | three jacks showing and i capture
  with the fourth, may i take only one | can i stack my jack on a jack and keep my other jack to take them
Can a king take a queen?: >-
  can a queen capture a jack | different face cards capture each other | does a king beat a jack | can any picture
  card take any other | jack captures queen | will my queen pick up a king | do all court cards match each other |
  higher face card wins a lower one | a queen is showing can i use my king on it | are jacks and kings interchangeable
  | can i pair a jack with a king | mixing picture ranks for a match | my brother just took my queen with his king |
  why can't a king grab a jack | don't royals all count as the same | must a jack be matched with a jack and not a
  queen | does the king outrank the queen | k takes q | is it cheating to match two different pictures | can a king
  capture a queen
What is an ace worth?: >-
  ace | is an ace 1 or 14 | ace high or low | ace value | is an ace 11 | ace on the table | ace in my hand | what can
  an ace capture | how much does an ace count | are aces one or fourteen | what number is the a card | when is an ace
  fourteen | do aces count as one | why does the ace have two values | explain how aces work | i'm holding an ace what
  number is it | value of an ace lying in the middle | are aces the highest or the lowest | how much is an ace | ace 1
  or 14 | ace on the table counts as what | why isn't my ace just a one | is the ace above the king | my brother says
  aces are 14 | must an ace count as fourteen from my hand | can i choose what my ace is | confused about the ace
  number | what's the a equal to | what is an ace worth | is ace high or low | American rules can an ace be 14 | royal
  ace 1 or 14 who chooses | why are some cards worth more in the hand than on the table | do i get to choose what my
  ace counts as when capturing | can aces ever be 14 | king plus ace on the table, will an ace from my hand take them
Can an ace take an ace?: >-
  ace on ace | why can't my ace capture the ace on the table | ace match another ace | use ace as 1 to capture | do
  two aces make a pair i can take | there's an ace showing can mine pick it up | ace for ace capture | may i win a
  lone ace with another | pairing aces | will my ace of hearts take the ace of clubs | can a played ace collect a
  single table ace | do aces capture each other | i hold an ace and one is in the middle | is matching aces allowed |
  why cant my ace take an ace | how do you ever win an ace thats lying on the table | my sister just took an ace with
  her ace | is it illegal to match ace to ace | it won't let me grab the ace with mine | two aces don't match | a
  takes a | must an ace leave a single ace alone | lone ace on the board and i've got one too | why won't my ace take
  the ace on the table | ace takes ace? | can i take an ace with an ace | is it illegal to take a pair of 7s with an
  ace | only an ace on the table and i have an ace, can i sweep it
Can an ace take cards that make 14?: >-
  ace capture 9 and 5 | ace capture king and ace | ace as 14 | will my ace pick up 8 and 6 | two sevens with an ace |
  ten plus four taken by an ace | can an ace collect a sum of fourteen | queen and 2 are showing can my ace have them
  | may i play an ace high to win a combination | jack and three for an ace | table adds to fourteen and i hold an ace
  | can aces capture several cards totalling 14 | use an ace on 5 and 6 and 3 | can my ace take a king and an ace | my
  brother just grabbed a 10 and a 4 with an ace | why can't my ace have the 8 and 6 | is it cheating to take 7+7 with
  an ace | 9+5 on the board and i've got an a | must the cards total exactly fourteen for my ace | which combos of 14
  can an ace scoop | ace eats queen plus two | can my ace pick up a king and an ace together | can a 9 and a 5 be
  picked up by an ace | king and ace on the table, can i get both with my ace | can 2♠ take 9 and 6 | which card do i
  need to get a jack and a 4 together | can i keep a build of 14 with just an ace in hand to take it
Can an ace be 1 and 14 in the same move?: >-
  ace both values at once | ace 1 and 14 at the same time | can my ace take an ace and also 9 plus 5 | ace high and
  low in one play | may one ace count both ways together | use both ace values in a single capture | one and fourteen
  simultaneously | can an ace switch value halfway through a move | take a lone ace and a fourteen with one ace | can
  a played ace be two numbers in one turn | collect ones and fourteens together | is the ace allowed to be low and
  high at once | can an ace be 1 and 14 in the same move | must i pick one value for my ace | my sister just used her
  ace as both 1 and 14 | why can't the ace be high and low in the same go | is it cheating to count my ace two ways |
  can my ace grab 8 and 6 plus the lone ace too | ace as either or both | don't i get both numbers out of one ace play
  | Royal can one ace count as 1 and 14 in the same move | can my ace take a lone ace and also 8+6 in the same play
What is big casino, 10♦?: >-
  10♦ | what is 10♦ worth | how many points is 10♦ | 10♦ value | what is special about 10♦ | is 10♦ 16 | 10♦ on the
  table | what can 10♦ capture | ten of diamonds | big cassino meaning | which card is the big casino | why does
  everyone want the diamond ten | grandma calls one card the good ten | how does the ten of diamonds work | great
  casino card | is the diamond 10 sixteen or ten | i was dealt big casino what does it do | what is storekasino | what
  is big casino | ten of diamonds 16 or 10 | can the 10 of diamonds take 16 | what's the deal with the 10 of diamonds
  | my brother says the diamond ten is sixteen | why is it named big casino | what's the big one everyone's after |
  10d meaning | is the big ten hearts or diamonds | why isn't the ten of diamonds a normal card | big casino | Swedish
  version is the ten of diamonds 16 | which one is big casino
What is little casino, 2♠?: >-
  2♠ | what is 2♠ worth | how many points is 2♠ | 2♠ value | what is special about 2♠ | is 2♠ 15 | 2♠ on the table |
  what can 2♠ capture | two of spades | little cassino meaning | which card is the little casino | why is the spade
  two so important | grandpa talks about the good two | how does the deuce of spades work | small casino card | is the
  spade 2 fifteen or two | i was dealt little casino what does it do | what is lillekasino | little casino | what can
  take 15 | is the 2 of hearts special | does little casino count as a spade too | what's the deal with the 2 of
  spades | my sister says the spade two is fifteen | why is it named little casino | what's the little one everyone's
  after | baby casino | is small casino spades or clubs | why isn't the two of spades a normal card | which card is
  little casino | 2 of spades 15 or 2 | grandma keeps saying little cassino what does she mean | what r the two casino
  cards | is the 2 of clubs little casino
Can 10♦ take a ten?: >-
  10♦ from hand capture another 10 | 10♦ capture 6 and 4 | use 10♦ as a normal 10 | can big casino pick up an ordinary
  ten | i hold the ten of diamonds can it take the club ten | play the diamond ten as just ten | will my big casino
  capture 7 and 3 | may i pair my diamond ten with a table ten | does big casino from the hand match tens | ten of
  hearts showing can my ten of diamonds win it | can my diamond 10 collect a build of ten | use big cassino on two
  fives | can i play big casino for 10 instead of 16 | why can't my 10 of diamonds take a 10 | it won't let me play
  big casino on a ten | my brother just used his diamond ten to grab a plain ten | must big casino from my hand only
  take sixteen | is it illegal to play the ten of diamonds as a regular ten | holding 10d and the ten of spades is out
  | my big casino doesn't match the ten lying there | can the ten of diamonds take a ten | big casino in hand, queen
  and 4 on table. can i take | can the ten of diamonds take a 9 and a 7 | can the ten of diamonds take a nine and a
  seven | can 10♦ take K♥ + 3♣ | my only ten is the 10 of diamonds, can i build 10 with a 6 on a 4
Can 2♠ take a two?: >-
  2♠ from hand capture another 2 | use 2♠ as a normal 2 | can little casino pick up an ordinary two | i hold the two
  of spades can it take the heart two | play the spade two as just two | will my little casino capture two aces | may
  i pair my spade deuce with a table deuce | does little casino from the hand match twos | two of clubs showing can my
  two of spades win it | can i play little casino for 2 instead of 15 | use little cassino on a lone two | does my
  spade 2 work on a plain 2 | 2 of spades wont take a 2 | why can't my 2 of spades grab a 2 | it won't let me play
  little casino on a two | my sister just used her spade two to take a plain two | must little casino from my hand
  only take fifteen | is it illegal to play the two of spades as a regular deuce | holding the spade 2 and the two of
  diamonds is out | my little casino doesn't match the two lying there | do the two casino cards count 15 and 16 from
  the hand | can the 2 of spades be taken by the 2 of hearts | 2 of spades from my hand takes 2 of clubs, yes or no
Can a plain ten take 10♦ from the table?: >-
  how do I capture 10♦ lying on the table | 10♦ is on the table capture it with my 10 | can my ten of clubs pick up
  big casino | ten of diamonds is in the middle will any ten do | win big casino with an ordinary ten | someone
  discarded the diamond ten can my ten have it | does a regular 10 match big casino on the table | ten of hearts takes
  ten of diamonds | big casino was dealt face up and i hold a ten | may i grab the good ten using another ten | is a
  trailed big cassino takeable by a normal ten | use my spade ten to collect the diamond ten | can a normal ten take
  the ten of diamonds on the table | my brother just snatched big casino off the table with a club ten | why can't my
  normal 10 have the diamond ten lying there | must i have sixteen to take big casino from the middle | is it cheating
  to nab the ten of diamonds with a plain ten | 10d is on the board and i hold the heart ten | dad had to dump big
  casino does my ten get it | is the diamond ten just a ten once it's lying out | can i take the 10 of diamonds with
  the 10 of clubs | can i take the 10 of clubs with the 10 of diamonds
Can a plain two take 2♠ from the table?: >-
  how do I capture 2♠ lying on the table | 2♠ is on the table capture it with my 2 | can my two of hearts pick up
  little casino | two of spades is in the middle will any two do | win little casino with an ordinary two | someone
  discarded the spade two can my two have it | does a regular 2 match little casino on the table | two of clubs takes
  two of spades | little casino was dealt face up and i hold a two | may i grab the good two using another deuce | is
  a trailed little cassino takeable by a normal two | use my diamond two to collect the spade two | my sister just
  snatched little casino off the table with a club two | why can't my normal 2 have the spade two lying there | must i
  have fifteen to take little casino from the middle | is it cheating to nab the two of spades with a plain deuce |
  spade 2 is on the board and i hold the heart two | mom had to dump little casino does my two get it | is the spade
  two just a two once it's lying out | can the two of hearts be taken by the two of spades | 10d and 2s are on the
  table, can my queen have them
What is a build?: >-
  how do I build | building | how does building work | difference between a build and a capture | why build | put my
  card on a table card for later | must I say the total | announce a build | explain building to a child | show me an
  example build | what's the point of building | steps for making a build | dad put a 3 on a 5 and said eight |
  setting up cards to take next turn | meaning of build | i don't understand builds | what do i say when i build |
  stacking cards to make a new number | what is a build | how do i build | difference between building and capturing |
  do i have to say the number out loud | why would i build instead of just taking | my brother just said building nine
  what is he doing | what does it mean when cards overlap on the table | building for dummies | how do i set up a
  stack for later | must i call out the number when i build | i don't get the stacking thing | can i put my 2 on a 6
  and say eight | why didn't she take the cards after adding hers | how to construct a build | what's that little pile
  in the middle with a number | do i win the cards as soon as i build | is it cheating to build silently | when can i
  build | how do i lay the cards to show a build | can i combine my card with one on the board for next go | building
  rules | what's the point of building instead of just taking | do I have to say the number out loud when I build | do
  i have to say the total out loud when i build | whats the difference between building and taking | can i put my 3 on
  a 5 and say eight if i have an 8 | can i build 14 with an 8 on a 6 when ive got an ace
Does this game have builds?: >-
  is there building in this game | does this version have builds | can you build at all | are builds part of the game
  | is it only capture or trail | no building in our version | do we play with builds | is building allowed here |
  what kinds of moves exist
Can I build without the card to capture it?: >-
  bluff a build | build a number I don't have | fake build | build with my last card | may i build nine with no nine
  in my hand | is bluffing allowed when building | can i build and hope to be dealt the card | make a build i cannot
  take | call eight without holding an eight | can i pretend to have the total | building when i lack the capturing
  card | is it ok to build just to block with nothing to match | my brother built ten without a ten is that legal |
  can i start a build before getting the right card | dad built 9 but he doesnt have a 9 | can i build with my last
  card | why can't i build 8 when i've got no 8 | is it cheating to build something i can't pick up | can i lie about
  having the card for a build | is a bluff build illegal | don't have a ten but want to build ten | can i gamble on
  drawing the card for my build | build now and get the card next deal | someone built 10 and didn't have a ten,
  what's the penalty | can i bluff a build | may i build and just hope i get the right card in the next deal | is it
  illegal to build a number i dont have | i dont have a 9 but can i still put 5 on 4 and call nine | can i put my only
  8 on an 8 and leave it there as eights
Do I need to hold the card for my build?: >-
  must I have the card in my hand to build | must I hold the total | do i have to have a nine to build nine | is the
  capturing card required before building | must a builder already own the matching card | need an eight in hand to
  call eight | does building require a card that can take it | do you have to be able to collect what you build | is
  holding the total compulsory for a build | should i already have a ten when i build ten | must my build match
  something i'm holding | is it necessary to have the taking card first | do i need the card in my hand to build |
  must i be holding a 7 to say building seven | what do i need in hand before i build | my brother says i need the
  matching card to build | why must i have the total myself | don't i need a second card to make a build | requirement
  for making a build | do i have to have the pickup card ready to build | do I need to have the card I'm building to |
  do i need to have the card im building to | i have a 2 and a 9, can i build on the 6 on the table
Can I build on two table cards?: >-
  build with several table cards | build with 3 cards | how many cards can be in a build | use more than 1 table card
  in a build | can i put my 2 with a 3 and 4 building nine | may i gather several middle cards into one build | one
  from my hand plus two from the table as a build | three card build allowed | can a new build include multiple loose
  cards | stack my card on a pair of table cards | start a build using two cards already showing | is a build of four
  cards in one move ok | can i pile up lots of table cards under mine | build ten from my ace and a loose 4 and 5 |
  build with two table cards and one from my hand | why can't i stack mine with two from the middle | my sister just
  built with her card and two off the board | must a build start from just one table card | is it illegal to pull
  several loose cards into a new build | my ace plus the 3 and the 5 to build nine | max table cards when starting a
  build | can i bundle a few middle cards with mine and call a total | can I build using two table cards and one from
  my hand | can a build use several table cards plus one of mine | holding a king and a 4, theres a 9 out. can i build
  13 | i have big casino so can i lay my 7 on the 9 for sixteen | can i lay my 2 on a 3 and a 4 and call nine, i hold
  a 9 | can i lay my 2 on a 3 and a 4 and call it nine, i do have a 9
Can I build with table cards alone?: >-
  build without playing a card from hand | push table cards together | can i stack two middle cards and call it a
  build | build using only what is already showing | may i make a build and keep all my hand cards | slide the 5 onto
  the 3 without playing anything | build from loose cards only | can i group cards in the centre for later | is
  rearranging the table into a build allowed | no hand card in my build is that ok | can i join two table cards then
  discard separately | grandson piled up table cards without adding his own | can i make a build out of only table
  cards | must one of my own cards go in the build | my brother just shoved two table cards together and said nine |
  why can't i pile up what's already out there | is it cheating to build without spending a card | build with nothing
  from my hand | merge the 4 and 5 on the board as a free build | don't i have to play a card to make a build | can I
  push table cards together into a build without playing a card | can i build on two loose cards at once | can i push
  table cards together into a build without playing from my hand
How high can a build go?: >-
  highest build | maximum build | biggest build total | build over 10 | build 14 | build 15 | build 16 | build limit |
  largest number you can build | is there a cap on builds | can builds go past thirteen | what totals can i build up
  to | am i allowed to build seventeen | upper limit when building | do builds stop at ten | top value for a build |
  can i build twenty | how big a number may i call | highest build allowed | can i build 14 | can i build 17 | build
  to 13 | build 16 for the big casino | can i increase a build to a king | why can't i build 18 | my brother just
  called a build of nineteen | must a build be ten or under | max build number | is a build above 16 illegal | what's
  the ceiling for building | is fifteen too high to build | highest number you can build | how high can you build |
  biggest build allowed? | can builds go over ten | is there a max for builds | 9 on 8 to build 17? | can i build
  12 | is building 11 allowed | may i build 13 | can you build a twelve | am i allowed to build eleven
Can I build with a face card?: >-
  build on a jack | face cards in a build | build kings | build queens | queen on a queen build | may picture cards go
  into builds | put a 2 on a jack to build thirteen | can court cards be used for building | lay my queen on an ace
  and call thirteen | is a king allowed in a build | building with jacks | can i stack something on a table queen to
  build | use my jack as part of a build | can i start a build on a picture card | are j q k ok to build with | can
  you build with face cards | building kings | can i put a 3 on a jack to make 14 | why can't i build on a queen | my
  sister just put an ace on a jack and said twelve | is it illegal to build with royals | must builds be number cards
  only | king plus ace to build fourteen | can my j go on a 2 as a build | don't pictures work for building | can I
  build 13 for a king in royal | are u allowed to build with court cards
Can I put an ace, 2♠ or 10♦ into a build?: >-
  build with an ace | what is an ace worth in a build | build with 10♦ | build with 2♠ | may i lay my ace on a 6 to
  build seven | can big casino go in a build | is little casino allowed for building | using the special cards to
  build | put the two of spades on a 5 and call seven | ten of diamonds as part of a build | can aces from my hand be
  added to builds | raise a build by one with an ace | are the casino cards ok to build with | can i play an ace low
  when building | what does the ace count when i put it in a build | can i use little casino in a build | raise with
  an ace | why can't i build with my ace | my brother just put big casino on a 3 and said thirteen | is it illegal to
  stick the 2 of spades in a build | must an ace be one when i build with it | is the diamond ten 10 or 16 inside a
  build | ace on a 7 building eight | does little casino add two or fifteen to a build | what does an ace count as
  when I put it in a build | little casino on a 7 and an 8, is that a capture | can i put my ace on a 7 to build 8, i
  have an 8 too
Can I capture my own build?: >-
  can i take my own build | how do i collect my build | may i pick up the pile i built | i built nine can i now take
  it with my 9 | how do i cash in my build | is it legal to win a build i made myself | what card takes my build | why
  can't i pick up my build | is the builder allowed to capture it | nobody stole my build do i get it now | how do i
  finish my build | claiming my own build | my turn again can i grab my eight build | is it cheating to take what you
  built yourself | my brother just took his own build | do i play my ten on my ten build to win it | must someone else
  take my build or can i | how to bring my build home | scoop up my own stack | can the owner capture the build | i
  made a seven build and hold the seven | getting my build into my pile | does my build come to me automatically or do
  i play a card | can i take the build i raised | what do i do to complete the build i started | can my ace collect my
  fourteen build | do i need the exact total to take my build | picking up what i built last go | can you capture a
  build of your own | redeem my build | is it true nobody but the builder can take it
Can I capture someone else’s build?: >-
  capture opponent build | steal opponent build | can opponent capture my build | who can capture a build | is my
  build safe | opponent stole my build | anyone capture a build | dad built nine and i have a nine can i take it | may
  i grab a build i didn't make | are builds open to everybody | can another player pick up the pile i built | my
  sister took my build is that allowed | snatch the other side's build | is it fair to win a rival's build | can i
  collect their eight build with my 8 | taking other people's builds | can somebody beat me to my own build | can
  someone steal my build | my sister took my build is that fair | my brother just swiped the build i made | is it
  cheating to nick someone's build | why can't i take dad's build | don't i have dibs on my own build | is it illegal
  to pinch an opponent's stack | must i leave her build alone if i have the card | can i rob his ten build with my ten
  | my sister took the build I made, can she do that | dad stole my build!!! can he do that | she built 14, can i
  snatch it with my ace
Can I take a build and loose cards together?: >-
  capture a build and a matching card at the same time | capture other cards along with my build | can my 8 take my
  build plus a separate 8 | pick up a nine build and also 5 and 4 | may i collect extra table cards with a build |
  build and a separate sum in one capture | a loose seven lies beside my seven build can i have both | do matching
  singles come along when i take a build | win a build and another group in the same move | scoop a build with other
  cards of that value | someone trailed a ten can i take it with my ten build | capturing a build plus unbuilt cards
  of equal total | can i take a build and loose cards at the same time | my sister just took her build and a spare 9
  too | why can't i have the loose eight along with the eight build | must a build be taken on its own | is it
  cheating to grab a 6 and 4 as well as the ten build | build plus a stray card of the same number | do i get the
  single seven too when i cash my sevens | can my build capture include another combo off the board | can I pick up a
  build and other loose cards at the same time | can a 9 take a 9 build and also a loose 4 and 5
Can one card take two builds?: >-
  capture both builds at once | 2 builds of the same value | two builds of nine can my nine have both | take my build
  and theirs together | may i collect several builds in one move | we each built eight can one 8 win them both |
  capture multiple builds with a single card | a pair of equal builds in one go | can i scoop every build of my number
  | both piles are tens can i pick up the two | does one seven get two separate seven builds | double capture of
  matching builds | two builds with the same number | can one card take two builds | my brother just took both nine
  builds with one 9 | why can't my ten have both ten builds | must i choose between two equal builds | is it cheating
  to grab two builds in a go | two stacks both called eight and i have one eight | do i need a separate card for each
  build of seven | his build and mine are the same total do i get both
Can I use a build in a sum?: >-
  add a build and a loose card to capture | build of 6 plus a 3 captured with a 9 | count a build as 1 card in a sum |
  combine a build with another card | can my ten take a seven build and a loose 3 | does a build add up with other
  cards | may i total a build with a single to capture | treat their build as a number in my addition | add two builds
  together to take them | five build plus a 4 with my nine | can a built pile be part of a combination | use a bigger
  card to take a build plus something | is build plus card a legal sum | can a king capture a nine build and a 4 |
  build of 6 plus a loose 3 can i take with a 9 | can i join two builds together | why can't my 10 take the 8 build
  and a 2 | my sister just added my build to a loose card and took it | is it illegal to count a build toward a bigger
  capture | must a build be taken at exactly its own number | seven build + ace with an eight | doesn't a build work
  like a normal card when adding | can my queen scoop a ten build plus a two | there's a build of 6 and a loose 3, can
  my 9 take both | does a build count as a card when adding up for a capture | theres a build of 6 and a loose 4, can
  my 10 of hearts take both | dads build is 3+5, can i take just the 5 out with my 5 | two builds, a 4 and a 5, does
  my nine get them
Can I take one card out of a build?: >-
  split a build | break up a build | capture part of a build | take a build apart | capture the top card of a build |
  undo a build | may i pull the ace out of their build | can my 5 take just the 5 inside a build | dismantle a build |
  remove a single card from a built pile | can cards in a build be captured separately | i only want the spade from
  that build | is unstacking a build allowed | take half a build and leave the rest | can i borrow a card from a build
  for my sum | separate a build back into loose cards | can you split a build up | take just the top card from a build
  | my brother just pulled a card out of my build | why can't i take the 3 that's in the build | must a build stay in
  one piece | is it cheating to pick a build apart | big casino is stuck inside a build can i get just that | can i
  peel the top one off the stack | my card matches one of the cards within a build | can I take just one card out of a
  build | can i pull one card out of a build and leave the rest
Can I have two builds at once?: >-
  how many builds can I have | second build | more than 1 build | multiple builds | start another build | i already
  built seven may i also build nine | can one player own several builds | make a new build before collecting my first
  | two of my own builds on the table | is a person allowed a couple of builds going | build again while my old one is
  still there | running two builds side by side | can i keep different builds at the same time | mum has two builds
  out is that legal | may i begin an extra build of another number | can i have two builds at once | can i have builds
  of 7 and 9 going together | why can't i start a second build | must i finish one build before making another | is it
  illegal to own two builds | my brother has three builds going | max builds per person | one build at a time | it
  won't let me build because i already have one | can I have two builds going at the same time | can there be two
  builds of the same number | can i have two builds going | can i have more than one build at the same time | can
  there be two seperate builds with the same number
Can I make two builds in one turn?: >-
  can i build twice in one go | two builds in a single move | may i start two builds on the same turn | my brother
  just made two builds in one turn | why can't i set up both builds right now | is it cheating to build twice before
  the next player | how many builds can i make per turn | can i build seven and nine in the same move | must i wait a
  turn to make the second build | only one build per go | put one card on the 3 and another on the 5 in one turn | is
  it illegal to create two builds in a single play | can i lay out a couple of builds on my go | make several builds
  in one turn | does my turn end after one build | after building can i build again immediately | two separate stacks
  in the same turn | she built eight then built ten without waiting | can i announce two builds in one move | i see
  two builds i could make can i do both this turn | back to back builds on one go | is there a limit on builds made in
  a turn | can one move make two new builds | dad set up two piles in a single go | do i have to choose which build to
  make this turn | can i build in two places in one move | multiple new builds same turn | don't i get to build more
  than once a turn | can i build and raise another in the same go | building twice before anyone else plays
Can I build and capture in one turn?: >-
  can i build and take it straight away in the same go | build then capture same turn | my brother just built and
  grabbed it in one move | why can't i build and pick up at once | must i wait until my next turn to take what i just
  built | is it cheating to build and collect immediately | can i capture and then build on the same go | take a pair
  and also start a build this turn | is it either build or capture | do i have to choose between building and taking |
  put my 3 on the 5 and take it with my 8 right away | can one move be both a build and a capture | is it illegal to
  stack and scoop in one play | she took cards and built in a single turn | does building end my turn or can i still
  take | instant capture of a build i just made | can i raise and capture in the same move | do the others get a go
  before i collect my new build | build one thing and take another at the same time | why do i have to wait a turn
  after building | capture plus build in one go | can i do both build and pick up | may i build after capturing
  without waiting | dad built nine and took it before i could play | does a build have to sit for a turn first |
  building and winning it all in one play | can i grab a card while making a build this move | take and build
  simultaneously | don't i get to capture on the turn i build | same turn build and cash in
Who owns a build?: >-
  whose build is it | who does the build belong to after a raise | owner of a build | build ownership | which player
  does a build belong to | i added to her build so is it mine now | when does a build change hands | who counts as the
  builder | we both played on the pile whose is it | is it still my build after dad raised it | what does owning a
  build mean | who is responsible for a build | does the last person to add become the owner | who owns the build |
  whose is it after raising | my build got raised do i still have to keep my card | we're arguing over whose build
  this is | is it not mine anymore once he adds a card | does the person who started the build keep it | my sister
  just doubled my build so who has it | how do i know which build is mine | does a raise transfer ownership | whose
  stack is that now | whose build is it after someone changes it | whose build is it after mom raised it
Can I trail while I own a build?: >-
  trail with a build on the table | leave my build and trail | can I wait before capturing my build | may i discard
  when my build is still out | i built last turn can i just lay a card down | is a builder allowed to trail | throw a
  card away instead of taking my build | can i put down a loose card with my build waiting | discarding after building
  | my build is sitting there may i drop a low card | she built and then only discarded is that ok | can i stall by
  trailing once i've built | play a card to the middle while having a build | can i trail when i have a build | why
  can't i throw a card when i've got a build | is it illegal to dump a card with my build out | my brother built and
  now he's just tossing cards | am i banned from discarding as a builder | can i ditch a junk card and let my build
  sit | does having a build stop me trailing | is it cheating to trail after you build | can I trail while I have a
  build on the table | can I discard when I own a build in American | can i just lay down a card while i have a build
  out | can i trail while my build is on the table | is it illegal to discard when you own a build | i built 11, can i
  trail a 3 instead of taking it with my jack
Must I capture my build on my next turn?: >-
  must I capture my build straight away | how long can a build stay | when must I capture my build | must I capture my
  build immediately | do i have to collect my build right away | is a builder forced to take it the following go |
  must a build be picked up at once | i built last turn am i obliged to take it now | does a build expire after one
  turn | is there a deadline for collecting a build | need to take my build at the first chance | grandpa says builds
  must be taken next go | is it compulsory to cash in my build promptly | does my very next move have to be taking the
  build | do i have to take my build next turn | how long can a build stay on the table | can i take my own build
  straight away | my brother has left his build there for three turns | is it illegal to not take my build next go |
  can i put off collecting my build | how soon must i pick up what i built | do i lose my build if i don't take it now
  | time limit on a build | why do i have to grab my build so soon | do I have to take my build next turn | must i
  take my build on my very next turn
Can I capture something else while I own a build?: >-
  capture other cards first before my build | make a different capture while my build waits | may i take a pair and
  leave my build for later | i built nine can i pick up a king first | is a builder allowed other captures | grab an
  ace before collecting my build | can i win different cards with my build still out | take elsewhere while my build
  sits there | a better capture appeared after i built may i take it | unrelated capture with a build pending | can i
  take their build before my own | pick up loose cards now and my build afterwards | can i take other cards while my
  build is waiting | why can't i take that pair while i have a build | my sister has a build but just grabbed
  something different | is it illegal to capture elsewhere with a build out | must my build be the first thing i take
  | does my build block me from other captures | big casino just showed up can i nab it before my build | is it
  cheating to pick up other stuff after building | i have a build but want to capture something else first with a
  different card, ok?
Can I spend the card that my build needs?: >-
  use my build card for something else | play away the card I was saving for my build | must I keep the card for my
  build | i built eight may i use my only 8 elsewhere | can i discard the card meant for my build | give up my
  collecting card | is it ok to play my last nine and abandon my build | may i use the reserved card on another
  capture | can i get rid of the card that takes my build | leave myself with nothing to collect my build | am i free
  to play the card i built for | throw away my ten after building ten | can the saved card go into a different move |
  can i use my 8 for something else when i'm building 8 | i played my collecting card what happens to the build | do i
  need to keep the 9 after i build nine | must i hang on to the card for my build | my brother built nine then used
  his 9 on something else | is it cheating to burn the card i was keeping for my build | why can't i play the seven i
  built for | is my pickup card tied to the build | don't want my build anymore can i use that card elsewhere | can i
  waste the only card that collects my build | I used the card I was saving for my build to take something else | is
  it cheating to use the card i was saving for my build on something else | i built 9 and only have one 9, can i use
  it on a loose 9 and leave the build
What is raising?: >-
  how do I raise a build | what does steal mean | how does raising work | meaning of raise | explain increasing a
  build | example of a raise | what does it mean to build up a build | dad said he raised it what is that | steps to
  bump a build higher | raising rules | why would anyone raise | what happens when a build is raised | how do you
  change a build's number | what is raising | what's a raise | i don't understand raising | how do i up a build | my
  brother just said raise what does he mean | how to make a build worth more | raising explained simply | what do i
  say when raising | when is a raise possible | what does upping the total mean | how is a raise different from a new
  build | how do you hijack a build by adding a card | must i announce the new number when i raise | what's it called
  when you add a card and the build goes up | what does a raise do to a build | teach me to boost a build | what are
  the conditions for raising | how do you raise
Can I raise an opponent’s build?: >-
  why can't i build on what they built | build on what he builds | can i build on top of theirs |
  raise opponent build | build on opponent build | change the value of opponent build | add a card to opponent build
  to make it higher | make opponent 7 into a 9 | can opponent raise my build | mum built six can i add a 3 and call
  nine | may i increase somebody else's build | bump up the other player's total | can i turn their eight into ten |
  is it legal to change a rival's build to my number | my brother made my build bigger is that allowed | take over
  their build by adding to the total | can i put a 2 on her five build making seven | raising the other team's build |
  can another player push my build higher | can i change someone elses build | grandma put a 2 on my 7 build and
  called it 9 | my sister just turned my 6 build into a 9 | is it cheating to up someone else's build | why can't i
  add to dad's build and make it ten | must i leave his build at the number he called | can i hijack her build by
  making it bigger | is it illegal to mess with an opponent's total | boost the enemy build to my card | he built 7
  and I put a 2 on it to make 9, ok? | can i put a card on grandmas build to make it a bigger number that i have | mum
  built 7, can i add a 2 and make it 9 since i have a 9 | i built 7, can i add a 2 and make it 9 since i have a nine |
  can i raise her 5 build to 8 with my 3, got an 8 as well | can grandpas build of 12 go up to 15 with my 3 if i hold
  little casino | can i raise his 6 build to 9 using my ace plus a 2 from the table
Can I raise my own build?: >-
  change the value of my own build | make my own build higher | build on my own build | raise my build | i built six
  may i now make it nine | increase a build that i started | can the builder bump up their own total | add a 2 to my
  seven build and call nine | am i allowed to change my build to a bigger number | self raising a build | build in
  steps five now and eight next turn | can i upgrade my build | grandpa keeps increasing his own build is that legal |
  turn my eight build into a ten | can i raise my own build | why can't i up my own build | is it illegal to raise
  what i built myself | my brother just changed his own 7 to a 10 | must my build stay at the number i called |
  changed my mind can i make my build bigger | it won't let me boost my own stack | is it cheating to raise yourself |
  can I raise my own build | is it against the rules to bump up my own build
Can I raise a doubled build?: >-
  raise a double build | change the value of a doubled build | build on a doubled build | the build was doubled can i
  still increase it | may i bump a build after someone doubles it | she put an 8 on her eight build can i raise | is a
  doubled build open to raising | make a doubled nine build into ten | can they change my build's total once i've
  doubled it | add a 2 to a doubled seven build | raising after a build has been doubled | can a doubled up build go
  higher | new total on a build that dad doubled | why can't i raise after he doubled the build | my sister just
  raised my doubled build | is it illegal to up a build that's been doubled | must a doubled build stay the same
  number | does doubling my build stop raises | he put a 9 on the nine build can i make it ten | is it cheating to
  boost a doubled build | can a doubled build be raised | his 8 build is doubled, i have a 2 and the ten of clubs, can
  i make it 10
Can I raise a compound build?: >-
  raise a multiple build | raise a locked build | opponent is building sevens can I raise | can building eights be
  turned into ten | may i increase a build with two groups | change the total of a compound build | the pile has two
  sets of six can i raise it | is a multi group build open to raising | dad called nines can i add an ace for ten |
  can a locked pile go higher | bump up a compound build | put a 3 on building fives to make eight | can anyone change
  the number on my multiple build | can you raise a multiple build | single vs multiple build which can go up | why
  can't i raise building sixes | my brother just upped my compound build | is it illegal to raise a build with several
  sets in it | must a multiple build keep its number | two lots of eight in one stack can i make it nine | is it
  cheating to boost a plural build | can't compound builds be increased | is a compound build safe from being raised |
  she has two groups in her build, can i still change the total | shes building fours, can i put a 2 on and make it
  six
What does “locked” mean?: >-
  locked build | how do I lock a build | protect my build from being raised | stop opponent raising my build | which
  builds cannot be raised | meaning of a lock on a build | why does it say this build is locked | locking explained |
  what makes a build fixed | how can i freeze my build's total | when does a build become unchangeable | make my build
  raise proof | what is a closed build | difference between locked and open builds | mum says her pile is locked now |
  how do i stop people raising my build | what's the padlock on a build for | he says his build is sealed | does
  locked mean nobody can take it | how to secure a build | can a locked build be unlocked | why is my build frozen |
  what does it mean that a build is set and can't go up | which builds can't be changed | how do I lock my build so it
  can't be raised | what does it mean that a build is locked
Can a build be raised twice?: >-
  raise it back | raise again after opponent raised | how many times can a build be raised | can a raised build go up
  again | he raised my build may i raise it once more | re raising | five became seven can it now become nine | is a
  second raise allowed | can we keep increasing the same build in turns | multiple raises on one pile | win my build
  back with another raise | can a third player raise an already raised build | counter raise | can a build be raised
  twice | he raised mine can i raise it back | why can't i raise it a second time | my brother just re raised my raise
  | is it illegal to up a build that's already been upped | only one raise per build | must a build stay put after one
  raise | raising back and forth | it went 6 then 8 can i go to 10
Can a table card help me to raise?: >-
  raise a build with a loose card from the table | use table cards to raise | may i add my card plus a loose one to
  raise | increase their build using a card from the middle | can i slide a table 2 onto a build to bump it | raise
  with one from hand and one from the table | do loose cards count toward the raised total | push a centre card into a
  build to make it higher | their five plus my 2 plus a loose 3 building ten | can a raise include a card already
  lying there | is raising with a face up card allowed | borrow a loose ace for my raise | raise using a card from the
  table | raise 6 to 9 and put the loose 9 on it too | must a raise come from my hand only | why can't i use the loose
  2 to up his build | my sister just raised with a card off the board | is it cheating to add a middle card while
  raising | my card isn't enough can a table card make up the raise | is it illegal to boost a build with a stray card
  | hand card and board card together for a raise | can I use a card from the table to increase a build | can a card
  from the table be used to increase the total of his build
Do I need the card for the new total when I raise?: >-
  raise without having the card | raise just to spoil opponent build | must i hold a ten to raise to ten | is the
  matching card required for a raise | do i have to be able to take the build i raise | need a nine in hand to bump
  seven to nine | does raising require holding the new number | must the raiser have the capturing card | to increase
  their build do i need the higher card | is it compulsory to have the total i raise to | should i already hold what
  i'm raising it to | does the hold the card rule apply to raises too | do i need the new total in hand to raise | why
  can't i raise to 10 without a 10 | my brother just raised to nine and has no nine | is it cheating to bluff a raise
  | can i up her build just to wreck it with no card for it | must i own the number i'm raising to | don't have the
  new total can i still raise | what must be in my hand to raise | he is building 6. i hold a 3 and a 10. can i raise
  it with the 3
Can I raise their build while I own one?: >-
  raise when I already have a build | i have a build out may i also raise dad's | raising with my own build still on
  the table | can a builder increase another player's build | we each have a build can i bump hers | take over a
  second build by raising | may i raise theirs before collecting mine | my nine build is waiting can i raise his six |
  is raising allowed if i'm already building | can i end up with two builds through a raise | change the opponent's
  total while mine is pending | can i raise if i already have a build | why can't i raise his when i've got a build |
  my sister has her own build and just raised mine | must i collect my build before raising another | is it illegal to
  up their build while mine is out | does owning a build block me from raising | it won't let me raise because i'm
  already building | is it cheating to hijack a build when you have one going
What is a double?: >-
  doubling | how do I double | what does doubling mean | why double | how many cards is a double worth | difference
  between double and build | explain doubling a card | meaning of double | example of a doubled card | what's the
  benefit of doubling | grandma hid a card under hers and said double | how does the double move work | rules for
  doubles | when would i want to double | what is a doubled pile | steps to double a table card | what is doubling |
  can i put a 7 on a 7 | is a doubled 5 worth 5 or 10 | can you double kings | is there doubling in | does a doubled
  pile count as two cards at the end | whats the point of doubling | doubling a card while i have a build out | put 10
  of diamonds on another ten | i don't understand doubling | my brother just covered a 6 with a 6 and said double |
  how to double up a card | what's it called when you hide a card under the same number | doubling for beginners |
  must the cards be equal to double | why not just take it instead of doubling | what does a double do | does doubling
  make the value twice as much | why is there a card hidden beneath that one | when am i allowed to double | is
  doubling a real move or is she making it up | what are the two same cards stacked in the middle | how do i lay a
  double | is a double the same thing as a build | do i get both cards when a double is taken | can i double a king
  with my king
Is a four on a four eight, or fours?: >-
  4 on a 4 | 5 on a 5 is it 10 or fives | same card on top of the same card | 7 on a 7 | 3 on a 3 is 6 | put a card on
  the same number | i put a 3 on a 3 what do i call it | two fives stacked make ten or stay five | does a 2 on a 2
  become four | six on six twelve or sixes | do equal cards add up when stacked | building fours or building eight |
  what total is a pair laid on each other | we disagree about what two stacked fours are worth | laying my five on a
  table five which number is it | stack matching cards same value or the sum | 4 on a 4 is that 8 or fours | my
  brother put a 5 on a 5 and says it's still five | why isn't 4 on 4 eight | must i say whether it's sixes or twelve |
  can i choose if my 3 on a 3 is threes or six | two fours stacked does an 8 or a 4 take them | is it cheating to call
  5 on 5 ten | pair on top of each other added or not | is a 4 on a 4 eight or fours | when you put a card on the same
  number is it added or does it stay the same | two equal cards on top of each other, how do we know if its a build or
  a double | i hold two 5s and no ten, theres a 5 on the table, can i build fives | 7 on a 7, does that make 14 | can
  i put my 3 on a 3 and build six when i have a 6
Can I double a card without holding another?: >-
  must I have a second card to double | double with my only 7 | may i double a 6 with no other 6 in hand | doubling
  with no spare card | i have just one five can i still double | can i double even if i can't take it later | is it ok
  to double using my last eight | double without the capturing card | can you double a loose card with nothing to
  collect it | cover a nine with my single nine | dad doubled a four and had none left is that legal | doubling a card
  with no backup allowed | do i need a third card to double | why can't i double with my only nine | must i keep a
  third one in hand to double | is it cheating to double a card i can't pick up afterwards | my sister just doubled a
  5 and has no more fives | don't have another eight can i double anyway | is a spare needed for doubling a loose card
  | is it illegal to double with no follow up card | do I need a third 7 to put a 7 on a 7 | do i need a third one in
  my hand to double a loose card | can i hide a 7 under my 7 even though i dont have another 7 | loose 5 was doubled,
  can i build on it with a 4 if i have a 9
Can I double a card again?: >-
  triple | 3 sevens on top of each other | double twice | third card on a double | can a third five go on two stacked
  fives | redouble a card | may i add another 6 to doubled sixes | is tripling allowed | stack all four of a kind |
  the card is already doubled can i double it too | three of the same number in one pile | can a double be doubled |
  put one more eight on the doubled eight | keep piling equal cards on a double | can you triple a card | why can't i
  put a third 7 on the double | my brother just tripled the fours | is it illegal to double the same card twice | must
  a double stop at two cards | quadruple a card | how many equal cards can go on a double | already two nines stacked
  can mine go on top | can you double a card thats already been doubled
Can a doubled card be part of a sum?: >-
  add a doubled card to another card | capture a double in a sum | can my 9 take a doubled 5 and a 4 | does a double
  add up with loose cards | use a doubled three in a combination | may i count a double as one card when adding |
  doubled six plus a 2 with my eight | can a doubled pile go into a total i capture | summing with doubles | is double
  plus single a legal capture | include the doubled card in my addition | take a doubled four and a 3 using a seven |
  can i use a doubled card in a sum | why can't i add the doubled 4 to the 5 | my sister just took a double and a
  loose card with her ten | must a double be captured by itself | is it cheating to use a double in a combo | does a
  doubled 3 count as 3 or 6 in a sum | doubled 2 + 6 with an eight | is it illegal to total a double with other cards
  | can a doubled card be added up with other cards | can a doubled loose card be used in a sum | a doubled 6 and a
  loose 3, can a 9 take them | does a queen take a doubled 6 as twelve
Can I build on a doubled card?: >-
  build on top of a double | may i put a 3 on doubled fives to build eight | start a build from a double | can a
  doubled card be the base of a build | turn a double into a build | lay a 2 on the doubled 7 and call nine | is
  building onto a doubled pile allowed | use dad's doubled four for my build | can a doubled six be built up to ten |
  make a new total on a doubled card | are doubles open for building | why can't i build on the doubled six | my
  brother just built on my double | is it illegal to put a different number on a double | must a doubled card stay its
  own value or can i build it up | is it cheating to use her double as the start of a build | ace on doubled eights
  building nine | isn't a doubled card locked against building | can you build on top of a double | what is doubling a
  card
Can I take a card that someone else doubled?: >-
  who owns a doubled card | capture opponent double | steal a double | mum doubled a seven can my 7 take it | may
  anyone pick up a double | is a doubled card free for everybody | grab the other player's doubled pile | can they win
  the card i doubled | my brother took my double is that allowed | collect a double i didn't make | can i snatch her
  doubled fives | are doubles up for grabs | taking a rival's doubled card | can anyone take my double | my sister
  just swiped the card i doubled | is it cheating to nick his double | why can't i take mom's doubled nine | doesn't
  my double belong to me | must i leave a double for whoever made it | is it illegal to pinch another player's double
  | is my doubled card safe from the others | does a doubled card belong to the person who doubled it
Can I double a build?: >-
  double my own build | double opponent build | put a 9 on a build of 9 | may i lay an 8 on an eight build | is
  doubling allowed on builds | i built seven and hold two sevens can i double it | cover a build with a card of the
  same value | can builds be doubled like single cards | double the ten that dad built | put my spare six on top of my
  six build | doubling an existing build | can i double their nine build and keep my other nine | top a build with its
  own number to double it | can i double my own build | can i double my opponents build | double a 14 build with an
  ace | why can't i double the build | my brother just put a 10 on my ten build | must i hold two nines to double a
  nine build | is it illegal to double up someone's build | got two eights can one go on the eight build | it won't
  let me double a fifteen build | what do i need in hand to double a build | can I double the other player's build |
  why can't I double a build of 14 | can i double someone elses build | if i double his build does it become mine |
  ive got two 9s and my own 9 build, can i put one of them on top | can i double my 14 build with an ace if i have two
  aces
Can I add to a build without changing its total?: >-
  add to my own build | add more cards to my build | add another 8 to a build of 8 | add to opponent build same value
  | can i put more cards on a build keeping the same number | add 5 and 3 to my eight build | may i feed another group
  into a build | grow a build but keep its value | augmenting a build | can i tuck another nine's worth into the nine
  build | extend a build with an equal set | make the pile fatter while it stays ten | can a matching combination join
  an existing build | contribute to their build and leave it at seven | can i add to my own build | can i put a loose
  table card on my build | add 5 and 3 to a build of eights | why can't i put more into my build at the same number |
  my sister just added to her nine and it's still nine | must the total go up when i add to a build | is it cheating
  to stuff extra cards in a build | pad my build without raising it | can i pile onto the seven build and still call
  it seven | load up a build same total | American can I add a 5 from my hand and a 3 from the table to my 8 build |
  how can i add to my own build | can i use table cards along with my hand card to add another group to a build | can
  i pile more of the same total onto my opponents build if i have the card for it | i have an 8 build and an 8 in
  hand, can i add my 5 and a loose 3 to it | i have an 8 build and still hold the 8, can i add my 5 with a loose 3 to
  it
What is a compound build?: >-
  multiple build | what does building nines mean | simple build | single or multiple build | building sevens |
  compound build explained | why say eights instead of eight | a build with several groups of one value | simple
  versus compound | dad announced building tens what is that | example of a multiple build | what is a plural build |
  how do i make a compound build | what do you call two sets of nine in one pile | difference between building six and
  building sixes | what is a compound build | building nine or building nines | my brother just said building eights
  with an s | what's a multi build | don't understand compound builds | why is that big stack only worth nine | what
  does a build with two layers of the same total mean | single build versus plural build | what makes a build compound
  and not simple | simple vs compound build | whats the differance between simple and compound builds | why does
  grandma say building nines and not nine
Can I capture my partner’s build?: >-
  capture partner build | may i take the build my teammate made | my partner built nine and i have a nine | collect
  our team's build myself | can partners pick up each other's builds | is it ok to win my own side's build | grab my
  teammate's pile before the opponents do | can my partner take what i built | taking a build for my partner | we're a
  team can i collect grandma's build | is either teammate allowed to capture the build | can i take my partners build
  | why can't i take my teammate's build | my partner just grabbed the build i made | must i leave partner's build for
  him | is it cheating to collect my ally's build | is it illegal to cash in for my teammate | my wife built ten and
  we're a team can my ten take it | don't builds on our side belong to both of us to capture | am i allowed to capture
  the build my partner made
Can I raise my partner’s build?: >-
  change the value of partner build | may i increase my teammate's build | partner built six can i make it nine | bump
  up our own team's build | can teammates raise each other | is raising allowed on my side's build | add a 2 to
  partner's seven and call nine | can my partner change my build to a higher number | turn my teammate's eight into
  ten | raising a build made by my partner | we're on the same team can i push her total up | can i raise my partners
  build | why can't i raise my teammate's build | my partner just upped my seven to a nine | is it illegal to boost
  your partner's build | must my ally's build stay at her number | is it cheating when teammates raise each other's
  builds | it won't let me raise on my own team | make my partner's stack a bigger total | can I raise my partner's
  build | may i raise my partners build
Can I build for my partner, without the card?: >-
  build for partner | partner has the card | add to partner build without holding it | help my partner build | can i
  build a number only my teammate holds | partner built nine may i build nine with no nine | rely on my partner's card
  for a build | build on behalf of a teammate | can i feed my partner's build though i can't take it | i know my
  partner has a ten can i build ten | may i set up a build for my teammate to collect | is partner's card enough for
  me to build | add to our eights when i have no eight | building for the team without the total myself | can i build
  for my partner | my partner is building 8s can i add to it without an 8 | who owns the pile i made for my partner |
  why can't i build what my partner has | must i hold the card myself if my teammate has it | is it cheating to build
  for your partner's hand | my opponent just built ten and says his partner has the ten | i don't have a nine but my
  ally does can i build it | is it illegal to set up my teammate without the card | assist build for partner | can I
  build for my partner without having the card | my partner built 8s, can I add to it | can i add to my partners build
  without having the card myself | can i build for my partner when i dont hold the card | my partner has no build but
  i think she has the card, can i build it for her without having it | who owns the pile when i build for my teammate
  | partner is building 8, i have no 8, can i put my 6 with a loose 2 on her build
Can I trail while my partner owns a build?: >-
  partner has a build can I trail | may i discard if my teammate has a build out | my partner built can i just lay a
  card down | trailing with our team's build on the table | am i free to throw a card when partner is building | is
  the builder's partner allowed to trail | can i ignore my teammate's build and discard | drop a loose card while
  partner's build waits | can my partner discard while i have a build | the build is my teammate's so may i trail |
  discarding during a partner's build allowed | can i trail if my teammate has a build | why can't i discard when my
  partner has a build | must i take my teammate's build instead of trailing | is it illegal to dump a card while
  partner is building | does my ally's build stop me throwing one down | my partner just tossed a card with my build
  still out | am i bound by my partner's build or can i trail | is it cheating to trail with my teammate's build
  waiting
Can my partner and I each have a build?: >-
  1 build per team or per player | both partners build | may both teammates have builds going | two builds on one team
  | my partner already built can i start my own | one build apiece for partners | can our side own two builds between
  us | teammate has a seven build may i build nine | separate builds for me and my partner | is each member of a pair
  allowed a build | can i build while my partner's build is still out | partners building different numbers at the
  same time | can me and my partner each have a build | why can't i build when my partner already has one | must our
  team stick to a single build | is it illegal for both teammates to be building | the other team has two builds one
  each | does my partner's build use up my limit | is the one build rule per side or per person | my ally is building
  eight can i start a ten | my partner already has a build, can i start my own | i already own a 7 build, may i start
  a 10 build too
What is a sweep?: >-
  sweep | what happens if I sweep | how many points is a sweep | do I get a point for a sweep | bonus for a sweep |
  how do we mark a sweep | keep track of sweeps | why turn a card face up | i took every card on the table | clearing
  the table | meaning of sweep | reward for emptying the middle | what is a tabbe | what's it called when you take
  everything | how are sweeps recorded | explain sweeping | i cleaned out the centre what do i get | why is one card
  sticking out of grandpa's pile | what is a sweep | i cleared the table do i get a point | how to mark a sweep | took
  the only card on the table is that a sweep | sweep on the very first turn | does taking a build count as a sweep if
  nothing is left | is there a limit on sweeps | my brother just shouted sweep | i wiped the board what happens |
  what's a clean sweep | took the lot do i score extra | must i flip a card when i sweep | how do you get a sweep |
  don't understand sweeps | is there a bonus for leaving nothing on the table | what's a sweep worth | i scooped up
  all of them in one go | how do we remember who swept | does it count as a sweep with just two cards | why does she
  get a point for emptying the table | sweep rules | what qualifies as a sweep | nothing's left in the middle after my
  capture | how many points for clearing the table | how do we keep track of sweeps | mökki | i cleared the whole
  table do i get something | how much is a sweep | whats a tabbe
Do sweeps cancel each other?: >-
  we both got a sweep | opponent sweep cancel mine | does their sweep wipe out ours | one sweep each do they cancel
  out | do i lose my sweep when dad gets one | offsetting sweeps | are sweeps subtracted from each other | do we only
  count the difference in sweeps | sweep cancellation rule | must i turn my sweep card back when she sweeps | can a
  sweep be erased by another player's | i have three sweeps and he has two do they net off | do sweeps cancel out | my
  sister says her sweep kills mine | must i give up a sweep when he gets one | don't we both keep our sweeps | do
  sweeps neutralise each other | two sweeps each is that zero | why can't my sweep stand if they swept too | does a
  rival sweep undo my point | we both got a sweep, do they cancel out | does my sweep cancel out his | do sweeps
  cancel | we each got a sweep, do we both keep the point | i got 3 sweeps and mum got 2 how many points is that each
Do sweeps count in the last deal?: >-
  sweep after the dealer calls last | no sweeps in the final deal | can i get a sweep with my last four cards | is a
  sweep allowed once the deck is empty | sweeps during the last deal | does a sweep score when the stock has run out |
  when do sweeps stop counting | my brother says sweeps don't count after last is called | i cleared the table in the
  final hand do i get the point | why can't i score a sweep in the last deal | are sweeps banned once the pack is gone
  | is a late sweep in the closing deal valid | must a sweep come before the last hand | no deck left does clearing
  the board still score | does a mökki count in the last deal | is it true a sweep doesnt count unless the table is
  totally empty
Who gets the cards left at the end?: >-
  leftovers | cards left on the table when the round ends | what happens to the remaining cards | does the dealer get
  the rest | build left on the table at the end | nobody captured | hands are finished but cards remain in the middle
  | who takes the rest | unclaimed cards after the final turn | what do we do with the leftover table cards | does the
  last person to capture get what remains | three cards still lying there and the deck is gone | who clears up the
  table when play stops | where do uncaptured cards go | nobody could take the final cards | an uncollected build when
  the round finishes | who gets the cards left on the table | does the dealer get the leftovers | nobody captured
  anything all round | build still on the table at the end | my last card doesnt match anything | do leftover aces
  count for points | we're out of cards and some are still in the middle | my brother just took all the leftover cards
  | why does she get the rest of the table | do we split what's left | must the leftovers go to the last capturer | do
  the spare cards at the end get thrown out | who keeps the stragglers | don't the remaining cards go to whoever
  played last | extra cards on the board after the last hand | is it cheating to scoop the rest at the end | why can't
  i have the cards left over | remainder of the table goes to who | big casino is still lying there and the round's
  done | nobody can play and the table isn't empty | do cards left behind count for anybody | who inherits the middle
  when the deck is finished | who gets the leftover cards at the end | what if no one took anything the whole round |
  what happens to a build nobody takes by the end | who gets the cards left on the table at the end | does the dealer
  automatically get whats left over | nobody took anything the whole round so where do the cards go | do the remaining
  cards go to whoever took last
Do the leftovers count as a sweep?: >-
  is capturing the remaining cards at the end a sweep | cards left at the end sweep point | i was given the remaining
  cards is that a sweep | sweep bonus for picking up the rest | does collecting what's left earn a sweep | is the end
  of round clean up a sweep | do i mark a sweep for the leftover cards | dad claims a sweep for getting the leftovers
  | are unclaimed cards worth a sweep point | does being awarded the rest count as clearing the table | leftovers
  emptied the table so do i score a sweep | is the final gather up scored as sweeping | are leftover cards a sweep |
  my sister wants a sweep point for the leftovers | why isn't getting the rest a sweep | is it cheating to count the
  remainder as a sweep | must i flip a sweep card for the end scraps | don't i get a sweep for what was left over | i
  got the stragglers at the end sweep or no | leftover pickup equals sweep | grandpa picked up the remaining cards at
  the end and called it a sweep | is getting the leftovers a sweep
Can the last capture be a sweep?: >-
  sweep with the very last card | sweep on the last turn | does a sweep count at the end of the round | my final card
  cleared the table is it a sweep | can you sweep on the closing play | does a real sweep on the final move count |
  dealer's last card takes everything does that score a sweep | final capture empties the table sweep or not | may the
  round finish with a sweep | last capture and sweep both at once | i matched everything with the round's last card |
  is a sweep valid on the final take | sweeping with the 52nd card | is the last trick a sweep | sweep with the last
  card | last card cleared the table 1 point or 2 | my brother just cleared the board with the very last card | why
  can't the final play be a sweep | is it cheating to claim a sweep on the last move | doesn't my last capture count
  as a sweep if it took them all | do i get both points for sweeping on the final turn | ending the round on a true
  sweep | wiped the table with the last card of the round | my very last card cleared the table, does it count as a
  sweep | why didn't my sweep count in the last deal in Finnish | i played the very last card of the round and it took
  everything on the table, do i get both the sweep and the last point | final capture of the round cleared the table,
  is that a sweep
Does the last capture score a point?: >-
  last capture | point for last trick | bonus for capturing last | is there a point for the final take | i captured
  last do i get anything on the score | does taking last earn a bonus | final trick point | is being the last to pick
  up worth a point | extra point for the closing capture | do we score whoever took cards last | grandma counts one
  for last is that right | reward for making the final capture | does the last take count in scoring | point for last
  capture | my sister says she gets a point for taking last | why does the last capture matter for the score | don't i
  score for the final pickup | must we give a point for last take | what's the last grab worth | is sisten a point |
  last one to win cards gets how many points | is there a point for the last trick | is there a point for the last
  capture | do i score a point for taking last | point for last trick? | what do you get for making the final take
How do we score?: >-
  scoring | how do you count points | what gives points | points list | score table | what do we count at the end |
  explain the scoring system | the round is done how do we add up | how are points earned | scoring cheat sheet | how
  to tally our piles | where did my score come from | keeping score | what goes on the score sheet | all the ways to
  get points | walk me through working out the score | how do you score | i had more cards but lost why | how do
  points work | we finished the deck how do we total up | don't understand the scoring | point system | what must we
  count in our piles | how to calculate my score | my brother says he got seven points how | why did i only get 2
  points | score breakdown | what do i get points for | help us tot up the round | what are the scoring categories |
  how do we figure out who scored what | rules for points | in what order do we count things up | i've got a stack of
  cards how does that turn into points | American cassino scoring | Finnish scoring | how do we count up the points |
  scoring chart | list everything that gives points
Which cards score points?: >-
  how many points is an ace | do aces score | which cards are worth points | which cards should I go for | do face
  cards score points | best cards | point cards | which cards are valuable | what should i look for in my pile when
  scoring | are kings worth any points | does each ace give a point | which cards are worth nothing | list of scoring
  cards | the important cards to collect | do ordinary number cards earn anything | which individual cards carry a
  bonus | how many points is the 10 of diamonds | how many points for 2 of spades | do kings and queens give points |
  ace of spades worth extra | which ones are the money cards | what cards matter for points | which cards must i try
  to win | are aces a point each | what cards should i not give away | i got two aces how many points is that | how
  much does big casino score | how much does little casino score | which cards are junk for scoring | what are the
  good cards | do all four aces give points | does the ace i captured with score too | which cards do i pull out when
  counting | highest scoring card | why don't most of my cards give points | what are the prize cards | do kings and
  queens score anything | does the ace of spades count as both an ace and a spade | which cards give points | do
  picture cards score points by themselves | are all the aces a point each | how many points is the ten of diamonds |
  is the ace of spades 2 points | what does little casino score | i got 3 aces and big casino, is that 5 points for
  those
Do face cards or other tens score?: >-
  do kings score | are queens worth points | does a jack give a point | do picture cards count in the score | is the
  ten of hearts worth anything at the end | do all tens score 2 | points for the ten of clubs | my brother is counting
  his kings as points | why don't my face cards score | i won four queens do i get anything | are royals worth points
  | does a king score 13 points | do court cards earn a bonus | is only the diamond ten worth points | do plain tens
  give points | must we count jacks when scoring | is it cheating to score a regular ten | do face cards give ten
  points each | i have three tens how many points | are j q k worthless at scoring | any points for pictures | does
  the queen of hearts score | is the other red ten a point card | do i add up my kings and queens for the score | no
  points for a black ten | is the king of diamonds a scoring card | are high cards worth more points | why didn't i
  get a point for my ten | do tens and faces matter in the final tally | is it worth collecting royals for points | is
  the 2 of spades worth 2 points at the end | does the 10 of hearts score anything by itself | do i get 14 points for
  winning the ace of hearts
What do most cards and most spades score?: >-
  points for most cards | points for most spades | why do spades matter | who has the most cards | reward for the
  biggest pile | i have more spades than anyone what do i get | how much is the most cards bonus | is most spades one
  point or two | value of winning the card count | what does the spade majority pay | i collected the most cards how
  many points | why do we count spades | is it three points for cards | prize for having more cards than the others |
  most spades 1 or 2 points | my stack is thicker what do i score | my sister says most spades is 2 points | don't i
  get anything for having more cards | spades bonus | what's the majority of cards worth | why does he get a point for
  the fattest pile | must we award points for most spades | my family gives 2 points for spades, is that wrong | is
  most cards worth 3 | is most spades 2 points | how many points for most spades
Does every spade score?: >-
  point for each spade | are spades worth points | jack of spades points | ace of spades points | is each spade a
  point | i have eight spades is that eight points | do spades score individually | one point per spade | does a
  single spade earn anything | do all the spades count on the score | is the five of spades worth a point by itself |
  do we score spades one by one | does any spade i capture give a bonus | are ordinary spades point cards | my brother
  is counting every spade as a point | why don't my five spades give five points | is the king of spades worth a point
  | must i have the most for spades to score at all | do i get nothing for a couple of spades | per spade scoring | is
  it cheating to score each spade | spade casino points | does every single spade score
How many cards or spades make the most?: >-
  how many spades do I need | how many cards do I need for most cards | majority | is 27 cards enough for the most |
  do seven spades guarantee the bonus | number needed to win the card count | how many spades to be sure of the point
  | do i need over half the deck for most cards | how big must my pile be to have the most | threshold for most spades
  | what counts as most with three players | minimum cards to clinch the majority | i have six spades how many more do
  i need | how many spades do i need for most | is 26 cards enough | must i get 7 spades to have the most | how many
  cards to lock up the majority | i've got 28 cards does that mean i have the most | why isn't six spades enough |
  magic number for spades | don't i need more than half with three playing | how many spades do i need to be sure of
  having the most | is 27 cards enough for most cards | two players, is 6 spades enough to win spades | how many cards
  guarantees the majority
What if we tie for most cards or spades?: >-
  26 cards each | both have the same number of cards | tie in spades | same number of spades | split the points for
  cards | our piles are exactly equal | who gets the card point when it's level | two of us have five spades each |
  draw for most cards | nobody has more spades than the other | we each counted twenty six | is the spades bonus
  shared when tied | equal card count | does a tied majority carry over | are tied points saved for the next round |
  dead heat on spades | we both have 26 cards | tie for spades | three players and two tie for most cards | my brother
  and i have the same amount of cards | 26 26 split who scores | why does nobody get the point for cards | must we
  share the point if spades are even | even piles | don't we both score when tied on spades | deadlock for most cards
  | we both have 26 cards who gets the point | Finnish tie for most cards carries over? | tied on cards, does the
  point carry to next round | do we split the points if were tied for most cards
How many points are there in a round?: >-
  total points per round | points should add up to | maximum points in a round | check the score | what should our
  scores total after one round | how many points are up for grabs each round | is it ten or eleven points altogether |
  our round scores don't add up | points available in one deck | most you can score in a single round | sum of all the
  points without sweeps | we only found nine points between us | how many points get shared out per round | how can i
  tell if we missed a point | our points dont add up to 10 | scoring 11 points | we got 12 points between us is that
  wrong | must the round total ten | why don't our points come to eleven | how many points exist in one round | we're
  a point short this round | combined score per round | is 13 points in one round possible | how many points are there
  in one round | our scores add up to more than 10, did we count wrong | how many points are there in a round
  altogether | should our scores add to 11 without sweeps | do we add points as we go | is it 24 points a round plus
  sweeps
How many points win the game?: >-
  how do you win | what do we play to | target score | when is the game over | who wins | is it 21 or 16 | how many
  rounds in a game | how long is a game | winning score | first to what number | how high do we play | points needed
  for victory | when does someone win the whole match | do we stop at sixteen | what total ends the game | is the game
  up to twenty one | how is the winner decided | finishing score for a short match | how many points to win | do you
  need exactly 16 | shorter game before bedtime | what score do i need to win | is it first to 16 | when do we stop
  playing | my brother says he's won with 16 | must i land exactly on the target | i've got 15 have i won yet | how
  does the game end | what's game point | don't we play to 21 | how many rounds until there's a champion | win
  condition | what's the score limit | does the highest score win | why haven't i won after one round | can i go over
  sixteen and still win | how many do i need to beat dad | American game to 21 or 11 | what do you play to in spade
  cassino | is game 21 | do you have to land on exactly 16 points to win
What if we both reach the target?: >-
  both get over 16 in the same round | both reach 21 | tie at the end of the game | same score who wins | tiebreak |
  tie | two of us passed the winning score together | we're both on sixteen | the game finished in a draw | both went
  over twenty one who takes it | level on points at the finish | she has 17 and i have 18 after the same round | how
  to break a tied game | two winners at once | do we play an extra round if final totals are equal | everyone crossed
  the finish line in the same round | we both went over 16 | both got 21 who wins | we're tied 16 all | my sister and
  i both hit the target | must we play a decider | can't we both win | 17 each now what | both past the goal who's the
  champion | sudden death when scores are even at the end | we both went over 16 in the same round, who wins | tie at
  21 | we both went past 16 in the same round who wins | both on 22 points, do we play another round | we tied on 17
  points, does most spades decide it
When do we count the points?: >-
  can I win in the middle of a round | do we stop as soon as someone reaches the target | count out | score during the
  round or at the end | when is scoring done | do we add up after every hand or after the whole deck | are points
  counted as we go | at what moment do we write down scores | i have enough points already do we finish the round |
  does an ace score straight away or later | right time to tally | can i claim the win before the deck is finished |
  should we score between deals | timing of the count | can i win in the middle of a round | when do we count the
  points | must we wait till the deck is done to score | my brother just declared he won halfway through the round |
  why can't i add my points now | don't we score after each four cards | do sweeps go on the scoresheet immediately |
  is it too early to count up | running score or end of round | can I claim the win in the middle of a round
What is a safe trail?: >-
  which card should I trail | how do I avoid a sweep | stop opponent sweeping | best card to discard | what should i
  throw when i can't take | how not to set up the next player | is it better to lay down high or low | discard
  strategy | dad keeps sweeping after my turn how do i prevent it | least risky card to put down | tips for trailing |
  what should i avoid leaving on the table | how to discard without giving away points | what's the safest card to
  dump | i keep handing my brother sweeps | which card shouldn't i throw | how do i leave a table that can't be
  cleared | smartest card to toss | what total should i leave in the middle | is it dangerous to drop a low card |
  which card is best to throw away | how do i stop giving dad sweeps all the time | whats the safest card to throw
  down | is it smart to leave just a couple of small cards on the table
What if the cards were dealt wrongly?: >-
  misdeal | the dealer messed up | i dealt wrong what now | do we redeal after a dealing mistake | my brother just
  botched the deal | forgot to deal cards to the table | dealt five to the middle by accident | must we start over if
  the deal was wrong | dealt in the wrong order | is there a penalty for misdealing | does the dealer lose the deal
  for a mistake | who deals again after a misdeal | dealer skipped a player | bad deal and nobody has played yet | we
  screwed up the dealing | i got muddled while dealing | dealer gave himself cards first by mistake | only three cards
  were dealt to the table | should we reshuffle after a dealing error | can i demand a new deal if it was done wrong |
  dealing mix up | the deal doesn't look right | accidentally dealt to the table twice | dealer miscounted at the
  start | oops dealt an extra hand | does a faulty deal count | how to fix a wrong deal | grandpa dealt in threes by
  mistake | a card flipped over during the deal | why can't we just deal over after a slip | dealer messed up and
  nobody has played yet what now | does the same person deal again after a misdeal | grandpa put five on the table by
  mistake, we havent started. redeal? | do you lose points for dealing wrong | the cards got dealt wrong, must the
  deal pass to the next person
What if someone has too many cards, or too few?: >-
  i have five cards in my hand | i only got three cards | someone has an extra card | my brother has more cards than
  me | one card short | we didn't run out at the same time | she still has a card and i have none | uneven hands |
  wrong number of cards in hand | must we replay if somebody had too many | i'm missing a card from my hand | noticed
  halfway that dad has one too many | not enough cards for the last deal | the deck came out uneven | can i take one
  from the deck if i'm short | what do i do with my extra card | two cards were stuck together so i have five | is it
  cheating to keep playing with an extra card | why do i have fewer cards than everyone | hand sizes don't match | a
  player ran out a turn early | too few cards | too many cards in my hand | found one of my cards on the floor later |
  the dealer ended up short | do i put the spare card back in the pack | we're mid round and the hands are off by one
  | penalty for holding the wrong number of cards | playing on with a short hand | one of us has a card more than they
  should | halfway through and i have one card less than everybody else | just noticed my son has an extra card and
  weve been playing a while | the deck came out uneven on the last deal and we cant fix it, do we replay the round
What if a card is shown, or played out of turn?: >-
  i played out of turn | my brother just went when it wasn't his go | accidentally showed my card | i dropped a card
  face up | must i play a card that everyone saw | can i take it back if it wasn't my turn | exposed card | she jumped
  ahead of me | penalty for going too early | oops not my turn | a card fell out of my hand | i flashed my ace by
  mistake | is it cheating to play before your turn | dad skipped me and played | we went in the wrong order | does a
  revealed card have to be trailed | someone saw one of my cards | i put a card down too soon | played before my
  opponent had gone | does an out of turn move count | why can't i pick my card back up after showing it by accident |
  my kid keeps playing when it's not her turn | card turned over by accident from my hand | two of us played at the
  same moment | i thought it was my go and it wasn't | jumped the gun | must a shown card stay on the table | he cut
  in on my turn | let a card slip and they all saw it | how do we fix a play made out of order | i played when it
  wasnt my turn can i take it back | she dropped a card and we all saw it, does she have to play it | what happens if
  someone goes too early | flashed a card by accident is there a penalty
What if a capture did not add up?: >-
  my brother just took cards that don't add up | wrong capture | i added wrong and took the cards | she took 5 and 3
  with a 9 | must he put the cards back if the sum was wrong | we noticed a bad capture too late | maths mistake when
  taking | is there a penalty for an illegal capture | can we undo an incorrect take | i miscounted my sum | dad
  grabbed a card he shouldn't have | the total was off by one and she picked them up | does a mistaken capture stand |
  next player already went and the capture was wrong | caught him taking cards that didn't match | how long do we have
  to challenge a capture | oops those didn't make ten | invalid capture what now | my kid got the addition wrong |
  took the wrong cards by accident | is it cheating if the sum was wrong | why can't we fix a bad take from two turns
  ago | do i give back cards i took by mistake | he sneaked an extra card into his capture | misread a 6 as a 9 and
  took it | false capture | the numbers didn't equal her card but she took them | how do we correct a capture error |
  i picked up too many cards from the table | someone miscalculated a take | he took cards that dont add up what do we
  do | we noticed her maths was wrong two turns later, does she have to give the cards back | i added wrong when i
  took cards and the next player hasnt gone yet, do we fix it | does a bad capture stand once the next person has
  played
What if I missed a card that I could take?: >-
  i didn't see a card i could have taken | forgot to pick up the other seven | can i go back for a card i missed | my
  brother just overlooked a match | missed a capture | can i grab what she failed to take | is it too late to take the
  rest | oops i left an ace behind | does a missed card stay on the table | penalty for not noticing a capture | i
  just realised my 9 could have had those too | who gets a card that was overlooked | why can't i add the card i
  forgot | must i point out a card he missed | i didn't spot the sum until after my turn | can i claim it afterwards |
  dad didn't notice the second combo | is it cheating to take a card someone missed | left a card by accident | can i
  redo my turn because i missed one | forgot part of my capture | the next player took the card i overlooked | do i
  lose the cards i didn't notice | i could have swept but missed a card | what happens to cards you forget to take |
  my kid didn't see the match does she still get it | accidentally trailed when i had a capture | noticed too late
  that i could take more | is a forgotten card free for anyone | i slipped up and didn't collect the five | i didnt
  see a card i could have taken and now dad has played, can i still add it to my pile | grandma overlooked a card she
  could of had, can i take it on my turn | is there a penalty for missing a capture
What if someone built without the card?: >-
  my brother built nine and it turns out he has no nine | caught someone bluffing a build | penalty for a false build
  | i built by mistake without the card | what do we do about an illegal build | she never had the card for her build
  | oops i built ten and don't have a ten | must he take the move back if he can't collect his build | do we break up
  a fake build | do i get a point if my opponent built without the card | found out later the build was a bluff | dad
  lied about his build what now | how to fix a build nobody had the card for | punishment for building without the
  total | i misread my hand and built the wrong number | he cheated on a build what happens | play went on before we
  noticed the bad build | does a bogus build stay on the table | can we undo a build made without the card | the
  builder admits she has no eight | invalid build discovered | what happens to the cards in a phony build | my kid
  built something she can't take | thought i had a seven when i built seven | hand ended and he never had the card he
  built for | is there a forfeit for a bluffed build | busted building with no matching card | do the cards go loose
  again after a false build | someone raised and didn't have the card what now | consequence of building a number you
  didn't hold | my brother built and it turns out he never had the card | what happens when you get caught building
  with nothing to take it | i built without the card by accident and we played on, do we break it up | do i get a
  point if my opponent made a fake build
Not about a rule: >-
  how do you play poker | does a flush beat a straight | how many cards do you get in texas holdem | can i raise after
  checking in poker | what is a full house | who posts the big blind | what is the river in holdem | can i go all in |
  when should i fold | is a royal flush the best hand | blackjack rules | when should i hit or stand | can i split
  aces in blackjack | what does double down mean | must the dealer hit on soft 17 | is insurance worth it in blackjack
  | what happens if i bust | how do you play pontoon | how does baccarat work | what is three card brag | how many
  cards do you deal in rummy | what is a meld | when can i knock in gin rummy | can i lay off on someone's run | how
  do you make a canasta | rummikub rules | what is deadwood in gin | how do you play phase 10 | skip bo rules | can i
  stack a draw four in uno | what if i forget to say uno | how many cards do you start with in uno | what does the
  reverse card do | can i end on a wild in uno | crazy eights rules | how do you play mau mau | exploding kittens how
  to defuse | how do you win at dobble | cards against humanity rules | how does bidding work in bridge | what is a
  grand slam in bridge | who is the dummy | what does one no trump mean | how do you play whist | what is shooting the
  moon | how many cards do you pass in hearts | when are hearts broken | what is a nil bid | what are bags in the game
  spades | how do i set up solitaire | can i move a king to an empty column | is every freecell game winnable | spider
  solitaire tips | how many piles in klondike | how do you play scopa | what is the settebello | how do you score
  primiera | briscola card order | how do you count a cribbage hand | what is his nobs | what is the right bower in
  euchre | can i go alone in euchre | pinochle scoring | how do you play skat | durak rules | how to play president |
  how do you play go fish | old maid rules | when do you shout snap | how does the game war end | slapjack for kids |
  how to play spoons | what is egyptian ratscrew | how do you play speed | golf card game rules | how much mana do i
  need in magic the gathering | how many pokemon can be on my bench | can i castle out of check | how does the knight
  move | can a checker jump backwards | how much money do you start with in monopoly | can i build hotels without
  houses | is qi a scrabble word | how many dice in yahtzee | how do you set up backgammon | how many dominoes does
  each player draw | mahjong tiles explained | where does the robber go in catan | do i need a six to start in ludo |
  how to solve a sudoku | today's wordle answer | how do you solve a rubik's cube | how many numbers on a bingo ticket
  | what is offside | how many players on a football team | what is deuce in tennis | how do you score bowling |
  nearest casino to me | how old do you have to be to gamble | best online casino bonus | free spins no deposit | how
  do slot machines pay out | roulette odds | should i bet on red or black | how do you play craps | what is the house
  edge | casino dress code | can i bring my phone into a casino | how much should i tip a croupier | where do i cash
  in chips | are gambling winnings taxed | is online gambling legal in norway | how do i stop gambling | gambling
  addiction helpline | cheap hotels in las vegas | what time does the casino open | can i get banned from a vegas
  casino | winning lottery numbers | how do betting odds work | best sports betting site | what is a parlay | how do i
  withdraw my deposit | can i bet with bitcoin | biggest jackpot ever | are scratch tickets worth it | does the
  martingale system work | how do i log in | forgot my password | do i need an account | can i change my username |
  delete my profile | how do i sign out | verification email never came | can i sign up with google | is my data
  private | turn off the sound | is there background music | why can't i hear anything | dark mode | can i make the
  text bigger | change the language | can i change the background colour | how do i go full screen | slow down the
  animations | does it work with a screen reader | how do i save my progress | my progress disappeared | reset all
  lessons | can i continue on another device | where are my badges | is there a leaderboard | how many chapters are
  there | can i skip to the next lesson | where are my statistics | how do i bookmark a page | how do i print this |
  is there a pdf | can i download the book | printer cuts off the page | can i read it on kindle | does this work
  offline | is there an android app | can i install it on my ipad | how much storage does it use | how do i update the
  app | the page won't load | the screen froze | i found a bug | the button doesn't work | why is the site so slow |
  pictures aren't showing | error 404 | it keeps crashing in safari | how do i clear my cache | where do i report a
  typo | who made this website | how do i contact support | is this free | how do i cancel my subscription | can i get
  a refund | why are there ads | do you use cookies | can i donate | is the source code available | terms and
  conditions | can i play online with a friend | how do i send an invite link | is there multiplayer over wifi | can i
  play with grandma over zoom | my cousin lives abroad can we play remotely | where do i enter a room code | is there
  voice chat | how do i add friends | my opponent disconnected | can i find strangers to play online | is there a
  discord server | can i stream this on twitch | are there tournaments near me | how do i join a card club | can we
  play over facetime | is it on steam | can i play on xbox | how do i block a user | can i spectate a live match |
  where can i buy playing cards | how much does a deck cost | best brand of cards | are plastic cards better than
  paper | large print cards for seniors | can i order custom cards with photos | how long does shipping take | do you
  sell gift vouchers | which automatic shuffler should i buy | how do i clean sticky cards | teach me a magic trick |
  how do i make a house of cards stand up | tarot reading | what does my horoscope say | how much is my charizard
  worth | can i pay by credit card | i lost my bank card | what to write in a birthday card | best graphics card | how
  do i replace a sim card | can you do my homework | when does school start | how many days until summer holidays |
  what is photosynthesis | how do i add fractions | what is the square root of 144 | help me write an essay | can i
  bring my phone to school | how do i study for an exam | what's for school lunch | how do you spell necessary | what
  is a verb | solve this equation for x | what is the pythagorean theorem | how do i email my teacher | must i wear a
  uniform | when is parents evening | how many credits do i need to graduate | translate good morning to spanish |
  hello | hi there how are you | good night | thanks a lot | what's your name | are you a robot | tell me a joke | i'm
  bored | do you like me | lol | goodbye | what's your favourite colour | how old are you | my brother is annoying |
  i'm hungry | happy birthday | never mind | testing testing | what should i do this weekend | what's the weather
  tomorrow | what time is it | what is the capital of australia | how many people live in norway | how tall is mount
  everest | who was the first man on the moon | how many planets are there | why is the sky blue | when did world war
  two end | who painted the mona lisa | how many bones in the human body | how many legs does a spider have | who is
  the king of england | how old was queen elizabeth | how are diamonds formed | who starred in casino royale | who won
  the world cup | how many ounces in a pound | euro to dollar exchange rate | can dogs eat chocolate | how long do i
  boil an egg | pizza delivery near me | can i freeze cooked rice | how do i get rid of a headache | how many hours
  should i sleep | can i take ibuprofen with coffee | how do i remove a wine stain | what should i watch on netflix |
  how do i build a treehouse | how do i ask my boss for a raise | how often should a chimney be swept | best hiking
  trail nearby | can i take scissors on a plane | how do i renew my passport | when is the next bus | how do i change
  a flat tyre | can i park here on sunday | how do i make a portal in minecraft | should i hit on 16 in blackjack |
  can you stack a +2 on a +4 in uno | how do you play gin rummy | how many points is the queen of spades in hearts |
  how many cards do you deal in go fish | what does bidding nil mean in spades | are eights wild in crazy eights |
  what is stayman in bridge | whats his nobs in cribbage | can only kings go in an empty column in solitaire | how
  does castling work | is a royal flush the best poker hand | how many cards can i swap in five card draw | what
  happens on a tie in war | which jack is the left bower in euchre | do you get money on free parking | how many
  points for a full house in yatzy | can i build a hotel before i have four houses | how do you score in mölkky | how
  many cards make a canasta | is qi a word in scrabble | who starts in dominoes | rules for old maid | can i move the
  robber in catan without rolling 7 | casino near me open now | how do i win at roulette | how old do you have to be
  to gamble in vegas | which slot machine pays the most | what were saturdays lotto numbers | do i pay tax on casino
  winnings | is online betting legal in norway | how do i withdraw my jackpot | how much do you tip a croupier | i
  think my uncle has a gambling problem | dress code at monte carlo | odds on liverpool tonight | whats the house edge
  in craps | can i deposit with bitcoin | how much is a black chip worth | how do i turn on dark mode | the page wont
  load | is there an iphone app | does this site work offline | how do i change the language | how can i print this
  page | delete my account | where do i report a bug | the screen froze when i turned my phone sideways | why is the
  search so slow | is this app free | how do i clear my search history | can i play online with my cousin | does it
  have voice chat | wifi dropped how do i reconnect to the server | how do i change my username | any discord for
  finding opponents | how do i block a player in the lobby | where can i buy a nice deck of cards | how much does the
  book cost | do you ship to sweden | best card shuffling machine on amazon | do you take credit cards | cheap folding
  card table | are plastic cards more durable than paper ones | birthday present for a 10 year old | is there a
  discount code | hi | thanks that helped | my brother is so annoying | whats for dinner | will it rain tomorrow |
  asdfghjk | lol i won | good night grandma | can i stay up late tonight | how hot should a sauna be | how do i get
  juice stains out of a tablecloth | who played bond in casino royale | recipe for clams casino | who is the king of
  norway | show me a magic trick | how to draw a horse | do i have to sweep the kitchen floor | best hiking trail for
  kids
