# Other ways to ask each question of tutor/rulebook/asked.py, with | between them. Model-written.
What is the aim of the game?: >-
  hvordan spiller man | hvordan spiller man kasino | hva er målet med spillet | hva er poenget med spillet | hva er
  kasino | grunnregler | forklar spillet for en nybegynner | reglene kort fortalt | har aldri spilt før | hva skal jeg
  prøve å få til | hva slags kortspill er dette | lær meg spillet | hva går kasino ut på | hva er vitsen med dette
  spillet | hvordan funker kasino egentlig | jeg skjønner ingenting av spillet | kan du gi meg en rask innføring | hva
  handler spillet om | enkle spilleregler for barn | hva er hensikten med å spille | vi er helt ferske og trenger det
  grunnleggende | bestemor vil spille kasino men jeg kan det ikke | hva er det om å gjøre | kortversjonen av
  kasinoreglene | har glemt hvordan kasino spilles | formålet i kasino | hvordan forklarer jeg spillet til datteren
  min | hovedreglene i grove trekk | er målet å bli kvitt kortene eller å samle dem | hva går kasino egentlig ut på |
  er poenget å bli kvitt kortene sine først | har aldri spilt før, hva er det om å gjøre | er det om å gjøre å samle
  kort fra bordet
How many can play?: >-
  hvor mange spillere | antall spillere | kan vi være fem | kan seks personer spille | går det med bare to | hvor
  mange kortstokker trenger vi | hva trenger vi for å spille | hvor mange kort er det i stokken | maks antall spillere
  | hvor mange må vi være | holder det med én kortstokk | hvor mange kan være med | spillerantall | vi er 5 rundt
  bordet går det | er det plass til en femtemann | minst hvor mange deltakere | funker kasino for to personer | det er
  bare meg og mamma er det nok | hvorfor kan vi ikke være seks | kan jeg spille alene | er vi for mange hvis vi er sju
  | hvor mange passer spillet best for | kan hele familien på åtte bli med | må vi ha to stokker | bruker man en
  vanlig kortstokk med 52 kort | hva slags utstyr må vi ha | øvre grense for antall deltakere | går det an å spille på
  tomannshånd | kor mange kan spele | kan man være 3 stykker | vi er fem stykker på hytta går det an | funker det med
  bare meg og bestemor | trenger vi to kortstokker | må vi være partall
Do we play with jokers?: >-
  joker | skal jokerne ut | bruker vi joker | hva gjør jokeren | må vi ta bort jokerne | kan joker være hvilket som
  helst kort | jeg fikk en joker | med eller uten jokere | er jokerne med i kasino | hva er en joker verdt | det
  ligger en joker på bordet | vi glemte å fjerne jokerne | skal ikke jokeren være i stokken | er det juks å bruke
  joker | hvorfor kan jeg ikke spille jokeren | jokerkort | hvor mange jokere skal være med | finnes det villkort |
  broren min la nettopp en joker | sorterer vi vekk jokerne før vi stokker | kan jokerne bli liggende i esken | gir
  joker poeng | hører jokere hjemme i dette spillet | stokken har 54 kort skal de to narrene bort | er joker med |
  skal jokerne være med
How does it work with three players?: >-
  kan tre spille | tre spillere | regler for tre personer | vi er tre stykker | hva endrer seg når vi er tre | spiller
  alle for seg selv når vi er tre | hvor mange givninger med tre spillere | tremannskasino | kasino for 3 | går det an
  å være tre | vi er 3 hvordan gjør vi det | funker det med tre deltakere | lillesøster vil bli med som tredjemann |
  mamma pappa og jeg skal spille | er det to mot en når vi er tre | blir det lag med 3 spillere | går kortene opp når
  vi er tre | må vi fjerne noen kort for å spille tre sammen | er det egne regler for tre | alle mot alle med tre mann
  | vi mangler fjerdemann kan vi spille likevel | er det ikke mulig å spille tre stykker | jeg spiller mot to andre
  hvordan blir det | tre rundt bordet
How do partners work?: >-
  fire spillere | to mot to | vi er fire stykker | hvor sitter makkeren | har makkere felles bunke | hvordan spiller
  vi på lag | teller vi poeng sammen med makker | hvem er makkeren min | lagspill | må vi spille i par når vi er fire
  | makkerspill | parspill regler | hvordan fungerer det med partner | kasino for 4 | firemannskasino | vi er 4
  hvordan deler vi inn lag | 2 mot 2 hvordan gjør vi det | skal lagkamerater sitte overfor hverandre | kan jeg sitte
  ved siden av partneren min | hvorfor kan vi ikke sitte sammen når vi er på lag | hvem er på lag med hvem | slår vi
  sammen stikkene på laget | har laget én poengsum | får jeg poeng for det makkeren tar | teller tabbene til partneren
  for meg også | må medspilleren sitte rett imot | to voksne mot to barn | jeg og søsteren min vil være på samme lag |
  laginndeling | plassering rundt bordet med fire | er det ikke hver for seg når vi er fire | skal paret ha hver sin
  haug | vinner makkerparet sammen | sitter vi annenhver fra hvert lag | hva er en makker | når spiller man med lag |
  vi er to par som skal spille mot hverandre | deler lagkompiser på poengene | hvordan spiller man på lag | teller
  lagkamerater poeng sammen | åssen spiller man på lag | skal makkeren sitte ved siden av meg | slår vi sammen
  stikkene til meg og makker når vi teller | teller tabbene til makker for meg også
How many cards do we deal?: >-
  hvordan deler man ut | hvor mange kort får hver | hvor mange kort skal på bordet i starten | hvor mange kort på
  hånden | deler vi ut ett og ett eller to og to | oppsett | skal bordkortene ligge åpent | hvor mange kort skal man
  ha | hvem får kort først | hvor mange kort starter man med | utdeling | kortutdeling i starten | hvordan gir man
  kort | hvor mange skal vi ha hver | starthånd | antall startkort | hvordan setter vi opp spillet | hvor mange legger
  jeg i midten når vi begynner | er det fire eller seks kort til hver | skal ikke alle kortene deles ut med en gang |
  jeg er giver hva gjør jeg | har stokket ferdig hva nå | må man dele to om gangen | er det feil å gi fire på en gang
  | gir jeg til meg selv sist | når i utdelingen får bordet kortene sine | i hvilken rekkefølge deles kortene | skal
  de fire i midten ha bildesiden opp | hvor mange åpne kort fra start | første givning hvordan | gjøre klart til spill
  | hvordan fordeles kortene | antall kort per spiller | er det 4 til hver og 4 på bordet | pappa deler ut ett av
  gangen er det riktig | hvor mange kort snur vi opp til å begynne med | startoppstilling | deler man kortene parvis |
  hvor mange kort får man | hvor mange kort skal ligge på bordet | hvordan deler man i kasino | hvor mange kort skal
  vi ha hver | deler man to og to | skal den som gir ha kort sist | hvor mange kort starter man med på hånda | skal
  det ligge fire på bordet fra start her også | skal bordkorta ligge åpent når man gir
Who goes first?: >-
  hvem starter | hvem spiller først | hvilken vei går turen | med eller mot klokka | begynner kortgiveren |
  rekkefølgen på spillerne | hvem spiller ut først | hvem begynner | hvem skal legge først | førstemann ut | hvem
  åpner runden | hvem har første trekk | hvem har utspillet | er det jeg som starter | starter yngstemann | er det den
  til venstre for giveren som begynner | skal den til høyre starte | jeg delte ut får jeg begynne | hvorfor kan jeg
  ikke starte når jeg ga kort | broren min ga og vil legge først | spilleretning | turrekkefølge | går det med sola |
  spiller vi mot venstre eller høyre | hvem er etter meg | hvem sitter i forhånd | startspiller | vi krangler om hvem
  som skal begynne | må giveren spille sist | kortene er delt ut hvem sin tur er det | hvem legger det første kortet |
  begynner vinneren av forrige runde | er det ikke medurs | hvem er nestemann til å spille | hvordan avgjør vi hvem
  som får starte | er det han som delte som skal starte | går det med klokka
Who deals next?: >-
  hvem deler ut neste runde | bytter vi på å gi | hvem er kortgiver | hvem skal stokke neste gang | går givningen på
  omgang | ny kortgiver | hvem sin tur er det å dele ut | hvem skal gi nå | neste giver | giverbytte | roterer
  dealeren | skal samme person dele hver runde | må taperen dele ut | er det vinneren som gir neste gang | jeg ga sist
  hvem gir nå | når bytter vi giver | går stokken videre til venstre etter runden | hvem overtar utdelingen | pappa
  vil dele hver gang er det riktig | hvorfor kan ikke jeg gi to runder på rad | hvem blander og deler etter
  opptellingen | skal vi ikke veksle på å dele | gir vi annenhver gang | ny runde hvem er dealer | hvem deler ut |
  hvem gir neste gang | hvem sin tur er det å gi neste runde
What happens when our hands are empty?: >-
  tom for kort | jeg har ikke flere kort på hånden | når får vi nye kort | når deler vi ut på nytt | alle har brukt
  opp kortene | hånden er tom | hvor mange nye kort får vi | ingen har kort igjen på hånda | vi har spilt alle fire
  hva nå | gått tom hva skjer | jeg la nettopp det siste kortet på hånda | får vi fire nye hver | når kommer neste
  hånd | begge er tomhendte | må jeg vente til alle er tomme før jeg får flere | hvorfor får jeg ikke nye kort når jeg
  er tom | skal giveren dele mer nå | ny utdeling midt i runden | hendene er tomme men det er mer i stokken | ferdig
  med håndkortene | hva gjør vi etter de fire første kortene | skal vi stokke før vi får fire nye | deler samme giver
  igjen når hendene er tomme | fri for kort på hånda | hva gjør vi når vi er tomme for kort | tom for kort hva nå |
  får vi to nye hver når alle er tomme | er det samme som gir helt til stokken er tom
Do I draw a card after my turn?: >-
  trekker man kort | skal jeg trekke fra stokken | fyller jeg opp hånden etter hver tur | får jeg et nytt kort når jeg
  har spilt | trekke inn nytt kort | må jeg alltid ha fire kort på hånden | må jeg trekke etter at jeg har lagt |
  trekkbunke | finnes det en bunke å trekke fra | hvorfor kan jeg ikke trekke et kort | er det juks å ta et nytt fra
  stokken | skal man ikke trekke opp | broren min trekker hver gang han har spilt | plukker jeg ett fra toppen av
  stokken | erstatter jeg kortet jeg brukte | har bare tre igjen skal jeg trekke | trekke opp til fire | jeg glemte å
  trekke | legge ett og trekke ett | trekker jeg før eller etter turen | skal jeg forsyne meg fra talongen |
  korttrekking underveis | må jeg trekke når jeg ikke får stikk | lillebror trekker fra stokken hver gang han har
  lagt, er det juks
Does the table get more cards in later deals?: >-
  skal det nye kort på bordet | fyller vi opp bordet | legger vi fire nye kort på bordet hver gang | får bordet kort i
  andre givning | deler vi ut til bordet igjen | påfyll på bordet | skal midten fylles på | nye bordkort ved ny
  utdeling | må det alltid ligge fire i midten | er det bare første gang bordet får kort | hvorfor legger vi ikke
  flere på bordet når vi deler igjen | pappa la fire nye i midten da han ga på nytt | etterfylle bordet fra stokken |
  skal giveren snu opp flere bordkort | bare ett kort igjen i midten skal vi fylle på | deles det til midten i hver
  givning | skal bordet ha noe denne gangen | får ikke bordet flere enn de fire første | erstatter vi bordkortene som
  er tatt | byttes bordkortene ut når vi får ny hånd | andre utdeling bare til spillerne eller bordet også | er det
  feil å gi til bordet senere i runden | supplere med kort i midten | skal det nye kort på bordet når man gir på nytt
  | skal det legges nye kort på bordet når vi deler på nytt midt i runden
When does the dealer call “last”?: >-
  hva betyr sisten | når roper man sisten | må kortgiveren si fra om siste givning | hvem sier sisten | melde siste
  givning | hvorfor sier man sisten | sisten | må jeg si sisten | giveren ropte sisten hva vil det si | glemte å si
  sisten | pappa sa ikke fra at det var siste utdeling | skal man varsle om de siste kortene i stokken | er det juks å
  ikke melde sisten | når skal sisten sies | hvordan vet vi at dette er siste hånd | hva sier giveren når han deler
  for siste gang | sistenregelen | sier man sisten før eller etter utdelingen | er det bare giveren som roper sisten |
  må det annonseres at dette er siste giv | advare om siste utdeling | jeg deler de siste kortene nå skal jeg si noe |
  hva er vitsen med å rope sisten | må man si fra når det er siste runde | må man si sisten
When is a round over?: >-
  når slutter runden | hvor lenge varer en runde | hvor mange givninger er det i en runde | hva skjer når kortstokken
  er tom | stokken er brukt opp | hva er en runde | er runden ferdig nå | rundeslutt | når er omgangen over | ingen
  kort igjen å dele ut | spiller vi gjennom hele stokken | hvor mange ganger deler vi før runden er slutt | er ikke
  runden over etter fire kort | hvordan vet vi at omgangen er ferdig | antall utdelinger med to spillere | hvor mange
  hender spiller vi per runde | må alle 52 kortene spilles | stokken er tom men vi har kort på hånda er vi ferdige |
  hva avslutter en runde | forskjellen på runde og givning | hvor lang er en omgang | er det seks givninger før vi er
  ferdige | når stopper runden | når er runden ferdig | hvor mange givninger blir det når vi er tre | er runden over
  så fort de fire første korta er spilt
What can I do on my turn?: >-
  hva gjør jeg på min tur | hvilke trekk finnes | hvilke valg har jeg | hva kan jeg velge mellom | mulige trekk | nå
  er det min tur hva gjør jeg | det er meg nå hva kan jeg gjøre | hvilke muligheter har jeg | alternativer på en tur |
  hva har jeg lov til når det er meg | hvordan foregår en tur | lovlige trekk | hva kan jeg bruke kortet mitt til |
  hvilke måter kan et kort spilles på | skjønner ikke hva jeg skal når det blir min tur | hva består en tur av | turen
  steg for steg | valgmuligheter | ta bygge doble eller legge ut er det alt | de venter på meg hva kan jeg finne på |
  hvilke handlinger er tillatt | hva må man gjøre når man er i tur | hvor mange typer trekk er det | hva kan jeg gjøre
  når det er min tur | hva slags trekk har man å velge mellom | kan jeg bygge 9 med firer på femmer | kan jeg doble en
  sekser med sekseren min
Can I play two cards from my hand?: >-
  kan jeg bruke to kort fra hånden | kan jeg legge sammen kort på hånden | spille flere kort samtidig | hvor mange
  kort spiller jeg hver tur | kan to håndkort ta ett kort | legge ut to kort på en gang | er det juks å legge to kort
  i samme tur | hvorfor kan jeg ikke spille to av gangen | broren min la nettopp ned to kort | jeg har 3 og 4 på hånda
  kan de ta en sjuer | kombinere to av mine egne kort | bare ett kort per tur | kan jeg legge et par fra hånda | har
  to femmere kan jeg spille begge | plusse håndkortene mine | er det ulovlig å bruke flere håndkort | må jeg nøye meg
  med ett kort om gangen | kan jeg legge ned hele hånda | hvor mange får jeg legge av gangen | slå sammen to fra hånda
  for å få stikk | spille tre like fra hånda i ett trekk | får man ikke legge mer enn ett | maks antall håndkort i ett
  trekk | kan man legge to kort på en gang | er det ulovlig å legge to kort på en gang | jeg har en femmer og en firer
  på hånda kan jeg bruke begge til å ta nieren | kan to treere på hånden ta en sekser på bordet
Can I pass?: >-
  kan jeg si pass | må jeg spille et kort | hoppe over turen | kan jeg la være å spille | melde pass | jeg vil ikke
  spille noe kort | pass | er det lov å passe | kan jeg stå over | hvorfor kan jeg ikke stå over en tur | søsteren min
  sa nettopp pass | er det juks å droppe turen sin | skippe turen | kan jeg sende turen videre | jeg vil vente en tur
  | finnes det ikke pass i kasino | kan jeg passe når ingenting går | avstå fra turen | kan jeg banke i bordet og la
  neste spille | hvor mange ganger kan man passe | kan de hoppe over meg denne gangen | er det ulovlig å sitte over |
  han står over hele tiden | kan jeg melde pass
Do I have to play a card?: >-
  må jeg legge noe | er jeg nødt til å legge et kort | må man legge på hver gang | spilleplikt | er det tvang å spille
  kort | er det obligatorisk å legge hver tur | må et kort ut av hånda uansett | har bare gode kort må jeg likevel
  spille | må jeg virkelig gi fra meg et kort | jeg vil beholde alle kortene mine | hvorfor må jeg legge et kort |
  slipper jeg å legge denne gangen | må jeg spille selv om jeg ikke vil | broren min nekter å legge kort | er det
  påbudt å bruke et kort hver tur | må jeg spille det siste kortet mitt | har bare storekasino igjen må jeg legge den
  | tvunget til å spille esset fordi det er eneste kort | trenger jeg å legge noe i det hele tatt | må alle legge når
  det er deres tur | må jeg ofre et kort | skal det alltid spilles ett kort | er det juks å ikke legge noe | kan jeg
  holde på hele hånda uten å spille | må jeg gjøre et trekk | må jeg kvitte meg med et kort hver eneste tur | plikter
  jeg å spille når alle trekk er dårlige | kommer jeg unna uten å legge kort | må jeg spille et kort selv om alle er
  dårlige | kan jeg slippe å legge på denne gangen
Do I get another turn after a capture?: >-
  får jeg spille igjen etter stikk | ekstra tur | er det min tur igjen når jeg tar inn | får jeg fortsette etter en
  tabbe | spiller jeg en gang til | ny tur etter stikk | bonustur | jeg tok nettopp inn er det meg igjen | får man gå
  igjen når man tar noe | broren min fortsetter å spille etter at han tok | hvorfor får jeg ikke legge igjen etter
  stikket | to turer på rad | er turen over når jeg har tatt | går turen videre etter et stikk | kan jeg holde på så
  lenge jeg får stikk | må jeg legge ut et kort etter at jeg har tatt inn | gir tabbe ekstratrekk | er det juks å
  spille på nytt rett etter et stikk | beholder jeg turen når jeg vinner kort | er det den som tok stikket som spiller
  neste kort | får man et trekk til når man tar inn | får jeg ikke en tur til som belønning | får man en tur til når
  man har tatt stikk
How do I capture?: >-
  hva er et stikk | hvordan får jeg kort | hvordan tar man stikk | hva vil det si å ta inn | ta et likt kort | kan en
  sjuer ta en sjuer | hvordan vinner jeg kort fra bordet | hvordan tar jeg inn | hvordan stikker man | hvordan plukker
  jeg opp kort fra midten | regler for å ta kort | stikkregler | hva skal til for å få et stikk | hvilke kort kan jeg
  ta | når har jeg lov å ta fra bordet | skjønner ikke hvordan man tar | hvordan fanger man kort | hvordan kaprer jeg
  bordkort | forklar hvordan man stikker | hvordan funker det å ta inn | jeg har en sekser og det ligger en sekser der
  | kan jeg ta et kort med samme tall | må verdien stemme nøyaktig for å ta | hvordan parer man kort | hva kan jeg ta
  med en åtter | hvorfor kan jeg ikke ta det kortet | hvordan henter jeg hjem kort | eksempel på et stikk | hva er et
  gyldig stikk | hvordan samler man inn kort | tar femmer femmer | hvordan matcher jeg et bordkort | hvordan får jeg
  tak i kortene som ligger ute | fremgangsmåte for å ta stikk | hvordan sanker man kort | hvordan tar man inn kort
