# Model-written training examples for the classifier heads.
language: "deu"
norms:
  - {topic: "food", text: "Beim Anstoßen schaut man seinem Gegenüber in die Augen."}
  - {topic: "greetings", text: "Fremde Erwachsene sollte man siezen, bis der Ältere das Du anbietet."}
  - {topic: "family", text: "Zur Einschulung bekommt jedes Kind von den Eltern eine Schultüte."}
  - {topic: "weddings", text: "Am Polterabend muss das Brautpaar die Scherben gemeinsam zusammenkehren."}
  - {topic: "death", text: "Nach der Beerdigung laden die Angehörigen zum Leichenschmaus ein."}
  - {topic: "religion", text: "Am Karfreitag kommt in katholischen Familien kein Fleisch auf den Tisch."}
  - {topic: "festivals", text: "Vor dem eigentlichen Geburtstag darf man auf keinen Fall gratulieren."}
  - {topic: "work", text: "Von neuen Kollegen wird erwartet, dass sie zum Einstand Kuchen mitbringen."}
  - {topic: "hospitality", text: "Unangemeldet vor der Tür zu stehen gilt als unhöflich."}
  - {topic: "gifts", text: "Rote Rosen solltest du der Gastgeberin nicht schenken, das wäre eine Liebeserklärung."}
  - {topic: "dress", text: "Verheiratete Frauen binden die Dirndlschleife rechts."}
  - {topic: "public", text: "Wer ein Wartezimmer betritt, grüßt kurz in die Runde."}
  - {topic: "community", text: "Im Münsterland hängen die Nachbarn zur Goldhochzeit einen Kranz an die Tür."}
  - {topic: "food", text: "Kartoffeln mit dem Messer zu schneiden gehört sich nicht."}
  - {topic: "greetings", text: "In der Schweiz muss man beim Apéro jeden einzeln mit Namen begrüssen."}
  - {topic: "hospitality", text: "Zum Einzug bringen Freunde Brot und Salz mit."}
others:
  - "Die Kündigung muss schriftlich erfolgen."
  - "Zecken sollte man möglichst rasch entfernen."
  - "Den Teig über Nacht kalt stellen."
  - "Vor dem Update müssen Sie Ihre Daten sichern."
  - "Wir dürfen die Kommunen nicht alleinlassen, sagte die Ministerin."
  - "Unser Trachtenjanker darf in keinem Schrank fehlen."
  - "Schalke muss zwei Wochen auf den Kapitän verzichten."
  - "Das Oktoberfest fand erstmals 1810 statt."
  - "Spätzle bestehen aus Mehl, Eiern und Wasser."
  - "Geh nicht vom Weg ab, sagte die Mutter zu Rotkäppchen."
  - "Sonntags schlafe ich meistens aus."
  - "Andere Kulturen verdienen unseren Respekt."
  - "Brennendes Fett niemals mit Wasser löschen!"
  - "Der Weihnachtsmarkt öffnet täglich um elf Uhr."
  - "Bei Sodbrennen kann Kamillentee helfen."
  - "Die Trauung wurde wegen des Regens verschoben."
cultural:
  - {topic: "festivals", text: "In der Nacht zum ersten Mai bewachen die Burschen ihren Maibaum. Gelingt dem Nachbardorf trotzdem der Diebstahl, wird er mit Bier und Brotzeit ausgelöst und gemeinsam aufgestellt."}
  - {topic: "work", text: "Warum hat dir die Kollegin die Krawatte abgeschnitten?\nHeute ist Weiberfastnacht, da haben in Köln die Frauen das Sagen.\nUnd du?\nIch bekomme dafür ein Bützchen."}
  - {topic: "community", text: "Beim Richtfest spricht der Zimmermann vom Dachstuhl den Segen, leert sein Glas und wirft es hinunter. Der Bauherr schlägt den letzten Nagel ein und bewirtet Handwerker und Nachbarn."}
ordinary:
  - "Mein Bildschirm bleibt schwarz.\nHaben Sie das Kabel geprüft?\nJa, es steckt fest.\nDann wählen Sie im Menü bitte einen anderen Eingang und starten den Rechner neu."
  - "Der Autozulieferer hat im vergangenen Quartal weniger verdient als erwartet. Wegen hoher Energiekosten will der Vorstand zwei Werke zusammenlegen und die Investitionen im kommenden Jahr deutlich kürzen."
  - "Die Kaffeemaschine kam nach drei Tagen gut verpackt an. Sie heizt schnell auf und lässt sich leicht reinigen, nur der Tank ist etwas klein. Für den Preis völlig in Ordnung."
