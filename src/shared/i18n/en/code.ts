export const CODE = {
  'code.see': 'See the code',
  'code.save': 'Save the program',
  'code.program': 'The program',
  'code.variables': 'Variables',
  'code.sealed': 'sealed',
  'code.back': 'Previous step',
  'code.forward': 'Next step',
  'code.line': 'Line {line, number}',
  'code.stepOf': 'Step {step, number} of {steps, number}',
  'code.stricter':
    'The app accepts short answers, such as r for rock. The program needs the whole English word in small letters.',
  'code.stricterDigits':
    'The app ignores spaces around your answer. The program needs the digit alone.',
  'code.step.import': 'The program loads its tools for random numbers.',
  'code.step.table': 'The program stores these words to look them up later.',
  'code.step.set': 'The variable {name} is now {value}.',
  'code.step.input': 'Your answer {value} goes into the variable {name}.',
  'code.step.random': 'A random pick puts {value} into the variable {name}.',
  'code.step.sealed':
    'A random pick goes into the variable {name}. It stays sealed until you have chosen.',
  'code.step.wait': 'The program waits here for your answer.',
  'code.step.print': 'The program prints: {text}',
  'code.step.true': 'The condition is true, so the indented lines below it run.',
  'code.step.false': 'The condition is false, so the indented lines below it are skipped.',
  'code.step.refused':
    'This line refuses your answer: what is left is empty, or is not all digits.',
  'code.step.tooLong':
    'Python would stop here with an error. Its limit for digits is {limit, number}.',
  'code.switch': 'See the code, and Bug hunt',
  'code.off': 'Your teacher has turned off the programs and the bug hunt.',
  'code.opened': 'The program is open. Page Down and Page Up step through it.',
  'help.does.step': 'Step through the program, when See the code is open',
  'code.robot.try': 'Play a round, and the rule that your robot uses lights up.',
  'code.robot.round':
    'Round {round, number}: you played {mine, select, rock {rock} paper {paper} other {scissors}}, and {name} played {theirs, select, rock {rock} paper {paper} other {scissors}}. {outcome, select, win {You win!} loss {Your robot wins!} other {It is a draw.}}',
  'code.robot.restart': 'Start again',
  'task.heading': 'Programming task sheets',
  'task.title': 'Write a program: {exercise}',
  'task.classic':
    'The computer picks 1, 2 or 3 at random, for rock, paper or scissors. Ask for the player’s choice, and say who wins and why. Ask again after a tie or an invalid choice.',
  'task.numbers':
    'The computer picks 0, 1 or 2 at random, for scissor, rock or paper. Ask for the player’s number, and say who wins. Repeat until the player types 3.',
  'task.luck':
    'Pick 0, 1 or 2 at random for the player and for the computer. They stand for rock, paper and scissors. Say who wins, and ask whether to play again.',
  'task.integer':
    'Ask for some text, and say whether it is an integer. An integer is one or more digits, with at most one + or - in front. Spaces may go around it, but not inside it.',
  'task.sample': 'A sample run',
  'task.cases': 'Test cases',
  'task.howToTest':
    'To test a case, put its numbers into your program in place of the random picks.',
  'task.spaces': 'The sign ␣ stands for a space.',
  'task.numbersColumn': 'Random picks',
  'task.typed': 'You type',
  'task.nothing': '(nothing)',
  'task.prints': 'The program should print',
  'task.passed': 'Does it?',
  'task.hunt.how':
    'For each bug, write down what you saw, which line was wrong, and why your fix works.',
  'task.hunt.bug': 'Bug',
  'task.hunt.saw': 'What went wrong?',
  'task.hunt.line': 'Line',
  'task.hunt.why': 'Why does your fix work?',
  'menu.places.code': 'Bug hunt',
  'menu.blurbs.code': 'Fix six broken programs.',
  'files.py': 'Python program',
  'files.java': 'Java program',
} as const;
