# Other ways to ask each question in Norwegian, with | between them. A yes or no must hold for all.
What is the aim of the game?: >-
  hvordan spiller man | hvordan spiller man kasino | hva er målet med spillet | hva er poenget med spillet | hva er
  kasino | grunnregler | forklar spillet for en nybegynner | reglene kort fortalt | har aldri spilt før | hva skal jeg
  prøve å få til | hva slags kortspill er dette | lær meg spillet
How many can play?: >-
  hvor mange spillere | antall spillere | kan vi være fem | kan seks personer spille | går det med bare to | hvor
  mange kortstokker trenger vi | hva trenger vi for å spille | hvor mange kort er det i stokken | maks antall spillere
  | hvor mange må vi være | holder det med én kortstokk
Do we play with jokers?: >-
  joker | skal jokerne ut | bruker vi joker | hva gjør jokeren | må vi ta bort jokerne | kan joker være hvilket som
  helst kort | jeg fikk en joker
How does it work with three players?: >-
  kan tre spille | tre spillere | regler for tre personer | vi er tre stykker | hva endrer seg når vi er tre | spiller
  alle for seg selv når vi er tre | hvor mange givninger med tre spillere
How do partners work?: >-
  fire spillere | to mot to | vi er fire stykker | hvor sitter makkeren | har makkere felles bunke | hvordan spiller
  vi på lag | teller vi poeng sammen med makker | hvem er makkeren min | lagspill | må vi spille i par når vi er fire
How many cards do we deal?: >-
  hvordan deler man ut | hvor mange kort får hver | hvor mange kort skal på bordet i starten | hvor mange kort på
  hånden | deler vi ut ett og ett eller to og to | oppsett | skal bordkortene ligge åpent | hvor mange kort skal man
  ha | hvem får kort først | hvor mange kort starter man med
Who goes first?: >-
  hvem starter | hvem spiller først | hvilken vei går turen | med eller mot klokka | begynner kortgiveren |
  rekkefølgen på spillerne | hvem spiller ut først
Who deals next?: >-
  hvem deler ut neste runde | bytter vi på å gi | hvem er kortgiver | hvem skal stokke neste gang | går givningen på
  omgang | ny kortgiver | hvem sin tur er det å dele ut
What happens when our hands are empty?: >-
  tom for kort | jeg har ikke flere kort på hånden | når får vi nye kort | når deler vi ut på nytt | alle har brukt
  opp kortene | hånden er tom | hvor mange nye kort får vi
Do I draw a card after my turn?: >-
  trekker man kort | skal jeg trekke fra stokken | fyller jeg opp hånden etter hver tur | får jeg et nytt kort når jeg
  har spilt | trekke inn nytt kort | må jeg alltid ha fire kort på hånden
Does the table get more cards in later deals?: >-
  skal det nye kort på bordet | fyller vi opp bordet | legger vi fire nye kort på bordet hver gang | får bordet kort i
  andre givning | deler vi ut til bordet igjen | påfyll på bordet
When does the dealer call “last”?: >-
  hva betyr sisten | når roper man sisten | må kortgiveren si fra om siste givning | hvem sier sisten | melde siste
  givning | hvorfor sier man sisten
When is a round over?: >-
  når slutter runden | hvor lenge varer en runde | hvor mange givninger er det i en runde | hva skjer når kortstokken
  er tom | stokken er brukt opp | hva er en runde
What can I do on my turn?: >-
  hva gjør jeg på min tur | hvilke trekk finnes | hvilke valg har jeg | hva kan jeg velge mellom | mulige trekk | nå
  er det min tur hva gjør jeg
Can I play two cards from my hand?: >-
  kan jeg bruke to kort fra hånden | kan jeg legge sammen kort på hånden | spille flere kort samtidig | hvor mange
  kort spiller jeg hver tur | kan to håndkort ta ett kort | legge ut to kort på en gang
