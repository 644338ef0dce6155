/** More of the printed worksheets (`sheet.*` in results.ts), and their answer sheets for the teacher. */
export const WORKSHEETS = {
  'print.answers': 'Answers',
  'print.answersFor': 'Answers: {title}',

  // Headings in a pupil's table of results. Space is tight.
  'sheet.result': 'Result',
  'sheet.howMany': 'How many',
  'sheet.relativeFrequency': 'Relative frequency',
  'sheet.fair.results': 'Play your 10 rounds. Write down each one, then count your results.',
  'sheet.mystery.results':
    'Play 10 rounds. Write down both sides’ moves, then count the opponent’s.',
  'sheet.random.results': 'Count your results.',
  'sheet.robot.results': 'Play 10 rounds against your robot. Count your results.',

  'answers.differ': 'Each pupil has their own results.',
  'answers.fair.1': 'Three of the nine boxes are wins, so the probability of a win is 1/3.',
  'answers.fair.2': 'About 3 or 4, because one third of the rounds are wins.',
  'answers.fair.3':
    'No. In a class of 30, luck alone gives about 2 pupils six or more wins, and about 3 pupils one win or none.',
  'answers.fair.4': 'It swings a lot at first. Then it settles close to the probability, 1/3.',
  'answers.mystery.1':
    'For example, play rock ten times. An opponent that copies you will play rock from the second round on.',
  // Each follows one of `mystery.kinds.*`, and says how the class's charts give that rule away.
  'answers.mystery.signs.never-paper': 'The bar for the opponent’s paper is empty.',
  'answers.mystery.signs.favourite': 'One of the opponent’s bars is far longer than one third.',
  'answers.mystery.signs.copy': 'Its next move is always the pupil’s last move.',
  'answers.mystery.signs.cycle': 'Its next move always follows from its own last move.',
  'answers.mystery.signs.fair': 'None of the other signs is there.',
  'answers.mystery.3': 'The last slide of the lesson reveals the rule.',
  'answers.mystery.4':
    'Yes. It can play the three shapes in turn. Then each is one third of its moves, but you can tell what comes next.',
  'answers.random.1': 'About 10. Nobody can read moves that are truly random.',
  'answers.random.3':
    'Common habits are having a favourite shape, hardly ever repeating a move, and changing after a loss.',
  'answers.random.4':
    'Often the group with made-up moves, because those have habits. With one class, the gap can often be luck.',
  'answers.robot.1':
    'Rocky always plays rock. Dizzy plays what beats its own last move. Copycat plays your last move.',
  'answers.robot.2': 'For example, the rule “play what beats their last move” beats Rocky.',
  'answers.robot.4':
    'A small gap can be luck. Play the league again, and see if the order changes.',
  'sheet.pay.1':
    'A win with rock gives 2 points, and any other win 1. Your opponent’s points count against you. Which shape will pay best? Which worst? Now play 30 rounds, and try all three.',
  'sheet.pay.2':
    'Write the points that you gain or lose in each box. The mean of a row is that shape’s expected value.',
  'sheet.pay.mean': 'Mean',
  'sheet.pay.3':
    'Look at the class’s chart. Where does each shape’s line settle? Compare with your table.',
  'sheet.pay.4':
    'In the Chance lab, give the opponent your own mix. Write down each mix that you try, and the shape that beats it. Which mix can’t be beaten?',
  'sheet.pay.harder': 'Harder: work out each shape’s expected value against that mix.',
  'answers.pay.1': 'Rock pays best. Scissors pays worst, because it loses 2 points to rock.',
  'answers.pay.3': 'Near the expected values: rock at +1/3, paper at 0 and scissors at −1/3.',
  'answers.pay.4': '1 rock, 2 paper and 1 scissors. A mix with much rock is beaten by paper.',
  'answers.pay.harder':
    'All three are 0. In four rounds, rock loses 1 point twice and gains 2 once. Paper gains 1 and loses 1. Scissors loses 2 once and gains 1 twice.',
  // Use the terms of school maths and computing: probability, relative frequency, algorithm.
  'sheet.fair.aim': 'Aim: compare the relative frequency of wins with the probability of a win.',
  'sheet.fair.harder': 'Harder: you play two rounds. What is the probability that you win both?',
  'answers.fair.harder': '1/3 × 1/3 = 1/9, because the first round has no effect on the second.',
  'sheet.mystery.aim': 'Aim: use relative frequencies as evidence, to rule out wrong ideas.',
  'sheet.mystery.harder':
    'Harder: what is the probability that a fair computer plays no paper in 3 rounds? Are 3 rounds enough to find a rule?',
  'answers.mystery.harder':
    '2/3 × 2/3 × 2/3 = 8/27, or about 30%. That often happens by luck, so 3 rounds are too few.',
  'sheet.random.aim':
    'Aim: find out if people can give each shape the same probability every time.',
  'sheet.random.harder':
    'Harder: with a die, what is the probability that a move repeats the one before? How often did yours?',
  'answers.random.harder':
    '1/3, so about 10 times in 30 moves. Made-up moves often have fewer repeats.',
  'sheet.robot.aim': 'Aim: write a strategy as an algorithm, test it and improve it.',
  'sheet.robot.harder':
    'Harder: is there an algorithm that no robot can beat in the long run? Explain.',
  'answers.robot.harder':
    'Yes: play at random, with a probability of 1/3 for each shape. But it beats no robot either.',
  'sheet.bug.aim': 'Aim: test a program to find where its algorithm goes wrong, and fix it.',
  'sheet.bug.harder': 'Harder: which bugs can one round show, and which need many rounds? Why?',
  'answers.bug.harder':
    'One round can show bugs 3 to 6. Bugs 1 and 2 only change the probabilities of the computer’s picks, so they need many.',
  'sheet.pay.aim': 'Aim: use probability to work out each move’s expected value.',
} as const;
