import type { Settings } from '../../shared/settings';
import { commonWords } from '../../shared/wording';

type Names<Key extends keyof Settings> = Record<Settings[Key] & string, string>;

export const teacher = {
  sections: {
    lessons: 'Lessons',
    results: 'Results',
    games: 'Games',
    look: 'Look and sound',
    kiosk: 'Kiosk',
  },
  dismiss: 'Dismiss',
  fixed: 'Greyed-out settings come from the --config file.',

  lessons: {
    list: 'Lessons on this computer',
    label: 'Label',
    example: '7B Tuesday',
    start: 'Start a new lesson',
    current: 'Current',
    rename: 'Rename',
    reopen: 'Reopen',
    export: 'Export',
    delete: 'Delete',
    more: 'Show older lessons',
    confirmDelete: (label: string, rounds: number): string =>
      `Delete “${label}” and its ${commonWords.count(rounds, 'round')}? This can’t be undone.`,
    exportTitle: 'Export to a spreadsheet',
    separator: 'Separator',
    separators: { comma: 'Commas', semicolon: 'Semicolons' } satisfies Names<'csvSeparator'>,
    namesTitle: 'Children’s names',
    storeNames: 'Store names with new rounds',
    pupil: 'Pupil’s name',
    everywhere: 'In every lesson, not only the current one',
    erase: 'Erase their rounds',
    confirmErase: (name: string, everywhere: boolean): string =>
      `Erase every round of “${name}” in ${everywhere ? 'all lessons' : 'the current lesson'}? This can’t be undone.`,
    folder: 'Everything is stored in',
  },

  games: {
    offered: 'Games offered',
    opponents: 'Opponents offered',
    startTitle: 'After the welcome',
    startGame: 'Pupils go to',
    menu: 'The menu',
    startOpponent: 'Match opponent',
    matchRounds: 'Rounds in a match',
    classResults: 'Pupils in the kiosk may see the class’s results',
    mystery: 'Mystery rule of this lesson',
    reveal: 'Reveal the rule',
    redraw: 'Draw a new rule',
    keepOne: 'At least one must stay.',
  },

  look: {
    screen: 'Screen',
    throws: 'Throws',
    handColour: 'Hand colour',
    textSize: 'Text size',
    theme: 'Theme',
    themes: { system: 'As the system', light: 'Light', dark: 'Dark' } satisfies Names<'theme'>,
    motion: 'Motion',
    motions: {
      system: 'As the system',
      reduced: 'Reduced',
      full: 'Full',
    } satisfies Names<'motion'>,
    sound: 'Sound',
    sounds: { auto: 'On, but off in the kiosk', on: 'On', off: 'Off' } satisfies Names<'sound'>,
  },

  kiosk: {
    title: 'Kiosk',
    about:
      'The kiosk fills the screen, and only the PIN gets out. It stays a kiosk after a restart.',
    enter: 'Enter the kiosk',
    leave: 'Leave the kiosk',
    quit: 'Quit Roshambo',
    idle: 'Seconds idle before the countdown (0 is off)',
    setPin: 'Set a PIN',
    changePin: 'Change the PIN',
    roomTitle: 'Set up a whole room',
    room: 'The file holds every setting and the PIN’s hash. Load it on the other computers, or start them with --config.',
    save: 'Save settings to a file',
    load: 'Load settings from a file',
  },
};
