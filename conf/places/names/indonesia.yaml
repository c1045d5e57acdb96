# Model-written. A name that several provinces share stands for the country.
ID:
  country: Indonesia, Nusantara?, Hindia Belanda
  kingdom: Mataram
  landmark: Prambanan, Merapi, Bengawan Solo, Bukit Barisan, Krakatau, Selat Sunda
  island: Jawa, Pulau Jawa, pulau Jawa, pulo Jawa, Sumatera, Sumatra, Kalimantan, Sulawesi, Nusa Tenggara, Celebes, Java?
ID/Javanese:
  people: Javanese, orang Jawa, Orang Jawa, suku Jawa, Suku Jawa, masyarakat Jawa, Masyarakat Jawa, adat Jawa, wong Jawa, Wong Jawa, Kejawen, wong jowo, wong Jowo, Jowo, wong jawa, orang jawa, adat jawa, adat jowo
ID-AC:
  division: Aceh, Nanggroe Aceh Darussalam, Atjeh, Acheh, Serambi Mekkah, Tanah Rencong
  people: Acehnese, Gayo, Alas?, Aneuk Jamee, Kluet, Tamiang, Singkil, Devayan, Sigulai, Haloban
  district: Aceh Besar, Aceh Barat, Aceh Barat Daya, Aceh Jaya, Aceh Selatan, Aceh Singkil, Aceh Tamiang, Aceh Tengah, Aceh Tenggara, Aceh Timur, Aceh Utara, Bener Meriah, Bireuen, Gayo Lues, Nagan Raya, Pidie, Pidie Jaya, Simeulue
  city: Banda Aceh, Kutaraja, Sabang?, Lhokseumawe, Langsa, Subulussalam, Meulaboh, Takengon, Tapaktuan, Tapak Tuan, Sigli, Kutacane, Blangkejeren, Calang, Sinabang, Jantho, Lhoksukon
  island: Pulau Weh, Pulau Banyak, Pulau Breueh
  kingdom: Samudera Pasai, Samudra Pasai, Pasai, Perlak, Peureulak, Lamuri, Linge, Jeumpa
  landmark: Laut Tawar, Lut Tawar, Leuser, Seulawah, Krueng Aceh, Sungai Alas, Burni Telong
  tradition: Peusijuek, Meugang, Seudati, Tari Saman, Didong, Rencong, Meunasah, Gampong, Keuchik, Teuku, Teungku
ID-SU:
  division: Sumatera Utara, Sumatra Utara, Sumut, North Sumatra, Sumatera Timur
  people: Batak, Batak Toba, Karo?, Tanah Karo, Simalungun, Mandailing, Angkola, Pakpak, Nias, Melayu Deli
  district: Asahan, Batu Bara?, Dairi, Deli Serdang, Humbang Hasundutan, Labuhanbatu, Labuhan Batu, Langkat, Mandailing Natal, Padang Lawas, Padang Bolak, Pakpak Bharat, Samosir, Serdang Bedagai, Tapanuli, Toba, Silindung
  city: Medan?, Kota Medan, Binjai, Pematangsiantar, Pematang Siantar, Siantar, Sibolga, Tanjungbalai, Tanjung Balai, Tebing Tinggi, Padangsidimpuan, Padang Sidempuan, Gunungsitoli, Tarutung, Balige, Kabanjahe, Berastagi, Brastagi, Parapat, Sidikalang, Pangururan, Sipirok, Panyabungan, Belawan, Barus?
  island: Kepulauan Batu, Pulau Mursala
  kingdom: Deli?, Kesultanan Deli, Deli Tua, Serdang?, Kerajaan Haru, Bakkara
  landmark: Danau Toba, Lake Toba, Sinabung, Sibayak, Pusuk Buhit, Lau Kawar, Istana Maimun, Sipiso-piso, Bukit Lawang
  tradition: Dalihan Na Tolu, Ulos, Tortor, Tor-tor, Sigale-gale, Mangongkal Holi, Hombo Batu, Mulajadi Nabolon