Can I add table cards together?: >-
  kan en nier ta 5 og 4 | kan jeg plusse kort | ta to kort som blir like mye som mitt | kan jeg ta en sum | kan
  åtteren ta en treer og en femmer | summere kort på bordet | er det lov å addere bordkort | det ligger 6 og 2 og jeg
  har en åtter | kan tieren ta sjuer pluss treer | slå sammen to kort i midten | broren min tok nettopp to kort med
  ett fordi de ble sju til sammen | er det juks å regne sammen kortene på bordet | må det være likt kort eller holder
  det med summen | kan jeg kombinere to småkort | tar en sekser 4 og 2 | to firere på bordet kan åtteren ta dem |
  legge sammen verdiene for å få stikk | får man ikke plusse | addisjon av bordkort | kan femmeren ta toer og treer |
  kortene blir til sammen det samme som mitt | gjelder summer som stikk | hvorfor fikk hun ta 3 og 4 med en sjuer |
  kan en 9er ta 4 og 5 | kan jeg ta en treer og en firer med en sjuer | kan en tier ta to femmere | det ligger 6 og 3
  på bordet og jeg har en åtter, får jeg tatt dem | tar kongen 8+5 | med dama, kan jeg ta sjuer og firer | kan en
  femmer og en firer tas med en nier | pappa tok en sekser og en femmer med knekten, er det riktig | mormor tok 7 og 5
  med kongen sin var det feil | jeg har ikke nier men en tier, kan jeg ta 4 og 5 likevel | kan en sekser og et ess bli
  tatt av en sjuer
Can a sum have three cards or more?: >-
  hvor mange kort kan jeg legge sammen | kan jeg plusse tre kort | sum av fire kort | kan en nier ta 2 og 3 og 4 | er
  det en grense for hvor lang summen er | mer enn to kort i en sum | kan tre småkort bli ett stikk | maks antall kort
  i summen | må summen være av bare to kort | kan tieren ta 1 2 3 og 4 | plusse fem kort | søsteren min la sammen fire
  kort er det lov | er det juks å addere så mange kort | hvorfor skulle jeg ikke kunne summere tre | kan sekseren ta
  tre toere | hvor mange ledd kan regnestykket ha | lang rekke småkort som blir ti | 2 pluss 3 pluss 5 med en tier |
  ubegrenset antall kort i en sum | tre bordkort blir til sammen åtte | kan jeg kombinere flere enn to | er tre kort
  for mye i én sum | regne sammen en hel haug med lave kort | kan man plusse tre kort | må summen bli akkurat | kan
  jeg legge sammen mer enn to kort på bordet og ta dem | er det juks å ta 2 3 og 4 med en 9 | tre firere med ei dame?
Can one card take several groups at once?: >-
  kan jeg ta flere stikk samtidig | ta både et likt kort og en sum | to summer med ett kort | kan en nier ta både en
  nier og 5 og 4 | kan jeg ta to like kort på en gang | flere kombinasjoner samtidig | dobbeltstikk | kan åtteren ta 5
  og 3 og dessuten 6 og 2 | det ligger to seksere kan jeg ta begge med én | flere sett med ett kort | broren min tok
  både tieren og 7 pluss 3 | er det juks å ta to kombinasjoner i ett trekk | får jeg bare ta én gruppe per tur |
  hvorfor fikk hun ta flere summer på en gang | tre femmere på bordet tar femmeren min alle | både par og sum i samme
  slengen | kan jeg ta alt som blir sju i ett jafs | hvor mange grupper kan ett kort ta | to ulike par som begge blir
  ni | må jeg velge mellom det like kortet og summen | ta flere regnestykker i samme tur | kan jeg ikke ta mer enn én
  kombinasjon | kan fireren ta en firer pluss to toere også | kan jeg ta flere kort samtidig | kan jeg ta to like med
  ett kort | kan æ ta både par og sum | kan jeg ta både et likt kort og en sum samtidig | er det noen grense for hvor
  mange kort man kan ta i ett stikk | kan ett kort ta flere kombinasjoner på en gang | kan jeg ta et bygg og løse kort
  med samme verdi i samme stikk | kan nieren min ta både nieren og 6+3 | 5, 3 og 3 ligger ute. får åtteren min med seg
  alle tre | kan jeg ta tre seksere med en sekser | hva kan jeg ta med hjerter åtte når det ligger 2 6 8 og knekt |
  bygg på 9 og en løs nier, tar jeg alt med en nier
Can I use a table card twice?: >-
  kan samme kort være med i to summer | telle et kort to ganger | kan to grupper dele et kort | bruke samme kort i
  flere summer | teller kortet dobbelt | gjenbruke et bordkort | overlappende summer | kan treeren telles i begge
  kombinasjonene | broren min regnet med samme femmer to ganger | er det juks å dobbelttelle et kort | hvorfor kan jeg
  ikke bruke fireren om igjen i neste sum | ett kort i to regnestykker | må hvert bordkort brukes bare én gang | det
  ligger 5 4 og 4 kan femmeren gå med begge firerne | felles kort i to grupper | kan gruppene overlappe |
  dobbelttelling | kortet er allerede brukt i en sum kan det brukes igjen | er det ulovlig å la ett kort inngå flere
  steder | hvor mange ganger kan samme bordkort regnes med | kan toeren høre til begge summene | samme kort både i den
  ene og den andre kombinasjonen | kan samme kort brukes i to summer | er det juks å telle samme bordkort i to summer
Do I have to capture if I can?: >-
  er det tvang å ta | må jeg ta stikket | er man nødt til å ta inn | må jeg ta når jeg har et likt kort | stikktvang |
  er det påbudt å ta | stikkplikt | må man stikke | er det obligatorisk å ta inn | er det frivillig å ta | pappa sier
  jeg må ta fordi jeg kan | er jeg tvunget til å plukke opp | jeg har ikke lyst til å ta stikket | kan noen tvinge meg
  til å stikke | er det juks å ikke ta når man har mulighet | trenger jeg å ta bare fordi det passer | må jeg ta
  sjueren når jeg sitter med en sjuer | er det valgfritt å stikke | kan jeg nekte å ta inn | har man plikt til å ta |
  blir jeg straffet for å droppe et stikk | hvorfor må jeg ta når jeg ikke vil | må man alltid ta hvis det går | må
  jeg ta hvis jeg kan | er det tvang å stikke | må jeg ta sjueren på bordet når jeg har en sjuer
Can I trail when I could capture?: >-
  kan jeg kaste selv om jeg kan ta | kan jeg la være å ta inn | kan jeg legge ut i stedet for å ta | kan jeg vente med
  å ta stikket | legge ut selv om jeg har stikk | kan jeg hive et kort selv om det passer | legge en femmer ved siden
  av en femmer uten å ta | broren min la bare ut enda han kunne stikke | er det juks å kaste når man har stikk på
  hånda | kan jeg spare stikket til senere og legge ut | hvorfor kan jeg ikke bare legge ned kortet uten å ta | sake i
  stedet for å stikke | kan kortet mitt bli liggende selv om det matcher | vil heller legge ut enn å ta inn | er det
  ulovlig å legge fra seg et kort som kunne tatt | legge ut med vilje når jeg kan ta | kaste et annet kort og utsette
  stikket | får man bare legge ut når man ikke kan ta | taktisk utlegg fremfor stikk | kan jeg slenge ut en åtter når
  5 og 3 ligger der | droppe stikket og bare legge på bordet | er utlegg tillatt selv med mulig stikk
Do I have to take everything that I can?: >-
  må jeg ta alle kortene som passer | må jeg ta alle gruppene | må jeg ta det største stikket | er jeg nødt til å ta
  alt | må jeg ta begge sjuerne | må jeg ta med alt som går | er det påbudt å ta samtlige kombinasjoner | må jeg ta
  summen også når jeg tar det like kortet | pappa sier jeg må ta hele greia | tvunget til å ta begge summene | må alle
  femmerne med | er det juks å ikke ta alt | trenger jeg å plukke opp alle som matcher | må jeg ta flest mulig kort |
  må stikket være fullstendig | hvorfor må jeg ta med resten også | er det alt eller ingenting når jeg tar | plikt til
  å ta alle mulige sett | det ligger tre åttere må jeg ha alle | må nieren ta både nieren og 6 og 3 | er det
  obligatorisk å ta maks | må jeg få med meg hver eneste gruppe | må jeg ta alle korta som passer | er det lov å ikke
  ta inn selv om kortet passer | mamma sier jeg er nødt til å ta alt som passer, har hun rett | har en tier og det
  ligger 10 6 4, må jeg ta alle
Can I take just some of the cards?: >-
  kan jeg la noe ligge igjen | kan jeg ta bare den ene gruppen | kan jeg la et kort ligge med vilje | ta bare ett av
  to like kort | kan jeg velge hva jeg tar | holder det å ta én av summene | kan jeg nøye meg med noen av kortene | ta
  litt og la resten ligge | delvis stikk | jeg vil bare ha den ene sekseren | er det ulovlig å sette igjen et kort som
  passer | søsteren min tok bare halvparten av det hun kunne | kan jeg spare den andre femmeren til neste tur |
  hvorfor kan jeg ikke ta bare paret og droppe summen | velge bort en kombinasjon | kan jeg ta færre kort enn jeg
  kunne | ta et mindre stikk med vilje | la en gruppe bli igjen så han ikke får tabbe | kan jeg plukke ut bare dem jeg
  vil ha | ta to av tre sjuere | bestemmer jeg selv hvilke av gruppene jeg tar | er det greit å levne noe på bordet |
  er det juks å la et stikk ligge med vilje
Do suits have to match?: >-
  må jeg følge farge | må det være samme farge | må hjerter ta hjerter | må kortene ha samme sort | må rødt ta rødt |
  må jeg bekjenne farge | har fargen noe å si | spiller sorten noen rolle når jeg tar | kan kløver ta ruter | kan et
  svart kort ta et rødt | finnes det trumf | er spar trumf | fargetvang | må symbolene være like | broren min tok
  hjerter sju med kløver sju | er det juks å blande farger i en sum | hvorfor må man ikke følge sort | jeg har ikke
  samme farge som på bordet | kan jeg plusse røde og svarte | er det bare tallet som teller og ikke fargen | ulike
  sorter i samme stikk | hvilken farge er trumf | trenger kortene å ha samme tegn | må det være samme farge for å ta
  inn | er det noe trumf i kasino | kan man blande røde og svarte i et bygg | må jeg følge sort | kan rød sjuer ta
  svart sjuer
Can a higher card take a lower one?: >-
  slår høyt kort lavt | vinner det høyeste kortet | kan nieren ta en femmer | kan en tier stikke en sjuer | hvorfor
  kan jeg ikke ta sekseren med åtteren | kortet mitt er større får jeg stikket | holder det at kortet er høyere |
  broren min tok en treer med en nier | er det juks å ta et mindre kort med et større | kan jeg stikke over | tar
  kongen alle lavere tall | kan damen ta en enslig firer | slår esset alt | er det som i krig at høyest vinner | må
  jeg legge høyere enn det som ligger | kan jeg ta alt som er under mitt kort | store kort tar små | har kortene
  rangering så de slår hverandre | overstikk | er ikke det sterkeste kortet best i stikket | kan jeg ta et kort med
  lavere verdi | 8 er mer enn 5 så da tar jeg den vel | kan jeg ta når summen er mindre enn kortet mitt | får den med
  størst kort stikket | går det an å toppe kortet hans med et høyere | kan en sjuer slå en toer | jeg har høyest
  hvorfor får jeg ikke kortet | kan et lavt kort tas av et hvilket som helst høyere | kan et høyt kort stikke et
  lavere
Can I subtract or multiply?: >-
  kan man bruke minus | er det lov å gange | kan jeg subtrahere | multiplisere kort | kan 9 minus 4 bli 5 | dele eller
  gange | andre regnearter | trekke fra for å få stikk | er det bare pluss som gjelder | kan sekseren ta 2 ganger 3 |
  subtraksjon | multiplikasjon og divisjon | er ganging tillatt | broren min tok 10 minus 3 med en sjuer | er det juks
  å regne minus | hvorfor kan jeg ikke gange kortene | kan jeg ta differansen mellom to kort | 8 delt på 2 med en
  firer | kan jeg dividere | må man alltid addere eller kan man trekke fra | kan damen ta 3 ganger 4 | blande pluss og
  minus | får vi bruke gangetabellen | er minusstykker ulovlig | er det lov å bruke minus eller gange
What if I cannot capture?: >-
  ingen av kortene mine passer | hva er å legge ut | hva gjør jeg hvis jeg ikke kan ta noe | jeg får ikke stikk | hva
  er et utlegg | ingenting passer | hvordan legger jeg ut | kan ikke ta noe | jeg står fast og har ingen stikk | ingen
  match på bordet hva nå | har ikke noe som går | får ikke tatt noen ting | må jeg kaste når ingenting stemmer | hvor
  legger jeg kortet når det ikke tar noe | hva betyr å legge ut | hvordan kaster man et kort | skal kortet jeg legger
  ut ligge åpent | ingen av summene går opp for meg | sitter med bare ubrukelige kort | hiver jeg bare et kort i
  midten | verken stikk eller bygg er mulig | hva skjer hvis man ikke klarer å stikke | hvordan saker jeg | legge fra
  seg et kort uten å få noe | kan ikke ta noe hva gjør jeg | hva gjør jeg når jeg ikke får tatt noe | skal kortet jeg
  legger ut ligge for seg selv
Who may take a card that was trailed?: >-
  hvem kan ta kortet jeg la ut | kan motspilleren ta det jeg kastet | kan jeg ta mitt eget utlegg senere | er et
  utlagt kort fritt for alle | broren min tok nettopp kortet jeg la fra meg | er det juks å ta kortet noen akkurat la
  ut | eier jeg kortet jeg har lagt ut | kan nestemann plukke opp det jeg hev | hvem tilhører de løse kortene | hva er
  et løst kort | hva skjer med kortet etter at det er lagt ut | kan jeg hente inn kortet jeg kastet forrige tur | må
  et utlagt kort ligge en tur før det kan tas | hvorfor fikk hun ta sjueren jeg la ned | kan makkeren ta utlegget mitt
  | er kortet jeg kastet fortsatt mitt | kan jeg reservere et kort jeg legger ut | kan hvem som helst stikke et kastet
  kort | mamma la ut en femmer kan jeg ta den | er utlegg fredet | blir kastede kort vanlige bordkort | får jeg ikke
  ta det jeg selv la ut | hvem har rett på et utlagt kort | kan andre snappe det jeg slenger ut | er kortet ute av
  spill når det er kastet | kan et utlagt kort tas med en gang | er det ulovlig å stikke sitt eget utlegg | er løse
  kort i midten felles
What do I do when the table is empty?: >-
  tomt bord | det ligger ingen kort på bordet | hva gjør neste spiller etter en tabbe | ingenting i midten | bordet er
  tomt hva nå | det er ikke noe å ta for bordet er tomt | broren min tok alt hva gjør jeg nå | midten er tom og det er
  min tur | må jeg legge ut på tomt bord | bordet ble nettopp rensket hva spiller jeg | ingen bordkort igjen | kan jeg
  bygge når det ikke ligger noe der | hvordan fortsetter vi etter tabbe | null kort på bordet | blankt bord | alt er
  borte fra midten | hvorfor kan jeg bare legge ut når bordet er tomt | spille på et bart bord | hun ryddet bordet og
  nå er det meg | hvilke valg har jeg uten kort i midten | stopper spillet når bordet er tømt | må jeg bare kaste
  etter at han fikk tabbe | bordet er tomt må jeg bare legge ut da | ingenting på bordet og det er min tur hva gjør
  jeg
Where do captured cards go?: >-
  hvor skal stikkene ligge | hva gjør jeg med kortene jeg har tatt | skal kortene jeg tar på hånden | blir kortet jeg
  spilte med i bunken | hvor havner kortene jeg vinner | hvor legger jeg det jeg tok | stikkbunke | skal vunne kort i
  en egen haug | tar jeg opp mitt eget kort også | blir kortet jeg stakk med liggende på bordet | kan jeg spille med
  kortene jeg har vunnet | hvorfor kan jeg ikke ta stikket opp på hånda | broren min putter stikkene på hånda | skal
  kortene jeg tok tilbake i stokken | hvor gjør jeg av fangsten | legger jeg stikket foran meg | hvor oppbevarer man
  inntatte kort | samler jeg alle stikk i én stabel | får jeg beholde kortet jeg tok med | hva skjer med kortene etter
  et stikk | må stikkene legges til side | hvor plasserer jeg det jeg har plukket opp | hvor legger jeg kortene jeg
  tar | havner kortet jeg stakk med i bunken min også
When may I look at my pile?: >-
  kan jeg se på stikkene mine | er det lov å kikke i bunken | kan jeg telle bunken underveis | skal bunken ligge
  skjult | se på motspillerens bunke | er det juks å titte i stikkbunken | kan jeg bla gjennom det jeg har tatt |
  hvorfor får jeg ikke se i haugen min | broren min sjekker bunken sin hele tiden | kan jeg sjekke hvor mange spar jeg
  har tatt | må stikkene ligge med baksiden opp | når kan vi snu bunkene | får jeg se forrige stikk | husker ikke om
  jeg tok storekasino kan jeg se etter | smugtitte på vunne kort | er bunkene hemmelige | må jeg vise stikkene mine
  hvis noen spør | kan stikkene ligge åpent | er det ulovlig å gå gjennom bunken midt i runden | må jeg vente til
  runden er over med å kikke | kan jeg se hva de andre har tatt inn | ta en titt i stabelen min | kan jeg kikke i
  bunken min underveis | pappa blar gjennom stikkene sine for å telle spar midt i runden er det ulovlig | skal
  stikkene ligge med bildesiden ned | får jeg se hva de andre har tatt inn før vi teller
What are the cards worth?: >-
  verdien på kortene | kortverdier | hva teller kortene | hvor mye er hvert kort | hva er en sjuer verdt | oversikt
  over verdier | hvilken verdi har kortene | tallverdier | verditabell | hva gjelder de ulike kortene | hvor mye
  teller en femmer | er en åtter bare 8 | hva er tallkortene verdt | teller kortene det som står på dem | hvilket tall
  er hvert kort | liste over alle kortverdiene | husker ikke hva kortene er verdt | hva regnes en nier som | verdi fra
  to til ti | kortenes pålydende | hvordan vet jeg verdien til et kort | hvor mye er en vanlig tier når jeg regner |
  har småkortene egen verdi | er verdien lik på hånda og på bordet | håndverdi og bordverdi | hvilke kort har to
  verdier | jukselapp for kortverdier | hva står kortene for når man plusser | er en treer alltid tre | forklar
  verdiene | har røde og svarte kort samme verdi | teller man øynene på kortet | hvilke tall bruker vi for kortene i
  kasino | hva er valøren på kortene | hva er de vanlige tallkortene verdt | teller småkorta bare det som står på dem
