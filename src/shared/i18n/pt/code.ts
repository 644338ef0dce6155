import { shape } from './phrases';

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
  'code.off': 'O professor desativou os programas e a caça aos bugs.',
  'code.opened': 'O programa está aberto. Use Page Down e Page Up para percorrê-lo passo a passo.',
  'help.does.step': 'Percorrer o programa passo a passo, com “Ver o código” aberto',
  'code.robot.try': 'Jogue uma rodada, e a regra que o seu robô usar vai se acender.',
  'code.robot.round': `Rodada {round, number}: você jogou ${shape('mine')}, e {name} jogou ${shape('theirs')}. {outcome, select, win {Você ganhou!} loss {Seu robô ganhou!} other {Deu empate.}}`,
  'code.robot.restart': 'Recomeçar',
  'task.heading': 'Folhas de atividades de programação',
  'task.title': 'Escreva um programa: {exercise}',
  'task.classic':
    'O computador sorteia 1, 2 ou 3, que valem pedra, papel ou tesoura. Seu programa deve pedir a escolha do jogador e dizer quem ganha e por quê. Depois de um empate ou de uma opção inválida, ele deve perguntar de novo.',
  'task.numbers':
    'O computador sorteia 0, 1 ou 2, que valem tesoura, pedra ou papel. Seu programa deve pedir o número do jogador e dizer quem ganha. Ele deve repetir isso até o jogador digitar 3.',
  'task.luck':
    'Seu programa deve sortear 0, 1 ou 2 para o jogador e para o computador. Esses números valem pedra, papel e tesoura. Depois, ele deve dizer quem ganha e perguntar se o jogador quer jogar de novo.',
  'task.integer':
    'Seu programa deve pedir um texto e dizer se é um número inteiro. Um inteiro tem um ou mais algarismos e, no máximo, um + ou um - na frente. Pode haver espaços antes e depois dele, mas não no meio.',
  'task.sample': 'Exemplo de execução',
  'task.cases': 'Casos de teste',
  'task.howToTest':
    'Para testar um caso, coloque os números dele no seu programa, no lugar dos números sorteados.',
  'task.spaces': 'O símbolo ␣ representa um espaço.',
  'task.numbersColumn': 'Números sorteados',
  'task.typed': 'Você digita',
  'task.nothing': '(nada)',
  'task.prints': 'O programa deve mostrar',
  'task.passed': 'Deu certo?',
  'task.hunt.how':
    'Para cada bug, anote o que você viu, qual linha estava errada e por que a sua correção funciona.',
  'task.hunt.bug': 'Bug',
  'task.hunt.saw': 'O que deu errado?',
  'task.hunt.line': 'Linha',
  'task.hunt.why': 'Por que a sua correção funciona?',
  'menu.places.code': 'Caça aos bugs',
  'menu.blurbs.code': 'Conserte seis programas com erro.',
  'files.py': 'Programa em Python',
  'files.java': 'Programa em Java',
};
