# Model-written. The sites, people and events are invented.
navigation: [Beranda, Artikel, Tentang kami, Kontak]
footer: Hak cipta dilindungi. Kebijakan privasi dan syarat penggunaan.
documents:
  - url: https://obrolan-keluarga.example/viewtopic.php?t=214
    shows: a forum thread with a quoted reply, a signature and kin terms
    locale: id-ID
    title: Pertama kali Lebaran di rumah mertua, harus bagaimana?
    posts:
      - author: ratih_bdg
        text: >-
          Permisi, Mbak dan Mas semua. Tahun ini saya pertama kali ikut mudik ke rumah mertua di Solo. Kata suami,
          setelah salat Id ada acara sungkem. Di keluarga saya tidak ada kebiasaan itu, jadi saya takut salah. Urutannya
          bagaimana, ya?
      - author: wulan77
        text: >-
          Tenang saja, Dik. Biasanya kita mulai dari yang paling tua, jadi Eyang dulu, baru Bapak dan Ibu, lalu Pakde
          dan Bude. Kamu berlutut di depan beliau, mencium tangannya, dan meminta maaf dengan suara pelan.
        signature: Ibu dua anak, senang berkebun dan mencoba resep baru.
      - author: bayu_klaten
        quote: 0
        text: >-
          Saya dulu juga gugup, Mbak. Kalau belum bisa bahasa Jawa halus, pakai bahasa Indonesia juga tidak apa-apa.
          Ikuti saja suami dari belakang. Sesudah itu jangan lupa membantu di dapur, karena ketupat dan opor ayam pasti
          sudah menunggu.
      - author: ratih_bdg
        text: >-
          Terima kasih, @wulan77 dan @bayu_klaten. Sekarang saya lebih tenang. Apakah saya perlu membawa oleh-oleh untuk
          Eyang?
      - author: wulan77
        text: Bawa saja kue dari kotamu, Dik. Tidak perlu yang mahal, beliau pasti senang karena merasa diingat.
        signature: Ibu dua anak, senang berkebun dan mencoba resep baru.

  - url: https://dapur-minang.example/adat/makan-bajamba
    shows: an article on customs
    locale: id-ID
    title: Adab makan bajamba dalam adat Minangkabau
    body: |
      Makan bajamba adalah tradisi makan bersama masyarakat Minangkabau di Sumatera Barat. Acara ini diadakan pada pesta pernikahan, pengangkatan penghulu, dan hari besar Islam. Beberapa orang duduk melingkar di lantai, menghadapi satu dulang berisi nasi dan lauk.
      <h2>Sebelum makan</h2>
      Dalam adat Minangkabau, tamu tidak boleh mulai makan sebelum dipersilakan oleh tuan rumah. Orang yang lebih muda harus mendahulukan orang yang lebih tua ketika mengambil lauk. Laki-laki biasanya duduk bersila, sedangkan perempuan duduk bersimpuh.
      <h2>Selama makan</h2>
      Nasi hendaknya diambil dengan tangan kanan, dan hanya dari bagian yang ada di hadapan sendiri. Menjangkau makanan di depan orang lain dianggap tidak sopan. Orang yang sudah kenyang sebaiknya menunggu sampai yang lain selesai sebelum mencuci tangan.
      Setiap nagari mempunyai aturan yang sedikit berbeda, sesuai dengan ungkapan adat salingka nagari. Karena itu, pendatang dapat bertanya kepada tuan rumah, yang akan menjelaskannya dengan senang hati.

  - url: https://kliping-nusantara.example/2024/makan-bajamba
    shows: an exact copy on another site
    copy_of: https://dapur-minang.example/adat/makan-bajamba

  - url: https://catatan-rantau.example/jepang/tata-krama
    shows: an article whose culture is not that of its language
    locale: id-ID
    title: Tata krama di Jepang yang perlu diketahui pendatang
    body: |
      Saya tinggal di Osaka selama tiga tahun untuk kuliah. Banyak kebiasaan di sana yang baru saya pahami setelah ditegur dengan halus oleh teman. Inilah catatan yang dulu ingin saya baca sebelum berangkat.
      <h2>Bertamu dan makan</h2>
      Di Jepang, tamu harus melepas sepatu di pintu masuk sebelum naik ke dalam rumah. Sandal rumah pun tidak boleh dipakai di atas tatami. Sebelum makan, orang Jepang biasanya mengucapkan itadakimasu sebagai tanda terima kasih. Jangan menancapkan sumpit tegak di atas nasi, karena hal itu mengingatkan orang pada upacara pemakaman.
      <h2>Di tempat umum</h2>
      Berbicara lewat telepon di dalam kereta dianggap tidak sopan di Jepang. Memberi tip di restoran juga tidak lazim, dan pelayan mungkin akan mengembalikan uang Anda. Kartu nama sebaiknya diterima dengan kedua tangan, lalu dibaca sebentar sebelum disimpan.
      Tidak ada yang menuntut pendatang untuk langsung sempurna. Tetangga saya selalu menghargai usaha kecil, sekalipun saya masih sering keliru.

  - url: https://cerita-senja.example/nenek-dan-pohon-mangga
    shows: a tale with quoted conversation
    text: |
      Nenek dan Pohon Mangga
      Di sebuah kampung di tepi sungai, tinggallah seorang nenek bersama cucunya yang bernama Galih. Pada suatu pagi, Galih melihat neneknya menanam biji mangga di halaman belakang.
      “Nek, kapan pohon itu akan berbuah?” tanya Galih.
      “Mungkin tujuh atau delapan tahun lagi, Cucuku,” jawab Nenek.
      “Lama sekali! Mengapa Nenek tidak menanam cabai saja?”
      Nenek tersenyum, lalu menunjuk pohon besar di dekat sumur.
      “Kamu suka mangga dari pohon itu, bukan? Tahukah kamu siapa yang menanamnya?”
      “Tidak tahu, Nek,” kata Galih.
      “Kakek buyutmu. Beliau tidak sempat mencicipi satu buah pun, tetapi kita memakannya setiap tahun.”
      Galih terdiam cukup lama. Kemudian ia berlari ke sumur dan kembali dengan seember air.
      “Kalau begitu, biar aku yang menyiramnya setiap sore!” seru Galih.
      “Terima kasih, Nak. Sekarang cuci tanganmu, nasi uduk kita sudah matang,” kata Nenek.
      Bertahun-tahun kemudian pohon itu berbuah lebat, dan Galih membagikan panen pertamanya kepada seluruh tetangga.

  - url: https://kabar-kota.example/berita/jalur-bus-baru
    shows: a news report, whose quotations are no conversation
    locale: id-ID
    title: Dua jalur bus baru mulai beroperasi bulan depan
    body: |
      Dinas perhubungan kota akan membuka dua jalur bus baru pada awal bulan depan. Jalur pertama menghubungkan terminal lama dengan kawasan kampus, sedangkan jalur kedua melayani perumahan di sisi timur hingga stasiun kereta.
      Sebanyak dua belas bus telah disiapkan untuk tahap pertama. Kendaraan itu berlantai rendah sehingga dapat dinaiki oleh pengguna kursi roda. Bus berangkat setiap lima belas menit, mulai pukul lima pagi sampai pukul sembilan malam.
      “Uji coba selama dua minggu berjalan lancar dan waktu tempuh sesuai dengan perkiraan,” kata kepala dinas dalam keterangan tertulis.
      Pembangunan halte masih berlangsung di tujuh lokasi. Pekerjaan itu sempat tertunda karena hujan deras, tetapi diperkirakan selesai sebelum peresmian.
      “Ongkos harian mahasiswa bisa turun hampir separuh dengan adanya jalur ini,” ujar seorang pengurus organisasi kampus.
      Pemerintah kota akan mengevaluasi jumlah penumpang setelah tiga bulan, lalu memutuskan penambahan armada untuk tahun berikutnya.

  - url: https://hoki-maksimal.example/daftar
    shows: spam
    locale: id-ID
    title: Situs slot gacor hari ini, judi online terpercaya
    body: |
      Daftar slot gacor hari ini di situs judi online terpercaya dengan bonus new member paling besar. Slot online gampang maxwin, deposit pulsa tanpa potongan, dan jackpot setiap jam untuk semua pemain yang bergabung sekarang juga.
      Kami adalah bandar togel dan agen slot resmi dengan link alternatif yang selalu aktif. Cek bocoran rtp slot tertinggi, pilih pola slot gacor, lalu raih maxwin dengan modal receh. Minimal deposit sangat murah dan penarikan diproses dalam satu menit.
      Tersedia juga judi bola, poker online, live casino, dan togel online dari pasaran paling lengkap. Bonus deposit dibagikan setiap hari, ditambah cashback mingguan untuk anggota setia situs slot kami.
      Tunggu apa lagi, klik di sini dan daftar sekarang. Slot gacor malam ini, slot gacor anti rungkad, slot gacor pasti menang, hanya di situs judi slot nomor satu pilihan para pemenang.
