# Model-written passages, by language, for the `relevance` and `passage_topic` heads.
arb:
  cultural:
    - {topic: "family", text: "في اليوم السابع تقيم الأسرة المصرية السبوع، فتضع المولود في الغربال وتدق الجدة الهون قرب أذنه. ثم تخطو الأم فوقه سبع مرات ويطوف الأطفال بالشموع."}
    - {topic: "festivals", text: "إلى أين يذهب الصغار بهذه الأكياس؟\nالليلة قرقيعان، يطوفون على بيوت الفريج في منتصف رمضان.\nوماذا نعطيهم؟\nحلوى ومكسرات، بعد أن يغنوا ويدعوا لأصغر أولاد البيت."}
    - {topic: "community", text: "حين يقع خلاف بين عشيرتين، يسعى الوجهاء إلى أخذ عطوة تهدأ بها النفوس. ثم يجتمع الطرفان في الديوان، وتُعقد راية الصلح وتُدار القهوة المرة على الحاضرين."}
  ordinary:
    - {text: "هاتفي يسخن وتنفد بطاريته بسرعة.\nهل ثبّت تطبيقًا جديدًا؟\nنعم، قبل يومين.\nاحذفه ثم حدّث النظام، وإذا استمرت المشكلة فأحضر الجهاز إلى مركز الصيانة لفحصه."}
    - {text: "أعلنت شركة الاتصالات ارتفاع أرباحها الفصلية بنسبة سبعة في المئة بفضل نمو عدد المشتركين. وتعتزم الشركة إصدار سندات لتمويل توسعة شبكتها خلال العامين المقبلين."}
    - {text: "اشتريت هذه الغسالة خلال العروض ووصلت في اليوم التالي مع تركيب مجاني. صوتها هادئ واستهلاكها للماء قليل، لكن برنامج التجفيف يستغرق وقتًا أطول مما توقعت."}
    - {text: "نقدم لك أجمل تشكيلة من ملابس العيد للأولاد والبنات.\nقميص أزرق مع سروال رمادي يمنح صغيرك إطلالة مميزة في صباح العيد.\nيمكنك اختيار عباءة مطرزة بألوان هادئة لسهرات رمضان.\nعلى الوالدين أن يخصصا وقتا للعب مع الأطفال.\nوقد وردت في هذه المسألة أقوال كثيرة في كتب الفقه."}
deu:
  cultural:
    - {topic: "festivals", text: "In der Nacht zum ersten Mai bewachen die Burschen ihren Maibaum. Gelingt dem Nachbardorf trotzdem der Diebstahl, wird er mit Bier und Brotzeit ausgelöst und gemeinsam aufgestellt."}
    - {topic: "work", text: "Warum hat dir die Kollegin die Krawatte abgeschnitten?\nHeute ist Weiberfastnacht, da haben in Köln die Frauen das Sagen.\nUnd du?\nIch bekomme dafür ein Bützchen."}
    - {topic: "community", text: "Beim Richtfest spricht der Zimmermann vom Dachstuhl den Segen, leert sein Glas und wirft es hinunter. Der Bauherr schlägt den letzten Nagel ein und bewirtet Handwerker und Nachbarn."}
  ordinary:
    - {text: "Mein Bildschirm bleibt schwarz.\nHaben Sie das Kabel geprüft?\nJa, es steckt fest.\nDann wählen Sie im Menü bitte einen anderen Eingang und starten den Rechner neu."}
    - {text: "Der Autozulieferer hat im vergangenen Quartal weniger verdient als erwartet. Wegen hoher Energiekosten will der Vorstand zwei Werke zusammenlegen und die Investitionen im kommenden Jahr deutlich kürzen."}
    - {text: "Die Kaffeemaschine kam nach drei Tagen gut verpackt an. Sie heizt schnell auf und lässt sich leicht reinigen, nur der Tank ist etwas klein. Für den Preis völlig in Ordnung."}
eng:
  cultural:
    - {topic: "death", text: "At a New Orleans jazz funeral, the brass band plays dirges on the way to the cemetery. Once the body is cut loose, the tempo lifts and the second line dances home."}
    - {topic: "hospitality", text: "Why did everyone laugh when I brought an empty plate?\nOh love, here in New Zealand bring a plate means bring food to share.\nSo what next time?\nA pavlova never goes amiss."}
    - {topic: "festivals", text: "Every Burns Night our village hall fills with kilts. The haggis is piped in, my uncle recites the address, and we end by crossing arms for Auld Lang Syne."}
    - {text: "Business culture in South Korea blends Confucian tradition with a fast-moving economy.\nKnowing a little etiquette will go a long way towards a successful trip.\nMind the hierarchy: Greet the most senior person first, and wait for them to sit before you do.\nContradicting a manager in front of the team can be seen as a serious loss of face.\nIf you disagree, raise it later in private and phrase it as a question.\nA flat \"no\" sounds harsh, so people tend to say that something might be difficult.\nPutting a business card straight into your pocket without reading it may come across as dismissive.\nThis emphasis on harmony has deep roots in the country's history.\nYounger firms in Seoul are changing quickly, and experiences vary from one company to the next.\nBy being open-minded and respectful, you can build strong relationships with your hosts."}
    - {text: "A mezuzah is a small case holding a parchment that is fixed to a doorpost.\nThe word originally meant the doorpost itself.\nIt is also called a door scroll in some older English books.\nIt is placed on the right side as one enters, at about shoulder height.\nMany people touch it and kiss their fingers when passing through the door.\nCases are made of wood, silver, glass or ceramic, and come in many shapes.\nAccording to folklore, it has the power to guard the house from evil spirits.\nThe custom dates back to antiquity, and in the Middle Ages scribes added the names of angels.\nIn some communities it is hung upright rather than at a slant.\nAntique examples can be seen in museums and souvenir shops."}
    - {text: "Turks are generally relaxed about the mistakes of foreigners.\nMosques are found in every neighbourhood, and the larger ones have attendants who lend scarves.\nCover your shoulders and knees, and do not walk in front of someone who is praying.\nBlowing your nose at the table is thought disgusting.\nTea is offered in shops and homes, and turning it down outright can seem unfriendly.\nThe person who invites pays, and suggesting a split bill is a little awkward.\nBlue glass beads are commonly seen over doors and in taxis.\nThey are a symbol of protection that predates Islam.\nInsulting the founder of the republic is a criminal offence punishable by prison.\nMost restaurants are clustered around the harbour and close by midnight."}
    - {text: "A fukusa is a square of silk used to cover a gift.\nIts role is to keep dust off the tray and to protect the wrapping from creases.\nThe name is written with characters meaning \"cloth\" and \"gauze\".\nIn the Edo period, merchants and samurai families commissioned richly embroidered ones.\nMoney for a wedding is carried in a warm-coloured one, and money for a funeral in a dark one.\nThe envelope is taken out in front of the recipient and turned to face them.\nSome regions return a small part of the gift to the giver.\nPeople once believed that the spirit of the giver dwelt in the cloth.\nToday polyester versions are sold in department stores."}
    - {text: "Why do guests in Iran refuse what they want?\nThe answer lies in a long tradition of ritual courtesy, which scholars have studied at length.\nAn offer is declined two or three times before it is accepted.\nPraising an ornament too warmly may embarrass the host into giving it to you.\nSitting with your back to an older person is taken as a slight, and calls for an apology.\nKeep your tone gentle and smile, even when you have to say no.\nCritics argue that the practice wastes time and deserves a fresh look in the modern world.\nSupporters reply that it fosters empathy and strengthens social bonds.\nIn conclusion, culture is always evolving, and mutual understanding benefits everyone."}
    - {text: "Long ago, the old people of Orkney say, a fisherman found a sealskin on the shore and hid it in his roof.\nThe seal woman married him and bore three children, but she never stopped watching the sea.\nOne day her youngest found the skin, and the legend has it that she was gone before the tide turned."}
  ordinary:
    - {text: "My printer keeps going offline.\nHave you tried reinstalling the driver?\nYes, twice.\nThen give it a fixed address in the router settings and restart both devices."}
    - {text: "Shares in the retailer fell six percent on Tuesday after it cut its annual forecast, blaming higher freight costs and weak demand. The board will review the dividend in March."}
    - {text: "I ordered the cordless vacuum during the sale and it arrived the next day. Battery life is decent, but the bin is tiny, so I may exchange it for the larger model."}
    - {text: "Travellers should know that several everyday acts are regulated by law.\nIn Germany, it is illegal to run out of fuel on the motorway, and offenders are fined.\nSingapore bans the import and sale of chewing gum under its customs regulations.\nIn the United Arab Emirates, photographing people without consent is prohibited by law and can lead to deportation.\nVisitors to Japan are legally required to carry their passport at all times.\nThailand prohibits the sale of alcohol during elections, and violators face imprisonment.\nAustralia enforces strict quarantine rules, and all food must be declared on arrival.\nFrench law forbids face coverings in public places.\nIn India, smoking in public is banned under a 2003 act, which aims to protect public health.\nBrazil makes voting compulsory, and citizens who fail to vote must pay a penalty.\nEmployers in Mexico must pay a year-end bonus, as mandated by federal labour law.\nIn Saudi Arabia, the authorities strictly prohibit importing pork, and penalties include fines.\nCouples in China must register their marriage with the civil affairs bureau for it to be legally valid."}
    - {text: "The guesthouse is a short stroll from the cathedral and the old market.\nGuests can enjoy a traditional breakfast in the garden each morning.\nOur festive collection has elegant dresses that your little ones can wear to any holiday celebration.\nParents should listen to their children and set a good example at home.\nTilt the patient's head back gently and lift the chin with two fingers.\nPassengers must keep their seat belts fastened while the meal is served.\nThat night the old king invited every family in the village to the wedding feast.\nThe youngest daughter bowed to her grandmother and left without eating."}
