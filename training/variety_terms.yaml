# Model-written. Wording that leans towards a variety without being confined to it, unlike the packs' `varieties`.
# The labelled sentences are too few to show the model all of these.
por:
  BR: >-
    em um, em uma, de seu, de sua, em seu, em sua, por sua, com seu, com sua, para seu, a seu, você, vocês, a gente, pra,
    né, está fazendo, está sendo, estão sendo, vem sendo, estava fazendo, acabou sendo, continua sendo, ficou sabendo,
    se tornou, se tornar, vai se, pode se, ao se, para se, ele se, ela se, me disse, eu me, nesta segunda-feira,
    nesta terça-feira, nesta quarta-feira, nesta quinta-feira, nesta sexta-feira, neste sábado, neste domingo, nessa,
    nesse, desse, dessa, bilhões, bilhão, time, times, elenco, técnico, rodada, atacante, volante, escanteio, pênalti,
    placar, copa, camisa, reais, dezesseis, dezessete, dezenove, quatorze, pesquisa, pesquisadores, moradores, rodovia,
    governador, senador, vereador, ex-prefeito, emissora, novela, show, turnê, tela, arquivo, senha, aplicativo, baixar,
    cadastro, estoque, varejo, demanda, controle, fatos, recepção, aspecto, perspectiva, respectivamente, detectar,
    anistia, indenização, sutil, úmido, câncer, estresse, garoto, garota, menino, mamãe, papai, todo mundo, por conta de,
    em torno de, ainda assim, além disso, de acordo com a, informou, disse ele, disse ela, assessoria, entorno, zona sul,
    boletim de ocorrência, polícia militar, polícia federal, governo federal, Câmara dos Deputados, Planalto, Supremo,
    STF, Petrobras, Ibovespa, Brasileirão, Libertadores, Corinthians, Flamengo, Palmeiras, Grêmio, Vasco, paulista,
    carioca, gaúcho, mineiro, Irã, Moscou, Vietnã, Polônia, Amsterdã, Madri, Nova York, israelense, canadense,
    palestino, polonês, tcheco, Oriente Médio, Otan, Aids, Antônio, ônibus, idéia, assembléia, vôo, freqüência
  PT: >-
    num, numa, do seu, da sua, no seu, na sua, pelo seu, pela sua, com o seu, com a sua, ao seu, à sua, os seus, o meu,
    a nossa, está a fazer, está a ser, estão a ser, estava a, estão a, continua a, a decorrer, tem vindo a, ficou a,
    tornou-se, trata-se, encontra-se, disse-me, mostrou-se, deu-lhe, fê-lo, ter-se, poder-se, tem de, têm de, terá de,
    esta segunda-feira, esta terça-feira, esta quarta-feira, esta quinta-feira, esta sexta-feira, este sábado,
    este domingo, mil milhões, plantel, treinador, jornada, avançado, médio, defesa central, baliza, grande penalidade,
    adeptos, camisola, euros, escudos, contos, dezasseis, dezassete, dezanove, catorze, investigadores, auto-estrada,
    controlo, receção, aspeto, perspetiva, respetivamente, detetar, amnistia, indemnização, subtil, húmido, stress,
    miúdos, rapariga, toda a gente, acção, actual, actividade, director, projecto, objectivo, sector, selecção, óptimo,
    adoptar, efectuar, directamente, protecção, espectáculo, eléctrico, exactamente, colectivo, electricidade, correcto,
    referiu, adiantou, sublinhou, salientou, frisou, avançou, acrescentou ainda, nomeadamente, designadamente, face a,
    no âmbito, aquando, cariz, entretanto, na altura, à agência Lusa, em declarações, em comunicado, o executivo,
    Assembleia da República, secretário de Estado, câmara municipal, Orçamento do Estado, Belém, PSD, CDS, PCP, GNR,
    PSP, Polícia Judiciária, arguido, utentes, Benfica, Sporting, FC Porto, portista, encarnados, lisboeta, Irão,
    Moscovo, Vietname, Polónia, Amesterdão, Nova Iorque, israelita, canadiano, palestiniano, polaco, checo, Médio Oriente,
    NATO, sida, connosco, ganhámos, falámos, começámos, em Janeiro, de Março, de Outubro, de Setembro, de Dezembro