Can I pass?: >-
  kan jeg si pass | må jeg spille et kort | hoppe over turen | kan jeg la være å spille | melde pass | jeg vil ikke
  spille noe kort
Do I get another turn after a capture?: >-
  får jeg spille igjen etter stikk | ekstra tur | er det min tur igjen når jeg tar inn | får jeg fortsette etter en
  tabbe | spiller jeg en gang til
How do I capture?: >-
  hva er et stikk | hvordan får jeg kort | hvordan tar man stikk | hva vil det si å ta inn | ta et likt kort | kan en
  sjuer ta en sjuer | hvordan vinner jeg kort fra bordet
Can I add table cards together?: >-
  kan en nier ta 5 og 4 | kan jeg plusse kort | ta to kort som blir like mye som mitt | kan jeg ta en sum | kan
  åtteren ta en treer og en femmer | summere kort på bordet
Can a sum have three cards or more?: >-
  hvor mange kort kan jeg legge sammen | kan jeg plusse tre kort | sum av fire kort | kan en nier ta 2 og 3 og 4 | er
  det en grense for hvor lang summen er | mer enn to kort i en sum
Can one card take several groups at once?: >-
  kan jeg ta flere stikk samtidig | ta både et likt kort og en sum | to summer med ett kort | kan en nier ta både en
  nier og 5 og 4 | kan jeg ta to like kort på en gang | flere kombinasjoner samtidig
Can I use a table card twice?: >-
  kan samme kort være med i to summer | telle et kort to ganger | kan to grupper dele et kort | bruke samme kort i
  flere summer | teller kortet dobbelt
Do I have to capture if I can?: >-
  er det tvang å ta | må jeg ta stikket | er man nødt til å ta inn | må jeg ta når jeg har et likt kort | stikktvang |
  er det påbudt å ta
Can I trail when I could capture?: >-
  kan jeg kaste selv om jeg kan ta | kan jeg la være å ta inn | kan jeg legge ut i stedet for å ta | kan jeg vente med
  å ta stikket | legge ut selv om jeg har stikk
Do I have to take everything that I can?: >-
  må jeg ta alle kortene som passer | må jeg ta alle gruppene | må jeg ta det største stikket | er jeg nødt til å ta
  alt | må jeg ta begge sjuerne
Can I take just some of the cards?: >-
  kan jeg la noe ligge igjen | kan jeg ta bare den ene gruppen | kan jeg la et kort ligge med vilje | ta bare ett av
  to like kort | kan jeg velge hva jeg tar
Do suits have to match?: >-
  må jeg følge farge | må det være samme farge | må hjerter ta hjerter | må kortene ha samme sort | må rødt ta rødt |
  må jeg bekjenne farge
Can I subtract or multiply?: >-
  kan man bruke minus | er det lov å gange | kan jeg subtrahere | multiplisere kort | kan 9 minus 4 bli 5 | dele eller
  gange | andre regnearter
What if I cannot capture?: >-
  ingen av kortene mine passer | hva er å legge ut | hva gjør jeg hvis jeg ikke kan ta noe | jeg får ikke stikk | hva
  er et utlegg | ingenting passer | hvordan legger jeg ut
What do I do when the table is empty?: >-
  tomt bord | det ligger ingen kort på bordet | hva gjør neste spiller etter en tabbe | ingenting i midten | bordet er
  tomt hva nå
Where do captured cards go?: >-
  hvor skal stikkene ligge | hva gjør jeg med kortene jeg har tatt | skal kortene jeg tar på hånden | blir kortet jeg
  spilte med i bunken | hvor havner kortene jeg vinner
When may I look at my pile?: >-
  kan jeg se på stikkene mine | er det lov å kikke i bunken | kan jeg telle bunken underveis | skal bunken ligge
  skjult | se på motspillerens bunke
What are the cards worth?: >-
  verdien på kortene | kortverdier | hva teller kortene | hvor mye er hvert kort | hva er en sjuer verdt | oversikt
  over verdier
