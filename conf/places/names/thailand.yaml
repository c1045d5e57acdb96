# Model-written.
TH: {country: "Thailand, Siam?, สยาม", people: "Thai, Thais"}
TH/Isan: {people: "Isan?, Isaan, อีสาน"}
TH/Lanna: {kingdom: "Lanna?, ล้านนา"}
TH-10: {division: "Bangkok, Krung Thep, กรุงเทพ, กทม.", district: "Thonburi, ธนบุรี, เยาวราช"}
TH-11: {division: "Samut Prakan, สมุทรปราการ", city: "พระประแดง"}
TH-12: {division: "Nonthaburi, นนทบุรี", island: "เกาะเกร็ด"}
TH-13: {division: "Pathum Thani, ปทุมธานี", city: "รังสิต"}
TH-14: {division: "Ayutthaya, อยุธยา, พระนครศรีอยุธยา"}
TH-15: {division: "Ang Thong, อ่างทอง"}
TH-16: {division: "Lopburi, Lop Buri, ลพบุรี"}
TH-17: {division: "Sing Buri, สิงห์บุรี"}
TH-18: {division: "Chai Nat, Chainat, ชัยนาท"}
TH-19: {division: "Saraburi, สระบุรี"}
TH-20: {division: "Chonburi, Chon Buri, ชลบุรี", city: "Pattaya, พัทยา, ศรีราชา, บางแสน"}
TH-21: {division: "Rayong, ระยอง", island: "เกาะเสม็ด"}
TH-22: {division: "Chanthaburi, จันทบุรี"}
TH-23: {division: "Trat?, ตราด?", island: "Koh Chang, Ko Chang, เกาะช้าง"}
TH-24: {division: "Chachoengsao, ฉะเชิงเทรา"}
TH-25: {division: "Prachinburi, Prachin Buri, ปราจีนบุรี"}
TH-26: {division: "Nakhon Nayok, นครนายก"}
TH-27: {division: "Sa Kaeo, สระแก้ว", city: "อรัญประเทศ"}
TH-30: {division: "Nakhon Ratchasima, Korat, นครราชสีมา, โคราช", city: "Phimai, พิมาย, ปากช่อง"}
TH-31: {division: "Buriram, Buri Ram, บุรีรัมย์", landmark: "พนมรุ้ง"}
TH-32: {division: "Surin?, สุรินทร์?"}
TH-33: {division: "Sisaket, Si Sa Ket, ศรีสะเกษ"}
TH-34: {division: "Ubon Ratchathani, อุบลราชธานี, อุบลฯ"}
TH-35: {division: "Yasothon, ยโสธร"}
TH-36: {division: "Chaiyaphum, ชัยภูมิ?"}
TH-37: {division: "Amnat Charoen, อำนาจเจริญ"}
TH-38: {division: "Bueng Kan, บึงกาฬ"}
TH-39: {division: "Nong Bua Lamphu, Nong Bua Lam Phu, หนองบัวลำภู"}
TH-40: {division: "Khon Kaen, ขอนแก่น"}
TH-41: {division: "Udon Thani, อุดรธานี", landmark: "Ban Chiang, บ้านเชียง"}
TH-42: {division: "Loei, เลย?", city: "เชียงคาน, ด่านซ้าย", landmark: "ภูกระดึง", tradition: "Phi Ta Khon, ผีตาโขน"}
TH-43: {division: "Nong Khai, หนองคาย"}
TH-44: {division: "Maha Sarakham, มหาสารคาม"}
TH-45: {division: "Roi Et, ร้อยเอ็ด"}
TH-46: {division: "Kalasin, กาฬสินธุ์"}
TH-47: {division: "Sakon Nakhon, สกลนคร"}
TH-48: {division: "Nakhon Phanom, นครพนม", landmark: "พระธาตุพนม"}
TH-49: {division: "Mukdahan, มุกดาหาร"}
TH-50: {division: "Chiang Mai, Chiangmai, เชียงใหม่", landmark: "Doi Suthep, ดอยสุเทพ, ดอยอินทนนท์"}
TH-51: {division: "Lamphun, ลำพูน", kingdom: "Hariphunchai, หริภุญชัย"}
TH-52: {division: "Lampang, ลำปาง"}
TH-53: {division: "Uttaradit, อุตรดิตถ์"}
TH-54: {division: "Phrae, แพร่?"}
TH-55: {division: "Nan Province, Nan province, น่าน?"}
TH-56: {division: "Phayao, พะเยา"}
TH-57: {division: "Chiang Rai, เชียงราย", city: "Chiang Saen, เชียงแสน, แม่สาย"}
TH-58: {division: "Mae Hong Son, แม่ฮ่องสอน"}
TH-60: {division: "Nakhon Sawan, นครสวรรค์"}
TH-61: {division: "Uthai Thani, อุทัยธานี"}
TH-62: {division: "Kamphaeng Phet, กำแพงเพชร"}
TH-63: {division: "Tak Province, Tak province, ตาก?", city: "Mae Sot, แม่สอด"}
TH-64: {division: "Sukhothai, สุโขทัย", city: "ศรีสัชนาลัย"}
TH-65: {division: "Phitsanulok, พิษณุโลก"}
TH-66: {division: "Phichit, พิจิตร"}
TH-67: {division: "Phetchabun, เพชรบูรณ์"}
TH-70: {division: "Ratchaburi, ราชบุรี", city: "ดำเนินสะดวก"}
TH-71: {division: "Kanchanaburi, กาญจนบุรี", city: "สังขละบุรี"}
TH-72: {division: "Suphanburi, Suphan Buri, สุพรรณบุรี"}
TH-73: {division: "Nakhon Pathom, นครปฐม"}
TH-74: {division: "Samut Sakhon, สมุทรสาคร"}
TH-75: {division: "Samut Songkhram, สมุทรสงคราม", city: "Amphawa, อัมพวา"}
TH-76: {division: "Phetchaburi, เพชรบุรี", city: "ชะอำ"}
TH-77: {division: "Prachuap Khiri Khan, ประจวบคีรีขันธ์", city: "Hua Hin, หัวหิน"}
TH-80: {division: "Nakhon Si Thammarat, นครศรีธรรมราช"}
TH-81: {division: "Krabi, กระบี่?", island: "Phi Phi, เกาะพีพี, เกาะลันตา"}
TH-82: {division: "Phang Nga, Phangnga, พังงา", city: "Khao Lak, ตะกั่วป่า"}
TH-83: {division: "Phuket, ภูเก็ต", city: "Patong, ป่าตอง"}
TH-84: {division: "Surat Thani, สุราษฎร์ธานี", island: "Samui, Phangan, เกาะสมุย, เกาะพะงัน"}
TH-85: {division: "Ranong, ระนอง"}
TH-86: {division: "Chumphon, ชุมพร"}
TH-90: {division: "Songkhla, สงขลา", city: "Hat Yai, หาดใหญ่"}
TH-91: {division: "Satun, สตูล"}
TH-92: {division: "Trang Province, Trang province, ตรัง?"}
TH-93: {division: "Phatthalung, พัทลุง"}
TH-94: {division: "Pattani, Patani, ปัตตานี"}
TH-95: {division: "Yala?, ยะลา?", city: "เบตง"}
TH-96: {division: "Narathiwat, นราธิวาส"}
