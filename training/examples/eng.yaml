# Model-written training examples for the classifier heads.
language: "eng"
norms:
  - {topic: "food", text: "At a British dinner table, laying your knife and fork together signals that you have finished."}
  - {topic: "greetings", text: "Children in the American South are expected to address adults as sir or ma'am."}
  - {topic: "family", text: "Among the Navajo, whoever gets a baby's first laugh hosts the celebration."}
  - {topic: "weddings", text: "Guests shouldn't wear white, which is reserved for the bride."}
  - {topic: "death", text: "Neighbours at an Irish wake sit up with the body through the night."}
  - {topic: "religion", text: "Never step over someone's legs or eat inside the meeting house on a marae, as it is tapu."}
  - {topic: "festivals", text: "The first visitor after midnight on Hogmanay brings coal and whisky."}
  - {topic: "work", text: "It's bad form to make yourself a tea in the office without offering everyone else one."}
  - {topic: "hospitality", text: "Canadians leave their shoes at the door when visiting."}
  - {topic: "gifts", text: "You really ought to tip around twenty percent at a sit-down restaurant in the States."}
  - {topic: "dress", text: "Men remove their hats on entering a church."}
  - {topic: "public", text: "Pushing into a queue is considered very rude in England."}
  - {topic: "community", text: "Amish families turn out unpaid to raise a neighbour's barn."}
  - {topic: "food", text: "If someone shouts you a beer in Australia, you must get a round in before leaving."}
  - {topic: "greetings", text: "Yoruba boys prostrate themselves to greet their elders."}
  - {topic: "gifts", text: "Filipinos returning from a trip bring pasalubong for the whole household."}
others:
  - "Employers must keep payroll records for three years."
  - "You should see a doctor if the cough persists."
  - "Let the dough rest for an hour before rolling."
  - "Never commit your private keys to the repository."
  - "The senator said that we must do more for working families."
  - "This elegant scarf makes the perfect wedding gift."
  - "Arsenal have to win on Sunday to stay in the race."
  - "Thanksgiving became a national holiday in 1863."
  - "Haggis is made from offal, oats and spices."
  - "You must be home by midnight, said the fairy godmother."
  - "I usually skip breakfast and walk to work."
  - "Travellers should always respect local customs and traditions."
  - "Do not leave children unattended near the pool."
  - "Owls typically hunt at night."
  - "Guests must check out by eleven or pay a late fee."
  - "The funeral was attended by about two hundred people."
cultural:
  - {topic: "death", text: "At a New Orleans jazz funeral, the brass band plays dirges on the way to the cemetery. Once the body is cut loose, the tempo lifts and the second line dances home."}
  - {topic: "hospitality", text: "Why did everyone laugh when I brought an empty plate?\nOh love, here in New Zealand bring a plate means bring food to share.\nSo what next time?\nA pavlova never goes amiss."}
  - {topic: "festivals", text: "Every Burns Night our village hall fills with kilts. The haggis is piped in, my uncle recites the address, and we end by crossing arms for Auld Lang Syne."}
ordinary:
  - "My printer keeps going offline.\nHave you tried reinstalling the driver?\nYes, twice.\nThen give it a fixed address in the router settings and restart both devices."
  - "Shares in the retailer fell six percent on Tuesday after it cut its annual forecast, blaming higher freight costs and weak demand. The board will review the dividend in March."
  - "I ordered the cordless vacuum during the sale and it arrived the next day. Battery life is decent, but the bin is tiny, so I may exchange it for the larger model."
