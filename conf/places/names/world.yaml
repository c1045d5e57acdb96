# Model-written. Everyday names that CLDR and ISO 3166-2 lack, and longer names that contain a misleading shorter one.
US: {country: "USA, U.S., U.S.A., United States of America, EE.UU., EE. UU., EEUU, EUA", city: "New York, Los Angeles, Washington DC, Washington D.C.", division: "New England"}
GB: {country: "UK, U.K., Great Britain, Britain", division: "England, Scotland, Wales, Northern Ireland", city: "London"}
AE: {country: "UAE"}
KR: {country: "Korea"}
KP: {country: "North Korea, 朝鮮民主主義人民共和國, 朝鲜民主主义人民共和国, 北韓, 北朝鮮, 북한"}
TR: {country: "Türkiye"}
CZ: {country: "Czech Republic"}
MM: {country: "Myanmar, Burma"}
TL: {country: "Timor Leste, Timor-Leste, East Timor, Timor Timur, Osttimor, Timor Oriental"}
PG: {country: "Papua New Guinea, Papua Nugini"}
CI: {country: "Ivory Coast"}
HK: {country: "Hong Kong, Hongkong, 香港"}
MO: {country: "Macau, Macao, 澳门, 澳門"}
SG: {country: "Singapore"}
BN: {country: "Brunei"}
PS: {country: "Palestine", division: "Gaza, West Bank"}
AU: {division: "New South Wales"}
JP: {city: "Tokyo, Kyoto, Osaka, 東京, 京都, 大阪", division: "Okinawa, Hokkaido, Kansai, Kyushu, Tohoku, 沖縄, 北海道, 関西, 九州", people: "Ainu"}
CN: {city: "Beijing, Shanghai, 北京, 上海", division: "Guangdong, Sichuan, Yunnan, Fujian, Shandong, Hunan, Zhejiang, Jiangsu, Hainan, Henan, Hubei"}
TW: {city: "Taipei, Tainan, Kaohsiung, 台北, 臺北, 台南, 臺南, 高雄", country: "台灣, 臺灣, 台湾"}
ES: {division: "Cataluña, Catalonia, Andalucía, Andalusia, País Vasco, Basque Country, Canarias"}
DE: {division: "Bavaria"}
IT: {division: "Sicily, Tuscany, Sardinia"}
FR: {division: "Bretagne, Normandie, Normandy, Provence, Alsace"}
CA: {division: "Québec, Quebec"}
NZ: {people: "Māori, Maori"}
TZ: {island: "Zanzibar"}
RO: {country: "Rumania, România"}