spa:
  ES: >-
    ha dicho, ha asegurado, ha señalado, ha explicado, ha afirmado, ha indicado, ha añadido, ha destacado, ha informado,
    han informado, ha recordado, ha subrayado, ha declarado, ha anunciado, ha apuntado, hoy ha, se ha producido,
    esta mañana ha, ayuntamiento, consistorio, alcalde, edil, concejal, consejero, autonómico, autonomías, la Junta,
    el Ejecutivo central, Moncloa, las Cortes, Congreso de los Diputados, Audiencia Nacional, Hacienda, el PP, el PSOE,
    los populares, socialistas, Policía Nacional, Mossos, Ertzaintza, la patronal, el paro, parados, euros, pesetas,
    Ibex, la Liga, el Barça, el Madrid, madridista, azulgrana, rojiblanco, portero, portería, plantilla, afición,
    baloncesto, fichaje, canterano, penalti, coche, coches, móvil, piso, conducir, conductor, camarero, billete, gafas,
    enfadado, coger, vale, aquí, deprisa, merece la pena, de cara a, a día de hoy, por la mañana, puesta en marcha,
    sanidad, sanitario, vivienda, vecinos, madrileño, catalán, andaluz, valenciano, gallego, vasco, EE UU, Oriente Próximo,
    Rumanía, saudí, ucraniano, chófer, cóctel, informe, financiación, aportación, recogida, apuesta por, en torno a
  AR: >-
    dijo ayer, sostuvo, remarcó, agregó, consignó, precisó, detalló, indicó, recién, acá, allá, vos, plata, pesos,
    intendente, intendencia, gobernador, gobernación, provincial, municipalidad, comuna, Concejo Deliberante,
    Casa Rosada, la Presidenta, el oficialismo, peronismo, peronista, justicialismo, radicalismo, la UCR, el PJ, la CGT,
    gremio, gremial, sindicalista, paro docente, legislatura, Capital Federal, Gran Buenos Aires, interior del país,
    comisaría, efectivos, fiscalía, la causa, vocero, suba, rubro, accionar, cuadras, vereda, auto, autos, colectivo,
    ruta, departamento, chicos, nena, nene, lindo, manejar, celular, computadora, costo, video, arquero, arco, cancha,
    plantel, hinchas, hinchada, el DT, volante, penal, la fecha, Boca, River, Racing, Independiente, San Lorenzo,
    xeneize, cordobés, rosarino, tucumano, mendocino, santafesino, salteño, en tanto, en diálogo con, a la mañana
  MX: >-
    pesos, entidad, estatal, gobernador, alcaldía, delegación, colonia, municipio, secretaría, la dependencia, regidor,
    gubernatura, el PRI, el PAN, Morena, Pemex, IMSS, UNAM, procuraduría, elementos de, uniformados, balacera, reporte,
    reportó, reportes, vocero, rentar, renta, departamento, manejar, carro, auto, camioneta, boleto, boletos, celular,
    computadora, costo, costos, video, videos, lentes, enojado, tomar, lindo, mesero, elevador, estacionamiento,
    monitorear, ingresar a, aplicar a, arribar, egresado, capacitación, financiamiento, empacar, concientizar, futbol,
    basquetbol, beisbol, Medio Oriente, Rumania, saudita, EE. UU., estadunidense, luego de, luego de que, por ciento,
    al respecto, cabe mencionar, dio a conocer, señaló que, el día de ayer, en la mañana, qué tan, ustedes, jalar
fra:
  FR: >-
    week-end, e-mail, mail, portable, parking, shopping, sponsor, start-up, smartphone, podcast, spam, ferry, football,
    euros, milliards d'euros, maire, mairie, département, commune, agglomération, l'Élysée, Assemblée, gendarmes,
    gendarmerie, parquet, collège, bac, petit-déjeuner, salariés, chômage, retraites, du coup, bosser, boulot, gamin,
    francilien, parisien, Ligue 1, les Bleus, SNCF, CDI, CDD, TVA, PME, en revanche, d'ores et déjà, à l'issue de
  CA: >-
    courriel, cellulaire, stationnement, commanditaire, commandite, téléphone intelligent, présentement, dispendieux,
    soccer, hockey, dollars, millions de dollars, mairesse, conseiller municipal, arrondissement, municipalité,
    provincial, fédéral, la province, la Couronne, GRC, SPVM, Ottawa, québécois, montréalais, école secondaire, souper,
    dîner, main-d'œuvre, travailleurs, à tous les jours, au niveau de, en lien avec, éventuellement, autrice, auteure,
    professeure, gouverneure, chercheure, blogue, blogueur, entrevue, aréna, chandail, garderie, achalandage, itinérance