What are jack, queen and king worth?: >-
  hva er knekten verdt | hva er damen verdt | hva er kongen verdt | hvor mye er kongen | verdien på bildekort | er
  damen 12 | hva teller knekt | hva betyr j q og k
Can a face card take cards that add up?: >-
  kan damen ta 7 og 5 | kan kongen ta en sum | kan knekten ta en sekser og en femmer | kan bildekort ta tallkort | kan
  kongen ta 10 og 3
Can a face card be part of a sum?: >-
  kan jeg legge sammen dame og ess | kan knekten på bordet plusses med en toer | kan kongen ta dame og ess | bildekort
  i en sum | summere med et bildekort på bordet
Can one face card take two of its kind?: >-
  kan en konge ta to konger | kan damen ta to damer | kan knekten ta begge knektene | to like bildekort på bordet | ta
  flere konger samtidig
Must a face card take every match?: >-
  må damen ta alle damene | må jeg ta begge kongene | må knekten ta alle knektene på bordet | må jeg ta alle tre
  kongene
Can a king take a queen?: >-
  kan damen ta knekten | kan kongen ta knekten | kan et bildekort ta et annet slags bildekort | slår konge dame | kan
  et høyere kort ta et lavere
What is an ace worth?: >-
  er ess 1 eller 14 | hvor mye er esset | verdien på ess | teller ess høyt eller lavt | hva teller ess på bordet | hva
  er ess på hånden
Can an ace take an ace?: >-
  ess på ess | kan esset mitt ta esset på bordet | tar ess ess | par i ess | kan jeg ta et ess med et annet ess
Can an ace take cards that make 14?: >-
  kan esset ta 9 og 5 | kan ess ta konge og ess | kan ess ta to sjuere | ta 14 med ess | kan esset ta en sum på
  fjorten
Can an ace be 1 and 14 in the same move?: >-
  kan esset være både høyt og lavt samtidig | ess som 1 og 14 på en gang | kan esset ta både et ess og 14 | begge
  verdiene til esset i samme stikk
What is big casino, 10♦?: >-
  storekasino | hva er ruter ti verdt | hvilket kort er storekasino | hva er spesielt med ruter 10 | hvor mange poeng
  gir storekasino | hva tar storekasino | hvilket kort er 16
What is little casino, 2♠?: >-
  lillekasino | hva er spar to verdt | hvilket kort er lillekasino | hva er spesielt med spar 2 | hvor mange poeng gir
  lillekasino | hva tar lillekasino | hvilket kort er 15
Can 10♦ take a ten?: >-
  kan storekasino ta en tier | kan ruter ti ta en vanlig tier | kan jeg bruke storekasino som 10 | kan ruter 10 fra
  hånden ta 6 og 4
Can 2♠ take a two?: >-
  kan lillekasino ta en toer | kan spar to ta en vanlig toer | kan jeg bruke lillekasino som 2 | kan spar 2 fra hånden
  ta to ess
Can a plain ten take 10♦ from the table?: >-
  kan en tier ta storekasino | storekasino ligger på bordet kan jeg ta den med en tier | ta ruter ti med en annen tier
  | er storekasino 10 på bordet
Can a plain two take 2♠ from the table?: >-
  kan en toer ta lillekasino | lillekasino ligger på bordet kan jeg ta den med en toer | ta spar to med en annen toer
  | er lillekasino 2 på bordet
What is a build?: >-
  hvordan bygger man | hva betyr å bygge | forklar bygging | hva betyr bygger ni | hvordan lager jeg et bygg | hvorfor
  skal jeg bygge | regler for bygging
Can I build without the card to capture it?: >-
  kan jeg bygge 9 uten en nier | bygge uten kortet | kan jeg bløffe med et bygg | bygge til et kort jeg ikke har | kan
  jeg bygge og håpe på å få kortet
Do I need to hold the card for my build?: >-
  må jeg ha en nier for å bygge 9 | trenger jeg kortet for å bygge | må jeg kunne ta bygget selv | må man ha kortet
  man bygger til
