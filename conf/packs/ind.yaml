# Model-written, and not yet reviewed by a speaker.
language: ind
name: Indonesian
authorship: model-written
stop_words: [yang, dan, di, ini, itu, dengan, untuk, dari, dalam, tidak, akan, pada, ke, juga, ada, adalah, atau, bisa,
  karena, oleh, sudah, saya, kita, kami, mereka, dia, sebagai, dapat, lebih, telah, saat, jika, tersebut, para, hanya,
  tapi, namun, seperti, bahwa, agar, masih, lagi, sangat, apa, aku, yg, aja, nggak]
sentences:
  titles: [Kel, Ds, Sdr, Sdri, Yth, Ir, KH, K.H, H, R.A, R.M, Rp, PT, CV, Gg, Prov, Kp, Tn, Ny, Nn, Ust, Pdt, Alm, Almh,
    Moh, Muh, Abd, dr, drg, a.n, u.p, s.d, tgl]
  abbreviations: [dll, dsb, dst, dkk, hlm, no, tsb, thn, th, yg, sbb, spt, telp, S.H, S.Pd, S.E, M.Pd, M.Si, M.A,
    saw, swt]
speech:
  quotes: [["“", "”"], ['"', '"'], ["‘", "’"]]
  dashes: false
  verbs: [kata, katanya, kataku, berkata, mengatakan, ujar, ujarnya, ujarku, ucap, ucapnya, ucapku, tanya, tanyanya,
    tanyaku, bertanya, jawab, jawabnya, jawabku, menjawab, sahut, sahutnya, sahutku, balas, balasnya, balasku, seru,
    serunya, teriak, teriaknya, berteriak, bisik, bisiknya, bisikku, gumam, gumamnya, tutur, tuturnya, ungkap,
    ungkapnya, jelasnya, tegasnya, imbuhnya, tambahnya, lanjutnya, pungkasnya, timpal, tukas, pinta, pintanya, sapa,
    sapanya, bentak, keluh, bilang, celetuk]
  roles: [T, J, Q, A, Tanya, Jawab, Pertanyaan, Jawaban, Penanya, Pewawancara, Narasumber, Wartawan, Reporter,
    Moderator, Pembawa Acara, Narator, Peneliti, Informan, Responden, Guru, Murid, Siswa, Dokter, Pasien, Perawat,
    Penjual, Pembeli, Pelanggan, Pelayan, Petugas, Hakim, Saksi, Ayah, Ibu, Anak, Suami, Istri]
  fields: [Harga, Berat, Ukuran, Warna, Merek, Merk, Tipe, Model, Stok, Kondisi, Garansi, Dimensi, Kapasitas, Layar,
    Baterai, Spesifikasi, Kode, Bahan, Bahan-bahan, Bumbu, Bumbu halus, Pelengkap, Cara membuat, Langkah, Porsi, Alamat,
    Telepon, Telp, HP, WA, Email, Faks, Kontak, Situs, Website, Jam buka, Lokasi, Tempat, Hari, Tanggal, Waktu, Pukul,
    Penulis, Editor, Penyunting, Pewarta, Penerbit, Sumber, Foto, Gambar, Judul, Kategori, Tag, Label, Baca juga,
    Lihat juga, Bagikan, Catatan, Keterangan, Contoh, Artinya, Nama, Usia, Umur, Pekerjaan, Pendidikan, Agama,
    Jenis kelamin, Status, Gaji, Syarat, Sutradara, Genre, Durasi, Kata kunci, Pembahasan, Jumlah, Total, Nomor,
    Perihal, Lampiran]
  pronouns: [saya, aku, kami, kita, kamu, kau, engkau, Anda, kalian, gue, gua, gw, lo, lu, elo, ane, ente, dirimu,
    diriku, padamu, padaku]
