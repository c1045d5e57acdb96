# Model-written training examples for the classifier heads.
language: "por"
norms:
  - {topic: "food", text: "Na roda de chimarrão, não se deve mexer na bomba."}
  - {topic: "greetings", text: "Os cariocas se cumprimentam com dois beijinhos, e os paulistas, com um só."}
  - {topic: "family", text: "No interior, os netos tomam a bênção dos avós antes de dormir."}
  - {topic: "weddings", text: "O noivo não pode ver o vestido antes da cerimônia."}
  - {topic: "death", text: "A família manda rezar uma missa no sétimo dia após a morte."}
  - {topic: "religion", text: "Quem visita um terreiro de candomblé deve evitar roupa preta."}
  - {topic: "festivals", text: "Na virada do ano, veste-se branco e pulam-se sete ondas."}
  - {topic: "work", text: "Em Portugal, espera-se que trate os licenciados por doutor ou engenheiro no trabalho."}
  - {topic: "hospitality", text: "A visita nunca abre a porta ao sair, senão não volta."}
  - {topic: "gifts", text: "Quem ganha uma faca tem de dar uma moeda em troca para não cortar a amizade."}
  - {topic: "dress", text: "Nas aldeias, as viúvas vestem preto durante anos."}
  - {topic: "public", text: "No ônibus lotado, quem está sentado se oferece para segurar a bolsa de quem vai em pé."}
  - {topic: "community", text: "Quem chama os vizinhos para bater laje fica devendo o churrasco."}
  - {topic: "weddings", text: "Em Angola, o noivo deve entregar o alembamento à família da noiva."}
  - {topic: "food", text: "Pega mal pegar o último pedaço sem oferecer aos outros."}
  - {topic: "hospitality", text: "Recusar o cafezinho numa casa mineira é desfeita."}
others:
  - "O eleitor deve apresentar documento com foto."
  - "Não tome remédios sem orientação médica."
  - "Deixe o bacalhau de molho por dois dias."
  - "É preciso reiniciar o roteador após a configuração."
  - "O ministro disse que o país tem de cortar gastos."
  - "Nossas alianças têm garantia vitalícia."
  - "O Benfica precisa de vencer por dois golos."
  - "O acarajé é feito de feijão-fradinho."
  - "O primeiro desfile no Sambódromo ocorreu em 1984."
  - "O Saci escondeu o dedal e sumiu no redemoinho."
  - "Costumo pedalar aos domingos."
  - "É fundamental respeitar a diversidade cultural."
  - "Nunca solte pipa perto da rede elétrica."
  - "As tartarugas costumam desovar à noite."
  - "As inscrições devem ser feitas pelo site."
  - "Ontem jantamos na casa da minha sogra."
cultural:
  - {topic: "religion", text: "No dia dois de fevereiro, os pescadores do Rio Vermelho levam balaios de flores e perfume para Iemanjá. Os devotos fazem fila desde a madrugada, ao som dos atabaques."}
  - {topic: "festivals", text: "Ó avó, porque me bateram com um alho-porro?\nÉ noite de São João, filho, aqui no Porto dá sorte.\nE agora?\nComemos sardinhas e saltamos a fogueira."}
  - {topic: "hospitality", text: "Quando a Folia de Reis chega ao sítio, a dona da casa beija a bandeira e a leva por todos os cômodos. Depois da cantoria, serve almoço aos foliões."}
ordinary:
  - "O aplicativo fecha sozinho.\nQual é a versão do seu sistema?\nA mais recente.\nEntão limpe o cache, reinstale e nos avise se o erro continuar aparecendo."
  - "A mineradora anunciou queda de dez por cento na receita trimestral, pressionada pelo preço do minério. Mesmo assim, o conselho aprovou dividendos e um programa de recompra de ações."
  - "Comprei o liquidificador em três vezes sem juros e o frete saiu grátis. É potente e fácil de lavar, mas faz bastante barulho. Chegou dentro do prazo."