ID-SB:
  division: Sumatera Barat, Sumatra Barat, Sumbar, West Sumatra, Sumatera Barek
  people: Minangkabau, Minang, Mentawai, Sakuddei
  district: Agam?, Dharmasraya, Lima Puluh Kota, Limapuluh Kota, Padang Pariaman, Pasaman, Pesisir Selatan, Sijunjung, Solok, Tanah Datar
  city: Padang?, Kota Padang, Bukittinggi, Bukit Tinggi, Padang Panjang, Padangpanjang, Pariaman, Payakumbuh, Sawahlunto, Batusangkar, Painan, Lubuk Basung, Lubuk Sikaping, Bonjol?, Pariangan
  island: Siberut, Sipora, Pagai
  kingdom: Pagaruyung, Pagarruyung, Inderapura
  landmark: Maninjau, Singkarak, Gunung Marapi, Singgalang, Ngarai Sianok, Harau, Lembah Anai, Jam Gadang, Teluk Bayur, Pantai Air Manis
  tradition: Rumah Gadang, Bundo Kanduang, Randai, Tabuik, Baralek, Batagak Pangulu, Pacu Jawi
ID-RI:
  division: Riau
  people: Melayu Riau, Sakai?, Talang Mamak, Petalangan, Suku Bonai, Suku Akit, Ocu
  district: Bengkalis, Indragiri, Inderagiri, Kampar, Kepulauan Meranti, Kuantan Singingi, Kuansing, Pelalawan, Rokan, Siak
  city: Pekanbaru, Dumai, Rengat, Tembilahan, Bangkinang, Bagansiapiapi, Selatpanjang, Pasir Pengaraian, Teluk Kuantan, Pangkalan Kerinci
  island: Rupat
  kingdom: Siak Sri Indrapura, Gasib, Tambusai, Kerajaan Kandis
  landmark: Muara Takus, Tesso Nilo, Batang Kuantan, Bukit Tigapuluh
  tradition: Pacu Jalur, Balimau Kasai, Bakar Tongkang
ID-KR:
  division: Kepulauan Riau, Kepri, Riau Islands, Riau Kepulauan
  people: Suku Laut, Orang Laut?
  district: Bintan, Karimun, Anambas, Lingga?, Natuna
  city: Batam, Tanjungpinang, Tanjung Pinang, Tanjung Balai Karimun, Daik, Ranai, Tarempa, Tanjung Uban
  island: Pulau Penyengat, Singkep, Kundur?, Pulau Galang, Pulau Rempang, Bunguran, Tambelan, Siantan, Serasan
  kingdom: Riau-Lingga, Bentan
  landmark: Barelang, Gunung Daik, Lagoi
  tradition: Gurindam Dua Belas
ID-JA:
  division: Jambi
  people: Kerinci, Suku Anak Dalam, Orang Rimba, Suku Kubu, Suku Batin
  district: Batanghari, Batang Hari, Bungo?, Merangin, Muaro Jambi, Muara Jambi, Sarolangun, Tanjung Jabung, Tebo
  city: Sungai Penuh, Kuala Tungkal, Muara Bungo, Bangko?, Muara Bulian, Muara Sabak, Muara Tembesi
  kingdom: Tanah Pilih
  landmark: Danau Sipin, Bukit Duabelas, Berbak, Danau Kaco, Gunung Masurai
  tradition: Seloko, Kenduri Sko
ID-SS:
  division: Sumatera Selatan, Sumatra Selatan, Sumsel, South Sumatra
  people: Komering, Pasemah, Besemah, Semendo, Semende, Ogan, Lematang, Suku Lintang
  district: Banyuasin, Empat Lawang, Lahat?, Muara Enim, Musi Banyuasin, Musi Rawas, Ogan Ilir, Ogan Komering, Penukal Abab
  city: Palembang, Pagar Alam, Pagaralam, Lubuklinggau, Lubuk Linggau, Prabumulih, Baturaja, Kayu Agung, Kayuagung, Sekayu, Indralaya
  island: Pulau Kemaro
  kingdom: Sriwijaya?, Srivijaya
  landmark: Musi, Jembatan Ampera, Gunung Dempo, Bukit Siguntang, Kuto Besak, Bukit Serelo
  tradition: Dulmuluk, Rumah Limas, Tunggu Tubang
ID-BB:
  division: Bangka Belitung, Bangka-Belitung, Kepulauan Bangka Belitung, Babel?
  people: Suku Sawang, Suku Sekak, Suku Lom
  district: Bangka?, Pulau Bangka, Bangka Barat, Bangka Selatan, Bangka Tengah, Belitung, Belitong, Billiton
  city: Pangkalpinang, Pangkal Pinang, Sungailiat, Muntok, Mentok?, Tanjung Pandan, Tanjungpandan, Manggar?, Toboali, Belinyu
  island: Pulau Lengkuas, Pulau Lepar
  kingdom: Kerajaan Balok, Badau?
  landmark: Menumbing, Gunung Maras, Tanjung Kelayang, Gunung Tajam
  tradition: Nganggung, Maras Taun