What are jack, queen and king worth?: >-
  hva er knekten verdt | hva er damen verdt | hva er kongen verdt | hvor mye er kongen | verdien på bildekort | er
  damen 12 | hva teller knekt | hva betyr j q og k | knekt dame konge verdi | hvor mye teller billedkortene | er knekt
  11 | er kongen 13 eller 10 | teller ikke alle bildekort ti | hvilket tall er dronningen | hva regnes damen som |
  hvilken verdi har kortet med q | hva står k for | hvor mye er j | har herrekortene tallverdi | broren min sier
  knekten er 10 | hvorfor er kongen tretten | hvilket kort er elleve | hvilket kort er tolv | kortene med bilde på hva
  gjelder de | er bildekort det samme på hånda som på bordet | hvor mye er knekt | verdi dame konge | ka e kongen
  verdt | hvor mye er knekt dame konge | er alle billedkort verdt ti | har bildekortene noen tallverdi
Can a face card take cards that add up?: >-
  kan damen ta 7 og 5 | kan kongen ta en sum | kan knekten ta en sekser og en femmer | kan bildekort ta tallkort | kan
  kongen ta 10 og 3 | kan knekt ta 8 og 3 | tar dronningen to seksere | jeg har konge og det ligger 9 og 4 | kan
  billedkort stikke en sum | broren min tok 10 og 2 med dama | er det juks å ta småkort med kongen | hvorfor kan jeg
  ikke ta 7 og 4 med knekten | kan bildekort bare ta bildekort | plusse til 13 og ta med konge | bordet blir tolv til
  sammen og jeg har dame | ta elleve med knekt | kan et herrekort fra hånda ta flere tallkort | kan kongen ta tre kort
  som blir tretten | får ikke damen ta summer | må knekten ha en knekt eller holder det med 9 pluss 2 | bruke dama til
  å hente 8 og 4 | samle småkort med et bildekort fra hånda | kan kongen ta en åtter og en femmer | kan jeg bygge 11
  med 6 på 5 når jeg har knekt | kan en dame ta 7 og 5 | er det ulovlig å ta tier og treer med kongen
Can a face card be part of a sum?: >-
  kan jeg legge sammen dame og ess | kan knekten på bordet plusses med en toer | kan kongen ta dame og ess | bildekort
  i en sum | summere med et bildekort på bordet | kan billedkort på bordet regnes sammen med andre | knekt pluss toer
  blir det 13 | er dame pluss 2 fjorten | broren min plusset knekt og ess og tok med dama | er det juks å addere
  bildekort | hvorfor kan jeg ikke legge sammen kongen med en toer | kan dronningen inngå i et regnestykke | kan
  lillekasino ta dame og treer | kan storekasino ta knekt pluss femmer | må bildekort på bordet tas alene | telle med
  knekten som 11 i summen | kombinere herrekort og tallkort i midten | det ligger knekt og treer kan de slås sammen |
  får man ikke plusse med kongen | kan en konge på bordet være ett av leddene | er summer bare for tallkort | regne
  inn dama som ligger ute | knekt pluss toer på bordet, holder det med en konge | er det lov å ta knekt og ess med
  dame
Can one face card take two of its kind?: >-
  kan en konge ta to konger | kan damen ta to damer | kan knekten ta begge knektene | to like bildekort på bordet | ta
  flere konger samtidig | det ligger to knekter og jeg har én | får jeg begge damene med én dame | broren min tok
  nettopp to konger med en | er det juks å ta et par billedkort på en gang | hvorfor kan jeg ikke ta to dronninger |
  kan bildekort bare ta ett om gangen | tre konger på bordet kan jeg ta alle med den fjerde | kan én knekt stikke
  flere knekter | damepar i midten og dame på hånda | ta to like herrekort i samme stikk | hvor mange damer kan en
  dame ta | er det ulovlig å hente to knekter samtidig | kongepar på bordet får jeg begge | tar et bildekort flere av
  samme slag | kan jeg plukke opp tre knekter med min | får kongen bare med seg én konge | to dronninger ute og jeg
  sitter med den tredje | to damer på bordet, tar dama mi begge
Must a face card take every match?: >-
  må damen ta alle damene | må jeg ta begge kongene | må knekten ta alle knektene på bordet | må jeg ta alle tre
  kongene | kan jeg ta bare én av to konger | kan jeg la den ene dama ligge | er jeg nødt til å ta begge knektene | må
  billedkort ta alle like | pappa sier jeg må ta samtlige damer | er det juks å sette igjen en konge | spare en knekt
  på bordet til neste tur | har to damer og vil ta én om gangen | tvunget til å ta alle like bildekort | trenger
  kongen å ta med den andre kongen | hvorfor må jeg ta begge dronningene | holder det å ta én knekt når det ligger
  flere | søsteren min tok bare den ene kongen | er det påbudt å ta hele dameparet | kan jeg velge hvor mange konger
  jeg tar | må alle herrekort av samme slag med i stikket | nøye seg med én av tre damer
Can a king take a queen?: >-
  kan damen ta knekten | kan kongen ta knekten | kan et bildekort ta et annet slags bildekort | slår konge dame | kan
  et høyere kort ta et lavere | tar konge dronning | hvorfor kan jeg ikke ta dama med kongen | broren min tok knekten
  min med en dame | kan knekt ta dame | kan dronningen stikke kongen | er det juks å ta knekt med konge | må
  billedkortene være like for å ta hverandre | kan alle bildekort ta hverandre | jeg har konge og det ligger bare en
  dame der | er ikke kongen sterkere enn damen | kan k ta q | ta et herrekort med et annet slags herrekort | går dame
  over knekt | må konge tas med konge | kan knekten hente en konge | tar kongen alle de andre bildekortene | matcher
  en dame og en knekt | kan en konge ta en dame
What is an ace worth?: >-
  er ess 1 eller 14 | hvor mye er esset | verdien på ess | teller ess høyt eller lavt | hva teller ess på bordet | hva
  er ess på hånden | essverdi | er ess én eller fjorten | er esset 11 | hva regnes a som | hva gjelder esset når jeg
  spiller det | hvorfor er esset bare 1 i midten | når er ess 14 | når teller esset som en ener | kan jeg velge
  verdien på esset selv | broren min sier ess alltid er en | er ikke ess det høyeste kortet | hvilket tall er ess |
  skifter esset verdi når det legges ut | ess på hånda kontra ess på bordet | hvordan funker essene | hva teller spar
  ess som når jeg regner | vi er uenige om hva esset er verdt | hva er ess verdt | hvorfor er noen kort verdt mer på
  hånda enn på bordet | får jeg velge selv hva esset skal være | kan jeg velge om esset er høyt eller lavt når jeg tar
  inn | har kasinokortene ekstra høy verdi på hånden | er esset alltid 14 når man tar med det | konge og ess på
  bordet, ess på hånda. går det?
Can an ace take an ace?: >-
  ess på ess | kan esset mitt ta esset på bordet | tar ess ess | par i ess | kan jeg ta et ess med et annet ess |
  hvorfor kan jeg ikke ta ess med ess | det ligger et ess der og jeg har ess | broren min tok nettopp ess med ess | er
  det juks å stikke et ess med et ess | kan hjerter ess ta spar ess | matcher to ess hverandre | ess mot ess | kan a
  ta a | får jeg ikke det enslige esset med mitt | kan jeg spille esset som 1 for å ta et ess | er det ulovlig å pare
  ess | hvordan får jeg tak i et ess som ligger alene | like kort tar hverandre gjelder det ess også | mamma la ut et
  ess kan jeg snappe det med mitt | kan esset fra hånda plukke opp en ener | appen nekter meg å ta esset med ess | kan
  ett ess hente to ess | kan ess ta ess | kan esset ta et annet ess | ligger et ess der, kan jeg ta det med mitt ess |
  kan kløver ess ta hjerter ess
Can an ace take cards that make 14?: >-
  kan esset ta 9 og 5 | kan ess ta konge og ess | kan ess ta to sjuere | ta 14 med ess | kan esset ta en sum på
  fjorten | tar esset 8 og 6 | ess på tier og firer | kan jeg ta dame og toer med ess | bordet blir fjorten til sammen
  og jeg har ess | broren min tok knekt og treer med esset | er det juks å bruke ess på en sum | hvorfor fikk hun to
  kort med et ess | plusse til 14 og stikke med ess | kan esset hente tre kort som blir fjorten | hvilke kombinasjoner
  kan esset ta | hva kan jeg ta med ess fra hånda | får ikke esset ta småkort som blir 14 | må summen være akkurat 14
  for esset | 7 pluss 7 med ess | kan jeg samle inn 5 5 og 4 med esset | fjortenstikk med ess | kan a ta 10 pluss 4 |
  hvilket kort trenger jeg for å ta en nier og en sekser sammen | får jeg tatt to sjuere med ess | kan spar to ta 8 og
  7
Can an ace be 1 and 14 in the same move?: >-
  kan esset være både høyt og lavt samtidig | ess som 1 og 14 på en gang | kan esset ta både et ess og 14 | begge
  verdiene til esset i samme stikk | kan esset telle som to ting i ett trekk | bruke esset som både ener og fjorten |
  ta 9 og 5 pluss et løst ess med samme ess | broren min brukte esset som 1 og 14 i samme tur | er det juks å la esset
  ha to verdier samtidig | hvorfor får jeg ikke med det løse esset når jeg tar 14 | må esset ha én verdi gjennom hele
  stikket | kan esset bytte verdi midt i trekket | dobbel verdi på ess i ett stikk | høyt og lavt ess i samme slengen
  | det ligger 8 6 og ess tar esset mitt alt | kan ett ess gjelde begge deler på en gang | er esset enten eller i
  samme trekk | ta en ener og en fjortensum samtidig | kan jeg utnytte begge essverdiene i én tur | er det ulovlig å
  regne samme ess som en og fjorten | esset som 14 for summen og 1 for esset ved siden av | åtteren og sekseren, kan
  esset mitt ta de | kan esset ta både et ess og 9+5 i samme stikk
What is big casino, 10♦?: >-
  storekasino | hva er ruter ti verdt | hvilket kort er storekasino | hva er spesielt med ruter 10 | hvor mange poeng
  gir storekasino | hva tar storekasino | hvilket kort er 16 | store kasino | hva er storekasino for noe | ruter ti |
  hva betyr stor kasino | hvorfor er ruter 10 så viktig | jeg fikk rutertieren hva gjør den | er storekasino 10 eller
  16 | hvilken tier er den spesielle | hva kalles ruter ti | hva er storen | er det hjerter ti eller ruter ti som er
  store kasino | pappa ropte storekasino hva mener han | hvorfor vil alle ha ruter tieren | verdien til store kasino
  på hånda | hvordan bruker jeg ruter 10 | er ikke ruter ti et vanlig kort | hvilket kort tar seksten | hva er
  storekasino | ruter 10 16 på hånda? | hvor mange poeng gir ruter ti
What is little casino, 2♠?: >-
  lillekasino | hva er spar to verdt | hvilket kort er lillekasino | hva er spesielt med spar 2 | hvor mange poeng gir
  lillekasino | hva tar lillekasino | hvilket kort er 15 | lille kasino | hva er lillekasino for noe | spar to | hva
  betyr liten kasino | hvorfor er spar 2 så viktig | jeg fikk spartoeren hva gjør den | er lillekasino 2 eller 15 |
  hvilken toer er den spesielle | hva kalles spar to | hva er lillen | er det kløver to eller spar to som er lille
  kasino | mamma ropte lillekasino hva mener hun | hvorfor vil alle ha spar toeren | verdien til lille kasino på hånda
  | hvordan bruker jeg spar 2 | er ikke spar to et vanlig kort | hvilket kort tar femten | lille casino verdi | spar
  to på bordet | hva er lille kasino for noe | farfar maser om storen og lillen hvilke kort mener han | er ruter to
  lillekasino
Can 10♦ take a ten?: >-
  kan storekasino ta en tier | kan ruter ti ta en vanlig tier | kan jeg bruke storekasino som 10 | kan ruter 10 fra
  hånden ta 6 og 4 | hvorfor kan jeg ikke ta tieren med ruter ti | har storekasino på hånda og det ligger en tier der
  | kan ruter 10 ta kløver 10 | broren min stakk en tier med store kasino | er det juks å spille ruter ti som vanlig
  tier | må storekasino alltid ta 16 | kan rutertieren min hente hjerter ti | tar store kasino 7 og 3 | får ikke ruter
  ti fra hånda ta ti | kan jeg velge at storekasino er ti når jeg stikker | er det ulovlig å pare storekasino fra
  hånda med en tier | spille ut storen for å ta en tier | virker ruter ti som tier fra hånda | kan storekasino ta et
  bygg på 10 | jeg sitter med ruter 10 og vil ha spar 10 | kan ruter ti ta to femmere | hvorfor får ikke storekasino
  ta en enslig tier | kan ruter ti ta kløver ti | tar storekasino en nier og en sjuer | tar ruter ti en sekser og en
  firer | tar storekasino to åttere
Can 2♠ take a two?: >-
  kan lillekasino ta en toer | kan spar to ta en vanlig toer | kan jeg bruke lillekasino som 2 | kan spar 2 fra hånden
  ta to ess | hvorfor kan jeg ikke ta toeren med spar to | har lillekasino på hånda og det ligger en toer der | kan
  spar 2 ta hjerter 2 | søsteren min stakk en toer med lille kasino | er det juks å spille spar to som vanlig toer |
  må lillekasino alltid ta 15 | kan spartoeren min hente kløver to | tar lille kasino ess pluss ess | får ikke spar to
  fra hånda ta to | kan jeg velge at lillekasino er to når jeg stikker | er det ulovlig å pare lillekasino fra hånda
  med en toer | spille ut lillen for å ta en toer | virker spar to som toer fra hånda | kan lillekasino ta toere i det
  hele tatt | jeg sitter med spar 2 og vil ha ruter 2 | gjelder spar to bare femten eller tar den en toer også |
  hvorfor får ikke lillekasino ta en enslig toer | har spar to, kan jeg ta hjerter to som ligger der alene | stemmer
  det at en toer ikke kan ta to ess
Can a plain ten take 10♦ from the table?: >-
  kan en tier ta storekasino | storekasino ligger på bordet kan jeg ta den med en tier | ta ruter ti med en annen tier
  | er storekasino 10 på bordet | ruter ti ligger ute og jeg har kløver ti | kan hjerter 10 ta ruter 10 | broren min
  tok storekasinoen min med en vanlig tier | er det juks å snappe store kasino med spar ti | hvordan får jeg tak i
  ruter ti fra midten | må jeg ha 16 for å ta storekasino fra bordet | hva kan ta rutertieren når den er lagt ut |
  mamma kastet ruter ti kan tieren min ta den | er storekasino fredet på bordet | hvorfor fikk hun ruter ti med en
  helt alminnelig tier | blir store kasino en vanlig tier når den ligger ute | kan hvilken som helst tier stikke
  storekasino | mister jeg ruter 10 til en tier hvis jeg legger den ut | plukke opp storen med en tier | holder det
  med en svart tier for å hente ruter ti | får jeg ikke ta utlagt storekasino med tieren min | hvilket kort trenger
  jeg for å kapre ruter ti på bordet | kan ruter ti på bordet tas av hjerter ti | storekasino og en treer ligger på
  bordet, kan jeg ta dem med konge
Can a plain two take 2♠ from the table?: >-
  kan en toer ta lillekasino | lillekasino ligger på bordet kan jeg ta den med en toer | ta spar to med en annen toer
  | er lillekasino 2 på bordet | spar to ligger ute og jeg har hjerter to | kan kløver 2 ta spar 2 | søsteren min tok
  lillekasinoen min med en vanlig toer | er det juks å snappe lille kasino med ruter to | hvordan får jeg tak i spar
  to fra midten | må jeg ha 15 for å ta lillekasino fra bordet | hva kan ta spartoeren når den er lagt ut | pappa
  kastet spar to kan toeren min ta den | er lillekasino fredet på bordet | hvorfor fikk han spar to med en helt
  alminnelig toer | blir lille kasino en vanlig toer når den ligger ute | kan hvilken som helst toer stikke
  lillekasino | mister jeg spar 2 til en toer hvis jeg legger den ut | plukke opp lillen med en toer | holder det med
  en rød toer for å hente spar to | får jeg ikke ta utlagt lillekasino med toeren min | hvilket kort trenger jeg for å
  kapre spar to på bordet | spar to ligger ute, kan jeg stikke den med ruter to | tar lillekasino 9 og 6 | dame og
  treer på bordet, jeg sitter med lillekasino, får jeg dem
What is a build?: >-
  hvordan bygger man | hva betyr å bygge | forklar bygging | hva betyr bygger ni | hvordan lager jeg et bygg | hvorfor
  skal jeg bygge | regler for bygging | bygging | byggeregler | hvordan funker bygg | skjønner ikke dette med å bygge
  | hva vil det si at noen bygger | eksempel på et bygg | broren min la en treer oppå en femmer og sa åtte | hva er
  forskjellen på å bygge og å ta inn | hva er vitsen med bygging | må jeg si summen høyt når jeg bygger | hva sier man
  når man bygger | hvordan skal kortene ligge i et bygg | kan jeg legge kortet mitt oppå et bordkort og ta dem senere
  | får jeg ikke kortene med en gang når jeg bygger | lær meg å bygge | bygge steg for steg | hva er den lille
  stabelen på bordet | hvordan starter jeg et bygg | når kan man bygge | er det lov å bygge i kasino | jeg har 2 og 9
  og det ligger en sjuer hvordan bygger jeg | mamma sa bygger ti hva mener hun | sette opp en sum til neste tur | må
  begge kortene synes i bygget | hva menes med et byggverk | bygg forklart for barn | hvordan melder jeg et bygg | hva
  går byggingen ut på | hva er et bygg | må man si hva man bygger | må jeg si høyt hva jeg bygger | skjønner ikke
  forskjellen på å bygge og å ta inn | må begge kortene synes i et bygg | kan jeg legge ess på en sjuer og bygge åtte,
  har åtteren
Does this game have builds?: >-
  finnes bygging i dette spillet | er det bygg i denne varianten | kan man bygge i det hele tatt | er bygging med | er
  det bare å ta inn eller legge ut | spiller man med bygg | er det lov å bygge her | finnes det bygging og dobling
Can I build without the card to capture it?: >-
  kan jeg bygge 9 uten en nier | bygge uten kortet | kan jeg bløffe med et bygg | bygge til et kort jeg ikke har | kan
  jeg bygge og håpe på å få kortet | hvorfor kan jeg ikke bygge åtte når jeg mangler åtter | er det juks å bygge noe
  man ikke kan ta | bløffbygg | bygge på sjanse | har ingen tier men vil bygge ti | er det ulovlig å bygge uten
  dekning | kan jeg late som jeg har kortet og bygge | bygge i blinde | kan jeg bygge til et kort jeg kanskje får i
  neste givning | lage et bygg bare for å sperre uten å kunne hente det | går det an å lyve om et bygg | bygge 12 uten
  dame på hånda | mangler hentekortet kan jeg bygge likevel | får jeg bygge en sum jeg ikke sitter med | kan jeg bygge
  med det siste kortet mitt | gamble på et bygg uten riktig kort | bygge 14 uten å ha ess | hva skjer hvis man bygger
  uten å ha kortet | er det lov å bløffe et bygg | kan jeg bygge og håpe at jeg får kortet i neste givning | er det
  ulovlig å bygge til noe man ikke har på hånden | kan jeg bygge 7 med en toer på en femmer uten å ha sjuer | eneste
  tieren min er ruter ti, kan jeg bygge 10 til den | sjuer på sjuer og bygge sjuere uten en tredje sjuer på hånda, går
  det