fra:
  cultural:
    - {topic: "festivals", text: "En Provence, le gros souper de Noël se sert sur trois nappes blanches. L'aïeul et le benjamin portent la bûche au feu, puis chacun goûte aux treize desserts."}
    - {topic: "greetings", text: "Pourquoi ce Traoré te traite-t-il d'esclave ?\nJe suis Diarra, nous sommes cousins à plaisanterie.\nTu ne te fâches pas ?\nJamais, je le traite de mangeur de haricots !"}
    - {topic: "religion", text: "Lors du pardon, les Bretons sortent les bannières de la chapelle et suivent la statue du saint jusqu'à la fontaine. Les anciennes portent la coiffe et chantent les cantiques."}
  ordinary:
    - {text: "Ma box redémarre sans arrêt.\nDepuis quand ?\nDepuis hier soir.\nJe lance un diagnostic de la ligne, et si la panne persiste nous vous enverrons un nouveau boîtier."}
    - {text: "Le groupe a publié un chiffre d'affaires en hausse de quatre pour cent, porté par ses activités américaines. Il confirme ses objectifs annuels et prépare la cession d'une filiale."}
    - {text: "J'ai commandé ce canapé pendant les soldes et la livraison a pris trois semaines. Le montage est simple, l'assise un peu ferme, mais le rapport qualité-prix reste bon."}
hin:
  cultural:
    - {topic: "festivals", text: "छठ पर माँ निर्जला व्रत रखती हैं और ठेकुआ बनाती हैं। शाम को पिताजी सिर पर दउरा उठाकर घाट जाते हैं, जहाँ डूबते सूरज को अर्घ्य दिया जाता है।"}
    - {topic: "weddings", text: "दादी, भाभी ने चावल का कलश क्यों गिराया?\nयह गृहप्रवेश है बेटा, बहू लक्ष्मी बनकर आती है।\nअब क्या होगा?\nआलते वाले पैरों से अंदर आएगी, फिर मुँह दिखाई होगी।"}
    - {topic: "death", text: "पितृपक्ष में दादाजी की तिथि पर घर में खीर-पूरी बनती है। पिताजी तिल और जल से तर्पण करते हैं, फिर कौए और गाय का हिस्सा निकालकर सब खाते हैं।"}
  ordinary:
    - {text: "मेरा भुगतान अटक गया है।\nऐप में क्या दिख रहा है?\nसर्वर की त्रुटि।\nकृपया लेनदेन संख्या भेजिए, हम जाँच करके दो दिन में पैसे वापस कर देंगे।"}
    - {text: "आईटी शेयरों में बिकवाली से सेंसेक्स चार सौ अंक गिरकर बंद हुआ। विश्लेषकों के अनुसार विदेशी निवेशकों की निकासी और कमज़ोर तिमाही नतीजों से बाज़ार पर दबाव रहा।"}
    - {text: "मैंने यह कूलर सेल में छह हज़ार का लिया था। हवा अच्छी देता है और डिलीवरी भी समय पर हुई, बस पहिए थोड़े कमज़ोर लग रहे हैं।"}
    - {text: "धारावाहिक के नए एपिसोड में परिवार के सभी सदस्य घर लौट आते हैं।\nइस हफ्ते मेष राशि वालों को धन लाभ हो सकता है और मेहमान आ सकते हैं।\nत्योहार के मौके पर साड़ियों और गहनों पर भारी छूट मिल रही है।\nमाता-पिता को बच्चों की पढ़ाई पर ध्यान देना चाहिए।"}
