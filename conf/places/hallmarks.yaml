# Model-written. Things that belong to one country, by its ISO code. They show whose a custom is where no place is
# named. They match as a pack's terms do, in every language. So leave out what neighbours share (batik), and what is an
# ordinary word in another language (kanji is starch in Malay).
JP: >-
  kimono*, quimono*, yukata, tatami, shinto*, sintoís*, shintō, thần đạo, samurai*, samurái*, shogun*, daimyo, geisha*,
  maiko, kabuki, sumo wrestl*, sumo stable*, ikebana, chanoyu, sushi, sashimi, *mochi, sekihan,
  dojo, dōjō, sensei, karate, judo, kendo, aikido, budō, torii, onsen, ryokan, izakaya, matsuri, mikoshi,
  obon, setsubun, tanabata, hinamatsuri, hanami, tokonoma, hakama, haori, noshi, mizuhiki, kamidana, butsudan, jingu,
  taisha, sekku, jodo shinshu, shingon, nichiren, edo period, meiji, heian, muromachi, kamakura, taisho, showa, nara period,
  período edo, edo-zeit, furoshiki, shimenawa, genkan, 기모노, 에도 시대, 江戶, 和服, 神社, 神道, 江戸, 歌舞伎, 相撲, 明治, 平安時代, 室町, 鎌倉
KR: >-
  hanbok, chuseok, seollal, kimchi, soju, tteok*, joseon, goryeo, silla dynasty, taekwondo, doljanchi, 韓服, 韩服, キムチ, 朝鮮半島,
  한복, 추석, 설날, 조선시대*, 조선 시대*, 고려시대*, 고려 시대*, 신라*, 삼국시대*, 한가위*, 정월 대보름*, 세배*, 차례상*
CN: >-
  qingming, hongbao, jiaozi, zongzi, feng shui, qipao, hanfu, baijiu, guanxi, tradición china, cultura china,
  año nuevo chino, 明朝, 清朝, 唐朝, 宋朝, 清代, 明代, 唐代, 宋代, 漢代, 汉代
TW: 排灣族, 排湾族, 阿美族, 泰雅族, 布農族, 魯凱族, 卑南族, 鄒族, 達悟族, 賽夏族, 파이완*, paiwan, atayal
IN: >-
  diwali, saris, saree*, namaste, rangoli, dhoti, ganges, navratri, raksha bandhan,
  karva chauth, brahmin*, panchayat, ガンジス, 恆河, 恒河, 갠지스*, sông hằng, tây bengal
TH: songkran, krathong, krathongs, muay thai, baht, สงกรานต์, ลอยกระทง, 송끄란*, ソンクラーン
VN: áo dài, ao dai, tết nguyên đán, bánh chưng, hùng vương, vua hùng, nhà nguyễn, nhà lê, nhà trần, bắc bộ, nam bộ, tây nguyên
ID: gamelan, wayang golek, wayang purwa, slametan, selamatan, tumpeng, lebaran, mudik
PH: barangay, bayanihan, simbang gabi, pagmamano, barong tagalog, jeepney*
US: >-
  thanksgiving day, kwanzaa, fourth of july, juneteenth, super bowl, memorial day, groundhog day, amish, navajo, cherokee,
  african american*, african-american*, native american*
GB: hogmanay, guy fawkes, bonfire night, burns supper, morris danc*, first-foot*, cornwall, yorkshire
IE: gaeltacht, wren boys
DE: >-
  oktoberfest, rosenmontag, weiberfastnacht, schultüte*, polterabend, schützenfest*, rheinland*, westfalen, ostfries*, schwaben,
  schwäbisch*, sachsen, fränkisch*, norddeutsch*, süddeutsch*, niederdeutsch*, plattdeutsch*, landkreis*
ES: >-
  comunidad autónoma, castilla, castellano-*, moros y cristianos, falleros, fallera*, sanfermines, los quintos, las peñas,
  vaquillas, encierros, verbenas, romería, romerías, pedanía*, ermita, flamenco, sardana*, jotas,
  guardia civil, fiestas mayores, charanga*, cabezudos, katalanisch*, katalonien
MX: >-
  día de muertos, mariachi*, charrería, náhuatl, nahua*, azteca*, zapotec*, mixtec*, purépecha*, otomí*, totonac*,
  huastec*, pozole, pulque, mezcal, atole, jitomate*, cempasúchil, jaripeo*, guelaguetza, chinelos, tianguis, guajolote*
PE: incas, incaico*, huayno*, pachamanca, yunza, cajamarca, الإنكا, الأنكا, إنكا
BO: altiplano boliviano, chapaco*, ekeko
VE: hallaca*, diablos danzantes
AR: pampeano*
CL: cueca chilena, huaso*, mapuche*
BR: candomblé, umbanda, festa junina, festas juninas, capoeira, chimarrão
RU: maslenitsa, масленица, масленицу, масленицы, на руси
IR: taarof, ta'arof, haft-sin, yalda
NZ: marae
MG: famadihana, malagasy, betsileo
