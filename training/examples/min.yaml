# Model-written training examples for the classifier heads.
language: "min"
norms:
  - {topic: "food", text: "Katiko makan bajamba, nan mudo indak buliah mambasuah tangan sabalun nan tuo salasai."}
  - {topic: "greetings", text: "Laki-laki nan alah babini diimbau jo galanyo, bukan jo namo ketek."}
  - {topic: "family", text: "Anak manuruik suku mandehnyo, dan mamak mambimbiang kamanakan."}
  - {topic: "weddings", text: "Urang sasuku indak buliah kawin."}
  - {topic: "death", text: "Kaum padusi pai manjanguak urang mati mambaok bareh."}
  - {topic: "religion", text: "Sabalun puaso, urang balimau dan bamaaf-maafan."}
  - {topic: "festivals", text: "Di hari rayo, minantu padusi maantaan rantang ka rumah mintuo."}
  - {topic: "work", text: "Ka guru paralu dipakai kato mandaki, jan mangecek sarupo ka kawan."}
  - {topic: "hospitality", text: "Tamu disuguahi siriah dalam carano sabalun rundiangan dimulai."}
  - {topic: "gifts", text: "Di Pariaman, pihak padusi harus maagiah uang japuik."}
  - {topic: "dress", text: "Padusi musti mamakai baju kuruang katiko pai baralek."}
  - {topic: "public", text: "Duduak mancangkuang di tapi jalan dianggap sumbang bagi anak gadih."}
  - {topic: "community", text: "Urusan kaum diputuihan niniak mamak jo mupakaik."}
  - {topic: "family", text: "Sumando indak buliah ikuik campua urusan pusako bininyo."}
  - {topic: "food", text: "Jan makan sambia tagak, indak taratik namonyo."}
  - {topic: "hospitality", text: "Urang mambasuah kaki dulu sabalun naiak ka rumah gadang."}
others:
  - "Satiok warga wajib punyo KTP."
  - "Ubek ko harus diminum tigo kali sahari."
  - "Kacau santan taruih sampai kalua minyaknyo."
  - "Takan tombol simpan untuak manyimpan laman."
  - "Gubernur mangatoan jalan tol harus capek salasai."
  - "Karupuak sanjai kami rangik dan murah haragonyo."
  - "Semen Padang musti manang bisuak."
  - "Randang adolah masakan dari dagiang jo santan."
  - "Jam Gadang dibangun pado taun 1926."
  - "Malin Kundang pun barubah manjadi batu."
  - "Ambo biasonyo minum teh talua pagi-pagi."
  - "Marilah kito jago budayo kito basamo."
  - "Kok ado gampo, jan lari ka pantai."
  - "Danau Maninjau talatak di Kabupaten Agam."
  - "Spesies ko biasonyo iduik di rimbo."
  - "Kapatang uda pulang dari Pakanbaru."
cultural:
  - {topic: "community", text: "Katiko batagak pangulu, kaum mambantai kabau dan manjamu urang sanagari. Datuak nan baru dipasangkan saluak, lalu niniak mamak babaleh pasambahan di rumah gadang sabalun makan basamo."}
  - {topic: "weddings", text: "Mak, manga kuku Uni dimerahan?\nIko malam bainai, Nak, bisuak inyo ka nikah.\nSia nan mamasangan?\nBako jo etek-etek, sambia maagiah nasihaik untuak iduik barumah tanggo."}
  - {topic: "family", text: "Pado acara turun mandi, anak nan baru lahia diarak induak bako ka batang aia. Sasudah dimandian, anak dibaok pulang dan urang kampuang dijamu makan sarato mandoa."}
ordinary:
  - "Da, hape ambo indak amuah iduik.\nAlah dicubo mangecas?\nAlah, samalaman.\nMungkin batereinyo rusak, tinggaan se dulu di siko, bisuak ambo pareso dan ambo kabaan biayanyo."
  - "Harago sawit di Pasaman naiak limo persen minggu ko dek pamintaan ekspor batambah. Pihak pabrik mamparkiroan produksi akan stabil sampai akhia taun dan barancano manambah gudang baru."
  - "Ambo mambali kipas angin di toko online, duo hari alah tibo. Barangnyo rancak, haragonyo murah, tapi kabelnyo pendek bana. Panjuanyo capek mambaleh dan ongkos kirimnyo gratis."
