export const SYSTEM = {
  'flag.misspelt':
    'A opção {given} não existe. Você quis dizer {meant}? Opções permitidas: {flags}.',
  'flag.takesNoValue': '{flag} não aceita nenhum valor.',
  'flag.badValue': '{flag} deve ser {allowed}, e não {value}.',
  'flag.notAFolder': '--data-dir deve ser uma pasta, e {path} não é.',

  'start.failed': 'Não foi possível iniciar o Roshambo.',
  'start.unexpected': 'O Roshambo parou por causa de um erro inesperado: {error}',
  'start.inUse':
    'A pasta de dados {path} está em uso no computador {computer}. Feche o Roshambo nesse computador.',
  'start.noLock':
    'O Roshambo não consegue verificar se já está aberto, porque não consegue criar um arquivo de bloqueio em {path} nem em {spare}.',

  'files.save': 'Salvar',
  'files.open': 'Abrir',
  'files.chooseFolder': 'Escolher uma pasta',
  'files.nothingChosen': 'Nenhum arquivo foi escolhido.',
  'files.csv': 'Planilha (CSV)',
  'files.pdf': 'Documento (PDF)',
  'files.json': 'Arquivo do Roshambo',

  'appMenu.game': '&Jogo',
  'appMenu.view': 'E&xibir',
  'appMenu.help': 'Aj&uda',
  'appMenu.about': 'Sobre o Roshambo',
  'appMenu.quit': 'Sair',
  'appMenu.resetZoom': 'Tamanho real',
  'appMenu.zoomIn': 'Ampliar',
  'appMenu.zoomOut': 'Reduzir',
  'appMenu.togglefullscreen': 'Tela cheia',
  'appMenu.hide': 'Ocultar Roshambo',
  'appMenu.hideOthers': 'Ocultar outros',
  'appMenu.edit': 'Editar',
  'appMenu.undo': 'Desfazer',
  'appMenu.redo': 'Refazer',
  'appMenu.cut': 'Recortar',
  'appMenu.copy': 'Copiar',
  'appMenu.paste': 'Colar',
  'appMenu.selectAll': 'Selecionar tudo',
  'appMenu.window': 'Janela',
  'appMenu.minimize': 'Minimizar',
  'appMenu.close': 'Fechar',

  'about.versions': 'Electron {electron}, Chromium {chrome}, Node {node}',
  'about.copyright': 'Licença MIT. © Os autores do Roshambo',
};
