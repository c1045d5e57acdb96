# Model-written. The first-level divisions are the regions; provinces are listed as their districts.
PH: {country: "Philippines, Pilipinas", people: "Filipino, Filipinos, Filipina?, Pinoy, Pinay, Tagalog", island: "Luzon, Visayas, Mindanao"}
PH/Lumad: {people: "Lumad, Manobo"}
PH/Aeta: {people: "Aeta, Agta"}
PH/Visayan: {people: "Visayan, Bisaya"}
PH-00:
  division: Metro Manila, Kalakhang Maynila
  city: Manila, Maynila, Quezon City, Lungsod Quezon, Makati, Pasig, Taguig, Caloocan, Pasay, Marikina, Mandaluyong, Parañaque, Intramuros, Quiapo, Binondo
PH-01:
  division: Ilocos, Ilocandia
  people: Ilocano, Ilokano, Ilocanos, Pangasinense
  district: Ilocos Norte, Ilocos Sur, La Union?, Pangasinan
  city: Vigan, Laoag, Dagupan, Lingayen, Pagudpud
PH-02:
  division: Cagayan Valley, Lambak ng Cagayan
  people: Ibanag, Ivatan, Itawis, Gaddang, Bugkalot
  district: Batanes, Cagayan, Isabela?, Nueva Vizcaya, Quirino?
  city: Tuguegarao, Ilagan, Basco?, Bayombong
PH-03:
  division: Central Luzon, Gitnang Luzon
  people: Kapampangan, Pampango, Sambal?
  district: Bataan, Bulacan, Nueva Ecija, Pampanga, Tarlac, Zambales
  city: Angeles City, Olongapo, Malolos, Cabanatuan, Baler?
  landmark: Pinatubo, Arayat, Subic
PH-40:
  division: Calabarzon, CALABARZON
  people: Batangueño, Caviteño
  district: Batangas, Cavite, Laguna?, Quezon?, Quezon Province, Rizal Province
  city: Antipolo, Tagaytay, Calamba, Lucena?, Lucban, Los Baños?
  landmark: Taal?, Makiling, Banahaw, Laguna de Bay
PH-41:
  division: Mimaropa
  people: Mangyan, Tagbanwa, Tagbanua, Cuyonon
  district: Marinduque, Mindoro, Palawan, Romblon
  city: Puerto Princesa, Calapan, El Nido?, Coron?
PH-05:
  division: Bicol, Bikol, Bicolandia
  people: Bicolano, Bikolano
  district: Albay, Camarines, Catanduanes, Masbate, Sorsogon
  city: Legazpi?, Naga City, Daet, Iriga
  landmark: Mayon, Bulusan
PH-06:
  division: Western Visayas, Kanlurang Visayas
  people: Hiligaynon, Ilonggo, Karay-a, Aklanon
  district: Aklan, Capiz, Guimaras, Iloilo, Negros Occidental
  city: Bacolod, Kalibo, Roxas City
  island: Panay, Boracay
  tradition: Ati-Atihan, Dinagyang, MassKara
PH-07:
  division: Central Visayas, Gitnang Visayas
  people: Cebuano, Cebuanos, Sugbuanon, Boholano
  district: Bohol, Cebu, Sugbo, Negros Oriental, Siquijor
  city: Cebu City, Dumaguete, Tagbilaran, Mandaue, Mactan
  tradition: Sinulog
PH-08:
  division: Eastern Visayas, Silangang Visayas
  people: Waray
  district: Biliran, Leyte, Samar?, Eastern Samar, Northern Samar
  city: Tacloban, Ormoc, Catbalogan, Calbayog
PH-09:
  division: Zamboanga Peninsula
  people: Subanen, Zamboangueño, Chavacano
  district: Zamboanga
  city: Dipolog, Pagadian, Dapitan
PH-10:
  division: Northern Mindanao, Hilagang Mindanao
  people: Higaonon, Talaandig
  district: Bukidnon, Camiguin, Lanao del Norte, Misamis
  city: Cagayan de Oro, Iligan, Malaybalay, Ozamiz
PH-11:
  division: Davao, Dabaw
  people: Bagobo, Mandaya, Mansaka, Davaoeño
  city: Tagum, Digos, Panabo
  tradition: Kadayawan
PH-12:
  division: Soccsksargen
  people: T'boli, Tboli, Blaan, B'laan
  district: South Cotabato, North Cotabato, Sarangani, Sultan Kudarat
  city: General Santos, Koronadal, Kidapawan, Lake Sebu
PH-13:
  division: Caraga
  people: Mamanwa, Surigaonon, Butuanon
  district: Agusan, Surigao, Dinagat
  city: Butuan, Bislig, Siargao
PH-14:
  division: Bangsamoro, BARMM, ARMM
  people: Maranao, Meranaw, Tausug, Maguindanaon, Yakan, Iranun
  district: Basilan, Lanao del Sur, Maguindanao, Sulu?, Tawi-Tawi
  city: Marawi, Jolo, Cotabato City, Bongao
PH-15:
  division: Cordillera Administrative Region, Cordillera?, Kordilyera
  people: Igorot, Ifugao, Ibaloi, Kankanaey, Bontoc, Isneg, Itneg, Kalinga?
  district: Abra?, Apayao, Benguet, Mountain Province
  city: Baguio, Banaue, Sagada, Tabuk?
