# Model-written. The sites, people and events are invented.
navigation: [Ngarep, Wacan, Bab kita, Kontak]
footer: Hak cipta direksa.
documents:
  - url: https://sinau-jawa.example/unggah-ungguh/mertamu
    shows: an article on customs
    locale: jv-ID
    title: Unggah-ungguh nalika mertamu ing tanah Jawa
    body: |
      Unggah-ungguh yaiku tata krama sing dienggo wong Jawa kanggo ngajeni wong liya. Bab iki diwulangake wiwit cilik, ing omah lan ing sekolah. Salah sijine yaiku adat nalika mertamu menyang omahe tangga utawa sedulur.
      Miturut adat Jawa, tamu kudu ngucap kula nuwun dhisik sadurunge mlebu omah. Tamu ora kena lungguh sadurunge dimanggakake dening sing duwe omah. Yen matur marang wong sing luwih tuwa, bocah enom kudu nganggo basa krama. Nalika liwat ing ngarepe wong tuwa, becike awak rada mbungkuk karo ngucap nuwun sewu.
      Menehi utawa nampa barang nganggo tangan kiwa dianggep ora sopan. Wedang sing disuguhake biasane lagi diombe sawise sing duwe omah ngaturi. Ana uga pitutur saka simbah, yaiku ora ilok mangan ing tengah lawang.
      Saben dhaerah duwe cara sing rada beda, nanging tujuane padha, yaiku supaya tamu lan sing duwe omah padha kepenak atine.

  - url: https://sinau-jawa.example/pacelathon/pamit
    shows: a labelled conversation in two speech levels
    text: |
      Pacelathon: Pamit menyang omahe Simbah
      Ing sawijining esuk, Laras arep dolan menyang omahe simbahe. Dheweke pamit dhisik marang ibune sing lagi masak ing pawon.
      Laras: Bu, kula badhe nyuwun pamit dhateng dalemipun Simbah. Kepareng, Bu?
      Ibu: Kowe apa wis sarapan, Ndhuk? Aja lunga yen wetengmu isih kosong.
      Laras: Sampun, Bu. Kula sampun nedha sekul pecel kaliyan Mas Bagus.
      Ibu: Ya wis. Iki gudheg karo tempe bacem gawanen, aturna marang Simbah, ya.
      Laras: Inggih, Bu. Menapa wonten pesen sanesipun kagem Simbah?
      Ibu: Matura yen sesuk sore ana slametan ing kene. Bapakmu sing arep methuk.
      Laras: Inggih, mangke kula aturaken. Kula wangsul saderengipun magrib.
      Ibu: Sing ati-ati ing dalan, aja banter-banter anggonmu numpak pit!
      Laras banjur salim marang ibune, njupuk rantang ing meja, lan mangkat kanthi ati seneng.

  - url: https://tani-desa.example/nandur-lombok
    shows: an ordinary page
    locale: jv-ID
    title: Nandur lombok ing pekarangan sing ciyut
    body: |
      Rega lombok ing pasar kerep mundhak nalika mangsa udan. Mula saiki akeh warga sing nandur dhewe ing pekarangan, nganggo pot utawa ember sing wis ora kanggo. Carane gampang lan ragade ora akeh.
      Wiji dijupuk saka lombok sing wis abang, banjur dipepe rong dina. Sawise garing, wiji disebar ing lemah sing alus lan disiram saben esuk. Kira-kira seminggu, wiji mau wis thukul. Yen godhonge wis papat, winih bisa dipindhah menyang pot sing luwih gedhe.
      Lemahe dicampur karo rabuk kandhang lan sekam supaya banyu ora ngembeng. Tanduran iki butuh srengenge paling sethithik nem jam sedina. Godhong sing kriting iku tandha ana ama, lan bisa dikurangi kanthi disemprot banyu sabun sing encer.
      Sawise telung sasi, woh sing kapisan wis bisa dipethik. Limang pot wae wis cukup kanggo kebutuhan pawon saben dinane, malah kadhang isih turah.
