# Model-written training examples for the classifier heads.
language: "jav"
norms:
  - {topic: "food", text: "Aja mangan ing ngarep lawang, ora ilok."}
  - {topic: "greetings", text: "Bocah kudu nganggo basa krama yen matur marang wong tuwa."}
  - {topic: "family", text: "Nalika kandhutan umur pitung sasi, kulawarga nganakake mitoni."}
  - {topic: "weddings", text: "Manten putri mijiki sikile manten kakung sawise ngidak endhog."}
  - {topic: "death", text: "Sadurunge layon dibudhalake, anak putu nindakake brobosan."}
  - {topic: "religion", text: "Saben sasi Ruwah warga padha nyadran lan ngirim donga ing pasarean."}
  - {topic: "festivals", text: "Peserta mubeng beteng ing malem siji Sura ora kena guneman."}
  - {topic: "work", text: "Murid boten pareng lenggah langkung inggil tinimbang gurunipun."}
  - {topic: "hospitality", text: "Tamu ngucap kula nuwun lan ngenteni diaturi mlebu."}
  - {topic: "gifts", text: "Sumbangan wong duwe gawe kudu dibalekake kanthi aji sing padha."}
  - {topic: "dress", text: "Batik parang barong ora oleh dienggo wong lumrah ing kraton."}
  - {topic: "public", text: "Yen liwat ngarepe wong lungguh, becike mbungkuk karo muni ndherek langkung."}
  - {topic: "community", text: "Tangga teparo padha sambatan ngedegake omah tanpa opah."}
  - {topic: "food", text: "Mangan karo kecap kuwi dianggep saru."}
  - {topic: "family", text: "Anake pakdhe diundang mas senajan umure luwih enom."}
  - {topic: "dress", text: "Aja nyekel sirahe wong sing luwih tuwa, kuwi kurang ajar."}
others:
  - "Sing numpak montor kudu duwe SIM."
  - "Obate kudu diombe sawise mangan."
  - "Godhog gori nganti empuk banjur lebokna gula jawa."
  - "Pencet tombol simpen sadurunge nutup aplikasi."
  - "Pak Gubernur ngendika yen dalan kudu enggal didandani."
  - "Blangkon iki regane murah lan bahane alus."
  - "PSIS kudu menang ing tandhingan sesuk."
  - "Gudheg iku panganan saka Ngayogyakarta."
  - "Candhi Prambanan dibangun ing abad kaping sanga."
  - "Timun Mas banjur nyebar uyah supaya butane kelelep."
  - "Aku biasane turu jam sanga."
  - "Ayo padha nguri-uri kabudayan Jawa."
  - "Aja dolanan cedhak kali yen lagi banjir."
  - "Pari biasane dipanen sawise patang sasi."
  - "Formulir kedah dipunkempalaken dinten Senin."
  - "Wingi simbah tindak menyang peken."
cultural:
  - {topic: "family", text: "Ing upacara tedhak siten, bayi dituntun ngidak jadah pitung werna lan munggah andha tebu. Banjur dilebokake kurungan supaya milih barang sing dadi pralambang uripe ing tembe."}
  - {topic: "weddings", text: "Pak, kenging punapa kedah ngetang weton?\nSupaya ketemu dina becik kanggo ijabmu, Ndhuk.\nSinten ingkang ngetang?\nMbah Kaum, sesuk awake dhewe sowan mrana nggawa gula teh."}
  - {topic: "festivals", text: "Nalika Grebeg Mulud, abdi dalem ngarak gunungan saka kraton menyang Masjid Gedhe. Sawise didongani pengulu, warga padha ngrayah kacang lan lombok amarga dipercaya nggawa berkah tumrap sawahe."}
ordinary:
  - "Mas, hapeku kok ora ana sinyale?\nWis dicoba dipateni durung?\nUwis, padha wae.\nCoba kertune dicopot, diresiki, terus dipasang maneh lan setelan jaringane dipriksa."
  - "Rega lombok ing pasar mundhak rong puluh persen minggu iki amarga pasokan suda. Para bakul ngira regane bakal mudhun maneh sasi ngarep yen kiriman wis lancar."
  - "Aku wingi tuku tas lewat toko online, regane mung seket ewu. Barange wis teka, jaitane rapi, nanging wernane rada beda karo gambar sing dipasang bakule."