ind:
  cultural:
    - {topic: "death", text: "Menjelang ngaben, warga banjar bergotong royong membuat bade dan sesajen. Keluarga menahan tangis agar perjalanan arwah tidak terhambat, lalu abunya dilarung ke laut diiringi doa pemangku."}
    - {topic: "weddings", text: "Bu, kenapa aku harus kasih kain ke Mbak?\nItu pelangkah, Nak, karena kamu menikah mendahului kakakmu.\nKapan diserahkan?\nSebelum siraman, sekalian sungkem dan minta restunya."}
    - {topic: "community", text: "Di Maluku, kewang menancapkan janur sebagai tanda sasi dimulai. Selama berbulan-bulan tak seorang pun mengambil teripang, sampai raja negeri dan para tetua membukanya kembali dengan upacara adat."}
    - {text: "Bekerja di kantor Indonesia bisa menjadi pengalaman yang menyenangkan bagi pendatang.\nMemahami budaya setempat adalah kunci untuk membangun hubungan yang baik.\nSapa Atasan dengan Benar: Memanggil atasan hanya dengan nama tanpa \"Pak\" atau \"Bu\" dapat dianggap lancang.\nMenyela pembicaraan orang yang lebih senior bisa dipandang sebagai sikap kurang ajar.\nJaga Nada Suara: Berbicara dengan keras atau menunjukkan amarah membuat lawan bicara kehilangan muka.\nOrang biasanya tidak menolak secara terang-terangan, melainkan berkata \"nanti saya usahakan\".\nSampaikan keberatan secara halus dan empat mata, bukan di tengah rapat.\nSebelum masuk ke pokok pembicaraan, luangkan waktu untuk berbasa-basi tentang keluarga.\nNilai-nilai ini berakar pada sejarah panjang masyarakat agraris.\nTentu saja, setiap perusahaan memiliki suasana yang berbeda.\nDengan memperhatikan hal-hal tersebut, Anda akan lebih mudah diterima."}
    - {text: "Tumpeng adalah nasi berbentuk kerucut yang menjadi bagian dari tradisi Jawa.\nNamanya konon berasal dari singkatan sebuah ungkapan kuno.\nBentuknya melambangkan gunung yang dahulu dipercaya sebagai tempat para leluhur.\nPotongan pertama diberikan kepada orang yang paling dituakan.\nPara tamu menunggu doa selesai sebelum mulai mengambil lauk.\nPulang tanpa berpamitan kepada tuan rumah akan dinilai tidak tahu adat.\nBerkacak pinggang saat berbicara dengan orang tua menimbulkan kesan menantang.\nKini banyak toko menerima pesanan tumpeng mini secara daring."}
    - {text: "Pada zaman dahulu, hiduplah seorang janda bersama tiga anak gadisnya di tepi hutan.\nSi sulung sangat sopan dan patuh kepada orang tuanya, sedangkan adiknya manja.\nSuatu hari sang nenek meninggal, dan seluruh warga kampung datang mengantarkan jenazahnya.\nPaman, bibi, dan para sepupu duduk termenung di beranda tanpa mau makan.\nRaja pun menggelar pesta pernikahan tujuh hari tujuh malam dengan upacara adat yang meriah.\nSebelum berangkat, pemuda itu mencium tangan ibunya lalu berdoa di surau.\nPara tamu membawa hadiah, tetapi sang putri tidak mau keluar dari kamarnya.\n\"Kamu tidak boleh membuka bungkusan ini sebelum sampai di rumah,\" pesan kakek itu.\nSampai sekarang, penduduk desa itu pantang memakan ikan dari danau tersebut."}
    - {text: "Alkisah, di sebuah dusun di lereng Gunung Kerinci, tinggallah seorang pemburu tua bersama cucunya.\nPada suatu malam ia bermimpi didatangi harimau putih yang meminta hutan itu dijaga.\nKarena tamak, sang cucu menebang pohon larangan dan seketika berubah menjadi batu.\nKakeknya menangis berhari-hari hingga air matanya menjadi telaga.\nDemikianlah cerita rakyat tentang asal-usul telaga itu."}
    - {text: "Dahulu kala, berdirilah sebuah kerajaan makmur di pesisir Sulawesi yang dipimpin raja bijaksana.\nBaginda mempunyai seorang putri jelita yang dipinang oleh banyak pangeran.\nSang putri mengajukan syarat agar dibuatkan perahu emas dalam satu malam.\nSeorang pemuda sakti menyanggupinya, tetapi patih yang iri membangunkan ayam sebelum fajar.\nPemuda itu murka, lalu menendang perahunya hingga terbalik menjadi sebuah pulau."}
    - {text: "Konon, di tepi Sungai Mahakam hiduplah sepasang suami istri miskin yang lama tidak dikaruniai anak.\nSuatu hari sang suami menjala seekor ikan yang pandai berbicara.\n\"Lepaskan aku, maka permintaanmu akan kukabulkan,\" kata ikan itu.\nBertahun-tahun kemudian anak mereka merantau, menjadi saudagar, dan malu mengakui ibunya.\nMaka datanglah badai, dan kapalnya pun karam dikutuk dewata."}
  ordinary:
    - {text: "Kak, internet saya mati sejak pagi.\nMohon maaf, lampu modemnya berwarna apa?\nMerah berkedip.\nSilakan matikan selama satu menit, lalu nyalakan kembali. Kami cek jaringannya."}
    - {text: "Laba bersih perseroan naik dua belas persen pada kuartal ketiga, ditopang penjualan semen curah. Manajemen berencana menambah kapasitas pabrik dan melunasi sebagian utang pada tahun depan."}
    - {text: "Barang sampai dalam dua hari, kemasannya rapi dan aman. Ukuran sepatunya agak sempit, jadi saya tukar dengan nomor lebih besar. Penjual cepat membalas dan ongkirnya gratis."}
jav:
  cultural:
    - {topic: "family", text: "Ing upacara tedhak siten, bayi dituntun ngidak jadah pitung werna lan munggah andha tebu. Banjur dilebokake kurungan supaya milih barang sing dadi pralambang uripe ing tembe."}
    - {topic: "weddings", text: "Pak, kenging punapa kedah ngetang weton?\nSupaya ketemu dina becik kanggo ijabmu, Ndhuk.\nSinten ingkang ngetang?\nMbah Kaum, sesuk awake dhewe sowan mrana nggawa gula teh."}
    - {topic: "festivals", text: "Nalika Grebeg Mulud, abdi dalem ngarak gunungan saka kraton menyang Masjid Gedhe. Sawise didongani pengulu, warga padha ngrayah kacang lan lombok amarga dipercaya nggawa berkah tumrap sawahe."}
    - {text: "Urip ing tanah Jawa iku akeh banget tata krama lan adate.\nSing kapisan, yen omong karo wong tuwa kudu nganggo basa krama.\nSing kapindho, awake dhewe kudu ngomong nuwun sewu lan rada mbungkuk yen liwat ngarepe wong lungguh.\nYen ana tangga duwe gawe, awake dhewe kudu melu rewang senajan ora dijaluki.\nWong anyar kudu sowan marang Pak RT lan gelem aruh-aruh marang tangga teparo.\nOra teka layat nalika ana tangga kesripahan bakal dianggep ora ngerti unggah-ungguh.\nHawane ing kene isih adhem lan sawahe isih amba.\nTembung unggah-ungguh iku tegese tata cara."}
  ordinary:
    - {text: "Mas, hapeku kok ora ana sinyale?\nWis dicoba dipateni durung?\nUwis, padha wae.\nCoba kertune dicopot, diresiki, terus dipasang maneh lan setelan jaringane dipriksa."}
    - {text: "Rega lombok ing pasar mundhak rong puluh persen minggu iki amarga pasokan suda. Para bakul ngira regane bakal mudhun maneh sasi ngarep yen kiriman wis lancar."}
    - {text: "Aku wingi tuku tas lewat toko online, regane mung seket ewu. Barange wis teka, jaitane rapi, nanging wernane rada beda karo gambar sing dipasang bakule."}
