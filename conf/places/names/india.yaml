# Model-written. Bengalis, Punjabis and Tamils live in several countries, so they are communities.
IN: {country: "India, Bharat?"}
/Bengali: {people: "Bengali, Bengalis"}
/Punjabi: {people: "Punjabi, Punjabis"}
/Tamil: {people: "Tamil, Tamils"}
IN/Adivasi: {people: "Adivasi, Adivasis"}
IN/Santal: {people: "Santal, Santhal"}
IN/Bhil: {people: Bhil}
IN/Gond: {people: "Gond?, Gondi"}
IN/Parsi: {people: "Parsi?, Parsis"}
IN-AN: {division: "Andaman and Nicobar, Andaman Islands, Nicobar, अंडमान, அந்தமான்", city: "Port Blair", people: "Jarawa, Sentinelese"}
IN-AP: {division: "Andhra Pradesh, Andhra, आंध्र प्रदेश, ஆந்திரா, ఆంధ్రప్రదేశ్", city: "Visakhapatnam, Vijayawada, Tirupati, Guntur, Nellore, Kurnool"}
IN-AR: {division: "Arunachal Pradesh, Arunachal, अरुणाचल", city: "Itanagar, Tawang", people: "Apatani, Nyishi, Monpa"}
IN-AS: {division: "Assam, असम, অসম, அசாம்", city: "Guwahati, Dibrugarh, Jorhat, Silchar", people: "Assamese, Ahom", landmark: "Kaziranga, Majuli", tradition: "Bihu"}
IN-BR: {division: "Bihar, बिहार, பீகார்", city: "Patna, Bodh Gaya, Bhagalpur, Muzaffarpur, Darbhanga, पटना", people: "Bihari, Maithil, बिहारी", kingdom: "Magadha, Nalanda"}
IN-CG: {division: "Chhattisgarh, छत्तीसगढ़", city: "Raipur, Bhilai, Korba", district: "Bastar, बस्तर", people: "Chhattisgarhi"}
IN-CH: {division: "Chandigarh, चंडीगढ़"}
IN-DH: {division: "Dadra and Nagar Haveli, Daman and Diu", city: "Silvassa"}
IN-DL: {division: "Delhi, New Delhi, दिल्ली, டெல்லி, தில்லி"}
IN-GA: {division: "Goa?, गोवा, கோவா", city: "Panaji, Panjim, Margao", people: "Goan, Goans"}
IN-GJ: {division: "Gujarat, गुजरात, ગુજરાત, குஜராத்", city: "Ahmedabad, Surat?, Vadodara, Rajkot, Gandhinagar", people: "Gujarati, Gujaratis, गुजराती", district: "Kutch, Saurashtra"}
IN-HP: {division: "Himachal Pradesh, Himachal, हिमाचल", city: "Shimla, Manali, Dharamshala, Kullu", district: "Kinnaur, Spiti", people: "Himachali"}
IN-HR: {division: "Haryana, हरियाणा, ஹரியானா", city: "Gurugram, Gurgaon, Faridabad, Panipat, Rohtak, Kurukshetra", people: "Haryanvi"}
IN-JH: {division: "Jharkhand, झारखंड", city: "Ranchi, Jamshedpur, Dhanbad, Bokaro", tradition: "Sarhul"}
IN-JK: {division: "Jammu and Kashmir, Jammu, जम्मू", city: "Srinagar, Anantnag, Gulmarg", people: "Dogra?"}
IN-KA: {division: "Karnataka, कर्नाटक, ಕರ್ನಾಟಕ, கர்நாடகா", city: "Bengaluru, Bangalore, Mysuru, Mysore, Mangaluru, Mangalore, Udupi, Hampi", people: "Kannadiga, Kannadigas, Kodava, Tuluva"}
IN-KL: {division: "Kerala, केरल, കേരളം, கேரளா", city: "Thiruvananthapuram, Trivandrum, Kochi, Cochin, Kozhikode, Thrissur, Kollam", people: "Malayali, Malayalis, Malayalee, Keralite", kingdom: "Travancore", tradition: "Onam, Kathakali, Theyyam"}
IN-LA: {division: "Ladakh, लद्दाख", city: "Leh?, Kargil", people: "Ladakhi", district: "Zanskar"}
IN-LD: {division: "Lakshadweep, लक्षद्वीप", city: "Kavaratti", island: "Minicoy"}
IN-MH: {division: "Maharashtra, महाराष्ट्र, மகாராஷ்டிரா", city: "Mumbai, Bombay, Pune, Nagpur, Nashik, Kolhapur, मुंबई", people: "Marathi, Maharashtrian, Maratha, Warli, मराठी", tradition: "Gudi Padwa"}
IN-ML: {division: "Meghalaya, मेघालय", city: "Shillong, Cherrapunji", people: "Khasi, Garo?, Jaintia"}
IN-MN: {division: "Manipur, मणिपुर", city: "Imphal", people: "Manipuri, Meitei"}
IN-MP: {division: "Madhya Pradesh, मध्य प्रदेश, मध्यप्रदेश", city: "Bhopal, Indore, Gwalior, Jabalpur, Ujjain, Khajuraho"}
IN-MZ: {division: "Mizoram, मिजोरम, मिज़ोरम", city: "Aizawl", people: "Mizo"}
IN-NL: {division: "Nagaland, नागालैंड", city: "Kohima, Dimapur", people: "Angami, Konyak?, Nagas"}
IN-OD: {division: "Odisha, Orissa, ओडिशा, उड़ीसा, ଓଡ଼ିଶା, ஒடிசா", city: "Bhubaneswar, Cuttack, Rourkela, Konark, Puri?", people: "Odia?, Oriya"}
IN-PB: {division: "Punjab?, पंजाब, ਪੰਜਾਬ, பஞ்சாப்", city: "Amritsar, Ludhiana, Jalandhar, Patiala, Bathinda"}
IN-PY: {division: "Puducherry, Pondicherry, पुडुचेरी, புதுச்சேரி", city: "Karaikal"}
IN-RJ: {division: "Rajasthan, राजस्थान, ராஜஸ்தான்", city: "Jaipur, Jodhpur, Udaipur, Jaisalmer, Bikaner, Ajmer, Pushkar", people: "Rajasthani, Marwari, राजस्थानी, मारवाड़ी", kingdom: "Mewar, Marwar"}
IN-SK: {division: "Sikkim, सिक्किम", city: "Gangtok", people: "Sikkimese, Lepcha"}
IN-TN: {division: "Tamil Nadu, Tamilnadu, तमिलनाडु, தமிழ்நாடு, தமிழ்நாட்டில், தமிழ்நாட்டின், தமிழகம், தமிழகத்தில், தமிழக", city: "Chennai, Madras, Madurai, Coimbatore, Thanjavur, Tiruchirappalli, Kanchipuram, சென்னை, மதுரை", district: "Chettinad", tradition: "Jallikattu"}
IN-TR: {division: "Tripura, त्रिपुरा, ত্রিপুরা", city: "Agartala", people: "Tripuri"}
IN-TS: {division: "Telangana, तेलंगाना, తెలంగాణ, தெலங்கானா", city: "Hyderabad, Warangal, Secunderabad, Nizamabad, Karimnagar", tradition: "Bathukamma, Bonalu"}
IN-UK: {division: "Uttarakhand, उत्तराखंड, उत्तराखण्ड", city: "Dehradun, Haridwar, Rishikesh, Nainital", people: "Garhwali, Kumaoni", district: "Garhwal, Kumaon, गढ़वाल, कुमाऊं"}
IN-UP: {division: "Uttar Pradesh, उत्तर प्रदेश, उत्तरप्रदेश", city: "Lucknow, Varanasi, Banaras, Agra?, Kanpur, Prayagraj, Allahabad, Mathura, Ayodhya, Vrindavan", kingdom: "Awadh"}
IN-WB: {division: "West Bengal, पश्चिम बंगाल, পশ্চিমবঙ্গ, மேற்கு வங்கம்", city: "Kolkata, Calcutta, Darjeeling, Howrah, Siliguri, Santiniketan"}