Can I build on two table cards?: >-
  bygge med flere kort fra bordet | kan et bygg ha tre kort | kan jeg legge kortet mitt på to bordkort | samle flere
  løse kort i et bygg | bygge 9 av 2 og 3 og 4
Can I build with table cards alone?: >-
  bygge uten å spille et kort | kan jeg skyve sammen kort på bordet | lage bygg av bordkortene alene | stable kort på
  bordet uten å legge på noe
How high can a build go?: >-
  høyeste bygg | kan jeg bygge over 10 | maks sum i et bygg | hvor stort kan bygget være | hva er grensen for bygg |
  hvor høyt kan man bygge
Can I build with a face card?: >-
  kan jeg legge en dame i et bygg | bygge med knekt | kan kongen være med i et bygg | bygge oppå et bildekort | kan
  jeg legge ess på en dame
Can I put an ace, 2♠ or 10♦ into a build?: >-
  kan jeg bygge med ess | bygge med storekasino | bygge med lillekasino | kan esset legges i et bygg | kan ruter ti
  brukes til å bygge
Can I capture someone else’s build?: >-
  kan jeg ta motspillerens bygg | kan andre ta bygget mitt | kan hvem som helst ta et bygg | hun tok bygget mitt er
  det lov | ta inn et bygg jeg ikke har laget
Can I take a build and loose cards together?: >-
  ta bygget og et likt kort samtidig | kan jeg ta flere kort sammen med bygget | ta bygg og en sum i samme stikk | få
  med løse kort når jeg henter bygget
Can one card take two builds?: >-
  ta to bygg samtidig | to bygg med samme verdi | kan jeg ta både mitt og hans bygg | kan nieren ta begge byggene
Can I use a build in a sum?: >-
  kan jeg plusse et bygg med et løst kort | legge sammen bygg og kort | kan damen ta et 9-bygg og en treer | teller
  bygget med i en sum | legge sammen to bygg
Can I take one card out of a build?: >-
  kan jeg dele opp et bygg | ta bare en del av bygget | splitte et bygg | plukke et kort fra bygget | kan jeg ta det
  øverste kortet i bygget
Can I have two builds at once?: >-
  kan jeg ha flere bygg | kan jeg lage et nytt bygg når jeg har et fra før | to bygg på en gang | kan jeg bygge igjen
  før jeg har hentet | eie mer enn ett bygg
Who owns a build?: >-
  hvem sitt er bygget | hvem tilhører bygget | eier av bygg | bytter bygget eier | hvem eier bygget etter at noen har
  bygget på
Can I trail while I own a build?: >-
  kan jeg kaste et kort når jeg har bygget | legge ut mens bygget mitt ligger der | kan jeg legge ut etter at jeg har
  bygget | utlegg med bygg på bordet
Must I capture my build on my next turn?: >-
  må jeg hente bygget med en gang | må jeg ta bygget straks | må bygget tas neste gang | er jeg nødt til å ta inn
  bygget mitt nå
Can I capture something else while I own a build?: >-
  kan jeg ta andre kort før bygget | kan jeg ta et annet stikk først | la bygget ligge og ta noe annet | ta andre
  stikk mens bygget venter
Can I spend the card that my build needs?: >-
  kan jeg bruke kortet til noe annet enn bygget | spille bort kortet jeg bygget til | kan jeg kaste kortet som skal ta
  bygget | bruke nieren på noe annet når jeg har bygget 9
What is raising?: >-
  hva er påbygg | hvordan bygger man på | hva betyr å stjele et bygg | hvordan øker jeg et bygg | hvordan endrer man
  verdien på et bygg
Can I raise an opponent’s build?: >-
  kan jeg øke motspillerens bygg | kan jeg stjele et bygg | kan jeg bygge videre på andres bygg | han bygget 7 kan jeg
  gjøre det til 10 | kan andre bygge på bygget mitt | endre summen på en annens bygg
