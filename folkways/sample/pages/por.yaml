# Model-written. The sites, people and events are invented.
navigation: [Início, Artigos, Sobre nós, Ajuda]
footer: Todos os direitos reservados. Política de privacidade.
documents:
  - url: https://roda-de-mate.example/costumes/chimarrao
    shows: an article on the customs of one region
    locale: pt-BR
    title: Os costumes da roda de chimarrão
    body: |
      No Rio Grande do Sul, o chimarrão acompanha a conversa em casa, na praça e no trabalho. A bebida, feita de erva-mate e água quente, é uma herança dos povos guarani e kaingang. Quem chega de outras partes do Brasil logo percebe que a roda tem a sua etiqueta.
      Pela tradição gaúcha, quem prepara o chimarrão deve tomar o primeiro, que é o mais amargo. Depois a cuia costuma passar de mão em mão, sempre na mesma ordem. O convidado deve beber até o fim antes de devolver a cuia ao anfitrião. Não se deve mexer na bomba, porque isso desmancha a erva e entope o mate.
      É considerado falta de educação ficar muito tempo com a cuia na mão enquanto os outros esperam. Na roda, só se costuma agradecer quando não se quer beber mais.
      Ninguém se ofende com o erro de um visitante. Se você tiver dúvida, pergunte, e a explicação vai render mais uma rodada de conversa.

  - url: https://contos-da-varanda.example/a-fogueira
    shows: a story with dashes around the narrator's words
    text: |
      A fogueira de São João
      Na véspera da festa junina, Bento encontrou a avó no quintal, descascando uma montanha de milho verde. O sol já ia baixo e os vizinhos penduravam bandeirinhas na rua.
      — Bênção, vó! A senhora quer ajuda? — perguntou Bento.
      — Deus te abençoe, meu filho — respondeu Dona Zefa. — Sente aqui e separe as palhas mais bonitas.
      — Para que servem as palhas?
      — Para embrulhar a pamonha, ora! Você achava que ela já nascia vestida?
      O menino riu e começou a trabalhar. Depois de algum tempo, olhou para a panela enorme e franziu a testa.
      — Mas nós somos só quatro. Quem vai comer tudo isso?
      — Quem passar pela nossa fogueira — disse Dona Zefa. — Foi assim que eu conheci o seu avô.
      Naquela noite não sobrou uma pamonha sequer, e Bento foi dormir com cheiro de fumaça no cabelo.

  - url: https://jornal-da-vila.example/local/estacao
    shows: an ordinary page from another region of the same language
    locale: pt-PT
    title: Estação de comboios reabre depois de oito meses de obras
    body: |
      A estação de comboios da vila reabriu esta segunda-feira, depois de oito meses de obras. O edifício tem agora dois elevadores, casas de banho renovadas e ecrãs com os horários em tempo real. A plataforma foi alteada para facilitar a entrada de carrinhos de bebé e cadeiras de rodas.
      Durante a empreitada, os utentes foram transportados de autocarro até à paragem seguinte, o que acrescentava cerca de vinte minutos à viagem. Segundo a equipa responsável, o atraso de três semanas deveu-se à substituição do telhado, que estava em pior estado do que o previsto.
      Os bilhetes podem ser comprados nas máquinas automáticas ou através do telemóvel. A bilheteira funciona apenas nos dias úteis, entre as sete e as quinze horas.
      A câmara municipal está a preparar um parque para sessenta bicicletas junto à entrada principal. O concurso deverá ser lançado no outono, e os trabalhos terão a duração de dois meses.
