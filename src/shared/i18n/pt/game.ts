import { count, shape } from './phrases';

export const GAME = {
  joined: '{before} {next}',
  verbatim: '{text}',
  answered: '{question} {answer}',

  'shapeWord.rock': 'pedra',
  'shapeWord.paper': 'papel',
  'shapeWord.scissors': 'tesoura',
  'reason.rock': 'Pedra quebra tesoura.',
  'reason.paper': 'Papel embrulha pedra.',
  'reason.scissors': 'Tesoura corta papel.',

  'typed.rock': 'pedra|pedras|a pedra|as pedras|uma pedra',
  'typed.paper': 'papel|papéis|o papel|os papéis|um papel',
  'typed.scissors': 'tesoura|tesouras|a tesoura|as tesouras|uma tesoura',
  'typed.yes': 'sim',
  'typed.no': 'não',

  askName: 'Qual é o seu nome?',
  noName: 'Jogador',
  nameTooLong: 'Um nome pode ter até {limit, number} caracteres.',
  hello: 'Oi, {name}',
  goodbye: 'Valeu por jogar, {name}',
  playAgain: 'Quer jogar de novo (sim/não)?',
  onlyYesOrNo: 'Desculpe, só entendo sim ou não.',
  invalidChoice: 'Essa opção não vale.',

  computer: 'o computador',
  'says.won': `{name} joga ${shape('mine')}, {rival} joga ${shape('theirs')}: {winner} ganha!`,
  'says.draw': `{name} joga ${shape('mine')}, {rival} joga ${shape('theirs')}: empate!`,

  'classic.ask': 'Escolha pedra, papel ou tesoura:',
  'classic.askAgain': 'Digite pedra, papel ou tesoura:',
  'classic.computerChose': `Escolha do computador: ${shape('shape')}`,
  'classic.draw': 'Empate! Escolha de novo.',
  'classic.win': 'Parabéns! Você ganhou!',
  'classic.loss': 'Você perdeu! O computador ganhou!',

  'numbers.ask': 'tesoura (0), pedra (1), papel (2), sair (3):',
  'numbers.win': `O computador joga ${shape('theirs')}. Você joga ${shape('mine')}. Você ganhou`,
  'numbers.draw': `O computador joga ${shape('theirs')}. Você também joga ${shape('mine')}. Deu empate`,
  'numbers.loss': `O computador joga ${shape('theirs')}. Você joga ${shape('mine')}. Você perdeu`,

  'integer.ask': 'Digite alguma coisa:',
  'integer.is': 'O inteiro que você digitou é {value}',
  'integer.isNot': 'Você não digitou um inteiro',
  'integer.tooLong': 'Ficou longo demais: o limite é de {limit, number} caracteres.',

  'match.askFriend': 'Qual é o nome do seu amigo ou amiga?',
  'match.noFriendName': 'Colega',
  'match.ask': 'Rodada {round, number} de {rounds, number}',
  'match.finalScore': `Placar final: ${count('win', 'vitória')}, ${count('draw', 'empate')}, ${count('loss', 'derrota')}.`,
  'match.won': 'Quem ganha a partida é {winner}!',
  'match.draw': 'A partida terminou empatada.',

  'mystery.kinds.never-paper': 'Nunca joga papel',
  'mystery.kinds.favourite': 'Tem uma jogada favorita',
  'mystery.kinds.copy': 'Copia sua última jogada',
  'mystery.kinds.cycle': 'Repete sempre um ciclo',
  'mystery.kinds.fair': 'Na verdade, é justo',
  'mystery.rule': '{kind}.',
  'mystery.favours': `Prefere jogar ${shape('shape')}.`,
  'mystery.guessed': 'Seu palpite: “{kind}”.',
  'mystery.right': 'Acertou! {rule}',
  'mystery.wrong': 'Não é essa. Jogue mais rodadas e tente de novo.',
  'mystery.askTeacher': 'Guarde seu palpite! A regra vai ser revelada na aula.',

  whichName: 'Mais de um nome começa assim. Escolha o seu.',
  playedBefore:
    'Alguém já jogou aqui com o nome {name}. Se não foi você, ponha mais uma letra no seu.',
  ambiguous: 'Isso serve para mais de uma resposta. Digite mais um pouco.',
  'says.you': '{name} (você)',
  'says.left': '{name} (esquerda)',
  'says.right': '{name} (direita)',
  'match.friendsScore': `Placar final: {name} {win, number}, {rival} {loss, number}, ${count('draw', 'empate')}.`,
};