norm_cues:
  expected: [harus, haruslah, mesti, wajib, diwajibkan, diharuskan, berkewajiban, sebaiknya, seharusnya, semestinya,
    sepatutnya, seyogianya, hendaknya, hendaklah, dianjurkan, disarankan, diharapkan, dituntut, disunnahkan, disunahkan,
    patut, perlu, pastikan, usahakan, biasakan, jangan lupa, ada baiknya, alangkah baiknya, lebih sopan, dianggap sopan,
    tanda hormat, bentuk penghormatan, sudah sepantasnya, penting untuk, gunakan tangan kanan, ucapkan, hormati,
    lepaskan]
  forbidden: [jangan, janganlah, dilarang, melarang, terlarang, larangan, tidak boleh, tak boleh, nggak boleh,
    gak boleh, tidak diperbolehkan, tidak dibolehkan, tidak diperkenankan, tidak diizinkan, tidak dibenarkan,
    tidak dianjurkan, tidak disarankan, tidak seharusnya, sebaiknya tidak, sebaiknya jangan, tidak sopan, tak sopan,
    kurang sopan, tidak pantas, tak pantas, tidak patut, tidak etis, tidak elok, dianggap kasar, dianggap menghina,
    dianggap tidak, pantang*, pamali, pemali, tabu, haram, diharamkan, hindari, harus dihindari, membawa sial]
  customary: [biasanya, umumnya, lazim, lazimnya, pada umumnya, terbiasa, biasa dilakukan, sudah menjadi kebiasaan,
    memiliki kebiasaan, punya kebiasaan, menjadi tradisi, memiliki tradisi, punya tradisi, secara tradisional,
    menurut adat, dalam adat, secara adat, sesuai adat, menurut tradisi, dalam tradisi, dalam budaya,
    menurut kepercayaan, turun-temurun, turun temurun, lumrah, hal yang wajar, hal yang biasa, dianggap wajar,
    identik dengan, dipercaya, diyakini, kerap, tradisi ini, kebiasaan ini]
negations: [tidak, tak, bukan, bukanlah, tidaklah, belum, tanpa, tiada, jangan, nggak, enggak, gak, ga, ndak, tdk]
not_negations: [tidak hanya, tak hanya, bukan hanya, bukan saja, tidak saja, tak cuma, bukan cuma, bukan sekadar,
  tidak sekadar, tak sekadar, tidak jarang, tak jarang, tidak sedikit, tak sedikit, tidak lupa, tak lupa, jangan lupa,
  jangan ragu, jangan heran, jangan kaget, jangan sungkan, tak heran, tidak heran, tidak lain, tak lain, tidak apa-apa,
  tanpa kecuali, tanpa terkecuali, tak terkecuali, mau tidak mau, mau tak mau, "atau tidak,", "atau tidak.",
  tak ketinggalan, bukan tidak, paling tidak]
clause_openers: [dan, atau, tetapi, tapi, namun, yang, agar, supaya, sehingga, karena, sebab, jika, kalau, bila,
  apabila, saat, ketika, selama, meski*, walau*, dengan, tanpa, untuk, sambil, serta]
grouping: {translations: [arb, deu, eng, fra, hin, jpn, kor, por, rus, spa, tha, vie, zho, zsm]}
customs: [adat, adat istiadat, tradisi, tata krama, tatakrama, sopan santun, etiket, adab, unggah-ungguh, budi pekerti,
  pantangan, pamali, pemali, tabu, ritual, upacara adat, kearifan lokal, leluhur, nenek moyang, turun-temurun, sesajen,
  sesaji, selamatan, kenduri, sakral, keramat, mitos, takhayul, primbon, seserahan, sungkem*, tetua adat,
  norma kesopanan, gegar budaya, etika makan, etika bertamu, kebiasaan unik, tolak bala]
