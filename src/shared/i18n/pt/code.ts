export const CODE = {
  'code.see': 'Ver o código',
  'code.save': 'Salvar o programa',
  'code.program': 'O programa',
  'code.variables': 'Variáveis',
  'code.sealed': 'lacrado',
  'code.back': 'Passo anterior',
  'code.forward': 'Próximo passo',
  'code.line': 'Linha {line, number}',
  'code.stepOf': 'Passo {step, number} de {steps, number}',
  'code.stricter':
    'O app aceita respostas abreviadas. O programa precisa da palavra inteira em inglês, em minúsculas.',
  'code.stricterDigits': 'O app ignora os espaços. O programa precisa só do algarismo.',
  'code.step.import': 'O programa carrega as ferramentas de números aleatórios.',
  'code.step.table': 'O programa guarda estas palavras para usar depois.',
  'code.step.set': 'A variável {name} agora vale {value}.',
  'code.step.input': 'Sua resposta {value} vai para a variável {name}.',
  'code.step.random': 'O sorteio põe {value} na variável {name}.',
  'code.step.sealed':
    'A variável {name} recebe um valor aleatório. Ele fica lacrado até você escolher.',
  'code.step.wait': 'O programa espera aqui a sua resposta.',
  'code.step.print': 'O programa escreve: {text}',
  'code.step.true': 'A condição é verdadeira: as linhas recuadas são executadas.',
  'code.step.false': 'A condição é falsa: as linhas recuadas são puladas.',
  'code.step.refused':
    'Esta linha recusa sua resposta: o que sobra está vazio ou não tem só algarismos.',
  'code.step.tooLong':
    'O Python pararia aqui com um erro. O limite de algarismos é {limit, number}.',
  'code.switch': 'Ver o código e Caça aos bugs',
  'menu.places.code': 'Caça aos bugs',
  'menu.blurbs.code': 'Conserte seis programas.',
  'files.py': 'Programa em Python',
  'files.java': 'Programa em Java',
};
