/** The command line, the menu and the system's dialogs. */
export const SYSTEM = {
  // Only a terminal shows these, and it always gets English, which scripts may depend on.
  'terminal.help': `Roshambo: rock, paper, scissors for the desktop and the classroom.

Usage: roshambo [options]

  --game NAME           go to this game after the welcome:
                        {games}
  --opponent NAME       opponent in a match: {opponents}
  --rounds N            rounds in a match, 1 to 1000
  --rules NAME          rules of a match against fair or friend:
                        {rules}
  --seed N              repeatable random picks, for a prepared lesson
  --data-dir DIR        keep all data here
  --kiosk               run as a classroom kiosk
  --config FILE         read-only settings that override the stored ones
  --export-csv FILE     write every stored round and exit
  --csv-separator NAME  comma or semicolon, for --export-csv
  --class-folder DIR    pool rounds with the room in this folder; with
                        --export-csv, write its rounds too. The room
                        key comes from this computer or from --config
  --set-up-room FILE    with --class-folder: set up a room there, write the
                        settings for pupils to FILE, print the teacher code,
                        and exit
  --backup FILE         write all that this computer holds to one file, and exit
  --import PATH         add a backup, a lesson file, or all of those below a
                        folder, and exit
  --league DIR          play the robots in a folder, print the table, and exit;
                        --rounds is 1000 unless given
  --language CODE       {languages}
  --reset-pin           forget the teacher PIN and exit
  --help                print this and exit
  --version             print the version and exit`,
  'terminal.version': 'Roshambo {version}',
  'terminal.noDisplay':
    'Roshambo needs a display, and there is none. Start it from a desktop session.',
  'terminal.closeFirst': 'Roshambo is running on this data folder. Close it, then try again.',
  'terminal.pinForgotten': 'The teacher PIN is forgotten. The next kiosk start asks for a new one.',

  'flag.misspelt': 'Unknown option {given}. Did you mean {meant}? Allowed: {flags}.',
  'flag.takesNoValue': '{flag} takes no value.',
  'flag.badValue': '{flag} must be {allowed}, not {value}.',
  'flag.notAFolder': '--data-dir must be a folder, and {path} is not one.',

  'start.failed': 'Roshambo could not start.',
  'start.unexpected': 'Roshambo stopped after an unexpected error: {error}',
  'start.inUse':
    'The data folder {path} is in use on the computer {computer}. Close Roshambo there.',
  'start.noLock':
    'Roshambo can’t check whether it is already open, because it can’t create a lock file in {path} or in {spare}.',

  'files.save': 'Save',
  'files.open': 'Open',
  'files.chooseFolder': 'Choose a folder',
  'files.nothingChosen': 'No file was chosen.',
  'files.csv': 'Spreadsheet (CSV)',
  'files.pdf': 'Document (PDF)',
  'files.json': 'Roshambo file',

  // & marks the letter that opens the menu with Alt.
  'appMenu.game': '&Game',
  'appMenu.view': '&View',
  'appMenu.help': '&Help',
  'appMenu.about': 'About Roshambo',
  'appMenu.quit': 'Quit',
  'appMenu.resetZoom': 'Actual size',
  'appMenu.zoomIn': 'Zoom in',
  'appMenu.zoomOut': 'Zoom out',
  'appMenu.togglefullscreen': 'Full screen',
  // Only macOS shows these.
  'appMenu.hide': 'Hide Roshambo',
  'appMenu.hideOthers': 'Hide others',
  'appMenu.edit': 'Edit',
  'appMenu.undo': 'Undo',
  'appMenu.redo': 'Redo',
  'appMenu.cut': 'Cut',
  'appMenu.copy': 'Copy',
  'appMenu.paste': 'Paste',
  'appMenu.selectAll': 'Select all',
  'appMenu.window': 'Window',
  'appMenu.minimize': 'Minimise',
  'appMenu.close': 'Close',

  'about.versions': 'Electron {electron}, Chromium {chrome}, Node {node}',
  'about.copyright': 'MIT licence. © The Roshambo authors',
} as const;
