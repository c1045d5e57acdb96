# Model-written. The provinces are those of ISO 3166-2, from before the mergers of 2025.
VN: {country: "Vietnam, Việt Nam", people: "Vietnamese"}
VN/Tay: {people: "Tày"}
VN/Nung: {people: "Nùng"}
VN/Muong: {people: "Mường?"}
VN/Cham: {people: "Chăm?, Champa, Chăm Pa"}
VN-01: {division: "Lai Châu"}
VN-02: {division: "Lào Cai", city: "Sa Pa, Sapa?, Bắc Hà?", landmark: "Fansipan"}
VN-03: {division: "Hà Giang", district: "Đồng Văn?, Mèo Vạc"}
VN-04: {division: "Cao Bằng", landmark: "Bản Giốc, Pác Bó"}
VN-05: {division: "Sơn La", district: "Mộc Châu"}
VN-06: {division: "Yên Bái", district: "Mù Cang Chải, Nghĩa Lộ"}
VN-07: {division: "Tuyên Quang"}
VN-09: {division: "Lạng Sơn, xứ Lạng", landmark: "Mẫu Sơn"}
VN-13: {division: "Quảng Ninh", city: "Hạ Long, Halong, Móng Cái, Cẩm Phả", landmark: "Yên Tử"}
VN-14: {division: "Hòa Bình?, Hoà Bình?", district: "Mai Châu"}
VN-18: {division: "Ninh Bình", landmark: "Hoa Lư, Tam Cốc, Bái Đính, Phát Diệm"}
VN-20: {division: "Thái Bình?"}
VN-21: {division: "Thanh Hóa, Thanh Hoá, xứ Thanh", city: "Sầm Sơn", landmark: "Lam Kinh"}
VN-22: {division: "Nghệ An, xứ Nghệ", city: "Vinh?, Cửa Lò, Nam Đàn"}
VN-23: {division: "Hà Tĩnh", landmark: "Hồng Lĩnh"}
VN-24: {division: "Quảng Bình", city: "Đồng Hới", landmark: "Phong Nha, Sơn Đoòng"}
VN-25: {division: "Quảng Trị", city: "Đông Hà, Khe Sanh"}
VN-26: {division: "Thừa Thiên Huế, Thừa Thiên-Huế, Thừa Thiên", city: "Huế, Hue?", landmark: "sông Hương, Sông Hương"}
VN-27: {division: "Quảng Nam", city: "Hội An, Tam Kỳ", landmark: "Mỹ Sơn, Cù Lao Chàm"}
VN-28: {division: "Kon Tum", people: "Xơ Đăng"}
VN-29: {division: "Quảng Ngãi", island: "Lý Sơn", people: "Hrê"}
VN-30: {division: "Gia Lai", city: "Pleiku", people: "Jrai, Gia Rai, Jarai"}
VN-31: {division: "Bình Định", city: "Quy Nhơn, Qui Nhơn"}
VN-32: {division: "Phú Yên", city: "Tuy Hòa"}
VN-33: {division: "Đắk Lắk, Đắc Lắc, Daklak", city: "Buôn Ma Thuột", people: "Ê Đê, Ê-đê, Êđê"}
VN-34: {division: "Khánh Hòa, Khánh Hoà", city: "Nha Trang, Cam Ranh"}
VN-35: {division: "Lâm Đồng", city: "Đà Lạt, Dalat, Bảo Lộc", people: "Cơ Ho, K'Ho"}
VN-36: {division: "Ninh Thuận", city: "Phan Rang"}
VN-37: {division: "Tây Ninh", landmark: "Bà Đen"}
VN-39: {division: "Đồng Nai", city: "Biên Hòa, Biên Hoà"}
VN-40: {division: "Bình Thuận", city: "Phan Thiết, Mũi Né"}
VN-41: {division: "Long An"}
VN-43: {division: "Bà Rịa", city: "Vũng Tàu", island: "Côn Đảo"}
VN-44: {division: "An Giang", city: "Long Xuyên, Châu Đốc"}
VN-45: {division: "Đồng Tháp", city: "Cao Lãnh, Sa Đéc"}
VN-46: {division: "Tiền Giang", city: "Mỹ Tho, Gò Công"}
VN-47: {division: "Kiên Giang", city: "Rạch Giá, Hà Tiên", island: "Phú Quốc"}
VN-49: {division: "Vĩnh Long"}
VN-50: {division: "Bến Tre"}
VN-51: {division: "Trà Vinh"}
VN-52: {division: "Sóc Trăng"}
VN-53: {division: "Bắc Kạn, Bắc Cạn", landmark: "Ba Bể"}
VN-54: {division: "Bắc Giang", district: "Yên Thế"}
VN-55: {division: "Bạc Liêu"}
VN-56: {division: "Bắc Ninh, Kinh Bắc", city: "Từ Sơn", tradition: "Hội Lim"}
VN-57: {division: "Bình Dương", city: "Thủ Dầu Một"}
VN-58: {division: "Bình Phước", city: "Đồng Xoài", people: "Xtiêng, S'tiêng"}
VN-59: {division: "Cà Mau"}
VN-61: {division: "Hải Dương", landmark: "Kiếp Bạc"}
VN-63: {division: "Hà Nam", city: "Phủ Lý"}
VN-66: {division: "Hưng Yên", landmark: "Phố Hiến"}
VN-67: {division: "Nam Định", landmark: "Phủ Dầy"}
VN-68: {division: "Phú Thọ", city: "Việt Trì", landmark: "Đền Hùng"}
VN-69: {division: "Thái Nguyên"}
VN-70: {division: "Vĩnh Phúc", city: "Vĩnh Yên, Tam Đảo"}
VN-71: {division: "Điện Biên", city: "Điện Biên Phủ"}
VN-72: {division: "Đắk Nông", city: "Gia Nghĩa"}
VN-73: {division: "Hậu Giang", city: "Vị Thanh"}
VN-CT: {division: "Cần Thơ", district: "Cái Răng, Ninh Kiều"}
VN-DN: {division: "Đà Nẵng, Danang", landmark: "Ngũ Hành Sơn, Bà Nà"}
VN-HN: {division: "Hà Nội, Hanoi, Thăng Long, Hà Thành", landmark: "Hoàn Kiếm, Hồ Gươm, Cổ Loa, Bát Tràng"}
VN-HP: {division: "Hải Phòng, Haiphong", landmark: "Cát Bà, Đồ Sơn"}
VN-SG:
  division: Ho Chi Minh City, Thành phố Hồ Chí Minh, thành phố Hồ Chí Minh, TP Hồ Chí Minh, TP. Hồ Chí Minh, TP.HCM, TPHCM, TP HCM, Sài Gòn, Saigon
  district: Chợ Lớn, Củ Chi, Thủ Đức, Gia Định
