# Model-written training examples for the classifier heads.
language: "zsm"
norms:
  - {topic: "food", text: "Makan berhidang mestilah dengan tangan kanan, walaupun anda kidal."}
  - {topic: "greetings", text: "Selepas bersalam, orang Melayu membawa tangan ke dada."}
  - {topic: "family", text: "Ibu yang baru bersalin berpantang di rumah selama 44 hari."}
  - {topic: "weddings", text: "Wakil pihak lelaki datang merisik dahulu sebelum rombongan meminang dihantar."}
  - {topic: "death", text: "Keluarga Iban yang sedang berkabung tidak boleh memasang muzik sehingga ngetas ulit."}
  - {topic: "religion", text: "Jangan melintas di hadapan orang yang sedang bersolat."}
  - {topic: "festivals", text: "Pada pagi raya, anak-anak melutut memohon ampun daripada ibu bapa."}
  - {topic: "work", text: "Murid berdiri memberi salam apabila cikgu masuk ke kelas."}
  - {topic: "hospitality", text: "Kalau tak mahu makan hidangan di Sabah, kenalah sentuh sedikit supaya tak kempunan."}
  - {topic: "gifts", text: "Tetamu kenduri menyelitkan sampul duit ketika bersalam dengan tuan rumah."}
  - {topic: "dress", text: "Elakkan memakai kuning di istana kerana warna itu khusus untuk raja."}
  - {topic: "public", text: "Tunjuklah arah dengan ibu jari, sebab menuding telunjuk dikira biadab."}
  - {topic: "community", text: "Orang kampung datang merewang sehari sebelum kenduri tanpa upah."}
  - {topic: "hospitality", text: "Kasut hendaklah ditanggalkan sebelum naik ke rumah orang."}
  - {topic: "gifts", text: "Angpau hanya diberi oleh mereka yang sudah berkahwin."}
  - {topic: "family", text: "Anak muda tidak patut mencelah ketika orang tua berbual."}
others:
  - "Majikan wajib mencarum kepada KWSP setiap bulan."
  - "Buang air bertakung untuk mencegah denggi."
  - "Masukkan kerisik dan kacau hingga pekat."
  - "Anda perlu log masuk sebelum memuat turun fail."
  - "Menteri berkata harga ayam mesti dikawal."
  - "Baju kurung ini tidak perlu digosok."
  - "Harimau Malaya perlu memperkemas pertahanan."
  - "Lemang ialah pulut yang dibakar dalam buluh."
  - "Melaka jatuh ke tangan Portugis pada 1511."
  - "Si Tanggang enggan mengaku perempuan tua itu ibunya."
  - "Saya selalu naik LRT ke pejabat."
  - "Rakyat harus menghormati budaya semua kaum."
  - "Jangan gunakan telefon ketika mengisi petrol."
  - "Trafik dijangka sesak menjelang Aidilfitri."
  - "Bayaran hendaklah dijelaskan dalam tempoh 30 hari."
  - "Majlis itu berlangsung di sebuah hotel semalam."
cultural:
  - {topic: "weddings", text: "Rombongan pengantin lelaki tiba diiringi paluan kompang dan bunga manggar. Selepas berbalas pantun dan membayar tol pintu, barulah dia bersanding sementara saudara-mara bergilir menepung tawar kedua mempelai."}
  - {topic: "festivals", text: "Apa yang kamu buat malam Gawai?\nKami berkumpul di ruai, tuai rumah ketuai upacara miring.\nLepas itu?\nTengah malam minum ai pengayu, kemudian semua orang bangun berngajat."}
  - {topic: "community", text: "Dalam Adat Perpatih, tanah pusaka diwarisi anak perempuan mengikut suku ibu. Pertelingahan dibawa kepada buapak dahulu, dan hanya jika gagal barulah datuk lembaga dipanggil untuk bermuafakat."}
ordinary:
  - "Telefon saya tak boleh dicas.\nEncik sudah cuba kabel lain?\nSudah, sama saja.\nSila bawa ke pusat servis bersama resit, kami akan periksa papan litarnya."
  - "Ringgit ditutup lebih tinggi berbanding dolar hari ini susulan kenaikan harga minyak. Penganalisis menjangkakan mata wang itu diniagakan dalam julat kecil sehingga data inflasi diumumkan minggu depan."
  - "Saya beli rak buku ini masa jualan hujung tahun. Senang dipasang dan nampak kukuh, cuma penghantaran lambat seminggu. Penjual beri baucar diskaun untuk pembelian yang seterusnya."