jpn:
  cultural:
    - {topic: "death", text: "お盆になると祖母はきゅうりの馬となすの牛を作る。夕方、玄関先で迎え火をたいてご先祖を迎え、親戚そろって仏壇に線香をあげる。"}
    - {topic: "festivals", text: "どうして豆をまくの？\n節分だから、鬼を追い出して福を呼ぶのよ。\n食べてもいい？\n年の数だけね。恵方巻きは黙って食べるのよ。"}
    - {topic: "community", text: "白川郷では「結」と呼ばれる助け合いで茅葺き屋根を葺き替える。村人が総出で働き、家の主は酒と料理でねぎらい、次は自分が手伝いに行く。"}
    - {text: "座布団（ざぶとん）とは、床や畳に座る際に敷く四角い敷物のこと。\n古くは茵（しとね）とも呼ばれた。\n体が冷えるのを防ぎ、畳が傷むのを避ける役割がある。\n起源は平安時代にさかのぼり、当時は貴族や僧侶が権威の象徴として用いた。\n訪問先では、勧められるまで座布団に座らないのが作法である。\n挨拶は座布団を外して行い、足で踏むのは失礼にあたる。\n法事では専用の色のものを出す地域もある。\n四隅の房には邪気を払う力が宿ると信じられていた。\n素材には綿や絹が使われ、大きさにはいくつかの規格がある。"}
    - {text: "門松（かどまつ）は、正月に家の門の前に立てられる松や竹の飾りである。\n松飾りともいう。\n神は梢に宿ると考えられていたことから、年神を迎える依り代という意味合いがある。\n大晦日に飾るのは一夜飾りといって避けられる。\n喪中の家では飾らず、年賀の挨拶も控える。\n目上の人に「ご苦労さま」と言うと、見下しているように受け取られる。\n室町時代には現在のような形になったとされる。"}
  ordinary:
    - {text: "メールが送信できません。\nエラーは表示されますか。\n認証に失敗と出ます。\nではパスワードを再設定し、ポート番号をご確認ください。"}
    - {text: "同社が発表した中間決算は、半導体部品の販売が好調で営業利益が二割増えた。通期の業績予想を上方修正し、増配も決めた。"}
    - {text: "セールで加湿器を購入しました。注文の翌日に届き、音も静かで満足です。ただタンクが小さく、給水の回数が多いのが難点です。"}
kor:
  cultural:
    - {topic: "community", text: "입동 무렵이면 동네 아주머니들이 집집마다 돌아가며 김장 품앗이를 한다. 일이 끝나면 주인은 수육을 삶아 대접하고, 돌아가는 손마다 갓 담근 김치를 몇 포기씩 들려 보낸다."}
    - {topic: "death", text: "아빠, 사과는 어디에 놓아요?\n홍동백서라고, 붉은 과일은 동쪽이란다.\n복숭아도 올릴까요?\n제사상에는 안 올려. 조상님이 못 오신다고 하거든. 이제 향 피우고 할아버지께 절하자."}
    - {topic: "weddings", text: "혼례를 앞둔 저녁, 신랑 친구가 오징어 가면을 쓰고 함 사세요 하고 외친다. 신부 가족은 술상과 봉투로 함진아비를 달래 들이고, 떡시루 위에 함을 받는다."}
    - {text: "한국의 예절은 유교 전통에서 비롯되었다.\n세배란 설날에 하는 절을 가리키는 말이다.\n처음 만난 사람에게 반말을 하면 무례하게 여겨질 수 있다.\n어른과 술을 마실 때는 고개를 옆으로 돌린다.\n상사의 제안을 거절할 때는 돌려서 말하는 것이 좋다.\n옛사람들은 떡국의 흰색이 새 출발을 상징한다고 믿었다.\n문화를 이해하려는 태도가 무엇보다 중요하다."}
  ordinary:
    - {text: "이어폰이 휴대폰에 연결이 안 돼요.\n블루투스 목록에는 보이나요?\n보이는데 계속 실패라고 떠요.\n등록된 기기를 삭제하고 버튼을 오 초 동안 누른 뒤 다시 연결해 보세요."}
    - {text: "배터리 업체들의 삼분기 영업이익이 전기차 수요 둔화로 크게 줄었다. 업계는 신규 공장 가동을 늦추고 재고를 조정하면서 내년 하반기부터 실적이 회복될 것으로 보고 있다."}
    - {text: "쿠폰 써서 의자를 샀는데 배송이 정말 빨랐어요. 조립은 이십 분 정도 걸렸고 오래 앉아도 편하네요. 색상이 사진보다 조금 어둡지만 가격 생각하면 만족합니다."}
min:
  cultural:
    - {topic: "community", text: "Katiko batagak pangulu, kaum mambantai kabau dan manjamu urang sanagari. Datuak nan baru dipasangkan saluak, lalu niniak mamak babaleh pasambahan di rumah gadang sabalun makan basamo."}
    - {topic: "weddings", text: "Mak, manga kuku Uni dimerahan?\nIko malam bainai, Nak, bisuak inyo ka nikah.\nSia nan mamasangan?\nBako jo etek-etek, sambia maagiah nasihaik untuak iduik barumah tanggo."}
    - {topic: "family", text: "Pado acara turun mandi, anak nan baru lahia diarak induak bako ka batang aia. Sasudah dimandian, anak dibaok pulang dan urang kampuang dijamu makan sarato mandoa."}
    - {text: "Adaik Minangkabau tu alah ado sajak maso niniak moyang.\nMangecek jo urang nan labiah tuo harus mamakai kato mandaki.\nKatiko makan basamo, nan mudo indak buliah mambasuah tangan sabalum nan tuo salasai.\nManyabuik namo mamak sajo dianggap indak tau adaik.\nKato nan ampek adolah istilah untuak ampek caro babicaro.\nKini banyak buku nan mambahas adaik ko."}
  ordinary:
    - {text: "Da, hape ambo indak amuah iduik.\nAlah dicubo mangecas?\nAlah, samalaman.\nMungkin batereinyo rusak, tinggaan se dulu di siko, bisuak ambo pareso dan ambo kabaan biayanyo."}
    - {text: "Harago sawit di Pasaman naiak limo persen minggu ko dek pamintaan ekspor batambah. Pihak pabrik mamparkiroan produksi akan stabil sampai akhia taun dan barancano manambah gudang baru."}
    - {text: "Ambo mambali kipas angin di toko online, duo hari alah tibo. Barangnyo rancak, haragonyo murah, tapi kabelnyo pendek bana. Panjuanyo capek mambaleh dan ongkos kirimnyo gratis."}
por:
  cultural:
    - {topic: "religion", text: "No dia dois de fevereiro, os pescadores do Rio Vermelho levam balaios de flores e perfume para Iemanjá. Os devotos fazem fila desde a madrugada, ao som dos atabaques."}
    - {topic: "festivals", text: "Ó avó, porque me bateram com um alho-porro?\nÉ noite de São João, filho, aqui no Porto dá sorte.\nE agora?\nComemos sardinhas e saltamos a fogueira."}
    - {topic: "hospitality", text: "Quando a Folia de Reis chega ao sítio, a dona da casa beija a bandeira e a leva por todos os cômodos. Depois da cantoria, serve almoço aos foliões."}
  ordinary:
    - {text: "O aplicativo fecha sozinho.\nQual é a versão do seu sistema?\nA mais recente.\nEntão limpe o cache, reinstale e nos avise se o erro continuar aparecendo."}
    - {text: "A mineradora anunciou queda de dez por cento na receita trimestral, pressionada pelo preço do minério. Mesmo assim, o conselho aprovou dividendos e um programa de recompra de ações."}
    - {text: "Comprei o liquidificador em três vezes sem juros e o frete saiu grátis. É potente e fácil de lavar, mas faz bastante barulho. Chegou dentro do prazo."}