Do I need to hold the card for my build?: >-
  må jeg ha en nier for å bygge 9 | trenger jeg kortet for å bygge | må jeg kunne ta bygget selv | må man ha kortet
  man bygger til | må jeg sitte med summen jeg bygger | hva må jeg ha på hånda for å få bygge | kreves det et kort som
  passer til bygget | må jeg ha dekning for bygget | pappa sier jeg må ha tieren før jeg bygger ti | hvorfor må jeg ha
  kortet på forhånd for å bygge | trenger jeg konge for å bygge 13 | er det et krav å ha hentekortet | må kortet være
  på hånda idet jeg bygger | hvilket kort må jeg ha i bakhånd til bygget | vilkår for å lage et bygg | må byggeren
  selv ha verdien | er jeg nødt til å ha en åtter til åtterbygget | behøver jeg et ekstra kort som tar bygget | må jeg
  ha ess for å bygge fjorten | holder det med ett kort som matcher byggesummen | betyr det at han har en nier når han
  bygger ni | må jeg ha kortet jeg bygger til | må jeg ha storekasino for å bygge 16
Can I build on two table cards?: >-
  bygge med flere kort fra bordet | kan et bygg ha tre kort | kan jeg legge kortet mitt på to bordkort | samle flere
  løse kort i et bygg | bygge 9 av 2 og 3 og 4 | hvorfor kan jeg ikke bygge på to kort i midten | broren min samlet to
  bordkort og la sitt oppå | er det juks å dra inn flere bordkort når man bygger | hvor mange bordkort kan jeg bygge
  med | det ligger 3 og 4 kan jeg legge på en toer og bygge ni | må bygget starte med bare ett bordkort | trekortsbygg
  i ett trekk | ett håndkort pluss to løse kort som bygg | kan jeg bygge oppå en sum | slå sammen to fra bordet med
  mitt til et bygg | er det ulovlig å bygge av tre bordkort og ett håndkort | får jeg bare bygge på ett kort om gangen
  | ta med et ekstra løst kort i det nye bygget | bygge ti av femmeren min og 2 og 3 på bordet | maks antall kort når
  jeg lager bygg | stable flere småkort under kortet mitt | kan jeg bruke begge kortene i midten til å bygge | kan jeg
  bygge med to løse bordkort pluss ett fra hånda | kan flere løse kort fra bordet være med når jeg lager et bygg | kan
  jeg legge en treer på en femmer og bygge 8 når jeg har en åtter | har 4 og 9 på hånda og det ligger en 5 på bordet
  kan jeg bygge ni | kan jeg bygge 14 av 9 og 5 når jeg sitter med et ess | bordet har en 2 og en 3, jeg legger 4 oppå
  begge og bygger 9 til nieren min. lov? | kan jeg legge 2 sammen med 3 og 4 fra bordet og bygge ni, har nier | kan
  jeg bygge 13 med toer på knekt når jeg har konge | har 3 og 8 på hånda, kan jeg legge treeren på femmeren og bygge 8
Can I build with table cards alone?: >-
  bygge uten å spille et kort | kan jeg skyve sammen kort på bordet | lage bygg av bordkortene alene | stable kort på
  bordet uten å legge på noe | må jeg bruke et håndkort for å bygge | broren min la bare to bordkort oppå hverandre |
  er det juks å flytte sammen kortene i midten | hvorfor kan jeg ikke bygge av det som allerede ligger der | bygge
  uten å legge noe fra hånda | det ligger 5 og 4 kan jeg bare kalle det et nierbygg | kan et bygg bestå av kun
  bordkort | gratis bygg uten eget kort | dytte to løse kort sammen og melde bygg | må ett av kortene i bygget være
  mitt | er det ulovlig å ordne bordkortene i hauger | bygge og beholde alle håndkortene | kan jeg legge et bordkort
  på et annet bordkort | teller det som tur å samle to kort i midten | trenger bygget et kort fra hånda | reservere to
  bordkort som bygg uten å spille | bygge bare med det som ligger ute | går det an å bare skyve sammen to kort på
  bordet og kalle det bygg uten å legge noe selv
How high can a build go?: >-
  høyeste bygg | kan jeg bygge over 10 | maks sum i et bygg | hvor stort kan bygget være | hva er grensen for bygg |
  hvor høyt kan man bygge | maksbygg | kan jeg bygge 17 | går det an å bygge til 20 | er 16 det meste man kan bygge |
  hvorfor kan jeg ikke bygge atten | kan man bygge høyere enn kongen | er det lov å bygge 15 | broren min bygde
  seksten går det | stopper bygg på 13 | finnes det et tak på byggesummen | største tillatte byggverdi | kan jeg bygge
  fjorten | er det ulovlig å bygge så høyt | hvor langt opp kan et bygg gå | må bygget være ti eller mindre | øvre
  byggegrense | hvilke tall kan man bygge til | kan man bygge til 16 | hva er maks på et bygg | er 14 det høyeste
  bygget | går det an å bygge 17 med nier på åtter | kan jeg bygge 12 | er det lov å bygge 11 | kan man bygge tretten
Can I build with a face card?: >-
  kan jeg legge en dame i et bygg | bygge med knekt | kan kongen være med i et bygg | bygge oppå et bildekort | kan
  jeg legge ess på en dame | kan billedkort brukes i bygging | legge en toer på knekten og bygge 13 | broren min bygde
  på en konge | er det juks å bygge med dronningen | hvorfor kan jeg ikke bygge på dama | knekt fra hånda på en treer
  som bygg | må bygg være av bare tallkort | herrekort i bygg | kan jeg bygge 14 av dame og toer | er det ulovlig å
  legge kongen inn i et bygg | det ligger en knekt der kan jeg bygge på den | hva teller damen som i et bygg | får man
  ikke bygge med bildekortene | konge pluss treer som bygg til 16 | kan j q og k bygges med | bruke knekten som
  byggekort | kan et bildekort ligge nederst i bygget | byge med bildekort | kan bildekort brukes til å plusse |
  stemmer det at man ikke kan bygge med bildekort | går det an å bygge med bildekort
Can I put an ace, 2♠ or 10♦ into a build?: >-
  kan jeg bygge med ess | bygge med storekasino | bygge med lillekasino | kan esset legges i et bygg | kan ruter ti
  brukes til å bygge | hva teller esset i et bygg | legge ess på en åtter og bygge ni | kan spar to gå inn i et bygg |
  broren min bygde med ruter 10 fra hånda | er det juks å bygge med poengkort | hvorfor kan jeg ikke legge esset i
  bygget | er lillekasino 2 eller 15 i et bygg | er storekasino 10 eller 16 når jeg bygger med den | bruke ess som
  ener for å bygge | spar 2 oppå en femmer for å bygge sju | kan spesialkortene brukes som byggekort | er det ulovlig
  å putte store kasino i et bygg | bygge oppå et ess som ligger ute | får man ikke bygge med kasinokortene | ruter ti
  på en treer som bygg til kongen | redde esset ved å bygge det inn | kan lille kasino være en del av bygget |
  lillekasino på 8 og 7 er det lov
Can I capture my own build?: >-
  kan jeg ta mitt eget bygg | hvordan henter jeg bygget mitt | hvordan tar jeg inn det jeg har bygd | får jeg ta
  bygget jeg lagde selv | jeg bygde ni kan jeg ta det med nieren nå | når kan jeg hente eget bygg | hvilket kort tar
  jeg bygget mitt med | ta hjem eget bygg | er det lov å stikke sitt eget bygg | hvorfor får jeg ikke tatt bygget mitt
  | ingen rørte bygget mitt kan jeg plukke det opp | innkassere bygget mitt | hvordan får jeg bygget mitt over i
  bunken | kan byggeren selv ta bygget | broren min tok sitt eget bygg er det riktig | er det juks å ta det man selv
  bygde | må jeg spille et kort for å få bygget mitt | får jeg bygget mitt automatisk | bygget mitt ligger der ennå og
  det er min tur | hente åtterbygget mitt med åtteren | kan eieren ta inn bygget | hvordan fullfører jeg bygget mitt |
  jeg bygde forrige tur hvordan vinner jeg kortene | kan jeg ta mitt bygg på 14 med esset | er det ulovlig å hente
  egne bygg | sanke inn det jeg har bygd selv | får jeg alle kortene når jeg tar bygget mitt | løse inn eget bygg |
  får jeg ta mitt eget bygg neste gang det er meg
Can I capture someone else’s build?: >-
  kan jeg ta motspillerens bygg | kan andre ta bygget mitt | kan hvem som helst ta et bygg | hun tok bygget mitt er
  det lov | ta inn et bygg jeg ikke har laget | broren min bygde åtte og jeg har en åtter | er det juks å snappe
  bygget til en annen | hvorfor fikk han ta det jeg bygde | er bygget mitt fredet for de andre | kapre motstanderens
  bygg | kan jeg stikke bygget hennes med samme verdi | er det bare byggeren som får hente bygget | pappa rappet
  nierbygget mitt med en nier | er det ulovlig å ta inn andres bygg | knabbe bygget før han rekker å ta det | kan jeg
  ta det mamma nettopp bygde | får jeg ikke røre bygget til motstanderen med tieren min | hvem har lov å hente et bygg
  | plukke opp et fremmed bygg | kan det andre laget ta bygget vårt | jeg har kortet som passer til bygget hans | kan
  jeg miste bygget til en som har samme kort | kan noen stjele bygget mitt | er det juks å ta inn noen andres bygg |
  kan et låst bygg fortsatt tas av hvem som helst | broren min bygde 12, er det ulovlig at jeg tar det med dama mi
Can I take a build and loose cards together?: >-
  ta bygget og et likt kort samtidig | kan jeg ta flere kort sammen med bygget | ta bygg og en sum i samme stikk | få
  med løse kort når jeg henter bygget | det ligger en løs nier ved siden av nierbygget får jeg begge | kan åtteren ta
  bygget og 5 og 3 i tillegg | broren min tok bygget pluss to andre kort som også ble ti | er det juks å ta mer enn
  bare bygget | hvorfor fikk hun både bygget og den løse sjueren | må bygget tas alene | bygg og enkeltkort av samme
  verdi i ett trekk | hente bygget og samtidig en annen kombinasjon | får jeg med det som er lagt ut etterpå når jeg
  tar bygget | ta tierbygget og en tier til | kan jeg ikke ta andre bordkort i samme slengen som bygget | både
  stabelen og løse kort som passer | bygget er 9 og det ligger 6 og 3 kan jeg ta alt | ekstra kort på kjøpet når
  bygget hentes | må jeg velge mellom bygget og det like kortet | tar damen både tolverbygget og en løs dame | rydde
  bygg og løskort med ett kort | kan jeg ta bygg og løse kort sammen | det ligger et bygg på 6 og en løs firer, kan
  tieren min ta begge
Can one card take two builds?: >-
  ta to bygg samtidig | to bygg med samme verdi | kan jeg ta både mitt og hans bygg | kan nieren ta begge byggene | vi
  har bygd åtte begge to får jeg begge | det ligger to tierbygg på bordet | broren min tok to bygg med ett kort | er
  det juks å hente flere bygg i samme stikk | hvorfor fikk hun begge byggene på en gang | må jeg velge ett av to like
  bygg | kan kongen ta to bygg på 13 | hvor mange bygg kan ett kort ta | snappe hans bygg samtidig som jeg henter mitt
  | får jeg bare ta ett bygg om gangen | to stabler med lik sum i ett jafs | tre like bygg kan jeg ta alle | plukke
  opp et par bygg med samme tall | trenger jeg to niere for å ta to nierbygg | er det ulovlig å stikke to bygg i én
  tur | begge byggene er sju og jeg har én sjuer | dobbeltstikk av to bygg
Can I use a build in a sum?: >-
  kan jeg plusse et bygg med et løst kort | legge sammen bygg og kort | kan damen ta et 9-bygg og en treer | teller
  bygget med i en sum | legge sammen to bygg | hvorfor kan jeg ikke ta sjuerbygget og en toer med nieren | broren min
  plusset bygget mitt med et kort og tok alt | er det juks å regne bygget inn i en sum | bygg på 6 pluss en firer kan
  tieren ta det | kan et bygg adderes | gjelder bygget som ett kort når jeg plusser | summere et bygg med et bordkort
  | kan kongen ta åtterbygg pluss femmer | må bygget tas med nøyaktig sin verdi | kan et bygg være ledd i et
  regnestykke | bygget og esset blir ti til sammen | er det ulovlig å kombinere bygg og løskort til en høyere sum | ta
  bygg på 5 og bygg på 7 med dama | får jeg ikke telle med bygget for å komme til 14 | slå sammen verdien av bygget og
  en treer for å stikke | kan esset ta et tierbygg og en firer | inngår bygg i summer | kan et bygg plusses sammen med
  et løst kort når jeg tar inn | bygget er 5+3 kan jeg plukke ut femmeren med min femmer
Can I take one card out of a build?: >-
  kan jeg dele opp et bygg | ta bare en del av bygget | splitte et bygg | plukke et kort fra bygget | kan jeg ta det
  øverste kortet i bygget | hvorfor kan jeg ikke ta femmeren som ligger i bygget | broren min dro et kort ut av bygget
  mitt | er det juks å rive et bygg | jeg vil bare ha esset i bygget | må hele bygget tas samlet | kan jeg ta det
  nederste kortet i stabelen | bryte opp et bygg | bygget er 6 og 3 kan sekseren min ta sekseren | er kortene i et
  bygg fortsatt enkeltkort | fiske storekasino ut av et bygg | ta bygget fra hverandre | er det ulovlig å fjerne et
  kort fra bygget | kan jeg ta halve bygget | løse opp bygget og bruke kortene hver for seg | låne ett kort fra bygget
  til en sum | demontere et bygg | får jeg ikke nappe ut toeren fra bygget | kan man dele opp et bygg | kan jeg ta
  bare det øverste kortet i et bygg | stemmer det at et bygg aldri kan deles opp
Can I have two builds at once?: >-
  kan jeg ha flere bygg | kan jeg lage et nytt bygg når jeg har et fra før | to bygg på en gang | kan jeg bygge igjen
  før jeg har hentet | eie mer enn ett bygg | hvor mange bygg kan jeg ha gående | hvorfor kan jeg ikke starte et bygg
  til | broren min har to bygg liggende | er det juks å eie flere bygg | maks ett bygg per spiller | har allerede et
  nierbygg kan jeg bygge sju også | må jeg hente det gamle bygget før jeg lager nytt | bygg nummer to mens det første
  ligger | er det ulovlig å ha to ulike bygg ute | grense for antall egne bygg | kan én spiller stå med to bygg |
  parallelle bygg | jeg bygde forrige tur kan jeg bygge et annet nå | får jeg bare ha ett aktivt bygg | ha både et
  åtterbygg og et tierbygg | holde flere bygg i gang samtidig | enda et bygg ved siden av det jeg har | kan man ha to
  bygg samtidig | kan jeg ha to bygg samtidig | må jeg bli kvitt det første bygget før jeg lager et nytt | er det lov
  å ha flere bygg gående | jeg har allerede bygd 8, kan jeg bygge 11 ved siden av
Can I make two builds in one turn?: >-
  kan jeg bygge to ganger på samme tur | lage to bygg i ett trekk | hvor mange bygg kan jeg lage per tur | broren min
  lagde nettopp to bygg på én tur | er det juks å bygge to steder i samme trekk | hvorfor kan jeg ikke bygge en gang
  til før turen går videre | sette opp to bygg i samme slengen | kan jeg bygge både 7 og 9 denne turen | bare én
  bygging per tur | legge ett kort på femmeren og ett på treeren i samme tur | er det ulovlig å starte to bygg i ett
  og samme trekk | får jeg bygge flere ganger før neste spiller | må jeg vente til neste tur med det andre bygget | to
  byggetrekk rett etter hverandre | bruke to håndkort på hvert sitt bygg i én tur | er turen over etter ett bygg eller
  kan jeg bygge mer | jeg ser to mulige bygg kan jeg lage begge nå | opprette flere bygg i løpet av én tur | kan ett
  trekk gi to nye bygg | søsteren min bygde to ganger uten at jeg fikk spille | melde to bygg i samme trekk | får man
  ikke lage mer enn ett bygg hver gang det er ens tur | bygge på to forskjellige steder på én tur | kan jeg legge opp
  begge byggene med det samme | antall nye bygg i ett trekk | går det an å bygge to ting når det er min tur | må jeg
  velge ett av to bygg å lage denne turen | lage tre bygg på samme tur
Can I build and capture in one turn?: >-
  kan jeg bygge og ta i samme tur | bygge og hente bygget i ett trekk | ta et stikk og så bygge med det samme | broren
  min bygde og tok inn på én gang | er det juks å bygge og stikke samtidig | hvorfor kan jeg ikke ta bygget i samme
  tur som jeg lager det | må jeg vente en tur før jeg henter det jeg bygde | legge treeren på sekseren og ta med
  nieren i samme slengen | både bygging og stikk på én tur | må jeg velge mellom å bygge og å ta | er det ulovlig å ta
  inn rett etter at man har bygd | får de andre spille før jeg kan ta bygget | bygge først og ta etterpå uten at turen
  går videre | kan jeg gjøre begge deler bygge og stikke | hente gammelt bygg og lage nytt i samme trekk | søsteren
  min tok bygget sitt før jeg fikk tur | kombinere bygg og stikk i ett trekk | er turen slutt når jeg har bygd eller
  får jeg ta også | ta inn ett sted og bygge et annet sted samtidig | bygge med ett kort og stikke med et annet på
  samme tur | kan jeg snappe mitt nye bygg før nestemann spiller | hvorfor må bygget ligge en hel tur før jeg får ta
  det | teller bygging og henting som én tur | jeg tok nettopp et stikk kan jeg bygge også | bygge og plukke opp i én
  operasjon | får man ikke både ta og bygge | lage bygg og innkassere umiddelbart i samme tur | enten bygge eller ta
  inn per tur | kan jeg bygge og ta inn i samme tur
Who owns a build?: >-
  hvem sitt er bygget | hvem tilhører bygget | eier av bygg | bytter bygget eier | hvem eier bygget etter at noen har
  bygget på | hvem regnes som byggets eier | er bygget mitt eller hans | eierskap til bygg | er det den som la sist
  som eier bygget | er bygget fortsatt mitt etter at hun la på | vi krangler om hvem bygget tilhører | eier den som
  startet bygget det hele tiden | hva vil det si å eie et bygg | blir bygget mitt når jeg legger på det | hvem står
  som byggherre | når mister jeg eierskapet til bygget | hvordan vet vi hvem som eier bygget | broren min sier bygget
  er hans nå | hvorfor er ikke bygget mitt lenger | er det laget eller spilleren som eier bygget | hvem overtar bygget
  | hvem sin er stabelen på bordet | hvem eier bygget etter påbygging | hvem eier bygget når begge har lagt på det
