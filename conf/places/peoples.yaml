# Model-written. Peoples that are at home in part of a country. The fields are described in __init__.py.
Javanese: {provinces: "ID-JT, ID-YO, ID-JI", languages: jav, names: "Jawa, Jawi, Jowo, Banyumasan"}
Sundanese: {culture: ID-JB, provinces: "ID-JB, ID-BT", languages: sun, names: "Sunda, Sundha, Sundo, Ki Sunda, Tatar Sunda"}
Minangkabau: {culture: ID-SB, provinces: "ID-SB, MY-05", languages: min, names: "Minang, Ranah Minang, orang Padang, urang Padang, urang awak"}
Madurese: {culture: ID-JI, provinces: ID-JI, languages: mad, names: "Madura, Medura, Madhura"}
Betawi: {culture: ID-JK, provinces: ID-JK, languages: bew, names: Batawi}
Batak: {culture: ID-SU, provinces: ID-SU, languages: "bbc, btk, btx, btm", names: "Batak Toba, Karo, Simalungun, Mandailing, Angkola, Pakpak"}
Acehnese: {culture: ID-AC, provinces: ID-AC, languages: ace}
Balinese: {culture: ID-BA, provinces: ID-BA, languages: ban, names: "wong Bali, tiyang Bali, urang Bali, adat Bali"}
Banjarese: {culture: ID-KS, provinces: "ID-KS, ID-KT, ID-KI", languages: bjn, names: "Suku Banjar, Urang Banjar, orang Banjar"}
Bugis: {culture: ID-SN, provinces: ID-SN, languages: bug, names: "Buginese, Bugih"}
Makassarese: {culture: ID-SN, provinces: ID-SN, languages: mak}
Toraja: {culture: ID-SN, provinces: "ID-SN, ID-SR", names: "Torajan, Torajans"}
Ngaju: {culture: ID-KT, provinces: ID-KT, languages: nij, names: Dayak Ngaju}
Rejang: {culture: ID-BE, provinces: ID-BE, languages: rej, names: Suku Rejang}
Musi: {culture: ID-SS, provinces: ID-SS, languages: mui}
Sasak: {culture: ID-NB, provinces: ID-NB, languages: sas}
Baduy: {culture: ID-BT, provinces: ID-BT, names: "Badui, Kanekes, Kanékés"}
Samin: {culture: ID-JT, provinces: "ID-JT, ID-JI", names: Sedulur Sikep}
Tengger: {culture: ID-JI, provinces: ID-JI, names: "suku Tengger, wong Tengger"}
Osing: {culture: ID-JI, provinces: ID-JI}
Gayo: {culture: ID-AC, provinces: ID-AC}
Nias: {culture: ID-SU, provinces: ID-SU, languages: nia}
Mentawai: {culture: ID-SB, provinces: ID-SB}
Mandar: {culture: ID-SR, provinces: ID-SR}
Minahasa: {culture: ID-SA, provinces: ID-SA, names: Minahasan}
Asmat: {culture: ID-PS, provinces: ID-PS}
Dani: {culture: ID-PE, provinces: ID-PE, names: Suku Dani}
Papuan: {provinces: "ID-PA, ID-PB, ID-PD, ID-PE, ID-PS, ID-PT"}
Dayak: {provinces: "ID-KB, ID-KT, ID-KS, ID-KI, ID-KU, MY-13"}
Iban: {culture: MY-13, provinces: "MY-13, ID-KB", languages: iba, names: Dayak Iban}
Kadazan-Dusun: {culture: MY-12, provinces: MY-12, languages: dtp, names: "Kadazan, Kadazandusun"}
Visayan: {provinces: "PH-06, PH-07, PH-08, PH-09, PH-10, PH-11, PH-13"}
Cebuano: {culture: PH-07, provinces: "PH-07, PH-08, PH-09, PH-10, PH-11, PH-13", languages: ceb, names: "Cebuanos, Sugbuanon"}
Ilocano: {culture: PH-01, provinces: "PH-01, PH-02, PH-15", languages: ilo, names: "Ilokano, Ilocanos"}
Hiligaynon: {culture: PH-06, provinces: "PH-06, PH-12", languages: hil, names: Ilonggo}
Waray: {culture: PH-08, provinces: PH-08, languages: war}
Kapampangan: {culture: PH-03, provinces: PH-03, languages: pam, names: Pampango}
Bicolano: {culture: PH-05, provinces: PH-05, languages: "bcl, bik", names: Bikolano}
Igorot: {culture: PH-15, provinces: PH-15}
Lumad: {provinces: "PH-09, PH-10, PH-11, PH-12, PH-13, PH-14"}
Isan:
  provinces: >-
    TH-30, TH-31, TH-32, TH-33, TH-34, TH-35, TH-36, TH-37, TH-38, TH-39, TH-40, TH-41, TH-42, TH-43, TH-44, TH-45, TH-46,
    TH-47, TH-48, TH-49
