# Model-written. The words that appear around place names in each language. The fields are described in __init__.py.
# A language needs no entry here: without one, an ambiguous name counts only near an unambiguous one for the same place.
# The `ordinary` names of `all` hold in every language. They are places that are also people's names or saints' days.
all:
  ordinary: >-
    Virginia, Georgia, Carolina, Victoria, Vitoria, Florence, Florencia, Charlotte, Madison, Austin, Lincoln, Washington,
    Jordan, Chad, Sofia, Sofía, Adelaide, Regina, Alberta, Augusta, Aurora, Savannah, Helena, Elizabeth, Eugene, Orlando,
    Nancy, Geneva, Hamilton, Jackson, Cleveland, Darwin, Nelson, Wellington, Montana, Dakota, Mercedes, Rosario, Lourdes,
    Fatima, Fátima, Guadalupe, Dolores, Concepción, Asunción, Trinidad, Salvador, Santiago, Mendoza, Morelos, Hidalgo,
    Guerrero, Bolívar, Sucre, Cesar, César, Magdalena, Miranda, Lara, Soria, Lucia, Marina, Alexandria, Medina, Salma,
    Israel, Kent, Tyler, Warren, Cary, Laval, Vladimir, David, Mary, Maria, George, Paola, Carmen, Teresa
ind, zsm, jav, sun, min, ban, bjn, ace, bug, mad, bbc, nij, bew, mak, btk, mui, rej:
  cues: >-
    di, ke, dari, asal, ing, saka, menyang, ti, ka, kota, kutha, kabupaten, kab., kecamatan, provinsi, propinsi, daerah,
    wilayah, negeri, nagari, negara, kerajaan, karajaan, kesultanan, kadipaten, keraton, kraton, pulau, pulo, kepulauan,
    tanah, tatar, ranah, bumi, suku, etnis, etnik, kaum, orang, urang, wong, tiyang, masyarakat, warga, rakyat, penduduk,
    adat, budaya, tradisi, bahasa, basa, khas, bupati, gubernur, walikota, adipati, sultan, teluk, selat, bandar, pekan,
    desa, dusun, kampung, distrik, kawasan, pesisir, pedalaman
  titles: pak, bapak, bu, ibu, si, mbak, mas, bang, kak, encik, cik, puan, tuan, nyonya, dr., haji, hj., bernama
  ordinary: Anda, Mali, Chad, Jersey, Yordan, Para, Kota, Saga, Cara, Natal, Bari, Mesa, Dari, Pati, Lima, Salta, Roma, Maria, Batu
  asides: >-
    zaman, jaman, masa, maso, mangsa, era, penjajah, penjajahan, panjajahan, panjajah, dijajah, jajahan, kolonial, pendudukan,
    tentara, pasukan, melawan, nglawan, ngalawan, malawan, bahasa, basa, bahaso, seperti, dibandingkan
eng:
  asides: unlike, than, like, against, colonial
  cues: in, at, from, near, across, throughout, visit, visiting, around, northern, southern, eastern, western, ethnic, modern, rural
  cues_after: people, culture, province, state, city, island, islands, district, region, tribe, customs, cuisine
  titles: mr, mr., mrs, mrs., ms, ms., dr, dr., miss, sir, lady, named
  ordinary: >-
    Jordan, Chad, Georgia, Jersey, Guinea, Reading, Mobile, Nice, Split, Bath, Victoria, Charlotte, Austin, Madison,
    Lincoln, Irving, Garland, Gilbert, Chandler, Henderson, Hamilton, Aurora, Virginia, Washington, Columbus, Sofia,
    Phoenix, Buffalo, Surprise, Enterprise, Paradise, Van, Batman, Colon, Salem, Medina, Orange, Delta, Plateau, Rivers
spa:
  cues: en, desde, hacia, provincia, ciudad, estado, provincia de, departamento de, estado de, región de, ciudad de
  asides: contra
  titles: don, doña, señor, señora, sr., sra., dr., san, santa
  ordinary: Granada, Victoria, Reunión, Dominica, Santiago, Salvador, Guadalupe, Mauricio, León, Hidalgo, Guerrero, Para, Como