Can I raise my own build?: >-
  kan jeg øke mitt eget bygg | bygge videre på eget bygg | kan jeg endre summen på bygget mitt | jeg bygget 6 kan jeg
  gjøre det til 8 | gjøre mitt eget bygg høyere
Can I raise a doubled build?: >-
  kan et doblet bygg økes | bygge videre på et bygg som er doblet | stjele et doblet bygg | endre et dobbelt bygg
Can I raise a compound build?: >-
  kan et sammensatt bygg økes | bygge videre på et sammensatt bygg | øke et bygg med flere grupper | stjele et
  sammensatt bygg
What does “locked” mean?: >-
  hva er et låst bygg | hvordan låser jeg et bygg | når er bygget låst | hvordan beskytter jeg bygget mitt | sikre
  bygget
Can a build be raised twice?: >-
  kan man bygge på flere ganger | øke et bygg som allerede er økt | kan jeg stjele bygget tilbake | bygge på igjen
  etter motspilleren
Can a table card help me to raise?: >-
  øke et bygg med et løst kort | bruke bordkort når jeg bygger på | bygge på med både håndkort og bordkort | legge et
  kort fra bordet på bygget
Do I need the card for the new total when I raise?: >-
  må jeg ha kortet når jeg øker et bygg | trenger jeg den nye verdien på hånden | må jeg kunne ta bygget jeg stjeler |
  må jeg ha en tier for å bygge på til 10
Can I raise their build while I own one?: >-
  stjele et bygg når jeg allerede har et | øke hans bygg mens jeg har mitt eget | bygge på når jeg har et bygg fra før
What is a double?: >-
  hvordan dobler man | hva betyr å doble | legge et likt kort oppå | hvorfor skal jeg doble | regler for dobling
Is a four on a four eight, or fours?: >-
  blir to firere 8 eller 4 | femmer på femmer er det 10 | to like kort oppå hverandre | må jeg si hva jeg bygger |
  forskjellen på å bygge og å doble
Can I double a card without holding another?: >-
  doble uten å ha et likt kort til | kan jeg doble med den eneste sjueren min | doble uten kort å ta med | kan jeg
  doble når jeg bare har én
Can I double a card again?: >-
  kan et kort dobles to ganger | tre like kort oppå hverandre | tredoble | legge et tredje likt kort på | doble igjen
Can a doubled card be part of a sum?: >-
  kan jeg plusse med et doblet kort | teller et doblet kort i en sum | legge sammen en doblet femmer og en treer |
  doblet kort som del av summen
Can I build on a doubled card?: >-
  bygge oppå et doblet kort | lage bygg av en doblet sekser | kan et doblet kort bli et bygg | legge et kort på en
  doblet haug og bygge
Can I take a card that someone else doubled?: >-
  kan jeg ta motspillerens doblede kort | kan andre ta kortet jeg doblet | ta inn en dobling | kan hvem som helst ta
  et doblet kort
Can I double a build?: >-
  legge en nier på et 9-bygg | kan jeg doble mitt eget bygg | doble motspillerens bygg | likt kort oppå et bygg
Can I add to a build without changing its total?: >-
  legge en ny gruppe på bygget | gjøre bygget større med samme sum | flere kort i bygget med samme verdi | legge 6 og
  3 på et 9-bygg | utvide bygget
What is a compound build?: >-
  sammensatt bygg | hva betyr bygger niere | forskjellen på enkelt og sammensatt bygg | bygg med flere grupper | hva
  er et enkelt bygg
Can I capture my partner’s build?: >-
  ta makkerens bygg | kan makkeren ta bygget mitt | hente bygget til partneren | ta inn lagkameratens bygg
Can I raise my partner’s build?: >-
  øke makkerens bygg | bygge videre på partnerens bygg | endre summen på makkerens bygg | kan makkeren bygge på bygget
  mitt
Can I build for my partner, without the card?: >-
  bygge til makkerens kort | makker har bygget 8 kan jeg også bygge 8 | hjelpe makkeren med bygget uten kortet | bygge
  for partneren
