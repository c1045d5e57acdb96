# What sentence splitting needs beyond sentencex's own rules. Model-written.
# These two lists are added to those of each pack's `sentences`, because names and citations cross languages.
titles: [Mr, Mrs, Ms, Dr, Dra, Drs, Prof, Mme, Mlle, Sra, Jl, Jln, Kab, Kec, Bpk, Hj, Sdn, Brgy, Sto, Sta, e.g, i.e, cf, vs]
abbreviations: [etc, ibid, op. cit, pp, vol, No, Inc, Ltd, Co, Jr, Bhd, Ph.D, Rp]
# Thai and Lao put a space between clauses as well as between sentences.
# A clause that opens with one of these belongs to the sentence before it.
continuations: [และ, หรือ, แต่, ซึ่ง, เช่น, ได้แก่, คือ, เพื่อ, เพราะ, เนื่องจาก, จึง, ก็, จะ, ว่า, ที่, ของ, โดยเฉพาะ, รวมทั้ง, รวมถึง,
  ตลอดจน, พร้อม, เป็น, ถือ, ให้, ได้, ควร, ต้อง, มัก, แล้ว, กับ, แทนที่, ด้วย, อาทิ, ๆ, ฯ, ແລະ, ຫຼື, ຫລື, ແຕ່, ເຊິ່ງ, ຊຶ່ງ, ເຊັ່ນ, ຄື,
  ເພື່ອ, ເພາະ, ຈຶ່ງ, ກໍ, ຈະ, ວ່າ, ທີ່, ຂອງ, ເປັນ, ໄດ້, ຄວນ, ຕ້ອງ, ໆ]
# A clause that ends with one of these continues into the next clause.
openings: [เช่น, ได้แก่, คือ, ว่า, และ, หรือ, อาทิ, ເຊັ່ນ, ຄື, ວ່າ, ແລະ, ຫຼື]
