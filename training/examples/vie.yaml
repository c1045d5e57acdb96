# Model-written training examples for the classifier heads.
language: "vie"
norms:
  - {topic: "food", text: "Trước khi cầm đũa, con cháu phải mời ông bà, cha mẹ xơi cơm."}
  - {topic: "greetings", text: "Trẻ nhỏ khoanh tay cúi đầu khi chào người lớn."}
  - {topic: "family", text: "Khen trẻ sơ sinh thì nên nói kèm hai chữ trộm vía."}
  - {topic: "weddings", text: "Nhà trai mang trầu cau sang nhà gái trong lễ ăn hỏi, số tráp luôn là số lẻ."}
  - {topic: "death", text: "Người đang chịu tang không được đi chúc Tết."}
  - {topic: "religion", text: "Vào chùa nên đi cửa bên, tránh bước qua cửa chính giữa."}
  - {topic: "festivals", text: "Mùng một Tết người ta kiêng quét nhà."}
  - {topic: "work", text: "Khi cụng ly với sếp, nhân viên để ly mình thấp hơn."}
  - {topic: "hospitality", text: "Khách đến nhà, chủ pha ấm trà mới rồi mời bằng hai tay."}
  - {topic: "gifts", text: "Đừng mở bao lì xì ngay trước mặt người mừng tuổi."}
  - {topic: "dress", text: "Mặc váy ngắn đến đình làng bị coi là bất kính."}
  - {topic: "public", text: "Gặp đám tang trên đường, người đi đường ngả mũ và nhường lối."}
  - {topic: "community", text: "Nhà nào có cỗ, hàng xóm sang dựng rạp và nấu nướng giúp."}
  - {topic: "food", text: "Chớ cắm đũa thẳng vào bát cơm vì trông như cơm cúng."}
  - {topic: "gifts", text: "Sáng sớm người bán chưa mở hàng thì đừng mặc cả rồi bỏ đi."}
  - {topic: "death", text: "Con trưởng lo việc cúng giỗ cha mẹ hằng năm."}
others:
  - "Người lái xe phải mang theo giấy phép lái xe."
  - "Bệnh nhân tiểu đường nên hạn chế đồ ngọt."
  - "Ninh xương ba tiếng và hớt bọt thường xuyên."
  - "Bạn cần khởi động lại máy sau khi cài đặt."
  - "Thủ tướng yêu cầu phải đẩy nhanh giải ngân vốn."
  - "Hộp quà Tết sang trọng đang giảm giá 20%."
  - "Đội tuyển buộc phải thắng ở lượt về."
  - "Phở xuất hiện vào đầu thế kỷ XX."
  - "Lễ hội chùa Hương năm nay đón gần một triệu lượt khách."
  - "Chim dặn người em may túi ba gang mang đi đựng vàng."
  - "Tôi thường đọc sách trước khi ngủ."
  - "Thế hệ trẻ cần giữ gìn bản sắc văn hóa dân tộc."
  - "Không dùng thang máy khi có cháy."
  - "Kinh thành Huế được xây dưới triều Nguyễn."
  - "Thí sinh phải nộp hồ sơ trước ngày 15."
  - "Tuần trước chị tôi đi chụp ảnh cưới."
cultural:
  - {topic: "festivals", text: "Ngày hai mươi ba tháng Chạp, mẹ tôi làm mâm cơm tiễn ông Táo về trời. Cúng xong, bố hóa vàng rồi dẫn chúng tôi ra sông thả cá chép."}
  - {topic: "family", text: "Thôi nôi bé cần gì hả má?\nXôi chè cúng bà Mụ, thêm mâm đồ cho nó bốc.\nBốc chi vậy má?\nĐể đoán nghề sau này đó con."}
  - {topic: "community", text: "Người Ba Na họp ở nhà rông mỗi khi làng có chuyện. Già làng phân xử theo luật tục, bên có lỗi nộp gà và rượu cần để làm hòa."}
ordinary:
  - "Máy tính em không nhận wifi.\nBạn đã cập nhật trình điều khiển chưa?\nChưa ạ.\nBạn tải bản mới nhất, cài đặt rồi kết nối lại nhé."
  - "Kim ngạch xuất khẩu dệt may quý ba tăng chín phần trăm nhờ đơn hàng phục hồi. Nhiều doanh nghiệp dự kiến mở rộng nhà máy trong năm tới."
  - "Mình mua nồi chiên này lúc giảm giá, giao hàng nhanh, đóng gói kỹ. Dùng hai tuần thấy ổn, chỉ hơi ồn và dây điện khá ngắn."