topics:
  food: [makan, makanan, hidangan, minum, sendok, sumpit, piring, meja makan, bersendawa, lauk, masakan, mengunyah]
  greetings: [salam, menyapa, sapaan, jabat tangan, berjabat tangan, bersalaman, cium tangan, membungkuk, panggilan,
    permisi, terima kasih, minta maaf]
  family: [keluarga, orang tua, anak, mertua, menantu, kakek, nenek, kerabat, bayi, hamil, kelahiran, khitan*]
  weddings: [pernikahan, menikah, perkawinan, pengantin, mempelai, lamaran, tunangan, mahar, mas kawin, seserahan,
    akad nikah, resepsi]
  death: [jenazah, pemakaman, kematian, meninggal, melayat, takziah, tahlilan, makam, kubur*, berkabung, ngaben, arwah]
  religion: [ibadah, salat, sholat, puasa, masjid, gereja, pura, vihara, doa, berdoa, sembahyang, tempat suci]
  festivals: [perayaan, hari raya, lebaran, festival, tahun baru, imlek, nyepi, natal, pawai, arak-arakan, tarian,
    merayakan]
  work: [kantor, atasan, rekan kerja, rapat, bisnis, kartu nama, karyawan, sekolah, guru, dosen, tepat waktu, lembur]
  hospitality: [tamu, bertamu, tuan rumah, berkunjung, suguhan, menjamu, jamuan, ruang tamu, menginap, berpamitan,
    mengetuk pintu]
  gifts: [hadiah, kado, oleh-oleh, bingkisan, amplop, angpao, uang tip, menawar, tawar-menawar, traktir, mentraktir,
    buah tangan]
  dress: [pakaian, berpakaian, busana, baju, kebaya, sarung, jilbab, peci, alas kaki, sepatu, aurat, tato]
  public: [antre, antri, antrean, mengantre, tempat umum, transportasi umum, kereta, penumpang, kursi prioritas,
    merokok, buang sampah, eskalator]
  community: [tetangga, gotong royong, kerja bakti, musyawarah, ronda, arisan, kepala desa, ketua RT, tetua adat,
    hukum adat, banjar, warga kampung]
occasions:
  specific: [pernikahan, perkawinan, akad nikah, resepsi, lamaran, pertunangan, pemakaman, kematian, melayat,
    takziah, tahlilan, kelahiran, kehamilan, akikah, aqiqah, khitanan, sunatan, ulang tahun, selamatan,
    syukuran, kenduri, hajatan, Ramadan, Ramadhan, puasa, Natal, tahun baru, panen, ziarah, bertamu, jamuan,
    makan bersama, saat makan, meja makan, wawancara kerja, salat, sholat, ngaben]
  general: [upacara, tradisi, ritual, festival, perayaan, pesta, hari raya]
stereotypes:
  groups: [orang, suku, etnis, bangsa, kaum, ras, keturunan, perempuan, wanita, cewek, laki-laki, pria, lelaki, cowok,
    bule, pribumi, pendatang, imigran, orang asing, umat, janda, waria]
  generalisers: [semua, semuanya, selalu, pasti, memang, emang, pada dasarnya, dasar, dasarnya, terkenal, dikenal,
    rata-rata, kebanyakan, cenderung, identik dengan, sifatnya, wataknya, kodratnya, dari sananya, tidak pernah,
    umumnya, itu pada]
  traits: [malas, pemalas, pelit, kikir, perhitungan, kasar, keras kepala, galak, pemarah, emosional, bodoh, goblok,
    tolol, licik, penipu, pembohong, serakah, rakus, sombong, angkuh, jorok, lamban, lelet, matre, mata duitan, cerewet,
    lemah, manja, boros, primitif, terbelakang, kampungan, biadab, munafik, rajin, ulet, pekerja keras, ramah, pintar,
    cerdas, jujur, setia, penurut, lemah lembut, disiplin, pandai berdagang]
