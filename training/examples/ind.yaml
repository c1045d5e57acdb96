# Model-written training examples for the classifier heads.
language: "ind"
norms:
  - {topic: "food", text: "Jangan mulai menyendok nasi sebelum orang yang paling tua di meja mengambilnya."}
  - {topic: "greetings", text: "Anak-anak mencium punggung tangan orang tua setiap kali pamit ke sekolah."}
  - {topic: "family", text: "Pantang bagi orang Batak memanggil mertua dengan namanya."}
  - {topic: "weddings", text: "Keluarga calon mempelai pria Bugis wajib menyerahkan uang panai sebelum akad."}
  - {topic: "death", text: "Tetangga menggelar tahlilan di rumah duka pada malam ketiga, ketujuh, dan keempat puluh."}
  - {topic: "religion", text: "Perempuan yang sedang haid tidak diperkenankan masuk ke pura."}
  - {topic: "festivals", text: "Saat Lebaran, yang muda mendatangi yang tua lebih dulu untuk meminta maaf."}
  - {topic: "work", text: "Menegur atasan di depan rapat dianggap lancang, jadi sampaikan saja empat mata."}
  - {topic: "hospitality", text: "Tamu baru menyentuh minumannya setelah dipersilakan tuan rumah."}
  - {topic: "gifts", text: "Kado sebaiknya tidak dibuka di depan pemberinya."}
  - {topic: "dress", text: "Kalau melayat di Toraja, kenakan baju hitam."}
  - {topic: "public", text: "Orang membungkuk sedikit sambil bilang permisi ketika lewat di depan orang yang duduk."}
  - {topic: "community", text: "Warga yang absen kerja bakti biasanya mengirim kopi dan gorengan sebagai gantinya."}
  - {topic: "gifts", text: "Nggak sopan lho ngasih uang pakai tangan kiri."}
  - {topic: "hospitality", text: "Rantang kiriman tetangga tidak dikembalikan dalam keadaan kosong."}
  - {topic: "family", text: "Ari-ari bayi dikubur sang ayah di dekat pintu dan diberi lampu selama 35 hari."}
others:
  - "Pengendara sepeda motor wajib memakai helm berstandar SNI."
  - "Antibiotik harus dihabiskan sesuai resep dokter."
  - "Tumis bumbu halus sampai harum, lalu tuang santan."
  - "Jangan cabut kabel selama pembaruan berlangsung."
  - "Bupati menegaskan perbaikan jalan harus tuntas sebelum Lebaran."
  - "Gamis ini berbahan adem dan cocok untuk kondangan."
  - "Persib harus menang untuk menjaga peluang juara."
  - "Pempek berasal dari Palembang dan terbuat dari ikan serta sagu."
  - "Festival Danau Toba tahun itu dihadiri ribuan wisatawan."
  - "Kancil pun berkata, kalian harus berbaris sampai ke seberang."
  - "Aku biasanya ngopi dulu sebelum buka laptop."
  - "Kita harus melestarikan adat istiadat warisan leluhur."
  - "Pelamar wajib melampirkan fotokopi ijazah."
  - "Jangan berteduh di bawah pohon saat ada petir."
  - "Masjid Demak didirikan pada abad ke-15."
  - "Kemarin kami menghadiri pernikahan sepupu di Bogor."
cultural:
  - {topic: "death", text: "Menjelang ngaben, warga banjar bergotong royong membuat bade dan sesajen. Keluarga menahan tangis agar perjalanan arwah tidak terhambat, lalu abunya dilarung ke laut diiringi doa pemangku."}
  - {topic: "weddings", text: "Bu, kenapa aku harus kasih kain ke Mbak?\nItu pelangkah, Nak, karena kamu menikah mendahului kakakmu.\nKapan diserahkan?\nSebelum siraman, sekalian sungkem dan minta restunya."}
  - {topic: "community", text: "Di Maluku, kewang menancapkan janur sebagai tanda sasi dimulai. Selama berbulan-bulan tak seorang pun mengambil teripang, sampai raja negeri dan para tetua membukanya kembali dengan upacara adat."}
ordinary:
  - "Kak, internet saya mati sejak pagi.\nMohon maaf, lampu modemnya berwarna apa?\nMerah berkedip.\nSilakan matikan selama satu menit, lalu nyalakan kembali. Kami cek jaringannya."
  - "Laba bersih perseroan naik dua belas persen pada kuartal ketiga, ditopang penjualan semen curah. Manajemen berencana menambah kapasitas pabrik dan melunasi sebagian utang pada tahun depan."
  - "Barang sampai dalam dua hari, kemasannya rapi dan aman. Ukuran sepatunya agak sempit, jadi saya tukar dengan nomor lebih besar. Penjual cepat membalas dan ongkirnya gratis."