Can I trail while I own a build?: >-
  kan jeg kaste et kort når jeg har bygget | legge ut mens bygget mitt ligger der | kan jeg legge ut etter at jeg har
  bygget | utlegg med bygg på bordet | er det juks å hive et kort når man har bygg ute | broren min bygde og så la han
  bare ut | hvorfor kan jeg ikke kaste når jeg har et bygg | får byggeren legge ut | sake mens jeg eier et bygg | har
  et nierbygg kan jeg slenge ut en toer | er utlegg forbudt når man har bygd | legge et løst kort på bordet med eget
  bygg liggende | pappa sier jeg ikke får kaste fordi jeg har bygg | hindrer byggeplikt meg i å legge ut | kan jeg
  bare legge fra meg et kort selv om jeg har bygd | er det ulovlig å kaste før bygget er hentet | kvitte meg med et
  småkort mens bygget står | sperrer bygget mitt for utlegg | legge ned et kort uten å ta når jeg har bygg gående |
  bygde sist og vil bare kaste nå | må jeg hente bygget før jeg får legge ut | kan jeg legge ut når jeg har bygd | kan
  jeg legge ut et kort mens jeg har et bygg liggende | er det forbudt å legge ut når man eier et bygg
Must I capture my build on my next turn?: >-
  må jeg hente bygget med en gang | må jeg ta bygget straks | må bygget tas neste gang | er jeg nødt til å ta inn
  bygget mitt nå | hvor lenge kan bygget mitt bli liggende | kan jeg vente med å hente bygget | frist for å ta bygget
  | broren min lar bygget ligge i flere turer | er det juks å drøye med å ta bygget sitt | pappa sier bygget må inn på
  neste tur | tvunget til å hente bygget første gang det er meg | utsette hentingen av bygget | haster det å ta inn
  bygget | henteplikt | mister jeg bygget hvis jeg ikke tar det nå | når må jeg senest ta bygget | trenger jeg ikke ta
  bygget med det samme | kan jeg spare bygget til senere | er det påbudt å ta eget bygg turen etter | hvor mange turer
  kan et bygg stå | bygde forrige gang må jeg hente nå | må jeg ta bygget neste gang | må jeg ta bygget mitt med en
  gang neste tur | er det ulovlig å ikke ta sitt eget bygg selv om man kan
Can I capture something else while I own a build?: >-
  kan jeg ta andre kort før bygget | kan jeg ta et annet stikk først | la bygget ligge og ta noe annet | ta andre
  stikk mens bygget venter | har et bygg men vil heller ta esset som kom | er det juks å stikke noe annet når man har
  bygd | broren min tok andre kort enda han har bygg ute | hvorfor kan jeg ikke ta femmeren mens jeg har bygg | får
  byggeren ta andre stikk | plukke opp løse kort i mellomtiden før bygget | må bygget mitt tas før alle andre stikk |
  storekasino ble lagt ut kan jeg ta den før bygget mitt | er det ulovlig å ta inn et annet sted mens bygget står |
  jeg bygde ni kan jeg ta en firer med fireren først | er jeg bundet til bygget eller kan jeg ta noe annet | sperrer
  eget bygg for andre stikk | det dukket opp et bedre stikk enn bygget mitt | ta en sum på bordet og la mitt bygg stå
  | snappe et annet kort med bygg gående | kan jeg prioritere et annet stikk foran bygget | ta et par ved siden av
  mens jeg eier et bygg | kan jeg ta et annet stikk først og la bygget mitt ligge hvis jeg beholder kortet til det
Can I spend the card that my build needs?: >-
  kan jeg bruke kortet til noe annet enn bygget | spille bort kortet jeg bygget til | kan jeg kaste kortet som skal ta
  bygget | bruke nieren på noe annet når jeg har bygget 9 | må jeg spare på kortet til bygget | er det juks å bruke
  opp hentekortet | broren min bygde ti og brukte tieren på noe annet | hvorfor kan jeg ikke spille åtteren jeg bygde
  til | er kortet til bygget reservert | må jeg beholde nieren så lenge nierbygget ligger | hva skjer med bygget hvis
  jeg bruker kortet som skulle ta det | ofre kortet som var ment for bygget | er det ulovlig å kvitte seg med kortet
  man bygde til | jeg brukte dama og nå kan jeg ikke hente bygget | er hentekortet bundet | legge ut kortet bygget
  mitt trenger | må jeg holde igjen kortet som passer bygget | ombestemme meg og bruke byggets kort et annet sted | gi
  opp bygget og spille kortet på et annet stikk | blir bygget stående når jeg har spilt vekk kortet til det | må jeg
  ha dekning helt til bygget er tatt | er det juks å bruke kortet jeg bygde til på noe annet | kan jeg bruke opp det
  eneste kortet som tar bygget mitt på noe annet | bygde 10 i sted, kan jeg legge ut en treer nå i stedet for å ta |
  jeg har bygd 8 kan jeg legge ut en konge
What is raising?: >-
  hva er påbygg | hvordan bygger man på | hva betyr å stjele et bygg | hvordan øker jeg et bygg | hvordan endrer man
  verdien på et bygg | hva vil det si å bygge på | forklar påbygging | hva menes med å heve et bygg | hvordan funker
  det å øke | påbyggingsregler | skjønner ikke det med å bygge videre | eksempel på påbygg | hva er å høyne | hva sier
  jeg når jeg bygger på | hvordan går man frem for å overta et bygg | hva skjer når et bygg blir økt | forskjellen på
  å bygge og å bygge på | hva er vitsen med å heve summen | hva betyr å bygge om | hva kalles det når man legger et
  kort til og sier ny sum | øke bygg steg for steg | hva går stjeling av bygg ut på | hvordan bygge på | hvordan
  stjeler man et bygg
Can I raise an opponent’s build?: >-
  hvorfor kan jeg ikke bygge på det han bygger |
  kan jeg øke motspillerens bygg | kan jeg stjele et bygg | kan jeg bygge videre på andres bygg | han bygget 7 kan jeg
  gjøre det til 10 | kan andre bygge på bygget mitt | endre summen på en annens bygg | broren min la en toer på bygget
  mitt og sa elleve | er det juks å heve motstanderens bygg | hvorfor fikk hun endre bygget mitt | mamma bygde seks
  kan jeg legge på en treer | kan jeg ødelegge bygget hans ved å øke det | høyne en annens bygg | overta bygget hennes
  med ny sum | er det ulovlig å bygge oppå det de andre har bygd | sabotere et bygg ved å legge på et kort | kan
  motstanderen gjøre åtteren jeg bygde om til ti | får jeg ikke legge på det pappa bygde | bygge om det andre lagets
  bygg | kan jeg legge ess på nierbygget hans og si ti | gjøre et fremmed bygg høyere | kan noen forandre verdien på
  det jeg bygde | plusse på bygget til søsteren min så det blir mitt | hvem har lov å øke bygget mitt | kan jeg bygge
  videre på motstanderens bygg | er det lov å bygge på motstanderens bygg | han bygde 7, kan jeg legge på en toer og
  gjøre det til 9 når jeg har nier | motstanderen bygde 6, jeg har firer og tier, kan jeg høyne til ti
Can I raise my own build?: >-
  kan jeg øke mitt eget bygg | bygge videre på eget bygg | kan jeg endre summen på bygget mitt | jeg bygget 6 kan jeg
  gjøre det til 8 | gjøre mitt eget bygg høyere | hvorfor kan jeg ikke bygge på mitt eget | er det juks å heve sitt
  eget bygg | broren min økte sitt eget bygg | jeg bygde sju og vil legge på en toer | høyne det jeg selv har bygd |
  får eieren øke bygget | bygge om eget bygg til ny verdi | er det ulovlig å bygge videre på seg selv | kan jeg
  oppgradere bygget mitt fra ni til tolv | bygge i to trinn først fem så ti | ombestemme meg og gjøre bygget mitt
  større | må jeg holde meg til summen jeg meldte | legge et ess på mitt eget åtterbygg | er det bare motstanderen som
  kan øke det jeg bygde | påbygg på egen stabel | plusse mer på bygget jeg lagde selv | kan samme spiller bygge og så
  heve | kan jeg bygge videre på mitt eget bygg så det blir høyere | blir bygget mitt hvis jeg høyner det
Can I raise a doubled build?: >-
  kan et doblet bygg økes | bygge videre på et bygg som er doblet | stjele et doblet bygg | endre et dobbelt bygg |
  hvorfor kan jeg ikke øke etter at han doblet bygget | er det juks å heve et doblet bygg | broren min bygde på selv
  om jeg hadde doblet bygget | kan summen endres etter dobling av bygget | høyne et dobbeltbygg | hun la en nier på
  nierbygget kan jeg gjøre det til elleve | er doblede bygg fredet mot påbygg | kan jeg legge en toer på et doblet
  åtterbygg | stopper dobling andre fra å øke bygget | er det ulovlig å bygge om et dobla bygg | kan et låst bygg
  heves | bygget er doblet får jeg plusse på | kan noen øke bygget mitt når jeg har doblet det | påbygg på dobbeltbygg
  | overta et doblet bygg med høyere sum | må et doblet bygg beholde verdien sin | gjøre et doblet sjuerbygg om til ti
  | kan man bygge på dobbelt bygg | kan man bygge høyere på et bygg som er dobla | er det sant at ingen kan endre
  tallet på et doblet bygg | åtterbygget er dobla, kan jeg legge på en toer og si ti
Can I raise a compound build?: >-
  kan et sammensatt bygg økes | bygge videre på et sammensatt bygg | øke et bygg med flere grupper | stjele et
  sammensatt bygg | hvorfor kan jeg ikke heve et sammensatt bygg | er det juks å bygge på et bygg med to summer i |
  broren min økte et bygg som hadde flere sett | høyne et flerdelt bygg | bygget har 5 og 4 og 6 og 3 kan jeg gjøre
  det til ti | kan sammensatte bygg få ny verdi | han bygger niere kan jeg øke til elleve | påbygg på bygg med to like
  grupper | er det bare enkle bygg som kan økes | er det ulovlig å endre et kombinert bygg | legge et ess på et
  sammensatt åtterbygg | kan et multibygg heves | overta et bygg med flere lag ved å øke | er sammensatte bygg trygge
  mot påbygging | bygge om en stabel med flere kombinasjoner | må summen stå fast når bygget er sammensatt | får jeg
  ikke plusse på et bygg som består av to grupper | går det an å høyne et sammensatt bygg | hun bygger femmere, kan
  jeg legge på en treer og si åtte
What does “locked” mean?: >-
  hva er et låst bygg | hvordan låser jeg et bygg | når er bygget låst | hvordan beskytter jeg bygget mitt | sikre
  bygget | låst | hva menes med at bygget er låst | hvorfor står det låst på bygget | pappa sier bygget er låst hva
  vil det si | låsing av bygg | hva gjør at et bygg låses | kan et låst bygg fortsatt tas | forskjell på åpent og låst
  bygg | hva er et lukket bygg | hvordan hindrer jeg at noen øker bygget mitt | hva betyr hengelåsen | kan bygget
  låses opp igjen | er et låst bygg helt trygt | hva er vitsen med å låse | hvordan ser jeg om bygget er låst eller
  ikke | sperret bygg betydning | frede bygget mot påbygging | hva betyr det at bygget er låst
Can a build be raised twice?: >-
  kan man bygge på flere ganger | øke et bygg som allerede er økt | kan jeg stjele bygget tilbake | bygge på igjen
  etter motspilleren | hvor mange ganger kan samme bygg økes | han økte bygget mitt kan jeg øke igjen | er det juks å
  heve et bygg for andre gang | fra 5 til 7 og så til 10 går det | hvorfor skulle bygget bare kunne økes én gang |
  høyne frem og tilbake | kan tredjemann bygge på etter at to har gjort det | ta tilbake bygget ved å øke enda en gang
  | påbygg på påbygg | er det en grense for antall påbygginger | broren min hevet bygget som mamma alt hadde hevet |
  blir bygget låst etter én økning | kan vi bytte på å øke samme bygg | gjenerobre bygget med ny sum | er det ulovlig
  å bygge på to ganger | bygget er allerede bygd på får jeg legge på mer | øke på nytt
Can a table card help me to raise?: >-
  øke et bygg med et løst kort | bruke bordkort når jeg bygger på | bygge på med både håndkort og bordkort | legge et
  kort fra bordet på bygget | kan jeg dra inn et løst kort når jeg hever bygget | broren min økte bygget med et kort
  fra midten | er det juks å skyve et bordkort inn i bygget for å øke | hvorfor kan jeg ikke bruke toeren på bordet
  til påbygget | må økningen komme fra hånda | bygget er 5 kan jeg legge på min treer og en løs toer og si ti | høyne
  ved hjelp av bordkort | teller løse kort med i den nye summen når jeg øker | er det bare håndkortet som kan heve et
  bygg | flytte esset fra bordet oppå bygget hans | er det ulovlig å ta med et ekstra bordkort i påbygget | øke bygget
  uten å bruke håndkort | mangler to på ny sum kan jeg låne fra bordet | plusse på bygget med noe som ligger ute |
  stjele bygget med ett kort fra hånda og ett fra midten | får jeg ikke blande inn løskort når jeg bygger på | kan et
  utlagt kort brukes til å heve summen | kan man bruke kort fra bordet til å høyne | kan jeg bruke et løst bordkort i
  tillegg til håndkortet for å øke summen på bygget hans
Do I need the card for the new total when I raise?: >-
  må jeg ha kortet når jeg øker et bygg | trenger jeg den nye verdien på hånden | må jeg kunne ta bygget jeg stjeler |
  må jeg ha en tier for å bygge på til 10 | er det juks å høyne et bygg uten å ha kortet | han bygde 7 og jeg vil øke
  til 9 men har ingen nier | hvorfor kan jeg ikke bygge på til en sum jeg ikke har | broren min økte bygget mitt til
  12 uten å ha dame | hvilket kort må jeg sitte med for å bygge videre på hennes bygg | øke uten dekning | er det lov
  å heve bygget bare for å ødelegge selv om jeg ikke kan ta det | kreves det kort til den nye summen | må den som
  høyner kunne hente bygget etterpå | mangler kortet til det nye tallet kan jeg likevel øke | plusse på bygget hans
  til 13 uten konge | trenger jeg ess for å heve et bygg til 14 | holder det å ha kort til den gamle summen når jeg
  bygger på | går det an å bløffe når man øker motstanderens bygg | kan jeg endre bygget hennes til noe jeg ikke har
  på hånda | påbygging uten å ha den nye totalen | er det ulovlig å forhøye fra 8 til 11 hvis jeg ikke sitter med
  knekt | trenger jeg ikke å ha noe på hånda for å bygge på hennes bygg, stemmer det | hun har et bygg på 8, jeg har 3
  og knekt. kan jeg bygge på til 11 | mamma bygger 9 og jeg har bare en toer og en konge, kan jeg høyne til 11
Can I raise their build while I own one?: >-
  stjele et bygg når jeg allerede har et | øke hans bygg mens jeg har mitt eget | bygge på når jeg har et bygg fra før
  | jeg har bygd 8 og vil høyne mammas bygg også | hvorfor får jeg ikke øke bygget hans når mitt ligger der | må jeg
  ta inn mitt eget bygg før jeg bygger på hennes | er det juks å heve motstanderens bygg når man selv eier et | vi har
  hvert vårt bygg kan jeg bygge videre på hans | søstera mi har allerede et bygg og nå økte hun mitt | overta et bygg
  til ved å øke det | stopper mitt eget bygg meg fra å høyne andres | har et bygg ute kan jeg plusse på motspillerens
  | er det ulovlig å eie ett bygg og bygge på et annet | kapre bygget hennes mens mitt fortsatt står | må jeg være
  uten bygg for å få øke | påbygg når jeg alt eier et bygg | nierbygget mitt er ikke hentet ennå kan jeg heve bygget
  til pappa | kan en som har bygg fra før forhøye mitt | blir det to bygg på meg hvis jeg øker hans og er det lov |
  har ikke tatt bygget mitt enda men vil endre summen på deres
What is a double?: >-
  hvordan dobler man | hva betyr å doble | legge et likt kort oppå | hvorfor skal jeg doble | regler for dobling |
  dobling | doble | hva er en dobling | hva er et doblet kort | forklar dobling enkelt | jeg skjønner ikke det med å
  doble | hva er vitsen med å doble | broren min sa dobler hva mener han | hvordan funker dobling i kasino | når kan
  man doble | er det lov å doble | dobbeltkort hva er det | hva vil det si at et kort er dobla | eksempel på dobling |
  hva skjer når jeg dekker et kort med et likt | bestemor gjemte sjueren på bordet under sin egen sjuer | er det juks
  å skjule et bordkort med samme valør | hva tjener jeg på å doble | hvilke kort kan dobles | går det an å doble
  bildekort | hva heter det når man legger samme kort rett oppå så det underste ikke synes | må kortene være like for
  å doble | doblingsregelen | hva menes med dobbel | lær meg å doble | har aldri hørt om dobling | hva er en
  dobbelbunke | hvordan legger jeg kortet når jeg dobler | teller en dobling som to kort i bunken min | kan jeg legge
  dame på dame i stedet for å ta den | hva er å doble | dobble bygg regler | kan jeg legge 7 på 7 og si syvere | hva
  vil det si å doble
Is a four on a four eight, or fours?: >-
  blir to firere 8 eller 4 | femmer på femmer er det 10 | to like kort oppå hverandre | må jeg si hva jeg bygger |
  forskjellen på å bygge og å doble | fire på fire er det åtte eller firere | la en treer på en treer blir det 6 eller
  3 | sekser oppå sekser tolv eller seks | blir verdien dobbelt så stor når jeg legger likt på likt | vi krangler om
  to femmere er ti eller fem | kan jeg velge om to like skal plusses eller ikke | hvorfor er ikke 4 på 4 alltid 8 |
  pappa la sjuer på sjuer og sa 14 er ikke det 7 | må jeg melde om det er åtte eller firere | summeres to like kort i
  samme haug | er det lov å bygge 8 av to firere | hvordan ser man om et par er bygd eller doblet | toer på toer fire
  eller to | hun sa ikke om 5 på 5 var bygg eller dobling | åtter på åtter er det 16 | hvem bestemmer hva to like oppå
  hverandre er verdt | 4 pluss 4 bygg eller dobbel | når jeg legger to like oppå hverandre blir det summen eller samme
  tall | må to like kort oppå hverandre alltid plusses | sekser på sekser og si bygger tolv, jeg har dame, greit? | er
  4 på 4 åtte eller firere