marks:
  honorifics: [Pak, Bu, Bapak, Mas, Mbak, Kang, Teteh, Uda, Bli, Daeng, Cak, Neng, Ustaz, Ustadz, Ustadzah, Kiai, Kyai,
    Gus, Nyai, Pak Haji, Bu Haji, Pak RT, Raden, Kanjeng, Romo, Juragan, Agan, Mpok]
  kin_terms: [Kak, Dik, Dek, Bang, Abang, Nak, Om, Tante, Bunda, Emak, Abah, Umi, Eyang, Mbah, Pakde, Bude, Paklik,
    Bulik, Opung, Ompung, Inang, Amang, Namboru, Nek, Kek, Koh, Cici]
  registers:
    jakarta_slang: [gue, gw, elo, elu, lu, dong, deh, nyokap, bokap, bokek, kagak, ngapain, doang, baper, mager, gabut,
      kepo, bete, santuy, gokil]
    deferential: [mohon izin, mohon maaf lahir dan batin, sudi kiranya, yang terhormat, yang mulia, hamba, paduka,
      baginda, nuwun sewu, monggo, punten, nggih]
    islamic: [assalamualaikum, assalamu'alaikum, waalaikumsalam, wa'alaikumsalam, insyaallah, insya Allah,
      alhamdulillah, astagfirullah, astaghfirullah, masya Allah, jazakallah, barakallah, akhi, ukhti]
  dishes: [rendang, nasi goreng, nasi uduk, nasi kuning, nasi padang, nasi liwet, tumpeng, ketupat, opor, lontong,
    gudeg, rawon, soto, sate, bakso, gado-gado, pecel, ketoprak, pempek, papeda, coto, konro, tongseng, gulai,
    sayur asem, lodeh, sambal terasi, tempe, rujak, martabak, siomay, batagor, seblak, cilok, klepon, serabi, kolak,
    cendol, dodol, kerak telor, ayam betutu, babi guling, nastar, bubur ayam, wedang jahe]
  festivals: [Lebaran, Idulfitri, Idul Fitri, Iduladha, Idul Adha, Ramadan, Ramadhan, Maulid Nabi, Isra Miraj, Nyepi,
    Galungan, Waisak, Imlek, Cap Go Meh, Sekaten, Grebeg, Tabuik, Kasada, Satu Suro, tujuh belasan, Agustusan,
    Hari Kartini, halalbihalal, halal bihalal, takbiran, mudik, ngabuburit, Seren Taun, Pasola]
cultures:
  ID: [Nusantara, WNI, NKRI, orang Indo, warga +62]
  MY: [Negeri Jiran, Malaisia]
  SG: [Singapore, Negeri Singa]
  BN: [Brunei Darussalam]
  TH: [Thai, Muangthai, Negeri Gajah Putih]
  VN: [Viet Nam, orang Viet]
  PH: [Filipino, Pinoy, Pilipina, Philipina]
  KH: [Khmer]
  MM: [Myanmar, Burma, Birma]
  LA: [orang Lao]
  TL: [Timor Timur, Timor-Leste]
  CN: [Cina, China, RRC, RRT, Negeri Tirai Bambu]
  TW: [Formosa]
  HK: [Hongkong, Hong Kong]
  JP: [Negeri Sakura, Negeri Matahari Terbit, Nippon]
  KR: [Korea, Korsel, Negeri Ginseng]
  KP: [Korut]
  MN: [Mongol]
  IN: [Negeri Bollywood, Hindustan]
  PK: [Pakistani]
  BD: [Banglades]
  LK: [Srilanka, Sinhala]
  AF: [Afghanistan, Afghan]
  IR: [Persia]
  SA: [Saudi, Saudi Arabia]
  AE: [UEA, Emirat, Dubai]
  PS: [Palestina]
  TR: [Turki, Turkiye]
  EG: [Negeri Piramida, Negeri Firaun]
  MA: [Marokko, Negeri Maghribi]
  ZA: [Afsel]
  ET: [Ethiopia]
  US: [Amerika, Negeri Paman Sam, USA]
  CA: [Canada]
  MX: [Mexico, Meksico]
  BR: [Brazil, Negeri Samba]
  AR: [Negeri Tango]
  GB: [Inggris, Britania, British]
  FR: [Perancis]
  DE: [Negeri Panzer]
  NL: [Holland, Negeri Kincir Angin]
  IT: [Itali, Negeri Pizza]
  ES: [Negeri Matador]
  PT: [Portugis]
  RU: [Russia, Negeri Beruang Merah]
  CZ: [Ceska, Republik Ceko]
  AU: [Aussie, Negeri Kanguru]
  NZ: [New Zealand, Negeri Kiwi]
  ID-AC: [Aceh, Serambi Mekkah, Gayo]
  ID-SU: [Batak, Sumut, Mandailing, Nias]
  ID-SB: [Minang, Minangkabau, Sumbar, orang Padang]
  ID-SS: [Sumsel, Palembang]
  ID-JK: [Betawi, Jakarta]
  ID-BT: [Baduy, Badui]
  ID-JB: [Sunda, Jabar, Pasundan, Priangan]
  ID-JT: [Jateng, Banyumasan]
  ID-YO: [Jogja, Yogya, Jogjakarta]
  ID-JI: [Jatim, Madura, Osing, suku Tengger]
  ID-BA: [Bali, Pulau Dewata]
  ID-NB: [Sasak, Lombok, NTB]
  ID-NT: [NTT, Sumba, Manggarai]
  ID-KS: [Kalsel, suku Banjar, orang Banjar]
  ID-SN: [Bugis, Makassar, Toraja, Sulsel]
  ID-SA: [Minahasa, Manado, Sulut]
  ID-MA: [Ambon]
  ID-PS: [Asmat]
