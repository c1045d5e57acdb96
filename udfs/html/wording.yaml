# Wording of page templates, in the notation of the language packs. Model-written.
# It is matched before a page's language is known, so all languages share each list.

# A licence beside one of these covers a picture or a recording, not the page.
media: [photo*, foto*, image, images, imagen*, imagem, imagens, immagin*, picture*, pic, illustration*, ilustra*, bild,
  bilder, "*bild", bildquelle, bildnachweis, grafik*, graphic*, icon*, logo, font, fonts, map data, music, musik, video,
  flickr, wikimedia, unsplash, pixabay, openstreetmap, credit*, crédit*, crédito*, gambar, larawan, picha, ảnh, ภาพ, 写真,
  画像, 图片, 圖片, 照片, 摄影, 攝影, 사진, 이미지, фото*, изображени*, صورة, الصورة, तस्वीर, फोटो, चित्र, படம்]

# A licence beside one of these covers the page, even if pictures are named too.
works: [this work, this article, this site, this website, this page, this blog, this post, content, contents, text, texts,
  texte, textes, texto*, teks, inhalt*, dieses werk, dieser text, dieser artikel, cette œuvre, ce site, contenu*,
  contenido*, conteúdo*, esta obra, este obra, este trabalho, quest'opera, ciptaan, karya ini, konten, kandungan, nội dung,
  เนื้อหา, 本作品, 本文, 本站, この作品, この 作品, テキスト, 저작물, текст*, материалы, произведение, النصوص, المحتوى, सामग्री]

# A sentence that grants a licence, rather than one that talks about licences.
grants: [licensed under, licenced under, available under, published under, released under, distributed under,
  republished, some rights reserved, steht unter, stehen unter, lizenziert, sous licence, selon les termes, bajo una licencia,
  bajo licencia, bajo la licencia, licenciad*, sob a licença, distribuit*, dilisensikan, berlisensi, di bawah lisensi,
  được cấp phép, phát hành theo, ภายใต้, 许可协议, 授權條款, の下, 이용할 수 있습니다, по лицензии, مرخص, برخصة, के तहत]