Can I double a card without holding another?: >-
  doble uten å ha et likt kort til | kan jeg doble med den eneste sjueren min | doble uten kort å ta med | kan jeg
  doble når jeg bare har én | må jeg ha to like på hånda for å doble | er det juks å doble når man ikke kan ta det
  etterpå | broren min dobla femmeren men har ingen flere femmere | trenger jeg et ekstra kort for å doble et løst
  kort | doble uten dekning | har bare en nier og det ligger en nier på bordet får jeg doble | kreves det et tredje
  kort ved dobling | må jeg kunne hente kortet jeg dobler | er det ulovlig å doble med den siste dama mi | holder det
  med ett kort på hånden for å doble | sitter ikke med flere seksere kan jeg doble likevel | hvorfor fikk hun doble
  uten å ha maken igjen | må man ha par for å doble et bordkort | dobling uten reservekort | kan jeg dekke åtteren med
  min åtter uten å ha en til | må jeg ha kortet selv når jeg bare dobler | doble bordkort selv om jeg mangler kort til
  å ta det inn | må jeg ha et tredje likt kort for å doble et løst kort | kan jeg doble en sjuer med en sjuer uten å
  ha flere sjuere
Can I double a card again?: >-
  kan et kort dobles to ganger | tre like kort oppå hverandre | tredoble | legge et tredje likt kort på | doble igjen
  | sjueren er allerede dobla kan jeg legge på enda en | hvor mange ganger kan samme kort dobles | er det lov å doble
  en dobling | fire like i samme stabel | mamma doblet femmeren og jeg vil doble den på nytt | trippel | kan man
  triple et kort | er det juks å doble om igjen | finnes det en grense for antall doblinger | det ligger to niere oppå
  hverandre kan jeg dekke med en tredje | firedoble et kort | doble en gang til | hvorfor fikk han legge konge nummer
  tre på haugen | må det stoppe ved to like når man dobler | kan jeg ikke doble et kort som er doblet fra før | stable
  flere like på et dobbeltkort | redoble samme bordkort | kan man doble samme kort en gang til
Can a doubled card be part of a sum?: >-
  kan jeg plusse med et doblet kort | teller et doblet kort i en sum | legge sammen en doblet femmer og en treer |
  doblet kort som del av summen | kan nieren min ta en dobla firer og en femmer | er det lov å regne en dobling sammen
  med løse kort | teller den doble treeren som 3 eller 6 når jeg plusser | summere med dobbeltkort | broren min tok
  doblet sekser pluss toer med en åtter | er det juks å bruke en doblet haug i regnestykket | må et doblet kort tas
  alene | kan to doblede kort legges sammen | addere en dobling og et annet bordkort | hvorfor kan doblinger plusses
  når bygg ikke kan det | kombinere dobla kort med andre i ett stikk | kan kongen ta doblet sjuer og en sekser |
  inngår doble kort i summer | regnes en dobbel som ett kort når jeg legger sammen | kan jeg ikke plusse femmeren
  fordi den er doblet | doblet toer og en åtter blir det ti | er det ulovlig å summere med et kort som er dobla | kan
  et doblet kort være med i en sum | to femmere ligger dobla, kan en tier ta dem | dobla firer og en løs treer, kan
  jeg ta det med en sjuer
Can I build on a doubled card?: >-
  bygge oppå et doblet kort | lage bygg av en doblet sekser | kan et doblet kort bli et bygg | legge et kort på en
  doblet haug og bygge | kan jeg legge en treer på den dobla femmeren og si 8 | er det lov å bygge videre på en
  dobling | søstera mi bygde 10 på firerne jeg doblet | er et doblet kort låst for bygging | bygge på dobbeltkort | er
  det juks å gjøre en dobling om til et bygg | hvorfor fikk han bygge på kortet jeg dobla | må en doblet sjuer forbli
  sju eller kan jeg bygge 9 | bruke et doblet bordkort som bunn i et bygg | kan jeg ikke bygge når kortet er doblet |
  starte bygg på en dobbel treer | hva blir summen hvis jeg bygger med en toer på doblet sekser | bygge på min egen
  dobling | kan motstanderen bygge oppå et løst kort jeg har doblet | er det ulovlig å bygge 12 med en firer på doblet
  åtter | endre verdien på et dobla kort ved å bygge | først doble kortet og så bygge på det neste tur | er det lov å
  bygge oppå et løst kort som er dobla
Can I take a card that someone else doubled?: >-
  kan jeg ta motspillerens doblede kort | kan andre ta kortet jeg doblet | ta inn en dobling | kan hvem som helst ta
  et doblet kort | pappa dobla nieren kan jeg snappe den | hvem eier et doblet kort | er det juks å stjele en dobling
  | broren min tok femmerne jeg nettopp doblet | er doblingen reservert for den som la den | må jeg la hennes doblede
  kort ligge | kan bare den som doblet ta kortene | stikke et kort motstanderen har dobla | er kortet mitt trygt når
  jeg har doblet det | hvorfor fikk hun ta dobbeltkortet mitt | rappe andres dobling | har en sjuer og han doblet
  sjueren får jeg begge | er det ulovlig å hente en doblet haug som ikke er min | hvem har lov til å ta en dobbel |
  knabbe dobla kort fra motspiller | er doblede kort fritt vilt | kan jeg ikke ta damene hun doblet | eier jeg kortet
  jeg har dobla
Can I double a build?: >-
  legge en nier på et 9-bygg | kan jeg doble mitt eget bygg | doble motspillerens bygg | likt kort oppå et bygg | jeg
  har bygd 8 og har to åttere kan jeg legge på den ene | er det lov å doble et bygg | byggdobling | hvorfor kan jeg
  ikke doble et bygg på 14 | broren min la en tier oppå tierbygget mitt | må jeg ha to kort av verdien for å doble
  bygget | hvem eier bygget etter at det er dobla | er det juks å doble andres bygg | hvordan dobler jeg et bygg |
  doble bygget i stedet for å ta det | kan jeg sikre bygget ved å doble det | legge dame på et bygg som er 12 | går
  det an å doble 15 eller 16 bygg | doble et bygg uten å ha et kort til | overta bygget hennes ved å doble | er det
  ulovlig å dekke sjuerbygget med en sjuer | kan samme bygg dobles flere ganger | kan jeg doble den andres bygg | er
  det ulovlig å doble bygget til motspilleren | må jeg ha enda et kort å ta med når jeg dobler et bygg | har to niere
  på hånda og et bygg på 9, kan jeg legge den ene oppå | kan jeg doble et bygg på 14 med et ess når jeg har to ess
Can I add to a build without changing its total?: >-
  legge en ny gruppe på bygget | gjøre bygget større med samme sum | flere kort i bygget med samme verdi | legge 6 og
  3 på et 9-bygg | utvide bygget | kan jeg fylle på bygget uten at summen endres | legge til kort men beholde verdien
  på bygget | har bygd 10 kan jeg putte 7 og 3 oppå | er det lov å mate bygget med flere kort | mamma la 5 og 4 på
  nierbygget og sa fortsatt 9 | er det juks å samle mer i bygget før jeg tar det | hvorfor kan jeg ikke skyve bordkort
  inn i bygget når de gir samme sum | må summen gå opp når jeg legger noe til et bygg | føye til kort i bygget uten å
  øke | et kort fra hånda og et fra bordet inn i bygget med lik total | fete opp bygget mitt | kan bygget få flere
  kort og stå på samme tall | enda en kombinasjon som blir 8 på åtterbygget | påfyll i bygg med uendret verdi | kan
  jeg dytte en løs nier inn i 9 bygget | er det ulovlig å legge et nytt lag med samme sum på bygget | supplere bygget
  uten å forandre tallet | kan jeg legge til flere kort med samme sum på et bygg | har et bygg på 9, kan jeg legge min
  5 og en løs 4 på det når jeg fortsatt har nieren
What is a compound build?: >-
  sammensatt bygg | hva betyr bygger niere | forskjellen på enkelt og sammensatt bygg | bygg med flere grupper | hva
  er et enkelt bygg | hva er et sammensatt bygg | hva menes med flerdelt bygg | han sa bygger åttere hva betyr det |
  bygger ni eller bygger niere hva er forskjellen | forklar sammensatte bygg | når blir et bygg sammensatt | hva
  kalles et bygg med to summer som er like | multibygg | eksempel på et sammensatt bygg | jeg skjønner ikke enkelt
  kontra sammensatt | hvorfor sier man tiere i flertall når man bygger | er 5 og 4 pluss 6 og 3 i samme haug ett bygg
  | hva er et kombinert bygg | hvordan vet jeg om bygget er enkelt eller ikke | bygg i flere lag hva er det | må alle
  gruppene i et sammensatt bygg ha lik verdi | finnes det ulike typer bygg | hva er forskjellen på enkelt og
  sammensatt bygg
Can I capture my partner’s build?: >-
  ta makkerens bygg | kan makkeren ta bygget mitt | hente bygget til partneren | ta inn lagkameratens bygg | makkeren
  min bygde 9 og jeg har en nier kan jeg ta det | er det lov å stikke medspillerens bygg | må jeg la partneren hente
  sitt eget bygg | er det juks å ta inn bygget til en på samme lag | lagkameraten tok bygget mitt er det greit |
  hvorfor skulle jeg ikke kunne ta makkers bygg | redde partnerens bygg før motstanderne tar det | kan begge på laget
  ta inn bygget | vi spiller to mot to får jeg ta det makker har bygd | sikre lagets bygg ved å ta det selv | mamma er
  på lag med meg kan jeg ta bygget hennes | plukke opp makkerbygget | er det ulovlig å hente det lagvenninna mi bygde
  | ta stikket for makker når han har bygd | er partnerens bygg forbeholdt ham eller kan jeg ta det | cashe inn bygget
  til medspilleren | har kortet som passer til makkers bygg kan jeg ta det hjem | kan makker ta bygget mitt | kan
  søstra mi ta bygget mitt
Can I raise my partner’s build?: >-
  øke makkerens bygg | bygge videre på partnerens bygg | endre summen på makkerens bygg | kan makkeren bygge på bygget
  mitt | makker bygde 6 kan jeg gjøre det om til 9 | er det lov å høyne medspillerens bygg | hvorfor kan jeg ikke øke
  bygget til lagkameraten min | er det juks å heve et bygg på eget lag | partneren min la en toer på bygget mitt og sa
  10 | må bygget tilhøre motstanderne eller kan jeg øke makkers | plusse på makkerbygget | vi er på lag kan jeg bygge
  på hennes til en høyere sum | forhøye partners bygg | påbygg på lagets eget bygg | er det ulovlig å forandre verdien
  på det makker har bygd | to mot to kan vi øke hverandres bygg på laget | overta makkers bygg ved å høyne | kan
  lagkompisen heve bygget mitt | pappa er makkeren min og bygde 8 kan jeg legge på en treer | skru opp summen på
  medspillers bygg | får jeg ikke bygge høyere på partneren sitt | kan jeg høyne bygget til makkeren min | jeg har
  bygd 6 selv, kan jeg legge en treer på så det blir 9
Can I build for my partner, without the card?: >-
  bygge til makkerens kort | makker har bygget 8 kan jeg også bygge 8 | hjelpe makkeren med bygget uten kortet | bygge
  for partneren | jeg vet makker har en tier kan jeg bygge 10 uten selv | holder det at partneren har kortet til
  bygget | er det juks å bygge på vegne av lagkameraten | hvorfor kan jeg ikke bygge til makkeren min | må jeg ha
  kortet selv når vi spiller på lag og jeg bygger | bygge noe bare medspilleren kan ta | teller makkers hånd når jeg
  bygger | partneren min bygde 9 til meg uten å ha nier | legge opp et bygg for makker | er det ulovlig å satse på at
  lagkameraten kan ta bygget | lage bygg til lagvenninna uten dekning | kan makker bygge for meg | mangler kortet men
  makkeren har det får jeg bygge | er det nok at en på laget har kortet | servere et bygg til partner | bygge 12 fordi
  jeg tror makker sitter med dame | finnes det unntak i parspill så jeg kan bygge uten kortet | kan jeg bygge til
  makkeren min | kan jeg bygge til makker uten å ha kortet selv når hun allerede har et bygg på samme tall | må makker
  ha et bygg på bordet for at jeg skal kunne bygge til ham uten kortet | vi spiller på lag, holder det at makkeren min
  har kortet når jeg bygger | hvem sitt blir bygget når jeg bygger for makker | makker har bygd 9, kan jeg legge min 6
  og en løs 3 på bygget uten å ha nier | tror makker har en åtter men hun har ikke bygd, kan jeg bygge 8 uten å ha den
  selv
Can I trail while my partner owns a build?: >-
  kaste et kort når makker har et bygg | gjelder byggeplikten for makkeren | legge ut mens partneren har bygget |
  makker har bygg ute kan jeg bare hive et kort | må jeg ta noe når partneren min har bygd | er det lov å legge ut når
  lagkameraten eier et bygg | binder makkers bygg meg | er det juks å kaste kort mens laget har bygg på bordet |
  hvorfor skulle partnerens bygg hindre meg i å legge ut | medspilleren bygde nettopp og jeg kan ikke ta noe får jeg
  legge fra meg et kort | kan makker legge ut mens jeg har bygg | har jeg plikter når makkeren bygger | sake et kort
  mens partners bygg ligger der | er det ulovlig å legge et løst kort når lagvenninna har bygd | gjelder forbudet mot
  å legge ut hele laget | det er makkers bygg ikke mitt kan jeg legge ned et kort | partneren min slengte ut et kort
  selv om jeg hadde bygg | utlegg når makker har bygg | må jeg bry meg om medspillers bygg eller kan jeg kaste | to
  mot to legge ut mens lagkompisen venter på bygget sitt
Can my partner and I each have a build?: >-
  kan begge på laget ha bygg | kan jeg bygge når makkeren allerede har et bygg | to bygg på samme lag | ett bygg hver
  for makkere | er grensen ett bygg per lag eller per spiller | makker har bygd 7 kan jeg starte mitt eget på 10 | er
  det lov at vi har hvert vårt bygg på laget | er det juks at begge partnerne bygger samtidig | hvor mange bygg kan et
  lag ha | må jeg vente med å bygge til makkers bygg er tatt | motstanderlaget har to bygg ute ett hver | teller
  partnerens bygg som mitt når jeg vil lage nytt | hvorfor får begge makkerne ha bygg | kan lagkameraten lage et nytt
  bygg mens mitt står | eget bygg i tillegg til medspillerens | sperrer makkers bygg for at jeg bygger | både jeg og
  partneren vil bygge | er det ulovlig med to lagbygg på en gang | parspill ett bygg hver eller ett til sammen | kan
  vi ikke eie bygg begge to når vi er på lag | separate bygg for meg og lagkompisen
What is a sweep?: >-
  tabbe | hva skjer når jeg tar alle kortene på bordet | hvor mange poeng gir en tabbe | hvordan får man tabbe |
  hvordan merker vi en tabbe | hva er svipp | får jeg poeng for å renske bordet | hva betyr tabbe | hva er en tabbe |
  tabber | forklar tabbe | jeg tømte bordet hva får jeg | broren min ropte tabbe hva mener han | bordet ble tomt etter
  stikket mitt gir det bonus | hva heter det når man tar alt som ligger ute | er tabbe bra eller dårlig | gir tabbe
  pluss eller minus | tabbepoeng | hvorfor ligger det et kort med bildesiden opp i bunken hennes | må jeg snu et kort
  når jeg får tabbe | hvordan husker vi hvor mange tabber vi har | feie bordet | sope med seg alt på bordet | hva er
  sweep | ekstrapoeng for å rydde bordet | er det tabbe når det bare lå ett kort og jeg tok det | må bordet bli helt
  tomt for at det skal være tabbe | hvorfor fikk jeg ikke tabbe når det lå igjen ett kort | kan man få flere tabber i
  en runde | er det tabbe hvis jeg tar et bygg og bordet blir tomt | hva er en tabbe verdt | tok hele bordet i ett
  jafs | tabberegelen | hva skal til for en tabbe | hvem får poenget når noen tømmer bordet | kan jeg få tabbe på
  første trekk | rent bord | hva er mökki | hva er tabbe | hvor mange poeng for tabbe | tok alle kortene på bordet |
  hvordan markerer man tabbe | svipp | får man poeng for å renske bordet | hvordan holder vi styr på tabbene | blir
  det tabbe selv om det bare lå ett kort der og jeg tok det | er tabbe minuspoeng | er det tabbe når det ligger et
  bygg igjen på bordet | bare en 4 og en 6 på bordet og jeg tar dem med spar ti, er det tabbe
Do sweeps cancel each other?: >-
  stryke tabber | mister jeg tabben når motspilleren får en | går tabber opp i opp | nuller tabber hverandre ut |
  begge har fått tabbe | kan en tabbe strykes | pappa sier tabben min forsvinner når han får en | må jeg snu
  tabbekortet tilbake når hun også får tabbe | utligner tabber hverandre | vi har en tabbe hver får begge poeng |
  trekkes tabbene fra hverandre | beholder jeg tabbene mine uansett | er det juks å stryke motstanderens tabbe |
  opphever en ny tabbe den forrige | jeg har tre tabber og han to teller bare forskjellen | kvitte tabbe mot tabbe |
  annulleres tabber | kan noen ta fra meg en tabbe | hvorfor ble ikke tabben hennes slettet da jeg rensket bordet |
  tabbestryking | kansellerer tabbene hverandre | alle har tømt bordet en gang faller poengene bort | slår min tabbe
  ut hans | stryker tabber hverandre | stryker tabben min tabben til pappa | vi har en tabbe hver får begge beholde
  poenget | går tabbene opp i opp | mister jeg en tabbe når motstanderen får en
Do sweeps count in the last deal?: >-
  kan man få tabbe i sisten | tabbe i siste givning | gjelder tabber etter at sisten er meldt | tabbe på siste hånd |
  kortstokken er tom teller tabber fortsatt | mamma sier at tabbe ikke gjelder i sisten | er det tabbeforbud i siste
  utdeling | jeg rensket bordet etter at giveren sa sisten | får jeg poeng for å tømme bordet når de siste kortene er
  delt ut | hvorfor skulle ikke tabbe telle i siste giv | er det juks å kreve tabbe i sisten | må tabben komme før
  siste utdeling | tabbe med de fire siste kortene på hånda | slutter tabber å telle når det ikke er mer å dele ut |
  er en tabbe i siste givning gyldig eller ikke | teller tabber i alle givninger også den siste | vi er i sisten og
  broren min tok hele bordet | er tabber ugyldige under sisten | gir det poeng å feie bordet tidlig i siste giv |
  ingen tabber etter siste deling stemmer det | tabbe når stokken er brukt opp men vi har kort igjen | får man mökki i
  siste givning
Who gets the cards left at the end?: >-
  hvem får restkortene | hva skjer med kortene på bordet når runden er slutt | hvem tar resten | kort til overs på
  slutten | hvem får de siste kortene på bordet | restkort | restene | det ligger tre kort igjen og ingen har mer på
  hånda | hvem skal ha det som blir liggende til slutt | får giveren resten av bordet | går bordkortene til den som
  tok sist | broren min tok alt som lå igjen etter runden er det lov | må vi dele kortene som er til overs | hvorfor
  fikk ikke jeg restene når jeg la siste kort | er det juks å ta resten av bordet på slutten | hva gjør vi med kort
  ingen tok | blir kortene liggende til neste runde | overskuddskort etter runden | gjenværende bordkort | hvem rydder
  bordet når alle kort er spilt | det ligger et ess igjen helt til slutt hvem får det | ruter ti ble liggende da
  runden var over | hva skjer med et bygg som ikke er tatt når runden slutter | jeg tok siste stikk får jeg det som er
  igjen | skal restkortene kastes | teller kortene som blir igjen for noen | hvem får slumpen | ingen kan ta de siste
  kortene hva nå | hvem tilfaller restbordet | jeg la ut mitt siste kort uten å ta noe hvem får det | hva om ingen tok
  noe hele runden hvem får bordet | sluttkortene på bordet | tomme hender og tom stokk men fortsatt kort i midten |
  hvem arver bordet til slutt | får den som stakk sist med seg resten | hvem får kortene som er igjen til slutt | hvem
  får korta som ligger igjen til slutt | går resten på bordet automatisk til giveren | teller kortene jeg får fra
  bordet på slutten med i bunken min | ingen tok noe hele runden hvem får bordet
