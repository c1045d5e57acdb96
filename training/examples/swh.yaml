# Model-written training examples for the classifier heads.
language: "swh"
norms:
  - {topic: "food", text: "Ni mwiko kula kwa mkono wa kushoto katika sinia la pamoja."}
  - {topic: "greetings", text: "Mdogo humwamkia mkubwa shikamoo, naye huitikia marahaba."}
  - {topic: "family", text: "Mzazi huitwa kwa jina la mtoto wake wa kwanza."}
  - {topic: "weddings", text: "Kijana lazima apeleke mahari kwa wazazi wa binti kabla ya ndoa."}
  - {topic: "death", text: "Majirani hukesha kwa wafiwa hadi matanga yaishe."}
  - {topic: "religion", text: "Hupaswi kula hadharani Zanzibar mchana wa Ramadhani, ni kukosa heshima."}
  - {topic: "festivals", text: "Siku ya Idi watoto hupita majumbani kupewa mkono wa Idi."}
  - {topic: "work", text: "Usianze kueleza shida yako ofisini kabla ya kusalimia."}
  - {topic: "hospitality", text: "Mgeni anapaswa kubisha hodi na kusubiri aambiwe karibu."}
  - {topic: "gifts", text: "Zawadi kutoka kwa mzee hupokelewa kwa mikono miwili."}
  - {topic: "dress", text: "Mwanamke anatakiwa kujifunga kanga anapokwenda msibani."}
  - {topic: "public", text: "Vijana huwapisha wazee viti kwenye daladala."}
  - {topic: "community", text: "Wanakijiji huchanga fedha katika harambee jirani anapokwama."}
  - {topic: "food", text: "Usinuse chakula ulichoandaliwa, utamdharau mpishi."}
  - {topic: "family", text: "Mkwe haruhusiwi kuingia chumbani kwa wakwe zake."}
  - {topic: "greetings", text: "Mtoto wa Kimasai huinamisha kichwa ili mzee akiguse."}
others:
  - "Kila mfanyabiashara anatakiwa kutoa risiti."
  - "Wajawazito wanapaswa kulala ndani ya chandarua."
  - "Kaanga vitunguu kisha ongeza mchele."
  - "Lazima uweke nenosiri ili kuendelea."
  - "Rais alisema ni lazima rushwa ikomeshwe."
  - "Nunua vitenge vyetu kwa bei nafuu."
  - "Simba inahitaji ushindi ili kufuzu."
  - "Ugali hutengenezwa kwa unga wa mahindi."
  - "Tamasha la Sauti za Busara lilianza mwaka 2004."
  - "Sungura akamwambia fisi afunge macho."
  - "Mimi husikiliza redio kila jioni."
  - "Tunapaswa kuenzi mila na desturi zetu."
  - "Usivuke mto uliofurika."
  - "Nyumbu huhama kutafuta malisho."
  - "Maombi yatumwe kabla ya Ijumaa."
  - "Dada yangu aliolewa mwaka jana."
cultural:
  - {topic: "weddings", text: "Kabla ya harusi Lamu, bibi harusi huwekwa ndani na kusingwa kwa liwa. Somo wake humfunda mambo ya ndoa, huku wanawake wakimchora hina na kupiga vigelegele usiku kucha."}
  - {topic: "festivals", text: "Babu, mbona watu wanapigana kwa migomba?\nNi Mwaka Kogwa, hapa Makunduchi tunamaliza chuki za mwaka uliopita.\nNa kile kibanda?\nKitachomwa moto, kisha wazee watasoma moshi wake."}
  - {topic: "community", text: "Wachaga wakikosana, mkosaji hupeleka jani la sale kuomba msamaha. Wazee wa ukoo hukaa kusikiliza pande zote mbili, kisha wote hunywa mbege kwa kata moja kuonyesha wamepatana."}
ordinary:
  - "Laini yangu haipati intaneti tangu jana.\nUna kifurushi?\nNdiyo, nimenunua asubuhi.\nTutakutumia mipangilio mipya kwa ujumbe, ihifadhi kisha uzime simu na kuiwasha tena baada ya dakika moja."
  - "Benki hiyo imetangaza faida ya shilingi bilioni tisini baada ya kodi, ikiwa ni ongezeko la asilimia kumi. Wanahisa watapata gawio mwezi Juni baada ya mkutano mkuu."
  - "Niliagiza taa ya sola mtandaoni na ikafika baada ya siku tatu. Mwanga wake ni mzuri na betri inadumu, ila gharama ya usafirishaji ilikuwa kubwa kuliko nilivyotarajia."
