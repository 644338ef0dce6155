export const SYSTEM = {
  'flag.misspelt':
    'La opción {given} no existe. ¿Quiso decir {meant}? Opciones permitidas: {flags}.',
  'flag.takesNoValue': '{flag} no admite ningún valor.',
  'flag.badValue': '{flag} debe ser {allowed}, no {value}.',
  'flag.notAFolder': '--data-dir debe ser una carpeta, y {path} no lo es.',

  'start.failed': 'Roshambo no se pudo iniciar.',
  'start.unexpected': 'Roshambo se detuvo por un error inesperado: {error}',
  'start.inUse':
    'La carpeta de datos {path} se está usando en el equipo {computer}. Cierre Roshambo en ese equipo.',
  'start.noLock':
    'Roshambo no puede comprobar si ya está abierto, porque no puede crear un archivo de bloqueo en {path} ni en {spare}.',

  'files.save': 'Guardar',
  'files.open': 'Abrir',
  'files.chooseFolder': 'Elegir una carpeta',
  'files.nothingChosen': 'No se eligió ningún archivo.',
  'files.csv': 'Hoja de cálculo (CSV)',
  'files.pdf': 'Documento (PDF)',
  'files.json': 'Archivo de Roshambo',

  'appMenu.game': '&Juego',
  'appMenu.view': '&Ver',
  'appMenu.help': 'A&yuda',
  'appMenu.about': 'Acerca de Roshambo',
  'appMenu.quit': 'Salir',
  'appMenu.resetZoom': 'Tamaño real',
  'appMenu.zoomIn': 'Ampliar',
  'appMenu.zoomOut': 'Reducir',
  'appMenu.togglefullscreen': 'Pantalla completa',
  'appMenu.hide': 'Ocultar Roshambo',
  'appMenu.hideOthers': 'Ocultar otros',
  'appMenu.edit': 'Edición',
  'appMenu.undo': 'Deshacer',
  'appMenu.redo': 'Rehacer',
  'appMenu.cut': 'Cortar',
  'appMenu.copy': 'Copiar',
  'appMenu.paste': 'Pegar',
  'appMenu.selectAll': 'Seleccionar todo',
  'appMenu.window': 'Ventana',
  'appMenu.minimize': 'Minimizar',
  'appMenu.close': 'Cerrar',

  'about.versions': 'Electron {electron}, Chromium {chrome}, Node {node}',
  'about.copyright': 'Licencia MIT. © Los autores de Roshambo',
};