Can I trail while my partner owns a build?: >-
  kaste et kort når makker har et bygg | gjelder byggeplikten for makkeren | legge ut mens partneren har bygget
Can my partner and I each have a build?: >-
  kan begge på laget ha bygg | kan jeg bygge når makkeren allerede har et bygg | to bygg på samme lag | ett bygg hver
  for makkere
What is a sweep?: >-
  tabbe | hva skjer når jeg tar alle kortene på bordet | hvor mange poeng gir en tabbe | hvordan får man tabbe |
  hvordan merker vi en tabbe | hva er svipp | får jeg poeng for å renske bordet | hva betyr tabbe
Do sweeps cancel each other?: >-
  stryke tabber | mister jeg tabben når motspilleren får en | går tabber opp i opp | nuller tabber hverandre ut |
  begge har fått tabbe | kan en tabbe strykes
Do sweeps count in the last deal?: >-
  kan man få tabbe i sisten | tabbe i siste givning | gjelder tabber etter at sisten er meldt | tabbe på siste hånd
Who gets the cards left at the end?: >-
  hvem får restkortene | hva skjer med kortene på bordet når runden er slutt | hvem tar resten | kort til overs på
  slutten | hvem får de siste kortene på bordet
Do the leftovers count as a sweep?: >-
  er det tabbe å få resten | får jeg tabbe for kortene som ligger igjen | gir restkortene tabbe | tabbe når jeg rydder
  opp til slutt
Can the last capture be a sweep?: >-
  tabbe med siste kort | er det tabbe hvis siste stikk tar alt | kan jeg få tabbe på aller siste tur | rensker bordet
  med det siste kortet
Does the last capture score a point?: >-
  får man poeng for sisten | poeng for siste stikk | er siste stikk verdt et poeng | får den som tar sist et poeng
How do we score?: >-
  poengtelling | poengberegning | hva gir poeng | hvordan får man poeng | poengoversikt | hvordan regner vi ut
  poengene | poengtabell | hva får man poeng for
Which cards score points?: >-
  poengkort | hvor mange poeng gir ess | hvilke kort er verdt poeng | hvilke kort bør jeg samle på | hva gir essene |
  beste kortene å ta
What do most cards and most spades score?: >-
  poeng for flest kort | poeng for flest spar | hvor mye gir sparene | hva får den som har flest kort | hvor mange
  poeng er flest spar verdt
Does every spade score?: >-
  ett poeng per spar | får jeg poeng for alle sparene | teller hver eneste spar | gir en vanlig spar poeng
How many cards or spades make the most?: >-
  hvor mange spar trenger jeg | hvor mange kort må jeg ha for å ha flest | er 7 spar nok | holder det med 27 kort |
  hvor mange skal til for flest
What if we tie for most cards or spades?: >-
  begge har 26 kort | likt antall kort | uavgjort om flest spar | hvem får poenget når vi har like mange kort | like
  mange spar
How many points are there in a round?: >-
  poeng totalt i en runde | hvor mange poeng deles ut hver runde | maks poeng per runde | hva skal poengene bli til
  sammen | sjekke at vi har talt riktig
How many points win the game?: >-
  hva spiller vi til | hvor mange poeng spiller man til | når er spillet slutt | hvordan vinner man spillet | poengmål
  | først til hvor mye | hvem vinner
What if we both reach the target?: >-
  begge kom over 16 | vi har like mange poeng til slutt | uavgjort i spillet | hvem vinner hvis begge når 21 | flere
  når målet i samme runde
When do we count the points?: >-
  teller vi poeng underveis | når gjør vi opp poengene | kan jeg vinne midt i en runde | teller vi etter hver givning
  | når skal vi telle opp
What is a safe trail?: >-
  hvordan unngår jeg å gi bort tabbe | hvilket kort bør jeg legge ut | trygt kort å kaste | hindre at motspilleren får
  tabbe | hva er lurt å legge ut