ID-BE:
  division: Bengkulu, Bencoolen, Bangkahulu
  people: Rejang?, Suku Rejang, Serawai, Lembak, Pekal, Enggano
  district: Kaur?, Kepahiang, Lebong, Mukomuko, Muko-Muko, Rejang Lebong, Seluma
  city: Curup, Manna?, Arga Makmur, Bintuhan, Muara Aman, Ketahun
  kingdom: Sungai Serut, Kerajaan Selebar, Sungai Lemau, Kutei Rukam
  landmark: Benteng Marlborough, Danau Tes, Bukit Kaba, Dendam Tak Sudah
  tradition: Tabot, Tabut?
ID-LA:
  division: Lampung
  people: Pepadun, Saibatin, Abung, Pubian
  district: Mesuji, Pesawaran, Pesisir Barat, Pringsewu, Tanggamus, Tulang Bawang, Tulangbawang, Way Kanan
  city: Bandar Lampung, Bandarlampung, Tanjungkarang, Tanjung Karang, Teluk Betung, Kota Metro, Kalianda, Kotabumi, Menggala, Krui, Liwa, Bakauheni
  island: Sebesi, Pahawang
  kingdom: Sekala Brak, Skala Brak
  landmark: Way Kambas, Pesagi, Rajabasa, Teluk Kiluan, Way Seputih, Way Sekampung
  tradition: Piil Pesenggiri, Begawi, Sebambangan, Nyeruit
ID-BT:
  division: Banten
  people: Baduy, Badui, Kanekes, Cina Benteng
  district: Lebak?, Pandeglang, Tangerang, Tangsel
  city: Serang?, Kota Serang, Cilegon, Rangkasbitung, Anyer, Serpong, Ciputat, Balaraja, Menes
  island: Panaitan, Pulau Sangiang, Pulau Peucang
  kingdom: Surosowan, Salakanagara, Kaibon
  landmark: Ujung Kulon, Tanjung Lesung, Pulosari, Gunung Karang, Sawarna, Ciujung, Pelabuhan Merak
  tradition: Debus, Rampak Bedug
ID-JK:
  division: Jakarta, DKI, Djakarta
  people: Betawi
  district: Kepulauan Seribu, Kemayoran, Tanah Abang, Jatinegara, Menteng, Kebayoran, Condet, Marunda, Ancol, Glodok, Tanjung Priok, Pasar Minggu, Matraman, Kwitang, Rawa Belong, Cilincing
  city: Batavia, Jayakarta, Sunda Kelapa
  landmark: Monas, Setu Babakan, Istiqlal, Angke
  tradition: Ondel-ondel, Lenong, Tanjidor, Gambang Kromong, Palang Pintu
ID-JB:
  division: Jawa Barat, Jabar, West Java, Jawa Kulon, Pasundan, Priangan, Parahyangan, Parahiyangan
  people: Sunda, Sundanese, Kampung Naga, Ciptagelar
  district: Ciamis, Cianjur, Garut, Indramayu, Karawang, Kuningan?, Majalengka, Pangandaran, Purwakarta, Subang, Sumedang
  city: Bandung, Bekasi, Bogor, Cimahi, Cirebon, Depok, Sukabumi, Tasikmalaya, Lembang, Pelabuhan Ratu, Palabuhanratu, Ciwidey, Cikarang, Kawali
  kingdom: Pajajaran, Padjadjaran, Pakuan, Tarumanegara, Tarumanagara, Galuh?, Kerajaan Galuh, Sumedang Larang, Panjalu?, Kasepuhan, Siliwangi?
  landmark: Tangkuban Perahu, Tangkuban Parahu, Ciremai, Galunggung, Papandayan, Pangrango, Gunung Salak, Citarum, Cimanuk, Kawah Putih, Situ Bagendit, Situ Patenggang
  tradition: Jaipong, Jaipongan, Seren Taun, Sisingaan, Wayang Golek
