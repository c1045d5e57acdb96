# Model-written. For languages without a pack: words for customs and manners, then after `|` the occasions that have
# them. They match as a pack's terms do. A key may list several languages, and a language may have several entries.
afr: tradisie*, gebruike, etiket, maniere, taboe*, ritue*, bygeloof, onbeskof | troue*, bruilof*, begrafnis*, Kersfees, Paasfees
als, sqi: tradit*, zakon*, doke*, ritual*, bestytni*, mirësjell* | dasm*, fejes*, varrim*, Bajram*, Krishtlindj*
amh: ባህል*, ባህላዊ, ልማድ*, ወግ, ሥርዓተ, ነውር, ትውፊት* | ሠርግ*, ሰርግ*, ቀብር*, ለቅሶ*, ጥምቀት*, ፋሲካ*
asm: পৰম্পৰা*, ৰীতি*, প্ৰথা*, লোকাচাৰ*, লোকবিশ্বাস* | বিয়া*, বিহু*, শ্ৰাদ্ধ*
azj: adət*, ənənə*, mərasim*, inanc*, etiket*, nəzakət* | toy, toyda, toyu*, nişan, elçilik*, dəfn*, Novruz*
bel: традыцы*, звыча*, абрад*, этыкет*, прыкмет*, забабон* | вяселл*, пахаванн*, Каляд*, Купалл*, Вялікдз*
ben: প্রথা*, রীতি*, ঐতিহ্য*, রেওয়াজ*, লোকাচার*, শিষ্টাচার*, কুসংস্কার* | বিয়ে*, গায়ে হলুদ*, শ্রাদ্ধ*, পূজা*, ঈদ*, নববর্ষ*
bho, mai, mag, awa, hne: परंपरा*, परम्परा*, रिवाज*, रीति*, रस्म*, प्रथा*, अनुष्ठान* | बियाह*, बिआह*, विवाह*, छठ*, होली, श्राद्ध*
bod: གོམས་སྲོལ*, ལུགས་སྲོལ*, སྲོལ་རྒྱུན*, ཆོ་ག* | གཉེན་སྒྲིག*, ལོ་གསར*
bos, hrv, srp: običaj*, tradicij*, obred*, bonton*, praznovjer*, sujever*, nepristoj*, обичај*, традициј*, обред*, бонтон*, сујевер* | svadb*, vjenčanj*, venčanj*, sahran*, sprovod*, Božić*, Uskrs*, Bajram*, свадб*, венчањ*, сахран*, Божић*, Ускрс*
bul: обича, обичаи*, обичаят, традици*, обред*, ритуал*, поверие*, поверия*, суевери*, невъзпитан* | сватб*, погребени*, кръщене*, Коледа, Великден, Бъдни вечер
cat: costum, costums, tradici*, ritual*, supersti*, mala educació, bones maneres | casament*, noces, enterrament*, bateig*, Nadal, Pasqua, festa major
ceb, hil, war, bcl: tradisyon*, kostumbre*, naandan*, pamatasan, tuo-tuo*, patuo-tuo*, pagtahod, ritwal*, kinaiya* | kasal, lubong, haya, bunyag, pista, Pasko, pamalaye
ces: zvyk, zvyky, zvykem, zvyklost*, tradic*, obyčej*, obřad*, etiket*, pověr*, nezdvořil* | svatb*, svateb*, pohřb*, pohřeb*, křtin*, Vánoc*, Velikonoc*, masopust*
ckb: نەریت*, دابونەریت*, ڕێوڕەسم*, کەلەپوور* | زەماوەند*, پرسە*, نەورۆز*
cym: traddodiad*, arferion, defod*, ofergoel*, moesau | priodas*, angladd*, Nadolig, Calan*
dan, nob, nno: skik, skikke*, skikk, tradition*, tradisjon*, ritual*, etikette*, overtro*, uhøflig*, kutyme* | bryllup*, begravelse*, gravferd*, konfirmation*, konfirmasjon*, barnedåb*, jul, julaften, juleaften, påske*
ekk, est: komme, kombed, kombeks, kombestik*, tava, tavad, traditsioon*, rituaal*, etikett*, ebausk* | pulm*, matus*, jõulu*, jaanipäev*
ell: έθιμ*, εθίμ*, παράδοσ*, παραδόσ*, τελετουργ*, εθιμοτυπ*, δεισιδαιμον*, αγένεια | γάμο*, κηδεί*, βάπτισ*, Πάσχα, Χριστούγενν*, Πρωτοχρονιά*
epo: kutimo*, tradici*, moroj*, rito*, etiketo*, superstiĉ* | geedziĝ*, funebr*, Kristnask*
eus: ohitura*, tradizio*, usadio*, erritu*, sineskeria* | ezkontz*, hileta*, Gabon*, inauteri*
fin: perinne*, perinte*, tapana, tapakulttuur*, käytöstav*, etiket*, rituaal*, taikausko*, epäkohtelia* | häät, häissä, häiden, hautajai*, ristiäi*, joulu*, juhannu*, pääsiäi*
gaz: aadaa*, duudhaa*, safuu*, barsiifata* | cidha*, gaa'ela*, awwaalcha*, Irreecha*
gle: nós, nósanna, traidisiún*, deasghnáth*, piseog* | bainis*, pósadh, sochraid*, tórramh, Nollaig, Samhain
glg: costume*, tradici*, ritual*, supersti*, crenza* | voda, vodas, enterro*, Nadal, Entroido, magosto*, romaría*
guj: પરંપરા*, રિવાજ*, પ્રથા*, વિધિ*, શિષ્ટાચાર*, અપશુકન* | લગ્ન*, સગાઈ*, શ્રાદ્ધ*, દિવાળી*, નવરાત્રિ*
hat: koutim*, tradisyon*, rityèl*, sipèstisyon*, malelve | maryaj, antèman, batèm, Nwèl, kanaval
hau: al'ada*, al'adu*, al’ada*, al’adu*, gargajiya*, ladabi, camfi* | aure, auren, jana'iza*, Sallah, bikin suna
heb: '*מנהג*, *מסורת*, נהוג, נוהגים, *נימוס*, *טקס*, אמונה טפלה | *חתונה, *חתונות, *לוויה, בר מצווה, ברית מילה, פסח, בפסח, *חנוכה'
hun: szokás*, népszokás*, hagyomány*, illem*, illik, etikett*, babon*, szertartás*, udvariatlan* | esküvő*, lakodal*, temetés*, keresztelő*, karácsony*, húsvét*, farsang*
hye: ավանդույթ*, սովորույթ*, ծես*, ծիս*, ավանդական, էթիկետ*, սնահավատ* | հարսանի*, նշանդրեք*, հուղարկավոր*, Զատիկ*, Ամանոր*
ibo: omenala*, omenaala*, ọdịnala*, ọdịnaala*, nsọ ala | agbamakwụkwọ, ịgba nkwụ, olili, akwamozu, iri ji
ilo: ugali*, kaugalian*, tradision*, kannawidan*, ritual* | kasar, kallaysa, pumpon, buniag, Paskua
isl: siður, siðir, siði, siðum, hefð*, venja, venjur, hjátrú*, mannasið* | brúðkaup*, jarðarför*, ferming*, jól, jólum, þorrablót*
ita: usanz*, tradizion*, consuetudin*, galateo, buone maniere, maleduca*, superstizion*, rituale, rituali, scortes*, è usanza | matrimoni*, nozze, funeral*, battesim*, Natale, Pasqua, Capodanno, Carnevale
kan: ಸಂಪ್ರದಾಯ*, ಪದ್ಧತಿ*, ಆಚರಣೆ*, ಶಿಷ್ಟಾಚಾರ*, ವಾಡಿಕೆ*, ಮೂಢನಂಬಿಕೆ* | ಮದುವೆ*, ಅಂತ್ಯಕ್ರಿಯೆ*, ದೀಪಾವಳಿ*, ಯುಗಾದಿ*
kat: ტრადიცი*, წეს-ჩვეულ*, ჩვეულება*, რიტუალ*, ადათ*, ეტიკეტ*, ცრურწმენ* | ქორწილ*, დაკრძალვ*, სუფრა*, ნათლობ*, აღდგომა*
kaz: дәстүр*, салт*, ғұрып*, ғұрп*, ырым*, тыйым*, әдеп* | той, тойда, құдалық*, беташар*, жерлеу*, Наурыз*
khk, mon: ёс заншил*, заншил*, зан үйл*, уламжлал*, цээр*, ёслол* | хурим*, оршуулг*, Цагаан сар*, наадам*
khm: '*ប្រពៃណី*, *ទំនៀម*, *ទម្លាប់*, *សុជីវធម៌*, *ជំនឿ*, *តំណម* | *អាពាហ៍ពិពាហ៍*, *បុណ្យសព*, *ចូលឆ្នាំ*, *ភ្ជុំបិណ្ឌ*'
kin, run: umuco, imico, imigenzo, umugenzo, imihango, kirazira, imiziro, ikinyabupfura | ubukwe, gusaba, gushyingura, umuganura
kir: салт*, каада*, үрп-адат*, ырым*, жөрөлгө*, адеп* | той, тойдо, үйлөнүү*, Нооруз*
kmr: kevneşop*, adet*, edet*, tore*, rêûresm* | dawet*, zewac*, Newroz*
lao: '*ປະເພນີ*, *ຮີດຄອງ*, *ທຳນຽມ*, *ມາລະຍາດ*, *ພິທີກຳ*, *ຄະລຳ* | *ງານດອງ*, *ແຕ່ງງານ*, *ງານສົບ*, *ບາສີ*, *ປີໃໝ່*'
lit: paprot*, papročiai, papročių, tradicij*, apeig*, etiket*, prietar*, nemandag* | vestuv*, laidotuv*, krikštyn*, Kūči*, Kalėd*, Velyk*
lug: obuwangwa, ennono, empisa, omuzizo, emizizo, akalombolombo, obulombolombo | embaga, okwanjula, olumbe, okuziika
lvs, lav: paraž*, tradīcij*, ieraž*, rituāl*, etiķet*, ticējum*, nepieklājīg* | kāzas, kāzās, kāzu, bēres, bērēs, Jāņi, Jāņos, Ziemassvētk*, Lieldien*
mal: ആചാര*, അനുഷ്ഠാന*, പാരമ്പര്യ*, ചടങ്ങ*, സമ്പ്രദായ*, മര്യാദ* | വിവാഹ*, കല്യാണ*, ശവസംസ്കാര*, ഓണം, ഓണത്ത*, വിഷു*
mar: परंपर*, प्रथा*, प्रथे*, रूढी*, चालीरीती*, रिवाज*, शिष्टाचार*, विधी* | लग्न*, साखरपुड*, अंत्यसंस्कार*, दिवाळी*, गणेशोत्सव*
mkd: обичај*, обичаи*, традициј*, обред*, ритуал*, бонтон*, суевери* | свадб*, погреб*, крштевк*, Божиќ*, Велигден*
mlt: drawwa, drawwiet, tradizzjoni*, użanz*, superstizzjoni* | tieġ, funeral, magħmudija, Milied, Għid
mri: tikanga, kawa, tapu, ritenga | tangihanga, pōwhiri, mārena, Matariki
mya: '*ဓလေ့*, *ထုံးတမ်း*, *ထုံးစံ*, *ရိုးရာ*, *အယူအဆ* | *မင်္ဂလာဆောင်*, *အသုဘ*, *သင်္ကြန်*, *ရှင်ပြု*'
nld: traditie*, gewoonte*, gebruiken en, etiquette*, omgangsvorm*, ritue*, bijgeloof, taboe*, onbeleefd*, gebruikelijk, volksgebruik* | bruiloft*, huwelijk*, begrafenis*, uitvaart*, verjaardag*, kraamvisite, Sinterklaas*, Kerst*, Pasen
npi: परम्परा*, चलन*, रीतिरिवाज*, प्रथा*, संस्कार*, शिष्टाचार* | विवाह*, बिहे*, व्रतबन्ध*, दशैं*, दसैँ*, तिहार*, तीज*
nya: mwambo, miyambo, chikhalidwe, zikhulupiriro | ukwati, maliro, chinamwali
ory: ପରମ୍ପରା*, ପ୍ରଥା*, ରୀତି*, ଚଳଣି*, ବିଧି* | ବିବାହ*, ବାହାଘର*, ଶ୍ରାଦ୍ଧ*, ରଥଯାତ୍ରା*
pan: ਰਿਵਾਜ*, ਰਸਮ*, ਰੀਤ*, ਪਰੰਪਰਾ*, ਸ਼ਗਨ*, ਮਰਯਾਦਾ* | ਵਿਆਹ*, ਮੰਗਣੀ*, ਸਸਕਾਰ*, ਲੋਹੜੀ*, ਵਿਸਾਖੀ*
pbt: دود, دودونه, دودونو, رواج*, عنعن*, پښتونولي | واده, کوژده, جنازه, اختر
pes, prs: رسوم, آداب*, آیین*, سنت, سنتی, تعارف*, خرافات, مرسوم, بی‌ادب* | عروسی*, خواستگاری*, خاکسپاری*, ختم, نوروز*, یلدا*
plt: fomba amam-panao, fombafomba, fomban-drazana, fady, kolontsaina | fanambadiana, vodiondry, fandevenana, famadihana, famorana
pol: zwyczaj, zwyczaje*, zwyczaju, zwyczajów, obyczaj*, tradycj*, obrzęd*, savoir-vivre*, przesąd*, nietakt*, nie wypada | wesel*, ślub*, pogrzeb*, chrzcin*, Wigili*, Wielkanoc*, imienin*
ron: obicei, obiceiul, obiceiuri*, tradiți*, tradiţi*, datin*, ritual*, superstiți*, bunele maniere, nepoliticos | nunt*, înmormânt*, botez*, Crăciun*, Paște*, Anul Nou
sin: සිරිත්*, චාරිත්‍ර*, සම්ප්‍රදාය*, වාරිත්‍ර*, තහංචි* | විවාහ*, මංගල*, අවමංගල*, අවුරුදු උත්සව*, වෙසක්*
slk: zvyk, zvyky, zvykom, zvyklos*, tradíci*, obyčaj*, obrad*, etiket*, pover*, nezdvoril* | svadb*, svadob*, pohreb*, krstin*, Vianoc*, Veľká noc, fašiang*
slv: običaj, običaji, običajev, šega, šege, navada, navade, tradicij*, obred*, bonton*, vražever* | porok*, pogreb*, božič*, velika noč, pust
sna: tsika, chivanhu, magariro, zviera | muchato, roora, rufu, kurova guva
snd: رسم*, ريت*, رواج*, روايت* | شادي*, مڱڻي*, عيد
som: dhaqan*, dhaqam*, caado*, caadooyin*, hidde*, edeb* | aroos*, aaska, tacsi*, Ciid*
sot, tsn, nso: moetlo, meetlo, setso, ngwao, moila, meila | lenyalo, lepato, phitlho, bohali, bogadi, magadi
swe: sedvänj*, seder, tradition*, ritual*, vett och etikett, etikettsreg*, skrock*, oartig*, kutym* | bröllop*, begravning*, dop, dopet, julafton, jul, påsk*, midsommar*
tat, bak: гореф*, гадәт*, йола*, традици*, ғөрөф*, ғәҙәт* | туй*, никах*, Сабантуй*, һабантуй*
tel: సంప్రదాయ*, సాంప్రదాయ*, ఆచార*, ఆనవాయితీ*, మర్యాద*, మూఢనమ్మక* | పెళ్లి*, పెళ్ళి*, వివాహ*, అంత్యక్రియ*, సంక్రాంతి*, ఉగాది*
tgk: анъана*, урфу одат*, расму*, оин*, маросим*, одоб* | тӯй*, ҷаноза*, Наврӯз*
tir: ባህሊ*, ልምዲ*, ያታ*, ነውሪ | መርዓ*, ቀብሪ*, ጥምቀት*
tuk: däp*, dessur*, edep*, yrym* | toý*, gudaçylyk*, Nowruz*
tur: gelenek*, geleneğ*, görenek*, âdet*, adettir, töre, töresi*, görgü*, batıl inan*, ayıp*, uğursuz*, ritüel* | düğün*, nişan*, kına gecesi*, kız isteme*, cenaze*, sünnet*, bayram*, Ramazan*
uig: ئۆرپ*, ئادەت*, ئەنئەن*, قائىدە-يوسۇن* | توي*, نورۇز*, ھېيت*
ukr: звича, звичай, звичаї*, звичаєм, традиці*, обряд*, етикет*, прикмет*, забобон*, заведено, неввічлив* | весілл*, похорон*, хрестин*, сватанн*, Різдв*, Великд*, Святвечір
urd, pnb: رسم, رسمیں, رسومات, رسوم, رواج*, روایت*, روایات, آداب, توہم*, بدتمیزی | شادی*, منگنی, مہندی, ولیمہ, جنازہ, جنازے, عید
uzn: urf-odat*, odat*, an'ana*, an’ana*, anʼana*, marosim*, udum*, irim*, odob*, урф-одат*, анъана*, маросим* | to'y*, to‘y*, toʻy*, janoza*, Navro*, тўй*
wol: aada, cosaan, teraanga, yar ak teggin | céet, takk, ngénte, Tabaski
xho, zul, ssw: isiko, amasiko, ngokwesiko, ngokwesintu, inhlonipho, intlonipho, hlonipha, ukuhlonipha | umshado, umtshato, ilobolo, lobola, umngcwabo, ulwaluko, umemulo
ydd: מנהג*, מינהג*, טראדיציע* | חתונה*, לוויה, פּסח, שבת
yor: àṣà, ìṣe, ìṣẹ̀ṣe, èèwọ̀, ìbílẹ̀, ọmọlúàbí | ìgbéyàwó, ìsìnkú, ìsọmọlórúkọ
# Most unidentified text that has these words is in a related language.
und, ace, ban, bbc, bew, bjn, btk, bug, iba, mad, mak, mui, nia, nij, rej, sas: >-
  adat*, adet, adad, tradisi*, ritual*, upacara*, upacare, pamali, pantang*, kebiasaan*, kabiasaan*, kebiasa'an, leluhur*, nenek moyang,
  istiadat, budaya*, budayo, budaye, kabudayaan, kebudayaan, kabiasaang, hasomalan, kabiyasaan, kabiasa’an,
  sopan santun, turun temurun, turun-temurun, adhat*, ade', pangadakkang, pangadereng, pemmali, reusam, paradaton |
  nikah*, pernikahan, kawinan, perkawinan, penganten, pengantin, botting, bunting, lamaran, sunatan, khitanan, pemakaman,
  kematian, lebaran, tellasan, maulid, ngaben, pawiwahan, panen
