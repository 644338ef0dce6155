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
  'menu.places.code': 'Bug hunt',
  'menu.blurbs.code': 'Fix six broken programs.',
  'files.py': 'Python program',
  'files.java': 'Java program',
} as const;