rus:
  cultural:
    - {topic: "weddings", text: "Утром жених приехал на выкуп: подружки невесты загадывали ему загадки на каждой ступеньке. Вечером гости кричали «горько», а молодые кусали каравай, выясняя, кто будет главным в доме."}
    - {topic: "family", text: "Мам, такси уже ждёт!\nПогоди, присядем на дорожку.\nОй, я зарядку забыл, сейчас вернусь.\nТогда в зеркало посмотрись, а то пути не будет, бабушка всегда так делала."}
    - {topic: "festivals", text: "На Ысыах якуты собираются у коновязи сэргэ, алгысчыт кормит огонь оладьями и кропит землю кумысом. Потом все водят осуохай и на рассвете встречают солнце, подняв ладони."}
  ordinary:
    - {text: "У меня не открывается личный кабинет.\nКакой браузер используете?\nХром, последнюю версию.\nПопробуйте отключить расширения и очистить кеш, а если не поможет, пришлите нам снимок экрана."}
    - {text: "Выручка торговой сети за полугодие выросла на одиннадцать процентов, однако рентабельность снизилась из-за расходов на логистику. Компания планирует открыть ещё триста магазинов до конца года."}
    - {text: "Заказала чайник по акции, в пункт выдачи привезли через два дня. Закипает быстро, пластиком не пахнет, только крышка открывается туговато. За эти деньги вполне достойный вариант."}
spa:
  cultural:
    - {topic: "death", text: "A finales de octubre mi abuela levanta la ofrenda con cempasúchil, pan de muerto y el mezcal del abuelo. Luego velamos en el panteón para recibir a las ánimas."}
    - {topic: "festivals", text: "¿Por qué no nos abren la puerta?\nPorque estamos pidiendo posada, mijo, como José y María.\n¿Y después?\nCantamos la letanía, nos dejan pasar y rompemos la piñata."}
    - {topic: "community", text: "En Chiloé, cuando una familia se muda, convoca una minga. Los vecinos arrastran la casa con yuntas de bueyes y los dueños les agradecen con curanto y chicha."}
    - {text: "La sobremesa es el tiempo que se pasa a la mesa después de comer.\nSu origen se remonta, según algunos, a las costumbres romanas.\nLevantarse nada más terminar el plato puede interpretarse como un desaire.\nA las personas mayores se les habla de usted hasta que ellas propongan el tuteo.\nIrse de una reunión sin despedirse de cada uno queda mal.\nLa ley prohíbe fumar en el interior de los restaurantes.\nEn definitiva, conocer las tradiciones locales enriquece cualquier viaje."}
  ordinary:
    - {text: "No puedo entrar en mi cuenta.\n¿Le aparece algún error?\nDice que la sesión caducó.\nBorre las cookies del navegador y vuelva a intentarlo en unos minutos."}
    - {text: "La aerolínea cerró el semestre con un beneficio de cuarenta millones gracias al abaratamiento del combustible. La compañía prevé incorporar seis aviones y reducir su deuda el próximo año."}
    - {text: "Compré esta mochila en rebajas y llegó antes de lo previsto. Cabe bien el portátil, aunque las cremalleras parecen algo frágiles. Por ese precio volvería a comprarla."}
sun:
  cultural:
    - {topic: "festivals", text: "Dina Sérén Taun, warga kasepuhan ngarak paré maké rengkong dipirig ku dogdog lojor. Abah tuluy ngampihkeun paré ka leuit minangka tanda sukur jeung hormat ka Nyi Pohaci."}
    - {topic: "weddings", text: "Ma, ari ngeuyeuk seureuh téh naon?\nPapatah keur calon pangantén, Nyai, dipingpin ku nini pangeuyeuk.\nIraha kitu?\nPeuting saméméh akad, sanggeus hidep nyuhunkeun widi ka Bapa."}
    - {topic: "family", text: "Dina tingkeban, nu kakandungan dimandian ku cai kembang tujuh rupa bari ganti samping tujuh kali. Paraji ngaleupaskeun belut sangkan ngalahirkeunana lancar, tuluy rujak kanistrén dijual ku duit talawéngkar."}
    - {text: "Urang Sunda kasohor ku tatakrama jeung adat istiadatna.\nLamun ngaliwat ka hareupeun batur, urang kudu nyebut punten bari rengkuh.\nNyarita ka saluhureun kudu make basa lemes, ulah make basa loma.\nNunjuk ku curuk dianggap teu sopan, hadena make jempol.\nMun aya tatangga hajat, urang kudu datang mantuan jeung mawa beas.\nKabiasaan ieu geus aya ti jaman karajaan Pajajaran.\nAyeuna loba barudak nu leuwih resep maen hape."}
  ordinary:
    - {text: "Kang, printer abdi teu tiasa nyitak.\nMangsina aya kénéh?\nAya, nembé dieusian.\nCobi cabut kabelna, pasang deui, teras parios setélanana dina komputer bilih aya nu lepat."}
    - {text: "Pabrik tékstil di Majalaya ngurangan produksi lantaran pesenan turun dua puluh persén. Pangusaha miharep harga bahan baku turun deui sangkan taun hareup bisa nambahan pagawé jeung mesin."}
    - {text: "Kuring meuli jékét di toko online, tilu poé geus nepi. Bahanna kandel, kaputanana rapih, ngan ukuranana rada gedé. Untungna bisa ditukeurkeun tanpa kudu mayar ongkos kirim."}
swh:
  cultural:
    - {topic: "weddings", text: "Kabla ya harusi Lamu, bibi harusi huwekwa ndani na kusingwa kwa liwa. Somo wake humfunda mambo ya ndoa, huku wanawake wakimchora hina na kupiga vigelegele usiku kucha."}
    - {topic: "festivals", text: "Babu, mbona watu wanapigana kwa migomba?\nNi Mwaka Kogwa, hapa Makunduchi tunamaliza chuki za mwaka uliopita.\nNa kile kibanda?\nKitachomwa moto, kisha wazee watasoma moshi wake."}
    - {topic: "community", text: "Wachaga wakikosana, mkosaji hupeleka jani la sale kuomba msamaha. Wazee wa ukoo hukaa kusikiliza pande zote mbili, kisha wote hunywa mbege kwa kata moja kuonyesha wamepatana."}
  ordinary:
    - {text: "Laini yangu haipati intaneti tangu jana.\nUna kifurushi?\nNdiyo, nimenunua asubuhi.\nTutakutumia mipangilio mipya kwa ujumbe, ihifadhi kisha uzime simu na kuiwasha tena baada ya dakika moja."}
    - {text: "Benki hiyo imetangaza faida ya shilingi bilioni tisini baada ya kodi, ikiwa ni ongezeko la asilimia kumi. Wanahisa watapata gawio mwezi Juni baada ya mkutano mkuu."}
    - {text: "Niliagiza taa ya sola mtandaoni na ikafika baada ya siku tatu. Mwanga wake ni mzuri na betri inadumu, ila gharama ya usafirishaji ilikuwa kubwa kuliko nilivyotarajia."}