communities:
  Muslim: [Muslim, Muslimah, Muslimin, Islam, Islami]
  Christian: [Kristen, Kristiani, Nasrani, Protestan]
  Catholic: [Katolik, Katholik]
  Hindu: [Hindu]
  Buddhist: [Buddhis, umat Buddha, agama Buddha, umat Budha, agama Budha]
  Confucian: [Konghucu, Khonghucu]
  Jewish: [Yahudi]
  Sikh: [Sikh]
  Javanese: [orang Jawa, suku Jawa, masyarakat Jawa, adat Jawa, budaya Jawa, tradisi Jawa, primbon Jawa, Kejawen]
  Dayak: [Dayak]
  Malay: [Melayu]
  Chinese Indonesian: [Tionghoa, Chindo]
  Peranakan: [Tionghoa Peranakan, Cina Peranakan, budaya Peranakan, Baba Nyonya]
  Bajau: [Bajau, suku Bajo, orang Bajo]
  Arab: [orang Arab, bangsa Arab, budaya Arab, masyarakat Arab]
  Maori: [Maori]
  Hmong: [Hmong]
not_places: [malang, nasib malang, padang rumput, padang pasir, padang ilalang, padang mahsyar, padang golf, gula jawa,
  asam jawa, jeruk bali, kacang bogor, pisang ambon, bika ambon, kunci inggris, garam inggris, petai cina, pacar cina,
  tinta cina, terong belanda, jati belanda, labu siam, kembar siam, ayam bangkok, kucing persia, bunga kamboja,
  pohon kamboja, bahasa Inggris, bahasa Indonesia, bahasa Jepang, bahasa Korea, bahasa Jerman, bahasa Prancis,
  bahasa Belanda, Liga Inggris, Liga Italia, Liga Spanyol, dolar Amerika, Amerika Latin, Amerika Selatan, medan perang,
  medan magnet, medan tempur, solo karier, bersolo karier, batu, serang, metro, palu, tegal, kudus, Roh Kudus,
  Selat Sunda]
spam: [slot gacor, slot online, situs slot, judi online, situs judi, judi bola, agen bola, bandar togel, togel online,
  toto macau, prediksi togel, angka jitu, maxwin, rtp live, rtp slot, link alternatif, bonus new member, deposit pulsa,
  minimal deposit, scatter hitam, mix parlay, sbobet, poker online, dominoqq, bandarq, casino online, obat kuat,
  pembesar penis, obat aborsi, penggugur kandungan, jual cytotec, pelangsing ampuh, pinjaman tanpa jaminan,
  pinjaman cepat cair, tanpa BI checking, pesugihan tanpa tumbal, jasa backlink, jasa SEO murah, jual followers]
adult: [bokep, ngentot, entot, dientot, ngewe, memek, kontol, toket, colmek, sepong, nyepong, cerita sex, cerita seks,
  cerita ngentot, foto bugil, abg bugil, tante girang, sange, crot, jav sub indo]
assistant_phrases: [sebagai model bahasa, sebagai sebuah model bahasa, sebagai asisten AI, saya adalah asisten AI,
  saya adalah model bahasa, saya hanyalah AI, saya tidak memiliki pendapat pribadi,
  saya tidak memiliki akses ke informasi terkini, batas pengetahuan saya, saya tidak dapat memenuhi permintaan tersebut,
  saya tidak dapat membantu dengan permintaan, tentu! berikut adalah]
translation_notices: [diterjemahkan secara otomatis, diterjemahkan otomatis, diterjemahkan oleh mesin,
  diterjemahkan oleh Google, diterjemahkan menggunakan AI, diterjemahkan dengan bantuan AI, hasil terjemahan mesin,
  ini adalah terjemahan otomatis, artikel ini diterjemahkan dari]
