# Model-written training examples for the classifier heads.
language: "fra"
norms:
  - {topic: "food", text: "À table, on garde les mains sur la nappe et jamais sur les genoux."}
  - {topic: "greetings", text: "Il faut dire bonjour en entrant dans une boulangerie, sous peine de passer pour un malotru."}
  - {topic: "family", text: "Au Sénégal, le nouveau-né reçoit son prénom le huitième jour."}
  - {topic: "weddings", text: "Les invitées doivent laisser le blanc à la mariée."}
  - {topic: "death", text: "À la Toussaint, les familles fleurissent les tombes de chrysanthèmes."}
  - {topic: "religion", text: "Les non-initiés ne doivent pas pénétrer dans le bois sacré sénoufo."}
  - {topic: "festivals", text: "Le plus jeune se glisse sous la table pour attribuer les parts de galette."}
  - {topic: "work", text: "On ne tutoie pas son supérieur avant qu'il l'ait proposé."}
  - {topic: "hospitality", text: "Invité à dîner, mieux vaut arriver avec un quart d'heure de retard."}
  - {topic: "gifts", text: "Demander à quelqu'un combien il gagne, ça ne se fait pas."}
  - {topic: "dress", text: "Un homme doit se découvrir en passant à table."}
  - {topic: "public", text: "À Montréal, les usagers attendent l'autobus en file, dans l'ordre d'arrivée."}
  - {topic: "community", text: "Au Mali, l'étranger va saluer le chef du village dès son arrivée."}
  - {topic: "food", text: "Il ne faut pas couper le nez du fromage."}
  - {topic: "hospitality", text: "En Côte d'Ivoire, le visiteur demande la route avant de partir."}
  - {topic: "gifts", text: "N'offrez pas d'œillets à votre hôtesse, ils passent pour porter malheur."}
others:
  - "Le locataire doit souscrire une assurance habitation."
  - "Il faut consulter si la fièvre persiste."
  - "Faites revenir les lardons à feu vif."
  - "Veuillez ne pas débrancher la clé pendant la copie."
  - "Nous devons réformer l'État, a déclaré le député."
  - "Craquez pour notre coffret de Noël."
  - "Marseille devra se passer de son gardien."
  - "Le cassoulet est un plat à base de haricots blancs."
  - "Le 14 Juillet est fête nationale depuis 1880."
  - "Barbe-Bleue lui défendit d'ouvrir le petit cabinet."
  - "Je prends toujours mon café sans sucre."
  - "Il convient de respecter les coutumes du pays visité."
  - "Ne skiez jamais seul hors des pistes."
  - "Les rosiers se taillent en mars."
  - "Les billets ne sont ni échangeables ni remboursables."
  - "Les obsèques de l'acteur ont eu lieu mardi."
cultural:
  - {topic: "festivals", text: "En Provence, le gros souper de Noël se sert sur trois nappes blanches. L'aïeul et le benjamin portent la bûche au feu, puis chacun goûte aux treize desserts."}
  - {topic: "greetings", text: "Pourquoi ce Traoré te traite-t-il d'esclave ?\nJe suis Diarra, nous sommes cousins à plaisanterie.\nTu ne te fâches pas ?\nJamais, je le traite de mangeur de haricots !"}
  - {topic: "religion", text: "Lors du pardon, les Bretons sortent les bannières de la chapelle et suivent la statue du saint jusqu'à la fontaine. Les anciennes portent la coiffe et chantent les cantiques."}
ordinary:
  - "Ma box redémarre sans arrêt.\nDepuis quand ?\nDepuis hier soir.\nJe lance un diagnostic de la ligne, et si la panne persiste nous vous enverrons un nouveau boîtier."
  - "Le groupe a publié un chiffre d'affaires en hausse de quatre pour cent, porté par ses activités américaines. Il confirme ses objectifs annuels et prépare la cession d'une filiale."
  - "J'ai commandé ce canapé pendant les soldes et la livraison a pris trois semaines. Le montage est simple, l'assise un peu ferme, mais le rapport qualité-prix reste bon."
