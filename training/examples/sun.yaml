# Model-written training examples for the classifier heads.
language: "sun"
norms:
  - {topic: "food", text: "Ulah dahar bari céplak, teu sopan ceuk kolot."}
  - {topic: "greetings", text: "Urang Sunda sasalaman ku dua leungeun bari rada dongko."}
  - {topic: "family", text: "Ka kolot mah kudu maké basa lemes."}
  - {topic: "weddings", text: "Réngsé akad, pangantén disawér ku béas, konéng jeung duit récéh."}
  - {topic: "death", text: "Nu ngalayad mawa béas keur kulawarga nu kapapaténan."}
  - {topic: "religion", text: "Sémah teu meunang asup ka leuweung karamat di Kampung Naga."}
  - {topic: "festivals", text: "Saméméh puasa, kulawarga ngariung munggahan bari silih hampura."}
  - {topic: "work", text: "Santri nyium panangan ajengan saméméh ngaji."}
  - {topic: "hospitality", text: "Mun nganjang kudu uluk salam heula, ulah ujug-ujug asup."}
  - {topic: "gifts", text: "Nu ka ondangan nyecep budak sunat ku duit."}
  - {topic: "dress", text: "Lalaki Baduy Jero maké iket bodas sarta tara disendal."}
  - {topic: "public", text: "Ngaliwat ka hareupeun nu keur diuk kedah nyarios punten."}
  - {topic: "community", text: "Unggal imah nyadiakeun béas pérélék keur tatangga nu susah."}
  - {topic: "hospitality", text: "Pamali diuk dina lawang panto, matak nongtot jodo."}
  - {topic: "family", text: "Nu boga pamajikan keur reuneuh teu meunang meuncit sato."}
  - {topic: "gifts", text: "Méméh Lebaran, nu ngora nganteuran rantang ka nu kolot."}
others:
  - "Pajeg motor kudu dibayar unggal taun."
  - "Mun muriang kudu loba nginum."
  - "Réndos cikur jeung céngék nepi ka lemes."
  - "Lebetkeun kecap sandi teras pencét asup."
  - "Saur bupati, runtah kedah énggal diangkut."
  - "Dodol ieu mirah tur raos, mangga pesen."
  - "Persib kudu meunang di kandang."
  - "Peuyeum dijieun tina sampeu."
  - "Gedong Saté mimiti diwangun taun 1920."
  - "Sangkuriang kudu nganggeuskeun parahu dina sapeuting."
  - "Kuring mah sok lumpat unggal isuk."
  - "Hayu urang ngamumulé budaya Sunda."
  - "Ulah ngebut mun jalan leueur."
  - "Angklung téh alat musik tina awi."
  - "Pancén kedah dikempelkeun énjing."
  - "Kamari bibi sumping ti Garut."
cultural:
  - {topic: "festivals", text: "Dina Sérén Taun, warga kasepuhan ngarak paré maké rengkong dipirig ku dogdog lojor. Abah tuluy ngampihkeun paré ka leuit minangka tanda sukur jeung hormat ka Nyi Pohaci."}
  - {topic: "weddings", text: "Ma, ari ngeuyeuk seureuh téh naon?\nPapatah keur calon pangantén, Nyai, dipingpin ku nini pangeuyeuk.\nIraha kitu?\nPeuting saméméh akad, sanggeus hidep nyuhunkeun widi ka Bapa."}
  - {topic: "family", text: "Dina tingkeban, nu kakandungan dimandian ku cai kembang tujuh rupa bari ganti samping tujuh kali. Paraji ngaleupaskeun belut sangkan ngalahirkeunana lancar, tuluy rujak kanistrén dijual ku duit talawéngkar."}
ordinary:
  - "Kang, printer abdi teu tiasa nyitak.\nMangsina aya kénéh?\nAya, nembé dieusian.\nCobi cabut kabelna, pasang deui, teras parios setélanana dina komputer bilih aya nu lepat."
  - "Pabrik tékstil di Majalaya ngurangan produksi lantaran pesenan turun dua puluh persén. Pangusaha miharep harga bahan baku turun deui sangkan taun hareup bisa nambahan pagawé jeung mesin."
  - "Kuring meuli jékét di toko online, tilu poé geus nepi. Bahanna kandel, kaputanana rapih, ngan ukuranana rada gedé. Untungna bisa ditukeurkeun tanpa kudu mayar ongkos kirim."
