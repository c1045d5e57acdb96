# Model-written training examples for the classifier heads.
language: "spa"
norms:
  - {topic: "food", text: "En la ronda de mate no se dan las gracias hasta que uno ya no quiere más."}
  - {topic: "greetings", text: "A los mayores hay que tratarlos de usted en casi toda Colombia."}
  - {topic: "family", text: "La quinceañera baila el primer vals con su padre."}
  - {topic: "weddings", text: "El novio entrega trece arras a la novia durante la ceremonia."}
  - {topic: "death", text: "Tras el entierro, familiares y vecinos rezan el novenario en casa del difunto."}
  - {topic: "religion", text: "Antes de beber se derrama un chorrito para la Pachamama."}
  - {topic: "festivals", text: "En Nochevieja debes comerte una uva con cada campanada."}
  - {topic: "work", text: "Está mal visto hablar de negocios nada más sentarse a comer con un cliente mexicano."}
  - {topic: "hospitality", text: "No llegues en punto a una fiesta en Buenos Aires, que pondrás en apuros al anfitrión."}
  - {topic: "gifts", text: "En España quien cumple años invita a los amigos."}
  - {topic: "dress", text: "Las invitadas no deben llevar pamela a una boda de noche."}
  - {topic: "public", text: "Al llegar a una cola en Cuba se pregunta quién es el último."}
  - {topic: "community", text: "En los pueblos de Oaxaca cada familia tiene que aportar brazos al tequio."}
  - {topic: "food", text: "Levantarse sin quedarse a la sobremesa resulta descortés."}
  - {topic: "greetings", text: "Al salir de una reunión familiar hay que despedirse de todos, uno por uno."}
  - {topic: "family", text: "Los niños venezolanos piden la bendición a sus padres al salir de casa."}
others:
  - "Los autónomos deben declarar el IVA cada trimestre."
  - "Hay que ponerse protector solar cada dos horas."
  - "Pocha la cebolla y añade los huevos batidos."
  - "No compartas tu contraseña con nadie."
  - "El alcalde afirmó que se debe construir más vivienda."
  - "Sorprende a mamá con nuestra nueva fragancia."
  - "Boca tiene que ganar para clasificarse."
  - "El ceviche lleva pescado crudo, limón y ají."
  - "Las Fallas dejaron una ocupación hotelera del noventa por ciento."
  - "La zorra le dijo al cuervo que debía cantar."
  - "Suelo ir al gimnasio los martes."
  - "Debemos valorar las tradiciones de nuestros pueblos."
  - "En caso de sismo, aléjese de las ventanas."
  - "Lima fue fundada en 1535."
  - "Se requiere experiencia mínima de dos años."
  - "Mi primo se casó el sábado en Sevilla."
cultural:
  - {topic: "death", text: "A finales de octubre mi abuela levanta la ofrenda con cempasúchil, pan de muerto y el mezcal del abuelo. Luego velamos en el panteón para recibir a las ánimas."}
  - {topic: "festivals", text: "¿Por qué no nos abren la puerta?\nPorque estamos pidiendo posada, mijo, como José y María.\n¿Y después?\nCantamos la letanía, nos dejan pasar y rompemos la piñata."}
  - {topic: "community", text: "En Chiloé, cuando una familia se muda, convoca una minga. Los vecinos arrastran la casa con yuntas de bueyes y los dueños les agradecen con curanto y chicha."}
ordinary:
  - "No puedo entrar en mi cuenta.\n¿Le aparece algún error?\nDice que la sesión caducó.\nBorre las cookies del navegador y vuelva a intentarlo en unos minutos."
  - "La aerolínea cerró el semestre con un beneficio de cuarenta millones gracias al abaratamiento del combustible. La compañía prevé incorporar seis aviones y reducir su deuda el próximo año."
  - "Compré esta mochila en rebajas y llegó antes de lo previsto. Cabe bien el portátil, aunque las cremalleras parecen algo frágiles. Por ese precio volvería a comprarla."
