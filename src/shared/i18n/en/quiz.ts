/** The three questions that end each lesson. Keep the choices in order: shared/quiz.ts knows which is right. */
export const QUIZ = {
  'quiz.invite': 'The lesson ends with three questions.',
  'quiz.open': 'Answer the questions',
  'quiz.number': 'Question {number, number} of {of, number}',
  'quiz.send': 'That is my answer',
  'quiz.thanks': 'Thank you! Your teacher will go through the answers.',
  'quiz.askNow': 'Ask the questions now',
  'quiz.asked': 'Pupils can now answer the questions without finishing the activity.',
  // On the tile of a pupil who has finished the activity. Space is tight.
  'quiz.todo.guess': 'No guess yet',
  'quiz.todo.questions': 'Questions left',
  'quiz.slides.answers': 'How did the class answer?',
  'quiz.slides.rightAnswers': 'The right answers',

  'quiz.due.question': 'The fair computer has played rock five times in a row. What comes next?',
  'quiz.due.choices':
    '{choice, select, a {Paper is due} b {Rock again, because it is on a run} other {All three are equally likely}}',
  'quiz.due.why':
    'The computer has no memory. Each shape has a probability of one third, every time.',
  'quiz.skill.question':
    'One pupil beat the fair computer 7 times in 10. Another won twice. Who will win more next time?',
  'quiz.skill.choices':
    '{choice, select, a {The first, who plays better} b {They have the same chance} other {The second, whose luck must turn}}',
  'quiz.skill.why': 'Nobody can be good at beating a fair computer. The gap was luck.',
  'quiz.settle.question':
    'You play the fair computer. When will your wins most likely be close to one third?',
  'quiz.settle.choices':
    '{choice, select, a {After 3,000 rounds} b {After 3 rounds} other {The number of rounds doesn’t matter}}',
  'quiz.settle.why':
    'The more rounds, the closer the relative frequency usually gets to the probability.',

  'quiz.even.question': 'An opponent plays each shape equally often. Must it be fair?',
  'quiz.even.choices':
    '{choice, select, a {Yes, even bars prove it} b {No, it could follow a pattern} other {Yes, if you win as often as you lose}}',
  'quiz.even.why':
    'Playing the shapes in turn gives even bars too, but you can tell what comes next.',
  'quiz.few.question': 'In three rounds, an opponent has not played paper. What does that show?',
  'quiz.few.choices':
    '{choice, select, a {It never plays paper} b {Paper must come next} other {Very little yet}}',
  'quiz.few.why': 'A fair opponent does this about 3 times in 10. You need more rounds.',
  'quiz.disprove.question':
    'Your idea is “It never plays paper”. What does it take to prove that wrong?',
  'quiz.disprove.choices':
    '{choice, select, a {Paper, just once} b {Paper, many times} other {Ten rounds with no paper}}',
  'quiz.disprove.why': 'One example is enough to rule an idea out.',

  'quiz.runs.question': 'You pick three moves with a die. Which exact order is more likely?',
  'quiz.runs.choices':
    '{choice, select, a {Rock, rock, rock} b {Paper, rock, scissors} other {Both are equally likely}}',
  'quiz.runs.why': 'Each exact order comes up 1 time in 27. Real chance often repeats itself.',
  'quiz.reader.question': 'How does the mind reader beat people?',
  'quiz.reader.choices':
    '{choice, select, a {It finds habits in their earlier moves} b {It looks at their move first} other {It is just lucky}}',
  'quiz.reader.why':
    'It seals its pick before you move, so it can only use what you played before.',
  'quiz.dice.question': 'You pick 30 moves with a die. How many rounds will the mind reader win?',
  'quiz.dice.choices': '{choice, select, a {None} b {About 10} other {About 15}}',
  'quiz.dice.why':
    'Random moves can’t be read. A win, a draw and a loss each have a probability of one third.',

  'quiz.order.question':
    'Rule 1: always play rock. Rule 2: if you lost, play paper. This robot has just lost. What does it play?',
  'quiz.order.choices': '{choice, select, a {Rock} b {Paper} other {Either one, at random}}',
  'quiz.order.why': 'An algorithm goes in order. The robot plays the first rule that applies.',
  'quiz.copy.question':
    'A robot copies your last move. You have just played rock. What beats it next?',
  'quiz.copy.choices': '{choice, select, a {Rock} b {Paper} other {Scissors}}',
  'quiz.copy.why': 'The robot will play rock, and paper wraps rock.',
  'quiz.unbeatable.question': 'Which robot can no other robot beat in the long run?',
  'quiz.unbeatable.choices':
    '{choice, select, a {The one with the most rules} b {The one that won the league} other {One that plays at random}}',
  'quiz.unbeatable.why': 'A pattern can be found and beaten. Random moves have no pattern.',

  'quiz.once.question': 'You test a game once, and it works. What do you know?',
  'quiz.once.choices':
    '{choice, select, a {It has no bugs} b {That one case works} other {It works if the player is careful}}',
  'quiz.once.why': 'A test checks only the case that it tries. Some bugs need many rounds to show.',
  'quiz.loop.question': 'The computer picks its shape on a line above the loop. What happens?',
  'quiz.loop.choices':
    '{choice, select, a {It plays the same shape in every round} b {It picks again in every round} other {The program stops with an error}}',
  'quiz.loop.why': 'A line above the loop runs only once.',
  'quiz.banana.question': 'Why test the game with the answer “banana”?',
  'quiz.banana.choices':
    '{choice, select, a {There is no need, as nobody would type it} b {To teach the computer a new shape} other {To check that the game refuses it}}',
  'quiz.banana.why': 'Players make mistakes, so good tests include input that is not valid.',

  'quiz.pays.question':
    'A win with rock is worth 2 points. Which move pays best against the fair computer?',
  'quiz.pays.choices':
    '{choice, select, a {Rock, because it wins more often} b {Rock, because its wins are worth more} other {All three pay the same}}',
  'quiz.pays.why': 'Each shape wins one round in three, but rock has the highest expected value.',
  'quiz.mean.question':
    'Rock’s expected value is one third of a point a round. What does that mean?',
  'quiz.mean.choices':
    '{choice, select, a {It is your mean gain over many rounds} b {You gain exactly 1 point in every 3 rounds} other {You can’t lose with rock}}',
  'quiz.mean.why': 'An expected value is a mean. No single round pays it.',
  'quiz.mix.question':
    'Rock’s prize is doubled. Which shape does the mix that can’t be beaten play most?',
  'quiz.mix.choices': '{choice, select, a {Rock} b {Scissors} other {Paper}}',
  'quiz.mix.why': 'The prize tempts the other side to play rock, and paper beats rock.',
} as const;