Lanna: {provinces: "TH-50, TH-51, TH-52, TH-54, TH-55, TH-56, TH-57, TH-58"}
Tay: {provinces: "VN-02, VN-03, VN-04, VN-06, VN-07, VN-09, VN-53, VN-69"}
Nung: {provinces: "VN-03, VN-04, VN-09, VN-53, VN-54, VN-69"}
Muong: {provinces: "VN-05, VN-14, VN-21, VN-68"}
Cham: {provinces: "VN-32, VN-36, VN-40, VN-44"}
Ede: {culture: VN-33, provinces: "VN-33, VN-32", names: "Ê Đê, Ê-đê, Êđê"}
Jarai: {culture: VN-30, provinces: "VN-30, VN-28", names: "Jrai, Gia Rai"}
Bahnar: {provinces: "VN-28, VN-30"}
Hmong: {provinces: "VN-01, VN-02, VN-03, VN-04, VN-05, VN-06, VN-71, CN-GZ, CN-HN, CN-YN, CN-GX"}
Uyghur: {culture: CN-XJ, provinces: CN-XJ, languages: uig}
Ainu: {culture: JP-01, provinces: JP-01}
Tamil: {provinces: "IN-TN, IN-PY, LK-4, LK-5", languages: tam}
Bengali: {provinces: "IN-WB, IN-TR, BD-A, BD-B, BD-C, BD-D, BD-E, BD-F, BD-G, BD-H", languages: ben}
Punjabi: {provinces: "IN-PB, IN-CH, PK-PB", languages: pan}
Telugu: {provinces: "IN-AP, IN-TS", languages: tel}
Marathi: {culture: IN-MH, provinces: IN-MH, languages: mar, names: "Maharashtrian, मराठी"}
Gujarati: {culture: IN-GJ, provinces: IN-GJ, languages: guj, names: "Gujaratis, गुजराती"}
Malayali: {culture: IN-KL, provinces: "IN-KL, IN-LD", languages: mal, names: "Malayalis, Malayalee"}
Kannadiga: {culture: IN-KA, provinces: IN-KA, languages: kan, names: Kannadigas}
Odia: {culture: IN-OD, provinces: IN-OD, languages: ory, names: Oriya}
Assamese: {culture: IN-AS, provinces: IN-AS, languages: asm}
Santal: {provinces: "IN-JH, IN-WB, IN-OD", languages: sat}
Catalan: {provinces: "ES-CT, ES-VC, ES-IB", languages: cat}
Basque: {provinces: "ES-PV, ES-NC", languages: eus}
Galician: {culture: ES-GA, provinces: ES-GA, languages: glg}
Welsh: {culture: GB-WLS, provinces: GB-WLS, languages: cym}
Yoruba: {provinces: "NG-EK, NG-KW, NG-LA, NG-OG, NG-ON, NG-OS, NG-OY", languages: yor}
Igbo: {provinces: "NG-AB, NG-AN, NG-EB, NG-EN, NG-IM", languages: ibo}
Zulu: {provinces: "ZA-KZN, ZA-GP, ZA-MP", languages: zul}
Xhosa: {provinces: "ZA-EC, ZA-WC", languages: xho}