Do the leftovers count as a sweep?: >-
  er det tabbe å få resten | får jeg tabbe for kortene som ligger igjen | gir restkortene tabbe | tabbe når jeg rydder
  opp til slutt | broren min krever tabbe for restene | hvorfor får jeg ikke tabbe når jeg får det som er til overs |
  bordet blir jo tomt når jeg tar resten er ikke det tabbe | er det juks å telle restkortene som tabbe | må jeg snu et
  tabbekort for restene | resttabbe | teller oppsamlingen på slutten som å renske bordet | fikk de gjenværende kortene
  gir det tabbepoeng | ekstra tabbe for slumpen | er overskuddskortene en tabbe | jeg stakk sist og arvet bordet blir
  det tabbe | mamma sier restene ikke er tabbe stemmer det | regnes det som svipp å få restbordet | automatisk tabbe
  til den som får resten | to kort ble liggende og gikk til meg er det tabbe | tabbe for kort ingen tok | skal vi
  skrive tabbe på den som soper opp restene | er det tabbe når jeg får restene
Can the last capture be a sweep?: >-
  tabbe med siste kort | er det tabbe hvis siste stikk tar alt | kan jeg få tabbe på aller siste tur | rensker bordet
  med det siste kortet | siste kortet mitt tok akkurat alt på bordet | får jeg både tabbe og poeng for siste stikk |
  to poeng når siste stikk tømmer bordet | er det juks å kreve tabbe på siste trekk | giveren tok hele bordet med sitt
  siste kort er det tabbe | hvorfor skulle ikke sluttstikket telle som tabbe | avslutte runden med tabbe | må siste
  stikk ta alt for å bli tabbe | sluttabbe | ingenting lå igjen etter det aller siste stikket | pappa sier rundens
  siste stikk aldri er tabbe | ekte tabbe i siste trekk | en konge igjen på bordet og jeg har konge som siste kort
  blir det tabbe | kan sistestikket også være en tabbe | summen gikk akkurat opp på siste tur og bordet ble tomt |
  teller svipp på rundens siste kort | feide bordet helt på tampen med sistekortet | er siste stikk tabbe | jeg tok
  siste stikk og det tømte bordet helt, får jeg to poeng da | kan aller siste stikk telle som tabbe
Does the last capture score a point?: >-
  får man poeng for sisten | poeng for siste stikk | er siste stikk verdt et poeng | får den som tar sist et poeng |
  sistepoeng | hva er siste stikk verdt | jeg stakk sist får jeg noe ekstra | er det bonus for å ta inn sist | broren
  min krever ett poeng for sistestikket | hvorfor fikk hun poeng for å ta sist | må siste stikk tømme bordet for å gi
  sistepoenget | hvem får sistenpoenget | gir ikke siste stikk noe | er det juks å telle et poeng for sisten | hvor
  mye gir sluttstikket | er det siste kort eller siste stikk som gir poeng | skal vi føre opp poeng for siste inntak |
  lønner det seg å ta det siste stikket | teller sistestikk i poengsummen | vi pleier ikke gi poeng for sist er det
  feil | ett poeng til den som tok kort sist | får man poeng for siste stikk | er det poeng for siste stikk | stemmer
  det at siste stikk ikke gir poeng | hvor mye får man for sistestikket
How do we score?: >-
  poengtelling | poengberegning | hva gir poeng | hvordan får man poeng | poengoversikt | hvordan regner vi ut
  poengene | poengtabell | hva får man poeng for | poeng | poengregler | poengsystemet i kasino | hvordan teller man
  poeng | runden er ferdig hvordan teller vi opp | forklar poengene | jeg skjønner ikke poenggivningen | liste over
  alt som gir poeng | hva skal jeg se etter i bunken når vi teller | hvordan fører vi regnskap | scoring | hvordan
  scorer man | hvorfor fikk jeg bare tre poeng | hvor kommer poengene hans fra | hjelp oss å regne ut resultatet |
  hvordan fordeles poengene | hva skal stå på poengblokka | opptelling steg for steg | vi er uenige om poengregningen
  | hva teller i oppgjøret | huskeliste for poeng | må vi summere kortverdiene for å finne poengene | hvor mange poeng
  fikk jeg | eksempel på utregning av poeng | hvilke poengkategorier finnes | hvordan sanker jeg poeng | poengskjema |
  alle måter å score på | hvorfor har jeg færre poeng enn henne når jeg tok flere stikk | husker ikke hva man får
  poeng av
Which cards score points?: >-
  poengkort | hvor mange poeng gir ess | hvilke kort er verdt poeng | hvilke kort bør jeg samle på | hva gir essene |
  beste kortene å ta | hvilke kort gir poeng | hvilke kort teller til slutt | er ess poengkort | jeg har tre ess i
  bunken hvor mange poeng er det | gir alle essene ett poeng hver | hvilke kort er viktigst å få tak i | verdifulle
  kort | hva er poengkortene | hvor mange poengkort finnes det | hvilke kort skal jeg plukke ut av bunken når vi
  teller | teller esset jeg tok med også som poeng | får jeg poeng for kortet jeg stikker med | må poengkortet tas fra
  bordet for å telle | poeng for ruter ti spar to og ess | er det bare essene og kasinoene som gir poeng | hvilke kort
  må jeg ikke gi bort | gir hjerter ess poeng | er spar ess verdt flere poeng enn de andre essene | esspoeng | bonus
  for alle fire ess | hvilket kort gir mest poeng | kort som scorer | hvilke kort bør jeg jakte på | hvorfor vil alle
  ha essene | hvilke enkeltkort får man uttelling for | broren min sier ess gir to poeng | gir småkortene noe poeng |
  hvilke spesialkort teller i regnskapet | har kløver ess poengverdi | hvilke kort er gode å ha i bunken | poeng for
  ess | gir alle essene poeng | hvor mange poeng gir ruter ti | er lillekasino verdt to poeng | gir hjerter ess ett
  poeng | hvor mange poeng er spar ess verdt | gir spar to 2 poeng til sammen
Do face cards or other tens score?: >-
  gir bildekort poeng | får jeg poeng for konge | gir dama poeng | teller knekt som poengkort | poeng for vanlige
  tiere | gir hjerter ti poeng | er kløver ti verdt noe i opptellingen | får man poeng for spar ti | er det bare ruter
  ti av tierne som gir poeng | jeg har fire konger i bunken får jeg noe for dem | hvorfor får jeg ikke poeng for
  bildekortene | broren min teller poeng for alle tierne | er det juks å ta poeng for damer og konger | må vi telle
  billedkortene når vi gjør opp | gir herrekort poeng | honnørkort poeng | er kongene verdiløse til slutt | scorer
  knekt dame konge noe | gir en konge 13 poeng i regnskapet | får jeg ti poeng for en tier | teller de andre tierne
  også to poeng | bonus for flest bildekort | er det noen vits i å samle på bildekort | tok nettopp to damer gir det
  poeng | null poeng for knekter stemmer det | gir ruter konge eller ruter dame poeng | er alle tiere poengkort | gir
  den andre røde tieren poeng | mamma sier kongelige kort ikke gir poeng | får jeg uttelling for høye kort som konge
  og dame | får man poeng for bildekort
What do most cards and most spades score?: >-
  poeng for flest kort | poeng for flest spar | hvor mye gir sparene | hva får den som har flest kort | hvor mange
  poeng er flest spar verdt | hva er flest kort verdt | gir flest spar ett eller to poeng | jeg har den tykkeste
  bunken hva får jeg | sparpoeng | kortpoenget | bestefar sier sparene gir 2 poeng | er det tre poeng for flest kort |
  hvorfor fikk jeg bare ett poeng for mest spar | bonus for størst bunke | hva gir flertall i spar | må vi gi poeng
  til den med mest kort | kan samme spiller få poeng for både kortene og sparene | hvorfor teller vi spar | får jeg
  ikke noe for å ha tatt flest | hva scorer sparmajoriteten | poeng for kortflertall | er det juks å ta to poeng for
  flest spar | hvor mange poeng for flest spar | er flest spar to poeng | får man tre poeng for flest kort | gir flest
  spar 2 poeng
Does every spade score?: >-
  ett poeng per spar | får jeg poeng for alle sparene | teller hver eneste spar | gir en vanlig spar poeng | jeg har
  åtte spar får jeg åtte poeng | er spar fem verdt noe alene | hvorfor får jeg ikke poeng for hver spar | broren min
  teller ett poeng for hvert sparkort | er alle spar poengkort | gir spar sju poeng | er det juks å ta poeng per spar
  | må vi gi poeng for sparene enkeltvis | hva er en enkelt spar verdt | får jeg noe for sparene mine når jeg ikke har
  flest | poeng for hvert kort i spar | scorer småsparene | gir spar knekt ekstra fordi den er spar | er sparkort
  verdt et poeng stykket | tre spar i bunken gir det ingenting | teller sparene en og en | sparkasino der hver spar
  gir poeng | gir hver eneste spar poeng | får jeg poeng for spar konge alene | får jeg poeng for spar sju
How many cards or spades make the most?: >-
  hvor mange spar trenger jeg | hvor mange kort må jeg ha for å ha flest | er 7 spar nok | holder det med 27 kort |
  hvor mange skal til for flest | jeg har seks spar er det nok | når er jeg sikker på flest kort | hvor mange spar
  skal til for flertall | må jeg ha over halvparten av kortene | har 25 kort kan jeg ha flest | hvor går grensen for
  flest spar | minste antall kort for å få kortpoenget | vi er tre hvor mange spar må jeg ha | hvorfor holder ikke 6
  spar | når kan jeg slutte å samle spar | hvor stor må bunken være for å bli størst | må man ha sju spar når man
  spiller tre | hvor mange av de 13 sparene må jeg ta | er 20 kort nok til flest med tre spillere | antall kort som
  sikrer flertallet | broren min har 28 kort har han flest da | hvor mange av 52 trenger laget for å ha mest | hvor
  mange spar må jeg ha for å være sikker på flest | er 27 kort nok til flest | vi er to, holder det med 26 kort for å
  få flest
What if we tie for most cards or spades?: >-
  begge har 26 kort | likt antall kort | uavgjort om flest spar | hvem får poenget når vi har like mange kort | like
  mange spar | 26 26 hva nå | bunkene våre er like store | deler vi poenget når det står likt i kort | to av oss har
  fem spar hver | får begge poeng ved likt antall spar | hvorfor fikk ingen poeng for flest kort | må vi gi et halvt
  poeng hver når kortene er delt likt | ingen har flest kort | dødt løp om sparene | går kortpoenget videre til neste
  runde ved uavgjort | faller sparpoenget bort når det er likt | broren min og jeg tok nøyaktig like mange kort | delt
  førsteplass i antall kort | er det juks å ta kortpoenget når vi har 26 hver | lagene har halve stokken hver | hvem
  får sparpoenget når to har samme antall | jevnt i kort og spar | hva om begge har 26 kort | vi har like mange kort
  hvem får poenget | deler vi poenget hvis det er likt i spar | spares poenget til neste runde når det er likt på
  flest kort
How many points are there in a round?: >-
  poeng totalt i en runde | hvor mange poeng deles ut hver runde | maks poeng per runde | hva skal poengene bli til
  sammen | sjekke at vi har talt riktig | er det 10 eller 11 poeng i en runde | vi fikk bare 9 poeng til sammen
  mangler det noe | hvorfor blir ikke summen ti | må poengene alltid gå opp i samme sum | hvor mange poeng er det å
  kjempe om per omgang | totalsum uten tabber | hvor mye kan man få på en runde | vi kom til 12 poeng sammenlagt denne
  runden kan det stemme | kontrollsum for poeng | hvor mange poeng ligger i kortstokken | høyeste mulige rundescore |
  går det an å få mer enn ti poeng på en omgang | antall poeng i potten hver runde | kommer tabbene i tillegg til de
  ti poengene | jeg fikk 4 hvor mange skal han da ha | hvor mange faste poeng finnes det | full pott i en runde hvor
  mye er det | hvor mange poeng er det totalt | hvor mange poeng er det totalt i en runde | skal det bli 11 til sammen
  uten tabber | er det 24 poeng i runden utenom tabber
How many points win the game?: >-
  hva spiller vi til | hvor mange poeng spiller man til | når er spillet slutt | hvordan vinner man spillet | poengmål
  | først til hvor mye | hvem vinner | hvor mange poeng for å vinne | vinnersum | spiller man til 16 eller 21 | når
  har noen vunnet | jeg har 16 poeng har jeg vunnet | må man treffe akkurat 16 | hva er poenggrensen | hvor langt
  spiller vi | hvor mange runder varer et parti | hva skal til for seier | hvorfor har jeg ikke vunnet med 15 | broren
  min sier han vant med 11 poeng | er det lov å gå over 16 | målsum | når kåres vinneren | hvor høyt må jeg komme i
  poeng | når er hele partiet ferdig | jeg har 13 hvor mye mangler jeg for å vinne | må man vinne med to poeng | er
  spillet over etter bare en runde | kan vi spille til en lavere sum for et kort parti | seiersgrense | hvor mange
  poeng trenger laget for å gå ut | førstemann til seksten | hvor lenge holder vi på før noen vinner | hva er
  sluttsummen man skal nå | vinner man på tjueen | når avsluttes kampen | hvor mange poeng er game | hun har passert
  16 må vi spille videre | hvor langt spiller man til | må man treffe akkurat 16 for å vinne | kan jeg rope at jeg har
  vunnet midt i runden og slutte der | er det førstemann til 21 | hvor mange poeng trengs for å vinne | spiller vi til
  16 her også
What if we both reach the target?: >-
  begge kom over 16 | vi har like mange poeng til slutt | uavgjort i spillet | hvem vinner hvis begge når 21 | flere
  når målet i samme runde | det står 16 16 hvem vant | jeg har 17 og broren min 18 hvem vinner | vi passerte grensen
  samtidig | må vi spille en ekstra runde ved poenglikhet | tiebreak | avgjør sparene når sluttsummen er lik | kan det
  bli to vinnere | hvorfor vant ikke jeg når jeg også fikk 16 | begge lagene nådde seksten | dødt løp på slutten av
  partiet | blir det omspill når vi ender likt | vinner den med høyest sum når to går ut | delt seier | likt i poeng
  over målet og likt i spar hva da | alle tre kom i mål samme omgang | hvordan avgjøres det når begge har nok poeng
  til å vinne | er det den som teller først som vinner når begge når grensen | hva skjer ved uavgjort | begge kom over
  16 hvem vant | står 17-17 etter runden avgjør sparene da
When do we count the points?: >-
  teller vi poeng underveis | når gjør vi opp poengene | kan jeg vinne midt i en runde | teller vi etter hver givning
  | når skal vi telle opp | må vi vente til runden er over med å telle | får jeg poenget med en gang jeg tar et ess |
  skal poengene skrives opp fortløpende | jeg har nok poeng nå kan jeg stoppe runden | hvorfor kan jeg ikke gå ut før
  alle kortene er spilt | når er det opptelling | er det juks å erklære seier midt i runden | broren min vil telle
  poeng før stokken er tom | føres tabbepoeng straks eller til slutt | på hvilket tidspunkt legges poengene til | hvor
  ofte regner vi sammen | telle poeng mellom utdelingene | må runden spilles ferdig selv om noen har nådd 16 | når
  noterer vi poeng | teller man før eller etter siste kort | poengoppgjør nå eller senere | er det for tidlig å
  summere poeng når hånda er tom | teller vi poeng etter hver givning
What is a safe trail?: >-
  hvordan unngår jeg å gi bort tabbe | hvilket kort bør jeg legge ut | trygt kort å kaste | hindre at motspilleren får
  tabbe | hva er lurt å legge ut | hva er et trygt utlegg | jeg kan ikke ta noe hva bør jeg hive | broren min får
  tabbe hver gang jeg legger ut | hvor høy må summen på bordet være for å være trygg | hvordan sikrer jeg bordet mot
  tabbe | hvilket kort er minst farlig å legge fra seg | bør jeg kaste høyt eller lavt | hva må jeg ikke legge ut |
  hvorfor bør bordet bli mer enn 16 | er det risikabelt å legge ut når det bare ligger ett kort | taktikk for utlegg |
  hvordan vet jeg at hun ikke kan renske bordet etter meg | sikreste kort å kvitte seg med | tips for å ikke servere
  tabbe | forsvare seg mot at bordet blir tømt | er det dumt å legge ut en liten toer nå | smarteste kort å sake | hva
  bør jeg legge ut så ikke bestefar rensker bordet igjen | hvilket kort er tryggest å legge ut
What if the cards were dealt wrongly?: >-
  feilgiving | feil utdeling | giveren delte feil hva gjør vi | må vi dele på nytt | omgiv | broren min delte ut feil
  før vi begynte | det ble lagt fem kort på bordet fra start | glemte å legge kort på bordet da jeg delte | delte ett
  og ett i stedet for to og to må vi gi om | hvem gir på nytt etter feilgiv | mister giveren turen til å dele hvis han
  roter | er det straff for å dele feil | kortene ble gitt i feil rekkefølge | jeg surret med utdelingen | ingen har
  spilt ennå og givningen er feil | kan jeg kreve ny giv når det er delt galt | må samme person stokke og dele om
  igjen | et kort ble snudd under utdelingen | giveren hoppet over en spiller | vi glemte å stokke før vi delte ut |
  feil person ga kort | er det juks å dele om igjen etter en feil | delte til en for mye | bare tre kort på bordet
  etter første utdeling | hva er regelen ved feildeling | hvorfor må vi gi om når det ble delt feil | kortgiveren
  bommet | skal vi starte forfra når given ble gal | mamma begynte å dele til seg selv først | ugyldig givning | ga
  feil og ingen har spilt enda, hva gjør vi | skal samme person dele på nytt etter feilgiving | mister jeg given hvis
  jeg deler feil
