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
    'O aplicativo aceita respostas abreviadas. O programa precisa da palavra inteira em inglês, em minúsculas, como rock para pedra.',
  'code.stricterDigits':
    'O aplicativo ignora os espaços antes e depois da sua resposta. O programa precisa do algarismo sozinho.',
  'code.step.import': 'O programa carrega as ferramentas de números aleatórios.',
  'code.step.table': 'O programa guarda estas palavras para consultar depois.',
  'code.step.set': 'A variável {name} agora vale {value}.',
  'code.step.input': 'Sua resposta {value} vai para a variável {name}.',
  'code.step.random': 'Um sorteio coloca {value} na variável {name}.',
  'code.step.sealed':
    'A variável {name} recebe um valor aleatório. Ele fica lacrado até você escolher.',
  'code.step.wait': 'O programa espera aqui a sua resposta.',
  'code.step.print': 'O programa mostra: {text}',
  'code.step.true': 'A condição é verdadeira, então as linhas recuadas abaixo dela são executadas.',
  'code.step.false': 'A condição é falsa, então as linhas recuadas abaixo dela são puladas.',
  'code.step.refused':
    'Esta linha recusa sua resposta: o que sobra está vazio ou tem algo que não é algarismo.',
  'code.step.tooLong':
    'O Python pararia aqui com um erro. O limite de algarismos é {limit, number}.',
  'code.switch': '“Ver o código” e “Caça aos bugs”',
  'menu.places.code': 'Caça aos bugs',
  'menu.blurbs.code': 'Conserte seis programas com erro.',
  'files.py': 'Programa em Python',
  'files.java': 'Programa em Java',
};