ID-JT:
  division: Jawa Tengah, Jateng, Central Java
  people: Banyumasan, Samin?, Sedulur Sikep
  district: Banjarnegara, Banyumas, Batang?, Blora, Boyolali, Brebes, Cilacap, Demak, Grobogan, Jepara, Karanganyar, Kebumen, Kendal?, Klaten, Kudus?, Pati?, Pemalang, Purbalingga, Purworejo, Rembang, Sragen, Sukoharjo, Temanggung, Wonogiri, Wonosobo
  city: Semarang, Surakarta, Solo?, Magelang, Pekalongan, Salatiga, Tegal?, Purwokerto, Ambarawa, Ungaran, Lasem, Kartasura, Purwodadi
  island: Karimunjawa, Karimun Jawa, Nusakambangan
  kingdom: Kalingga, Pajang, Mangkunegaran, Pengging, Medang Kamulan, Medangkamulan, Kalinyamat
  landmark: Borobudur, Dieng, Rawa Pening, Gunung Slamet, Merbabu, Sindoro, Gunung Muria, Gunung Tidar, Baturraden, Baturaden, Serayu, Sangiran
  tradition: Dugderan, Lengger, Ebeg
ID-YO:
  division: Yogyakarta, Jogjakarta, Jogja, Yogya, Ngayogyakarta, Jogyakarta, Djokjakarta
  district: Bantul, Gunungkidul, Gunung Kidul, Kulon Progo, Kulonprogo, Sleman
  city: Kotagede, Kota Gede, Wonosari?, Wates?, Imogiri, Kaliurang, Pleret
  kingdom: Pakualaman, Hamengkubuwono, Hamengku Buwono, Mataram Islam, Kesultanan Mataram, Mangir, Mentaok
  landmark: Malioboro, Parangtritis, Parangkusumo, Ratu Boko, Kali Code, Sungai Opak, Kali Opak
  tradition: Mubeng Beteng, Bekakak
ID-JI:
  division: Jawa Timur, Jatim, East Java, Jawa Wetan
  people: Madura, Madurese, Tengger, Osing
  district: Bangkalan, Banyuwangi, Bojonegoro, Bondowoso, Gresik, Jember, Jombang, Lamongan, Lumajang, Magetan, Nganjuk, Ngawi, Pacitan, Pamekasan, Ponorogo, Sampang, Sidoarjo, Situbondo, Sumenep, Trenggalek, Tuban, Tulungagung
  city: Surabaya, Malang?, Kota Malang, Kota Batu, Blitar, Kediri, Madiun, Mojokerto, Pasuruan, Probolinggo, Trowulan
  island: Bawean, Kangean
  kingdom: Majapahit, Mojopahit, Singasari, Singosari, Singhasari, Jenggala, Janggala, Kahuripan, Blambangan, Tumapel, Kadiri, Daha?, Kanjuruhan, Wengker
  landmark: Bromo, Semeru, Kelud, Ijen, Gunung Arjuno, Gunung Wilis, Gunung Kawi, Brantas, Baluran, Alas Purwo, Telaga Sarangan, Suramadu
  tradition: Reog, Ludruk, Karapan Sapi, Kasada, Gandrung?, Carok
ID-BA:
  division: Bali, Pulau Dewata
  people: Balinese, Bali Aga
  district: Badung?, Bangli, Buleleng, Gianyar, Jembrana, Karangasem, Klungkung, Tabanan
  city: Denpasar, Singaraja, Ubud, Kuta?, Sanur, Kintamani, Trunyan, Tenganan, Gilimanuk, Amlapura, Seminyak, Nusa Dua
  island: Nusa Penida, Nusa Lembongan
  kingdom: Gelgel, Mengwi, Bedahulu, Bedulu
  landmark: Besakih, Tanah Lot, Uluwatu, Gunung Agung, Gunung Batur, Danau Batur, Bedugul, Tampaksiring
  tradition: Ngaben, Galungan, Melasti, Ogoh-ogoh, Subak, Kecak, Tri Hita Karana, Metatah
ID-NB:
  division: Nusa Tenggara Barat, NTB, West Nusa Tenggara
  people: Sasak, Mbojo, Samawa?, Suku Donggo
  district: Lombok, Sumbawa, Dompu, Bima?, Kota Bima
  city: Kota Mataram, Praya, Selong, Taliwang, Ampenan, Cakranegara, Senggigi, Bayan?
  island: Gili Trawangan, Pulau Moyo, Satonda, Sangeang
  kingdom: Selaparang, Pejanggik, Kesultanan Bima, Kerajaan Bima
  landmark: Rinjani, Tambora, Segara Anak, Sembalun, Mandalika
  tradition: Bau Nyale, Merariq, Nyongkolan, Peresean, Gendang Beleq, Rimpu