What if someone has too many cards, or too few?: >-
  jeg har fem kort på hånda | jeg har bare tre kort og de andre har fire | for mange kort på hånden | for få kort |
  broren min har ett kort mer enn meg | mangler et kort midt i runden | jeg gikk tom før de andre | hun har kort igjen
  når alle andre er ferdige | kortene går ikke opp i siste givning | det er ikke nok kort i stokken til alle |
  oppdaget et ekstra kort etter at vi hadde begynt | må vi spille runden om igjen når noen har feil antall kort | kan
  jeg trekke fra stokken hvis jeg fikk for lite | hva gjør jeg med kortet jeg har for mye | ujevnt antall håndkort |
  to kort klistret seg sammen så jeg har ett ekstra | hvorfor har jeg færre kort på hånda enn motstanderen | er det
  juks å spille videre med fem kort | fant et kort på gulvet og hånda mi er for liten | feil antall på hånda | må jeg
  spille med kort hånd | kan jeg legge det overflødige kortet tilbake i stokken | pappa sitter med to kort og jeg med
  null | noen fikk ett kort for lite og vi så det for sent | vi har ikke like mange kort på hånden | hvordan retter vi
  opp skjeve hender | straff for å ha for mange kort | giveren mangler kort til seg selv på slutten | en spiller har
  seks kort | ett kort til overs i stokken etter siste utdeling | midt i runden ser vi at ola har ett kort for lite |
  må vi ta hele runden om igjen når noen mangler et kort selv om det kan rettes fra stokken | jeg sitter igjen med et
  kort og alle andre er tomme hva har skjedd
What if a card is shown, or played out of turn?: >-
  jeg spilte før det var min tur | spilte utenfor tur | viste et kort ved et uhell | mistet et kort på bordet med
  bildet opp | broren min la på selv om det var min tur | kan jeg ta tilbake kortet når jeg la for tidlig | må jeg
  spille kortet alle har sett | er det straff for å spille utenom tur | motstanderen så kortet mitt | feil spiller la
  ut | vi hoppet over turen til mamma | kortet datt ut av hånda mi | er det juks å snike i køen | hun spilte to ganger
  på rad ved en feil | avslørt kort | jeg kom til å blotte esset mitt | gjelder bordet fanger når det ikke var min tur
  | trodde det var meg og la et kort | må et vist kort legges ut | hvorfor kan jeg ikke få igjen kortet jeg mistet |
  han tok et stikk før jeg rakk å spille | vi spilte i feil rekkefølge | makker viste kortet sitt | eksponert håndkort
  | får jeg angre når jeg spilte på feil tur | lillesøster viser kortene sine uten å mene det | var for rask og la før
  nestemann | et av kortene mine ble synlig | er det ulovlig å ta opp igjen et kort man slapp ved uhell | noen gikk
  foran meg i turen | la på før det var min tur kan jeg ta det tilbake | mistet et kort så alle så det, må jeg spille
  det | hva skjer hvis noen spiller utenfor tur
What if a capture did not add up?: >-
  jeg regnet feil da jeg tok inn | summen stemte ikke på stikket | broren min tok 5 og 3 med en nier | feil stikk |
  ulovlig stikk hva gjør vi | tok kort jeg ikke hadde lov til å ta | må han legge kortene tilbake når han plusset feil
  | vi oppdaget regnefeilen for sent | neste spiller har allerede lagt kan vi rette stikket | er det straff for å ta
  feil kort | hun tok med et kort for mye fra bordet | er det juks å ta kort som ikke går opp | hvor lenge kan man
  protestere på et stikk | står stikket hvis ingen merket feilen | kan vi gjøre om et galt inntak | feilregning | la
  sammen galt og tok kortene | pappa tok 6 og 7 med dama og det blir ikke 12 | hvorfor får han beholde kort han tok
  feil | så først etter to turer at stikket var ugyldig | jeg forvekslet sekser og nier og tok inn | kan jeg kreve
  kortene tilbake på bordet etter feil sum | tok et bygg med feil kort | stikket gikk ikke opp | hva skjer når noen
  teller feil idet de tar | må feilstikk rettes med en gang | lillebror rasket med seg kort som ikke passet |
  regnestykket var galt men kortene ligger alt i bunken | tatt på fersken med feil sum | fikk tabbe på et stikk som
  ikke stemte | hun regna feil og tok kort som ikke stemte hva gjør vi | oppdaget tre turer senere at stikket hans var
  feil, må han levere tilbake | kan et feil stikk rettes hvis nestemann ikke har spilt ennå
What if I missed a card that I could take?: >-
  jeg glemte å ta et kort | overså et kort på bordet | så ikke at jeg kunne ta femmeren også | kan jeg ta kortet jeg
  glemte i etterkant | glemt kort | broren min snappet kortet jeg overså | er det for sent å plukke med seg det siste
  kortet i stikket | la ut uten å se at jeg kunne ta | må kortet jeg glemte bli liggende | er det straff for å overse
  et stikk | hvem får kort man glemmer å ta inn | oppdaget etterpå at 4 og 3 også passet | er det juks å hente et
  glemt kort etter turen | hvorfor kan jeg ikke få esset jeg gikk glipp av | gikk glipp av tabbe fordi jeg ikke så ett
  kort | motstanderen glemte en sjuer kan jeg ta den | må jeg si fra når hun overser noe | kan jeg gå tilbake og ta
  resten av stikket | fikk ikke med meg alle kortene jeg kunne tatt | jeg bommet på en kombinasjon | oversett stikk |
  la ikke merke til at det lå en konge til | mamma lot et kort ligge uten å se det | får motspilleren automatisk
  kortet jeg glemte | kan jeg angre når jeg overså storekasino | jeg sov og mistet et stikk | lå igjen et kort jeg
  skulle hatt | kom på for sent at jeg kunne tatt mer | er kortet fortsatt mitt selv om jeg glemte å ta det opp | oi
  jeg missa en nier på bordet | jeg overså et kort jeg kunne tatt, blir det liggende | får man straff for å ikke se et
  stikk | han glemte å ta med seg et kort, kan jeg ta det på min tur
What if someone built without the card?: >-
  broren min bygde 9 men hadde ingen nier | tatt i å bygge uten kortet | hva er straffen for falskt bygg | bløffbygg
  avslørt | jeg bygde ved en feil uten å ha kortet hva nå | det viste seg at hun ikke kunne ta bygget sitt | ugyldig
  bygg oppdaget for sent | må bygget løses opp når byggeren aldri hadde kortet | får jeg poeng når motstanderen har
  bygd uten dekning | han jukset med bygget hva gjør vi | trodde jeg hadde en tier da jeg bygde 10 | skal trekket tas
  tilbake når noen bygde ulovlig | vi har spilt videre og bygget var uten kort | hva skjer med kortene i et ulovlig
  bygg | feilbygg | pappa løy om at han hadde kortet til bygget | mister man poeng for å ha bygd uten kort | hvordan
  retter vi et bygg noen ikke hadde kort til | så feil på hånda og meldte et bygg jeg ikke kan ta | konsekvens av å
  bløffe et bygg | kan jeg angre et bygg jeg ikke hadde kortet til | lillesøster bygde 12 og har aldri hatt dame |
  blir kortene løse igjen etter et juksebygg | hvorfor ble bygget mitt splittet da jeg manglet kortet | oppdaget på
  slutten at byggeren ikke satt med kortet | må vi starte runden på nytt etter et falskt bygg | motspilleren innrømmet
  at bygget var bløff | regnet feil og bygde en sum jeg ikke har | noen har bygd uten å ha kortet | tok henne på
  fersken med et bygg uten dekning | onkel bygde uten å ha kortet hva skjer nå | får jeg et poeng når motstanderen har
  jukset med et bygg han ikke hadde kort til | skal bygget løses opp når vi har spilt videre og finner ut at hun aldri
  hadde kortet
Not about a rule: >-
  hvordan spiller man poker | hva slår fullt hus | er flush bedre enn straight | hvor mange kort får man i texas
  holdem | når kan jeg gå all in | hva er big blind | kan jeg høyne etter å ha sjekket i poker | hva er royal flush |
  regler for vri åtter | kan jeg legge åtter på åtter i vri åtter | hvor mange kort må jeg trekke i vri åtter | kan
  man gå ut på en vriåtter | hvordan melder man i amerikaner | hvem blir makker i amerikaner | hvor mange stikk må jeg
  ha i amerikaner | hva gjør tieren i idiot | kan jeg legge toer på alt i idiot | må jeg ta opp hele bunken i idiot |
  hvordan legger man kabal | kan jeg flytte kongen til en tom plass i kabal | går alle kabaler opp | edderkoppkabal
  regler | hvordan vinner jeg freecell | kan jeg legge pluss fire på pluss to i uno | hva skjer hvis jeg glemmer å si
  uno | hvor mange kort starter man med i uno | hva betyr grand i bridge | hvor mange honnørpoeng trenger jeg for å
  åpne i bridge | hva er storeslem | når kan jeg redoble en kontrakt i bridge | hvor mange poeng gir yatzy | hva skal
  til for bonus i yatzy | kan jeg kaste terningene fire ganger | hva er liten straight | maxi yatzy regler | hvordan
  spiller man gris | hvem taper i svarteper | regler for hjerter fri | hvor mange minuspoeng gir spar dame i hjerter |
  hvordan spiller man president og boms | må presidenten bytte kort | hva skjer ved likt i krig | regler for rommy |
  når kan jeg banke i gin rummy | hvor mange kort er en canasta | hvordan spiller man whist | hva er nullspill i whist
  | regler for mattis | hvordan spiller man gnav | olsen kortspill | hvordan spiller man femhundre | kinabridge poeng
  | regler for spardame | ligretto regler | hvordan spiller man skipbo | hva er fasene i phase 10 | hvordan teller man
  i cribbage | regler for fisk | kan jeg rokere etter sjakk | hvordan flytter hesten | hva er patt | må jeg ha sekser
  for å komme ut i ludo | kan to brikker stå på samme felt i ludo | hvor mye penger starter man med i monopol | kan
  jeg bygge hotell uten fire hus | hvordan kommer jeg ut av fengsel | hvor mange poeng for å vinne catan | kan jeg
  flytte røveren | er dette ordet lov i scrabble | wordfeud hjelp | hvordan setter man opp backgammon | må man slå i
  dam | regler for domino | hvordan løser jeg sudoku | kinasjakk regler | hvor mange brikker i rummikub | hvordan
  spiller man kubb | må man avslutte på dobbel i dart | hva skjer hvis åtteren går ned i biljard | regler for ring of
  fire | hvordan spiller man mahjong | hvor mange kort i en pokemonstokk | når skal jeg splitte i blackjack | må
  dealeren stå på 17 | er korttelling ulovlig i las vegas | hvordan vinner man på rulett | skal jeg satse på rødt
  eller svart | hva betaler null på ruletthjulet | beste nettcasino | casinobonus uten innskudd | gratisspinn |
  hvordan tar jeg ut gevinsten | er pengespill lovlig i norge | aldersgrense på casino | finnes det kasino i oslo | må
  jeg skatte av gevinst | hvilken spilleautomat betaler best | lottotallene denne uka | når trekkes vikinglotto | hvor
  stor er eurojackpot | odds på kampen i kveld | hjelp mot spilleavhengighet | hvordan sperrer jeg meg hos norsk
  tipping | kleskode i monte carlo | hvordan blir man croupier | hvor veksler jeg sjetonger | kan jeg sette inn penger
  med vipps | hva er omsetningskrav | baccarat regler | hvor mye koster et flaxlodd | når er det bingo | tips til v75
  | hvordan logger jeg inn | glemt passord | må jeg lage en konto | kan jeg slette brukeren min | endre brukernavn |
  hvordan logger jeg ut | kan jeg bruke feide | får ikke bekreftelse på epost | skru av lyden | hvorfor er det ingen
  lyd | kan jeg få teksten lest opp | finnes det bakgrunnsmusikk | mørk modus | kan jeg gjøre skriften større | bytte
  språk til engelsk | finnes siden på nynorsk | hvor lagres framgangen min | fremgangen min er borte | hvordan
  nullstiller jeg appen | kan jeg fortsette på en annen enhet | hvordan skriver jeg ut boka | kan jeg laste ned som
  pdf | utskriften blir kuttet | skriveren virker ikke | siden laster ikke | appen krasjer hele tiden | skjermen har
  fryst | knappen reagerer ikke | hvor melder jeg fra om en bug | jeg fant en skrivefeil | får feilmelding 404 |
  virker det uten internett | finnes det en app til iphone | kan jeg installere på android | funker det på chromebook
  | hvilken nettleser må jeg bruke | er nettsiden gratis | hvordan sier jeg opp abonnementet | kan jeg fjerne reklamen
  | bruker dere informasjonskapsler | personvernerklæring | hvem har laget denne siden | kontakt kundeservice | hvor
  er innstillingene | slå av animasjoner | fullskjerm | støtter dere skjermleser | hvordan sletter jeg søkeloggen |
  kan jeg bytte profilbilde | skru av varsler | hvor finner jeg kildekoden | når kommer neste oppdatering | kan jeg
  spille på nett | hvordan inviterer jeg en venn | kan jeg spille med bestemor som bor i en annen by | går det an å
  spille over facetime | finnes det flerspiller online | hvor finner jeg romkoden | kan jeg chatte med motstanderen |
  vennen min mistet forbindelsen | hvordan blokkerer jeg en bruker | finnes det en toppliste | har dere discord | kan
  vi spille på hver vår mobil | hvordan deler jeg lenken | finnes det en kortklubb i bergen | når er nm i kortspill |
  hvorfor lagger serveren | hvor kjøper jeg kortstokk | hva koster spillkort | selger rema kortstokker | er plastkort
  bedre enn papp | beste merke for spillkort | kort med store tall for svaksynte | kan jeg trykke kort med eget bilde
  | hvordan vasker jeg klissete kort | hvor får jeg tak i stokkemaskin | kortholder til barn | hvor lang er
  leveringstiden | kan jeg returnere varen | har dere rabattkode | grønn filtduk til bord | hvor mange centimeter er
  et spillkort | lær meg et korttriks | hvordan bygger jeg korthus | kan jeg spå med tarot | jeg har mistet bankkortet
  | hvordan fyller jeg på busskortet | hjelp med matteleksa | hva er 7 ganger 8 | hvordan regner man brøk | hva er
  kvadratroten av 144 | hvordan finner jeg arealet av en sirkel | hva er et primtall | når begynner sommerferien | når
  er høstferien | må jeg gjøre lekser | kan læreren ta mobilen min | er det lov å tygge tyggis i timen | hvor mange
  dager fravær kan jeg ha | skriv en stil for meg | hva er et adjektiv | når er nasjonale prøver | hvordan regner jeg
  ut karaktersnitt | hvor mange poeng trenger jeg for å komme inn på videregående | er det juks å bruke kalkulator på
  eksamen | engelske gloser | hva står på timeplanen i morgen | hei | hallo er det noen der | god morgen | god natt |
  takk for hjelpen | ha det bra | hvordan går det | hva heter du | er du en robot | hvor gammel er du | fortell en
  vits | jeg kjeder meg | jeg er sulten | du er teit | hva er favorittfargen din | kan du synge | haha | bare tester |
  gratulerer med dagen | broren min er irriterende | kan jeg få is | må jeg legge meg nå | hva skal vi ha til middag |
  jeg er glad i deg | hva er meningen med livet | hvordan blir været i morgen | hva er klokka | hvilken dato er det |
  hva er hovedstaden i australia | hvor mange bor i norge | hvem er statsminister | hvor gammel er kongen | hvor høyt
  er galdhøpiggen | hvor langt er det til månen | hvor mange planeter finnes det | når sluttet andre verdenskrig |
  hvorfor er himmelen blå | hvor mange bein har en edderkopp | oppskrift på vafler | hvor lenge skal egg koke | kan
  jeg doble en kakeoppskrift | kan hunder spise sjokolade | hvor mange desiliter i en liter | hva er offside | hvor
  mange spillere er det på et håndballag | hvem vant eliteserien | hvor mange sett må man vinne i tennis | hvor mange
  gule kort gir karantene | når går neste tog til trondheim | når stenger spar butikken | hva koster månedskort hos
  ruter | kan jeg bygge garasje uten å søke | hvordan bygger jeg hus i minecraft | hvordan får jeg gratis robux | hvem
  spiller bond i casino royale | hva er kursen på euro | hvor mange prikker før jeg mister førerkortet | hvordan
  sjekker jeg trumf bonus | når kommer skattepengene | hvordan blir jeg kvitt hodepine | hva går på tv i kveld | kan
  jeg kjøre moped når jeg er 15 | hvor ser man nordlys | hvordan fjerner jeg flekker fra duken | hva er trumf i sjavs
  | hvor mange kort deles ut i omaha | kan jeg hoppe over egne brikker i halma | hvem begynner i stigespill | er det
  lov å peke i alias | hvor mange liv har man i trettien | kan jeg koble til en håndkontroller | hvorfor tapper appen
  batteriet | må jeg oppgi telefonnummer | kan læreren se resultatene mine i appen | hvor mange strenger har en gitar
  | er det ulovlig å sykle på fortauet | hvor mye lommepenger bør en tiåring få | når er det fullmåne | hvordan
  strikker jeg votter | gavetips til bestefar | hvordan spiller man vri åtter | regler for amerikaner | hva slår fullt
  hus i poker | hvor mange kort får man i gris | kan man legge pluss to på pluss fire i uno | hvordan legger man kabal
  7er | hvem blir boms i president | hvordan melder man grand i bridge | skal dealer stå på 17 i blackjack | hva skjer
  når det blir krig i krig | hvor mange poeng er spar dame i hjerter | regler gin rummy | hvor mye er bonusen i yatzy
  | må man ha sekser for å komme ut i ludo | hvordan rokerer man i sjakk | får man penger på gratis parkering i
  monopol | hvem er svarteper | hvor mange jokere er det i canasta | beste nettcasino 2025 | casino bonus uten
  innskudd | er det lov med kasino på nett i norge | free spins i dag | må jeg skatte av gevinst fra casino | hva er
  lottotallene denne uka | aldersgrense på kasino i las vegas | hvor ringer jeg om spillavhengighet | hvordan tar jeg
  ut pengene mine | odds på brann rosenborg | hvilken spilleautomat betaler mest | kan jeg sette inn med vipps |
  finnes det et kasino i oslo | hva er tapsgrensen hos norsk tipping | appen henger seg opp | hvordan skrur jeg av
  lyden | kan jeg få mørk modus | siden laster ikke på ipaden | hvordan bytter jeg språk til engelsk | teksten er for
  liten | hvordan sletter jeg kontoen min | hvem har laget denne nettsiden | finnes det app til android | virker dette
  uten nett | kan jeg skrive ut siden som pdf | hvorfor kommer det reklame | kan jeg spille mot kusina mi på nett |
  hvordan inviterer jeg en venn til rommet | motstanderen logget av | er det chat i onlinespillet | hvor finner jeg
  topplista | serveren er nede | hvordan endrer jeg brukernavn | hvor får jeg kjøpt kortstokk | hva koster boka |
  selger kiwi spillkort | er det gratis frakt | kortholder til barn best i test | pokersett med sjetonger pris | når
  kommer pakka mi | julegavetips til bestefar | kan jeg betale med kort | hahaha | asdfghjk | test 123 | blir det regn
  i morgen | når går siste buss til byen | hvem er konge i norge | hvor mye er klokka | må jeg søke for å bygge
  garasje | hvordan dobler jeg en bolleoppskrift | hvor mange poeng trenger jeg for å komme inn på medisin | når
  stenger spar i dag | hvilke ruter går til tromsø | hvordan fjerner jeg flekker fra bordet | har mistet bankkortet
  hva gjør jeg | kan du lære meg et korttriks | hva hjelper mot vepsestikk | hvem vant kampen i går | hva betyr tårnet
  i tarot | hvordan bygger man hus i minecraft | hva er pokemonkortene mine verdt
