# Model-written.
MY: {country: "Malaysia, Malaya, Tanah Melayu", people: "Malaysian, Malaysians"}
MY/Orang Asli: {people: "Orang Asli, Temiar, Semai?, Jakun, Temuan?, Mah Meri, Senoi"}
MY-01:
  division: Johor, Johore, 柔佛
  city: Johor Bahru, Muar, Batu Pahat, Kluang, Segamat, Mersing, Kota Tinggi, Pontian, Kulai, Pasir Gudang, Tangkak
  landmark: Gunung Ledang, Desaru, Tanjung Piai
MY-02:
  division: Kedah, 吉打
  city: Alor Setar, Alor Star, Sungai Petani, Kulim, Jitra, Baling?
  landmark: Langkawi, Gunung Jerai, Lembah Bujang
MY-03:
  division: Kelantan, Kelate, 吉兰丹, 吉蘭丹
  people: Kelantanese
  city: Kota Bharu, Pasir Mas, Tumpat, Bachok, Gua Musang, Kuala Krai, Machang, Pasir Puteh
MY-04:
  division: Melaka, Malacca, 马六甲, 馬六甲
  people: Kristang, Chitty?
  city: Alor Gajah, Jasin, Ayer Keroh, Masjid Tanah
MY-05:
  division: Negeri Sembilan, Negri Sembilan, 森美兰
  city: Seremban, Port Dickson, Kuala Pilah, Rembau, Jelebu, Seri Menanti, Tampin, Nilai?
  tradition: Adat Perpatih, adat perpatih
MY-06:
  division: Pahang, 彭亨
  city: Kuantan, Temerloh, Bentong, Raub?, Jerantut, Kuala Lipis, Rompin
  landmark: Cameron Highlands, Tioman, Tasik Chini, Genting Highlands, Gunung Tahan
MY-07:
  division: Pulau Pinang, Penang, 槟城, 檳城
  city: George Town?, Butterworth?, Seberang Perai, Bukit Mertajam, Balik Pulau, Bayan Lepas
MY-08:
  division: Perak?, Negeri Perak, Perak Darul Ridzuan, 霹雳州
  city: Ipoh, Taiping?, Kuala Kangsar, Teluk Intan, Lumut?, Manjung, Sitiawan, Batu Gajah, Tanjung Malim
  landmark: Pangkor, Lenggong, Kinta
MY-09:
  division: Perlis, 玻璃市
  city: Kangar, Arau, Padang Besar, Kuala Perlis
MY-10:
  division: Selangor, 雪兰莪, 雪蘭莪
  city: Shah Alam, Petaling Jaya, Klang?, Subang Jaya, Kajang?, Sepang, Cyberjaya, Puchong, Bangi, Gombak, Sabak Bernam
  landmark: Batu Caves
MY-11:
  division: Terengganu, Trengganu, 登嘉楼
  city: Kuala Terengganu, Kemaman, Dungun, Besut, Marang?, Setiu
  landmark: Pulau Redang, Pulau Perhentian, Tasik Kenyir
MY-12:
  division: Sabah, North Borneo, 沙巴
  people: Sabahan, Kadazan, Kadazandusun, Kadazan-Dusun, Murut, Rungus
  city: Kota Kinabalu, Sandakan, Tawau, Lahad Datu, Keningau, Semporna, Kudat, Ranau?, Penampang, Kota Belud
  landmark: Kinabalu, Sipadan, Kinabatangan
  tradition: Kaamatan, Sumazau
MY-13:
  division: Sarawak, 砂拉越, 砂劳越
  people: Sarawakian, Iban, Bidayuh, Melanau, Kelabit, Penan, Orang Ulu, Lun Bawang
  city: Kuching, Miri?, Sibu, Bintulu, Sri Aman, Kapit?, Mukah, Limbang, Sarikei
  landmark: Santubong, Gunung Mulu, Gua Niah, Rajang
  tradition: Gawai Dayak, Hari Gawai, Ngajat
MY-14:
  division: Kuala Lumpur, 吉隆坡
  district: Bukit Bintang, Cheras, Bangsar, Kepong, Brickfields, Setapak
MY-15: {division: "Labuan, 纳闽"}
MY-16: {division: "Putrajaya, 布城"}
