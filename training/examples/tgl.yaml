# Model-written training examples for the classifier heads.
language: "tgl"
norms:
  - {topic: "food", text: "Kapag may dumating habang kumakain ka, dapat mo siyang yayaing kumain."}
  - {topic: "greetings", text: "Nagmamano ang mga bata sa lolo at lola pagdating sa bahay."}
  - {topic: "family", text: "Huwag tawagin sa pangalan lang ang nakatatandang kapatid; gumamit ng ate o kuya."}
  - {topic: "weddings", text: "Namamanhikan ang lalaki kasama ang mga magulang bago itakda ang kasal."}
  - {topic: "death", text: "Bawal mag-uwi ng pagkain galing sa lamay."}
  - {topic: "religion", text: "Nag-aantanda ang mga Katoliko tuwing dumaraan sa tapat ng simbahan."}
  - {topic: "festivals", text: "Tuwing Pasko, dinadalaw ng mga inaanak ang kanilang ninong at ninang."}
  - {topic: "work", text: "Inaasahang manlilibre sa mga katrabaho ang bagong sumahod."}
  - {topic: "hospitality", text: "Kailangang magsabi ng tao po bago pumasok sa bakuran ng iba."}
  - {topic: "gifts", text: "Nilalagyan ng barya ang pitakang ipinanreregalo."}
  - {topic: "dress", text: "Hindi dapat magsuot ng pula habang nagluluksa."}
  - {topic: "public", text: "Sa dyip, iniaabot ng mga pasahero ang bayad ng nasa dulo."}
  - {topic: "community", text: "Nag-aambag ng abuloy ang magkakapitbahay kapag may namatayan."}
  - {topic: "weddings", text: "Hindi puwedeng ikasal sa iisang taon ang magkapatid dahil sukob."}
  - {topic: "greetings", text: "Bastos ang sumagot sa matanda nang walang po at opo."}
  - {topic: "food", text: "Huwag magligpit ng pinggan habang may kumakain pa."}
others:
  - "Ipinagbabawal ng batas ang pagmamaneho nang lasing."
  - "Dapat inumin ang gamot tuwing walong oras."
  - "Pakuluan ang baboy hanggang lumambot."
  - "Kailangan mong i-update ang app bago mag-login."
  - "Ayon sa senador, dapat ibaba ang presyo ng bigas."
  - "Ang barong na ito ay magaan at abot-kaya."
  - "Kailangang manalo ng Ginebra sa Linggo."
  - "Ang sisig ay nagmula sa Pampanga."
  - "Dinagsa ng mga turista ang Sinulog noong nakaraang taon."
  - "Itinanim ni Pagong ang ibabang bahagi ng saging."
  - "Madalas akong magkape bago maligo."
  - "Dapat nating mahalin ang sariling kultura."
  - "Huwag lumusong sa baha kung may sugat."
  - "Itinatag ang Katipunan noong 1892."
  - "Magdala ng dalawang ID sa pagkuha ng pasaporte."
  - "Bumisita kami kahapon kay Tita sa ospital."
cultural:
  - {topic: "religion", text: "Tuwing Mahal na Araw, may pabasa sa bahay ni Lola. Salitan ang magkakapitbahay sa pag-awit ng Pasyon buong magdamag habang naghahain kami ng salabat at biko."}
  - {topic: "death", text: "Uuwi na ba tayo galing burol?\nHindi muna, magpagpag tayo sa tindahan.\nBakit po?\nPara hindi sumunod ang kaluluwa sa bahay, iyan ang bilin ng matatanda."}
  - {topic: "weddings", text: "Sa kasalan sa Batangas, sumasayaw ang bagong kasal habang sinasabitan ng pera ng mga kamag-anak. Pagkatapos ay may dapit, ang paghahatid sa babae sa bahay ng biyenan."}
ordinary:
  - "Ayaw pong bumukas ng laptop ko.\nUmiilaw ba kapag nakasaksak?\nHindi po.\nSubukan ninyong pindutin ang power nang tatlumpung segundo, saka isaksak ulit ang charger."
  - "Tumaas ng walong porsiyento ang kita ng bangko ngayong taon dahil sa paglago ng pautang. Plano nitong magbukas ng dalawampung bagong sangay sa susunod na taon."
  - "Dumating agad ang order kong bentilador at maayos ang pagkakabalot. Malakas ang hangin at tahimik ang motor, kaya sulit sa presyo. Bibili ulit ako kapag may sale."