ID-NT:
  division: Nusa Tenggara Timur, NTT?, East Nusa Tenggara, Flobamora
  people: Atoni, Dawan, Lamaholot, Manggarai, Ngada, Lio?, Sikka, Helong, Abui
  district: Alor?, Belu, Ende?, Flores Timur, Lembata, Nagekeo, Rote Ndao, Sabu Raijua, Timor Tengah
  city: Kupang, Maumere, Larantuka, Ruteng, Labuan Bajo, Bajawa, Waingapu, Waikabubak, Atambua, Kefamenanu, Kalabahi, Lamalera
  island: Flores?, Pulau Flores, Sumba, Rote?, Pulau Sabu, Pulau Timor, Timor Barat, West Timor, Adonara, Solor, Pulau Komodo, Pulau Alor
  kingdom: Wehali, Amanuban, Amarasi, Amanatun
  landmark: Kelimutu, Wae Rebo, Gunung Mutis, Lewotobi, Inerie
  tradition: Pasola, Marapu, Sasando, Tari Caci
ID-KB:
  division: Kalimantan Barat, Kalbar, West Kalimantan
  people: Kanayatn, Dayak Kanayatn, Dayak Iban, Dayak Taman, Kendayan
  district: Bengkayang, Kapuas Hulu, Kayong, Ketapang?, Kubu Raya, Landak?, Melawi, Mempawah, Sambas, Sanggau, Sekadau, Sintang
  city: Pontianak, Singkawang, Putussibau, Ngabang, Pemangkat, Entikong
  island: Karimata
  kingdom: Tanjungpura, Matan?, Tayan, Kadriah
  landmark: Sungai Kapuas, Sentarum, Bukit Kelam, Gunung Palung, Sungai Pawan
  tradition: Naik Dango, Robo-robo, Rumah Radakng
ID-KT:
  division: Kalimantan Tengah, Kalteng, Central Kalimantan
  people: Ngaju, Dayak Ngaju, Ot Danum, Maanyan, Ma'anyan, Lawangan
  district: Barito Selatan, Barito Timur, Barito Utara, Gunung Mas, Kapuas?, Katingan, Kotawaringin, Lamandau, Murung Raya, Pulang Pisau, Seruyan, Sukamara
  city: Palangka Raya, Palangkaraya, Sampit, Pangkalan Bun, Kuala Kapuas, Muara Teweh, Buntok, Puruk Cahu, Kuala Kurun
  kingdom: Nansarunai
  landmark: Kahayan, Tanjung Puting, Sebangau, Tangkiling, Mentaya, Sembuluh, Sungai Rungan
  tradition: Tiwah, Kaharingan, Huma Betang, Karungut
ID-KS:
  division: Kalimantan Selatan, Kalsel, South Kalimantan
  people: Banjar?, Banjarese, Suku Banjar, suku Banjar, Urang Banjar, Dayak Meratus, Bakumpai
  district: Balangan, Barito Kuala, Hulu Sungai, Kotabaru, Tabalong, Tanah Bumbu, Tanah Laut, Tapin
  city: Banjarmasin, Banjarbaru, Martapura, Amuntai, Barabai, Kandangan?, Pelaihari, Batulicin, Marabahan, Pagatan
  island: Pulau Laut, Pulau Kembang
  kingdom: Kesultanan Banjar, Kerajaan Banjar, Negara Dipa, Negara Daha
  landmark: Meratus, Loksado, Lok Baintan, Muara Kuin
  tradition: Baayun Maulid, Madihin, Sasirangan, Aruh Ganal
ID-KI:
  division: Kalimantan Timur, Kaltim, East Kalimantan
  people: Kutai, Paser, Benuaq, Dayak Benuaq, Dayak Tunjung, Bahau?, Kenyah?, Wehea
  district: Berau, Kutai Kartanegara, Kutai Barat, Kutai Timur, Mahakam Ulu, Penajam
  city: Samarinda, Balikpapan, Bontang, Tenggarong, Sangatta, Tanjung Redeb, Muara Kaman, Muara Muntai, Melak, Tanah Grogot
  island: Derawan, Maratua, Kakaban
  kingdom: Martadipura, Sambaliung, Gunung Tabur, Sadurengas
  landmark: Mahakam, Danau Jempang, Semayang, Sangkulirang
  tradition: Erau, Hudoq, Ulap Doyo
