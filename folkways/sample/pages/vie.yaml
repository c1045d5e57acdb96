# Model-written. The sites, people and events are invented.
navigation: [Trang chủ, Bài viết, Giới thiệu, Liên hệ]
footer: Bảo lưu mọi quyền. Chính sách bảo mật.
documents:
  - url: https://nep-nha.example/phong-tuc/ngay-tet
    shows: an article on customs
    locale: vi-VN
    title: Phong tục và những điều kiêng kỵ trong ngày Tết
    body: |
      Tết Nguyên Đán là dịp lễ lớn nhất trong năm ở Việt Nam. Dù đi làm xa đến đâu, nhiều người vẫn cố gắng trở về để ăn bữa cơm tất niên cùng gia đình.
      <h2>Chúc Tết và mừng tuổi</h2>
      Theo phong tục Việt Nam, sáng mùng một con cháu phải chúc Tết ông bà và cha mẹ trước khi đi chơi. Người lớn thường mừng tuổi trẻ em bằng phong bao màu đỏ. Trẻ em nên nhận bằng hai tay và không nên mở phong bao trước mặt khách. Trong bữa cơm, người nhỏ tuổi cần mời người lớn tuổi trước khi ăn.
      <h2>Những điều kiêng kỵ</h2>
      Người Việt kiêng quét nhà vào ngày mùng một vì sợ quét đi may mắn của cả năm. Mọi người cũng tránh cãi nhau, vay tiền hay đòi nợ trong những ngày đầu xuân. Gia đình đang có tang thường không đi xông đất nhà người khác.
      Mỗi miền có nét riêng, chẳng hạn miền Bắc gói bánh chưng còn miền Nam gói bánh tét. Ngày nay nhiều nhà đã giản lược các nghi thức, nhưng vẫn giữ bữa cơm sum họp.

  - url: https://goc-suu-tam.example/bai-hay/ngay-tet
    shows: a near copy on another site
    copy_of: https://nep-nha.example/phong-tuc/ngay-tet
    replace:
      vẫn giữ bữa cơm sum họp.: vẫn giữ bữa cơm sum họp. Bài viết được sưu tầm.

  - url: https://nep-nha.example/truyen/noi-banh-chung
    shows: a story whose speech opens with dashes
    text: |
      Nồi bánh chưng của bà
      Chiều hai mươi tám Tết, bé Na ngồi xem bà ngoại xếp lá dong ngoài hiên. Trời lạnh, mưa bụi bay lất phất trên sân gạch.
      – Bà ơi, sao nhà mình không mua bánh ngoài chợ cho nhanh ạ?
      – Mua thì nhanh thật, nhưng lấy gì cho cả nhà ngồi canh suốt đêm hả cháu?
      – Thế cháu gói một cái được không ạ?
      – Được chứ! Cháu đổ gạo vào đây, rồi đến đỗ xanh, rồi mới đến thịt nhé.
      Na loay hoay mãi mới buộc xong sợi lạt. Chiếc bánh của em bé xíu và méo hẳn một góc.
      – Bánh của cháu xấu quá, bà ạ.
      – Cái đầu tiên của mẹ cháu còn méo hơn thế. Sang năm cháu sẽ gói vuông thôi!
      Đêm ấy Na ngủ quên bên bếp lửa. Sáng hôm sau, em thấy chiếc bánh chưng nhỏ của mình được bà đặt ngay ngắn ở giữa mâm.

  - url: https://xe-dap-pho.example/bao-duong-mua-mua
    shows: an ordinary page
    locale: vi-VN
    title: Bảo dưỡng xe đạp trong mùa mưa
    body: |
      Nước mưa và bùn cát làm xích xe đạp mòn nhanh hơn nhiều so với mùa khô. Chỉ với mười phút mỗi tuần, chiếc xe sẽ chạy êm và bền hơn thêm vài năm.
      Sau mỗi chuyến đi, khung xe được rửa bằng nước sạch rồi lau bằng khăn mềm. Vòi phun áp lực cao có thể đẩy nước vào ổ bi, vì vậy một chiếc xô nhỏ là đủ. Khi xích đã khô, mỗi mắt xích chỉ dùng hết một giọt dầu.
      Má phanh là bộ phận hao mòn nhanh nhất trên đường ướt. Nếu các rãnh trên bề mặt đã biến mất thì đã đến lúc thay cặp mới. Lốp bơm mềm hơn một chút sẽ bám đường tốt hơn ở những đoạn cua.
      Cửa hàng của chúng tôi nhận kiểm tra xe vào các buổi sáng trong tuần. Thời gian chờ trung bình là nửa giờ, và phụ tùng thay thế được bảo hành trong sáu tháng.