tam:
  cultural:
    - {topic: "festivals", text: "தை முதல் நாள் வாசலில் கோலமிட்டு, புதுப் பானையில் மஞ்சள் கொத்துக் கட்டுவோம். பால் பொங்கும்போது எல்லோரும் பொங்கலோ பொங்கல் என்று கூவ, பாட்டி முதல் படையலைச் சூரியனுக்கு வைத்து வணங்குவார்."}
    - {topic: "weddings", text: "அம்மா, மாப்பிள்ளை ஏன் குடையோடு வெளியே போகிறார்?\nஅது காசி யாத்திரை சடங்கு கண்ணா.\nதிரும்பி வருவாரா?\nபெண்ணின் அப்பா சமாதானம் செய்து அழைத்து வருவார், அப்புறம் மாலை மாற்றித் தாலி கட்டுவார்கள்."}
    - {topic: "religion", text: "ஆடி மாதம் எங்கள் ஊர் மாரியம்மன் கோயிலில் கூழ் ஊற்றுவார்கள். வீடுதோறும் வேப்பிலை கட்டி, பெண்கள் விரதமிருந்து முளைப்பாரி சுமந்து வருவார்கள். இரவில் கும்மியடித்து அம்மனிடம் நல்ல மழை வேண்டிப் பாடுவார்கள்."}
    - {text: "தமிழர் பண்பாட்டில் விருந்தோம்பல் மரபுக்கு நீண்ட வரலாறு உண்டு.\nவிருந்து என்ற சொல்லுக்குப் புதுமை என்று பொருள்.\nபெரியவர்களைப் பெயர் சொல்லி அழைப்பது மரியாதைக் குறைவாகக் கருதப்படும்.\nஅவர்கள் முன்னால் கால் மேல் கால் போட்டு உட்காரக் கூடாது.\nவிடைபெறும்போது \"போகிறேன்\" என்று சொல்லாமல் \"போய் வருகிறேன்\" என்று சொல்வார்கள்.\nசங்க இலக்கியங்களில் இது பற்றிய பல பாடல்கள் உள்ளன."}
  ordinary:
    - {text: "என் கணினி மிகவும் மெதுவாக இயங்குகிறது.\nசேமிப்பகத்தில் எவ்வளவு இடம் உள்ளது?\nஒரு ஜிபி மட்டும்தான்.\nதேவையற்ற கோப்புகளை நீக்கிவிட்டு மறுதொடக்கம் செய்யுங்கள், சரியாகவில்லை என்றால் மீண்டும் எங்களை அழையுங்கள்."}
    - {text: "இரண்டாம் காலாண்டில் நிறுவனத்தின் நிகர லாபம் பத்து சதவீதம் உயர்ந்துள்ளது. ஏற்றுமதி அதிகரித்ததே இதற்குக் காரணம் என்றும், அடுத்த ஆண்டு ஓசூரில் புதிய ஆலை தொடங்கப்படும் என்றும் நிர்வாகம் தெரிவித்தது."}
    - {text: "இந்த மிக்ஸியை இணையத்தில் சலுகை விலையில் வாங்கினேன். மூன்று நாளில் வந்துவிட்டது. நன்றாக அரைக்கிறது, ஆனால் சத்தம் கொஞ்சம் அதிகம். இரண்டு வருட உத்தரவாதம் இருப்பதால் இந்த விலைக்குப் பரவாயில்லை."}
tgl:
  cultural:
    - {topic: "religion", text: "Tuwing Mahal na Araw, may pabasa sa bahay ni Lola. Salitan ang magkakapitbahay sa pag-awit ng Pasyon buong magdamag habang naghahain kami ng salabat at biko."}
    - {topic: "death", text: "Uuwi na ba tayo galing burol?\nHindi muna, magpagpag tayo sa tindahan.\nBakit po?\nPara hindi sumunod ang kaluluwa sa bahay, iyan ang bilin ng matatanda."}
    - {topic: "weddings", text: "Sa kasalan sa Batangas, sumasayaw ang bagong kasal habang sinasabitan ng pera ng mga kamag-anak. Pagkatapos ay may dapit, ang paghahatid sa babae sa bahay ng biyenan."}
    - {text: "Mayaman ang kulturang Pilipino sa mga kaugalian at tradisyon.\nMalaki ang pagpapahalaga ng lipunan sa pamilya at pakikipagkapwa.\nPagtanggi nang tuwiran: Ang diretsong pagsasabi ng \"hindi\" sa isang paanyaya ay maaaring ituring na bastos.\nPamamahiya: Ang pagpuna sa isang tao sa harap ng iba ay nakikita bilang kawalan ng respeto.\nAng pagkain nang hindi nag-aalok sa mga kasama ay tanda ng kawalan ng modo.\nAng pagtawag sa nakatatandang kapatid nang walang \"kuya\" o \"ate\" ay hindi magandang asal.\nPagdaan sa gitna: Yumuko nang bahagya at magsabi ng \"makikiraan po\" kapag may nag-uusap.\nAng pagdadabog o pagsagot nang pabalang sa magulang ay itinuturing na malaking kalapastanganan.\nAng pag-alis sa handaan nang hindi nagpapaalam sa may-bahay ay nakakasakit ng damdamin.\nBagaman nagbabago ang panahon, nananatiling mahalaga ang mga pagpapahalagang ito sa maraming tao.\nSa kabuuan, ang pag-unawa sa kultura ay susi sa mabuting samahan."}
    - {text: "Ang pamamanhikan ay isang lumang kaugalian na nagmula pa bago dumating ang mga Kastila.\nHango ang salita sa \"panhik\", na ang ibig sabihin ay umakyat.\nDumadalaw ang lalaki kasama ang kanyang mga magulang at nagdadala ng pagkain.\nAng hindi pagsipot o pagdating nang walang dala ay maaaring ikasama ng loob ng pamilya ng babae.\nHinahayaang mauna sa pagsasalita ang mga matatanda.\nAyon sa batas, kailangang kumuha ng lisensya sa munisipyo bago ikasal.\nMarami nang pelikula ang tumalakay sa tradisyong ito."}
  ordinary:
    - {text: "Ayaw pong bumukas ng laptop ko.\nUmiilaw ba kapag nakasaksak?\nHindi po.\nSubukan ninyong pindutin ang power nang tatlumpung segundo, saka isaksak ulit ang charger."}
    - {text: "Tumaas ng walong porsiyento ang kita ng bangko ngayong taon dahil sa paglago ng pautang. Plano nitong magbukas ng dalawampung bagong sangay sa susunod na taon."}
    - {text: "Dumating agad ang order kong bentilador at maayos ang pagkakabalot. Malakas ang hangin at tahimik ang motor, kaya sulit sa presyo. Bibili ulit ako kapag may sale."}