ID-KU:
  division: Kalimantan Utara, Kaltara, North Kalimantan
  people: Tidung, Lundayeh, Agabag
  district: Bulungan, Malinau, Nunukan, Tana Tidung, Krayan
  city: Tarakan, Tanjung Selor, Tanjung Palas, Long Bawan
  island: Sebatik, Bunyu
  landmark: Sungai Kayan, Kayan Mentarang, Sesayap, Sembakung, Apau Kayan
  tradition: Iraw Tengkayu, Birau
ID-SA:
  division: Sulawesi Utara, Sulut, North Sulawesi
  people: Minahasa, Minahasan, Mongondow, Sangir, Tombulu, Tonsea, Tontemboan, Suku Bantik
  district: Bolaang Mongondow, Sangihe, Talaud, Sitaro
  city: Manado, Menado, Bitung, Tomohon, Kotamobagu, Tondano, Tahuna, Amurang, Airmadidi, Likupang
  island: Bunaken, Siau, Lembeh, Miangas, Tagulandang
  landmark: Lokon, Klabat, Soputan, Karangetang, Watu Pinawetengan
  tradition: Mapalus, Tulude, Kabasaran, Maengket, Waruga
ID-GO:
  division: Gorontalo, Hulontalo, Hulontalangi
  people: Polahi, Suwawa, Atinggola
  district: Boalemo, Bone Bolango, Pohuwato, Bolango
  city: Limboto, Kwandang, Tilamuta, Marisa?
  island: Saronde
  kingdom: Limutu, Pohala'a
  landmark: Otanaha, Tilongkabila, Boliyohuto, Olele
  tradition: Tumbilotohe, Karawo, Molonthalo, Dulohupa
ID-ST:
  division: Sulawesi Tengah, Sulteng, Central Sulawesi
  people: Kaili, Pamona, Kulawi, Saluan, Balantak, Bungku, Suku Mori, Tau Taa Wana
  district: Banggai, Buol, Donggala, Morowali, Parigi Moutong, Poso, Sigi, Tojo Una-Una, Tolitoli, Toli-Toli
  city: Palu?, Kota Palu, Luwuk, Tentena, Ampana, Kolonodale
  island: Togean, Togian, Peleng
  kingdom: Banawa, Tawaeli
  landmark: Lore Lindu, Danau Lindu, Lembah Bada, Lembah Napu
  tradition: Padungku, Tadulako, Balia?
ID-SR:
  division: Sulawesi Barat, Sulbar, West Sulawesi
  people: Mandar, Pattae, Kalumpang
  district: Majene, Mamasa, Mamuju, Pasangkayu, Polewali, Polman
  city: Tinambung, Campalagian, Wonomulyo
  island: Karampuang, Balabalakang
  kingdom: Balanipa, Sendana, Pamboang, Binuang?, Pitu Ulunna Salu
  landmark: Gandang Dewata
  tradition: Sandeq, Sayyang Pattudu, Kalindaqdaq
ID-SN:
  division: Sulawesi Selatan, Sulsel, South Sulawesi
  people: Bugis, Buginese, Makassarese, Toraja, Torajan, Suku Kajang, Ammatoa, Konjo
  district: Bantaeng, Barru, Bone?, Bulukumba, Enrekang, Gowa, Jeneponto, Luwu, Maros, Pangkep, Pangkajene, Pinrang, Selayar, Sidenreng, Sidrap, Sinjai, Soppeng, Takalar, Tana Toraja, Wajo
  city: Makassar, Makasar, Ujung Pandang, Parepare, Pare-Pare, Palopo, Watampone, Sengkang?, Rantepao, Makale, Malino
  kingdom: Tallo, Kerajaan Bone, Somba Opu
  landmark: Losari?, Bantimurung, Bawakaraeng, Latimojong, Danau Tempe, Danau Matano, Tanjung Bira
  tradition: Rambu Solo, Tongkonan, La Galigo, Mappacci, Uang Panai, Bissu, Karaeng