por:
  cues: em, no, na, desde, estado, cidade
  titles: dom, dona, senhor, senhora, sr., sra., dr., são, santa
  ordinary: Granada, Vitória, Reunião, Natal, Salvador, Maurício, Santos, Serra, Lima, Para, Como, Campos, Paulista
fra:
  cues: à, en, au, aux
  titles: m., mme, mlle, monsieur, madame, dr, saint, sainte
  ordinary: Maurice, Dominique, Grenade, Nancy, Tours, Sale, Salé
deu:
  cues: in, aus, nach, bei
  titles: herr, frau, dr.
  endings: s
  ordinary: Essen, Halle, Zug, Hagen, Uri, Mission, Mutter, Sale
tgl, ceb, ilo, war:
  cues: sa, taga, lalawigan, lungsod, mga, wikang, kulturang
  titles: si, ni, kay, sina, nina, g., gng., bb., mang, aling
vie:
  cues: ở, tại, tỉnh, phố, tp, tp., người, tộc, xứ, đất, vùng, nước, tiếng, đảo, huyện
  titles: ông, bà, cô, chị, em, chú, bác, nguyễn, trần, lê, phạm
  ordinary: Anh, Ý, Áo, Đức, Nga, Mỹ, Pháp, Lào, Bỉ, Séc, Úc, Síp, Vinh
tha:
  cues: จังหวัด, จ., เมือง, ชาว, ประเทศ, อำเภอ, อ., ชนเผ่า, เผ่า, ภาษา, คน, เกาะ
  ordinary: มาลี, ชาด, กานา, เปรู, กินี, โตโก, กวม, ซามัว, เบนิน
zho, yue:
  cues: 在, 到, 去, 于, 於, 来自, 來自
  cues_after: 市, 省, 人, 族, 县, 縣, 地区, 地區, 话, 話
  ordinary: 马里, 馬利, 多哥, 查德, 加彭, 贝南, 尼日
jpn:
  cues_after: 市, 県, 府, 人, 族, 州, 地方, 語, 料理, で, に, へ, の, は
  ordinary: タイ, マリ, チリ, マン, チャド, ジャージー, ベナン, インド, ガーナ, マルタ, トンガ
kor:
  cues_after: 사람, 사람들, 사람들은, 문화, 정부
  endings: 은, 는, 이, 가, 을, 를, 의, 에, 에서, 에서는, 에서도, 에는, 과, 와, 도, 로, 으로, 인, 인은, 인의, 인들은, 인들이, 식
  ordinary: 가나, 말리, 수단, 오만, 조지아, 차드, 토고, 이란, 인도, 저지, 기니, 피지, 가봉, 통가
rus, ukr, bel:
  cues: в, во, из, у, з
  drops: а, я, ь, й
  endings: а, я, у, ю, е, и, ы, і, ї, ей, ой, ом, ем, єю, ою
  ordinary: Самоа, Чад, Того, Мали, Владимир, Орёл, Орел, Грозный, Киров
arb:
  cues: في, إلى, الى, مدينة, دولة, محافظة, سلطنة
  prefixes: و, ب, ل
  ordinary: المدينة, مالي, عمان, قطر, المغرب, المجر, الغابون, بنين, غانا, كوبا, مالطا
hin:
  cues_after: में, के, की, का, से, राज्य, शहर
  ordinary: माली, गया, चाड, पेरू, जर्सी, सागर, आनंद, कोटा
tam:
  drops: ம், ், ா
  endings: "*"
tur, fin, hun, est, eus, kaz, uzn, azj, mal, tel, kan, ben, mar:
  endings: "*"
pol, ces, slk, hrv, bos, srp, slv:
  drops: a, o, e, ie, а
  endings: a, e, i, u, y, ę, ą, em, ie, om, oj, ou, а, е, и, у, ом, ој