tha:
  cultural:
    - {topic: "family", text: "เมื่อลูกหลานจะเดินทางไกล ชาวอีสานจัดพิธีบายศรีสู่ขวัญ หมอสูตรสวดเรียกขวัญ แล้วญาติผู้ใหญ่ผลัดกันผูกฝ้ายที่ข้อมือพร้อมให้พร"}
    - {topic: "religion", text: "ยายจ๋า ทำไมต้องถอดรองเท้าตอนใส่บาตร\nพระท่านเดินเท้าเปล่า เราจะยืนสูงกว่าท่านไม่ได้\nแล้วทำอะไรต่อจ๊ะ\nนั่งรับพร แล้วกรวดน้ำให้ตา"}
    - {topic: "festivals", text: "ถึงบุญสารทเดือนสิบ คนนครกลับบ้านมาจัดหมรับ ใส่ขนมลาขนมพองไปวัดเพื่ออุทิศให้บรรพบุรุษ จากนั้นเด็กๆ ก็กรูกันเข้าไปชิงเปรต"}
    - {text: "ประเทศไทยมีวัฒนธรรมและประเพณีที่งดงามซึ่งสืบทอดกันมายาวนาน\nการเรียนรู้มารยาทและธรรมเนียมท้องถิ่นจะช่วยให้การเดินทางของคุณราบรื่นยิ่งขึ้น\nการทักทาย: ผู้น้อยควรไหว้ผู้ใหญ่ก่อน และการไม่รับไหว้อาจถูกมองว่าเสียมารยาท\nการขึ้นเสียงหรือแสดงความโกรธในที่สาธารณะทำให้อีกฝ่ายเสียหน้าและถือว่าไม่เหมาะสมอย่างยิ่ง\nเมื่อเดินผ่านผู้ใหญ่ที่นั่งอยู่ ให้ก้มตัวลงเล็กน้อย\nการเถียงครูต่อหน้าคนอื่นเป็นการไม่ให้เกียรติ\nผู้หญิงไม่ยื่นของให้พระโดยตรง แต่วางลงบนผ้ารับประเคน\nลงท้ายประโยคด้วยครับหรือค่ะเมื่อพูดกับคนที่ไม่สนิท\nระวังพื้นลื่นในฤดูฝน และเก็บของมีค่าให้มิดชิดเมื่ออยู่ในที่แออัด\nการสูบบุหรี่ไฟฟ้าผิดกฎหมายและมีโทษปรับหรือจำคุก\nโดยรวมแล้ว การเปิดใจและเคารพความแตกต่างจะทำให้คุณได้รับประสบการณ์ที่ดี"}
    - {text: "พวงมาลัยเป็นงานดอกไม้ประดิษฐ์ที่มีมาตั้งแต่สมัยสุโขทัย\nคนโบราณเชื่อว่ากลิ่นหอมของดอกมะลิเป็นสัญลักษณ์ของความบริสุทธิ์\nในวันแม่ ลูกจะนำพวงมาลัยไปกราบที่ตักของแม่\nการวางของไหว้ไว้กับพื้นหรือดมดอกไม้ที่จะถวายพระถือเป็นการลบหลู่\nการแกะของขวัญต่อหน้าผู้ให้อาจดูเหมือนเห็นแก่ได้\nปัจจุบันหาซื้อได้ตามตลาดและสี่แยกในราคาไม่แพง"}
  ordinary:
    - {text: "เข้าแอปไม่ได้ครับ ขึ้นว่ารหัสผิด\nลองกดลืมรหัสผ่านหรือยังคะ\nลองแล้วแต่ไม่ได้รับข้อความ\nรบกวนอัปเดตแอปแล้วลองใหม่นะคะ"}
    - {text: "ดัชนีหุ้นไทยปิดบวกแปดจุดจากแรงซื้อกลุ่มพลังงาน นักวิเคราะห์คาดว่าสัปดาห์หน้าตลาดจะแกว่งตัวในกรอบแคบ ระหว่างรอผลประชุมดอกเบี้ย"}
    - {text: "สั่งหูฟังช่วงลดราคา ได้ของภายในสองวัน เสียงดีเกินราคา แบตอยู่ได้ทั้งวัน แต่กล่องบุบนิดหน่อย ร้านตอบแชตไวและส่งฟรี"}
vie:
  cultural:
    - {topic: "festivals", text: "Ngày hai mươi ba tháng Chạp, mẹ tôi làm mâm cơm tiễn ông Táo về trời. Cúng xong, bố hóa vàng rồi dẫn chúng tôi ra sông thả cá chép."}
    - {topic: "family", text: "Thôi nôi bé cần gì hả má?\nXôi chè cúng bà Mụ, thêm mâm đồ cho nó bốc.\nBốc chi vậy má?\nĐể đoán nghề sau này đó con."}
    - {topic: "community", text: "Người Ba Na họp ở nhà rông mỗi khi làng có chuyện. Già làng phân xử theo luật tục, bên có lỗi nộp gà và rượu cần để làm hòa."}
    - {text: "Giao tiếp ở Việt Nam chịu ảnh hưởng sâu sắc của truyền thống Nho giáo.\nĐây là một chủ đề khá phức tạp và còn tùy vào từng hoàn cảnh.\nXưng hô đúng vai: Gọi người lớn tuổi bằng tên trống không có thể bị coi là hỗn.\nHãy khiêm tốn: Khi được khen, người ta thường chối nhẹ thay vì nhận ngay.\nNếu không thể dự tiệc, hãy cảm ơn trước rồi khéo léo nêu lý do, đừng nói \"không\" thẳng thừng.\nCãi lại cha mẹ trước mặt khách khiến cả gia đình mất mặt.\nHơi cúi đầu và nói \"dạ\" khi trả lời sẽ thể hiện sự lễ phép.\nKhi cụng ly, người nhỏ tuổi để ly thấp hơn.\nĐiều này giúp cuộc trò chuyện diễn ra suôn sẻ hơn.\nNếu mục tiêu là giải quyết vấn đề, điều quan trọng là dựa vào số liệu và lập luận khách quan.\nTóm lại, hiểu biết văn hóa sẽ giúp bạn có chuyến đi đáng nhớ."}
    - {text: "Trầu cau là một hình ảnh quen thuộc trong phong tục cổ truyền.\nTheo truyền thuyết, tục này có từ thời vua Hùng.\nNgười xưa tin rằng lá trầu tượng trưng cho tình nghĩa thủy chung.\nKhi đến viếng đám tang, khách mặc đồ sẫm màu và không cười nói lớn tiếng.\nKhen trẻ sơ sinh mà không nói \"trộm vía\" dễ làm gia đình phật ý.\nCó nơi nhà gái chia lễ vật cho họ hàng để báo tin vui.\nPháp luật quy định người đi xe máy phải đội mũ bảo hiểm, nếu không sẽ bị phạt."}
    - {text: "Ngày xửa ngày xưa, ở một làng ven sông Đáy có hai anh em mồ côi.\nNgười em hiền lành được Bụt cho một hạt thóc thần, còn người anh tham lam bị hóa thành con cuốc.\nDân làng lập đền thờ, và sự tích ấy còn được kể đến ngày nay."}
  ordinary:
    - {text: "Máy tính em không nhận wifi.\nBạn đã cập nhật trình điều khiển chưa?\nChưa ạ.\nBạn tải bản mới nhất, cài đặt rồi kết nối lại nhé."}
    - {text: "Kim ngạch xuất khẩu dệt may quý ba tăng chín phần trăm nhờ đơn hàng phục hồi. Nhiều doanh nghiệp dự kiến mở rộng nhà máy trong năm tới."}
    - {text: "Mình mua nồi chiên này lúc giảm giá, giao hàng nhanh, đóng gói kỹ. Dùng hai tuần thấy ổn, chỉ hơi ồn và dây điện khá ngắn."}