ID-SG:
  division: Sulawesi Tenggara, Sultra, Southeast Sulawesi
  people: Tolaki, Buton, Moronene, Wolio, Cia-Cia, Muna?
  district: Bombana, Kolaka, Konawe, Wakatobi
  city: Kendari, Baubau, Bau-Bau, Raha?, Unaaha, Pasarwajo
  island: Pulau Muna, Kabaena, Wawonii, Kaledupa, Tomia, Binongko
  kingdom: Mekongga, Kerajaan Muna, Tiworo
  landmark: Rawa Aopa, Moramo, Liang Kabori
  tradition: Kalosara, Posuo, Molulo, Kaghati
ID-MA:
  division: Maluku, Moluccas
  people: Ambonese, Moluccan, Alifuru, Nuaulu, Huaulu, Alune, Wemale
  district: Maluku Tengah, Maluku Tenggara, Maluku Barat Daya, Tanimbar, Kepulauan Aru, Buru Selatan, Seram Bagian
  city: Ambon, Tual, Masohi, Saumlaki, Namlea, Dobo, Langgur, Banda Neira
  island: Pulau Seram, Pulau Buru, Kepulauan Kei, Kei?, Kepulauan Banda, Saparua, Haruku, Nusalaut, Wetar, Kisar, Yamdena
  kingdom: Hitu, Nunusaku, Huamual
  landmark: Binaiya, Manusela, Natsepa, Salahutu
  tradition: Pela Gandong, Pukul Sapu, Larvul Ngabal
ID-MU:
  division: Maluku Utara, Malut, North Maluku, Moloku Kie Raha
  people: Tobelo, Galela, Togutil, Tobaru, Suku Sahu, Suku Sawai
  district: Halmahera, Morotai, Kepulauan Sula, Taliabu
  city: Ternate, Tidore, Sofifi, Labuha, Sanana, Weda?
  island: Pulau Obi, Makian, Maitara, Gebe
  kingdom: Jailolo, Bacan, Loloda
  landmark: Gamalama, Tolire, Dukono, Gamkonora
  tradition: Kololi Kie, Legu Gam, Soya-soya
ID-PA:
  division: Papua, Irian Jaya, Irian, Irian Barat
  people: Papuan, Sentani, Biak?, Tobati, Suku Biak
  district: Biak Numfor, Keerom, Yapen, Mamberamo, Sarmi, Supiori, Waropen
  city: Jayapura, Abepura, Serui, Hollandia, Genyem
  island: Numfor, Padaido
  landmark: Youtefa, Pegunungan Cycloop, Pegunungan Foja
  tradition: Ondoafi, Yospan
ID-PB:
  division: Papua Barat, Irian Jaya Barat, West Papua
  people: Arfak, Hatam, Meyah, Sougb, Wamesa, Irarutu
  district: Fakfak, Fak-Fak, Kaimana, Bintuni, Wondama
  city: Manokwari, Wasior, Ransiki, Kokas
  island: Mansinam, Rumberpon
  landmark: Danau Anggi, Teluk Triton, Teluk Doreri
  tradition: Satu Tungku Tiga Batu
ID-PD:
  division: Papua Barat Daya, Southwest Papua
  people: Suku Moi, Tehit, Ayamaru, Matbat
  district: Raja Ampat, Maybrat, Tambrauw
  city: Sorong?, Kota Sorong, Waisai, Teminabuan, Aimas
  island: Waigeo, Misool, Salawati, Batanta
  landmark: Wayag, Piaynemo
ID-PE:
  division: Papua Pegunungan, Highland Papua
  people: Suku Dani, suku Dani, Suku Lani, Suku Yali, Hubula, Ngalum
  district: Jayawijaya, Lanny Jaya, Mamberamo Tengah, Nduga, Pegunungan Bintang, Tolikara, Yahukimo, Yalimo
  city: Wamena, Oksibil, Dekai, Karubaga
  landmark: Baliem, Habema, Puncak Trikora
  tradition: Honai, Iki Palek
ID-PS:
  division: Papua Selatan, South Papua
  people: Asmat, Marind, Korowai, Muyu, Kombai, Awyu
  district: Boven Digoel, Mappi
  city: Merauke, Agats, Kepi?
  island: Kimaam, Kolepom
  landmark: Wasur, Digul, Sungai Maro
ID-PT:
  division: Papua Tengah, Central Papua
  people: Amungme, Kamoro, Suku Mee, Ekari, Suku Moni, Suku Damal
  district: Deiyai, Dogiyai, Intan Jaya, Mimika, Paniai, Puncak Jaya
  city: Nabire, Timika, Tembagapura, Enarotali, Ilaga
  landmark: Carstensz, Grasberg, Danau Tigi