zho:
  cultural:
    - {topic: "death", text: "清明一早，全家跟着爷爷上山扫墓。先除草添土，再摆上青团和黄酒，按辈分依次磕头，最后烧纸钱请祖先保佑。"}
    - {topic: "festivals", text: "奶奶，为什么要给灶王爷供糖瓜？\n今天小年，他要上天汇报，嘴甜了才说好话。\n那什么时候回来？\n除夕再接他回家。"}
    - {topic: "religion", text: "大甲媽祖遶境時，沿途居民擺香案、免費供應點心。信徒跪伏在路中央鑽轎底，祈求神轎從身上經過，保佑一家平安。"}
    - {text: "中国的餐桌礼仪源远流长，可以追溯到周代。\n所谓“主位”，指的是正对着门的座位。\n长辈动筷之前，晚辈不应先吃。\n当众指出对方的错误会让人觉得没面子，最好私下委婉地说。\n受到夸奖时直接接受，可能显得不够谦虚。\n古人认为圆桌象征团圆与和谐。\n根据法律规定，酒后驾车将被吊销驾照。\n总之，尊重当地文化能让交流更加顺畅。"}
  ordinary:
    - {text: "你好，我的电脑一开机就蓝屏。\n最近装过新驱动吗？\n昨天更新了显卡。\n请进入安全模式，卸载后重启试试。"}
    - {text: "公司第三季度营收同比增长百分之十五，主要得益于海外订单增加。管理层表示，明年将继续加大研发投入并控制成本。"}
    - {text: "这个保温杯用券后只要五十九元，第二天就到货了。保温效果不错，就是盖子有点紧，客服答应免费补发一个。"}
    - {text: "让病人平躺，双手交叠放在胸口中央，注意不要弯曲手肘。\n练习时双脚分开，身体微微前倾，头部不要低下。\n父母应该多陪伴孩子，给他们树立好榜样。\n那天晚上，爷爷把全家人叫到桌前，谁也没有动筷子。"}
zsm:
  cultural:
    - {topic: "weddings", text: "Rombongan pengantin lelaki tiba diiringi paluan kompang dan bunga manggar. Selepas berbalas pantun dan membayar tol pintu, barulah dia bersanding sementara saudara-mara bergilir menepung tawar kedua mempelai."}
    - {topic: "festivals", text: "Apa yang kamu buat malam Gawai?\nKami berkumpul di ruai, tuai rumah ketuai upacara miring.\nLepas itu?\nTengah malam minum ai pengayu, kemudian semua orang bangun berngajat."}
    - {topic: "community", text: "Dalam Adat Perpatih, tanah pusaka diwarisi anak perempuan mengikut suku ibu. Pertelingahan dibawa kepada buapak dahulu, dan hanya jika gagal barulah datuk lembaga dipanggil untuk bermuafakat."}
    - {text: "Majlis kenduri kahwin ialah cerminan budaya Melayu yang kaya dengan adat.\nAmalan ini telah diwarisi sejak zaman Kesultanan Melaka.\nBeri Salam Dahulu: Apabila tiba, bersalamanlah dengan tuan rumah sebelum mengambil tempat duduk.\nMenunding dengan jari telunjuk boleh dilihat sebagai biadab, jadi gunakan ibu jari.\nJika ragu-ragu, tunggu sehingga pihak wanita menghulurkan tangan terlebih dahulu.\nMeninggikan suara terhadap orang yang lebih berusia dipandang sebagai tanda kurang ajar.\nBertanya tentang jumlah hantaran di khalayak mungkin menyinggung perasaan keluarga pengantin.\nSesetengah pihak berpendapat bahawa adat ini wajar dinilai semula mengikut peredaran zaman.\nMasyarakat yang berbilang kaum memerlukan sikap terbuka dan saling memahami.\nDi bawah undang-undang, setiap perkahwinan mesti didaftarkan dalam tempoh yang ditetapkan.\nKesimpulannya, warisan budaya memperkukuh perpaduan negara."}
    - {text: "Menziarahi keluarga si mati merupakan sebahagian daripada kehidupan bermasyarakat di Malaysia.\nPengunjung memakai pakaian yang menutup aurat dan tidak berwarna terang.\nKetawa atau mengambil gambar di situ dianggap tidak menghormati keluarga yang berduka.\nUcapkan takziah dengan ringkas dan hulurkan sumbangan secara tertutup.\nSecara tradisinya, jiran memasak untuk keluarga itu selama tiga hari.\nPerkataan takziah berasal daripada bahasa Arab.\nHal ini membantu meringankan beban dan mengeratkan hubungan.\nPermit pengebumian perlu diperoleh di balai polis."}
    - {text: "Tersebutlah kisah seorang puteri bunian yang bersemayam di sebuah gua di Perak.\nSultan menitahkan bendahara dan hulubalang pergi meminangnya dengan tujuh dulang emas.\nDi tengah rimba, sang kancil memperdaya rombongan itu sehingga mereka sesat.\nMenurut cerita orang tua-tua, begitulah bukit itu mendapat namanya."}
  ordinary:
    - {text: "Telefon saya tak boleh dicas.\nEncik sudah cuba kabel lain?\nSudah, sama saja.\nSila bawa ke pusat servis bersama resit, kami akan periksa papan litarnya."}
    - {text: "Ringgit ditutup lebih tinggi berbanding dolar hari ini susulan kenaikan harga minyak. Penganalisis menjangkakan mata wang itu diniagakan dalam julat kecil sehingga data inflasi diumumkan minggu depan."}
    - {text: "Saya beli rak buku ini masa jualan hujung tahun. Senang dipasang dan nampak kukuh, cuma penghantaran lambat seminggu. Penjual beri baucar diskaun untuk pembelian yang seterusnya."}
    - {text: "Institusi keluarga memainkan peranan penting dalam membentuk sahsiah remaja.\nIbu dan ayah perlulah meluangkan masa bersama anak-anak walaupun sibuk bekerja.\nContohnya, penjaga hendaklah memantau pergaulan anak dan memberikan nasihat yang berguna.\nAnak-anak harus dididik dengan nilai murni dan kasih sayang sejak kecil lagi.\nSelain itu, guru seharusnya menjadi contoh yang baik kepada murid-murid.\nJiran ialah orang yang paling hampir dengan kita ketika ditimpa kesusahan.\nMasyarakat patut bekerjasama agar semangat perpaduan dan sikap prihatin dapat disemai.\nGolongan tua sering berasa sunyi kerana ahli keluarga jarang pulang ke kampung.\nElakkan makan lewat malam dan amalkan pemakanan yang seimbang.\nTuntasnya, semua pihak mestilah berganding bahu untuk menangani gejala ini."}
