import { count, ROUNDS } from './phrases';

export const LESSONS = {
  'cause.full': 'el disco está lleno',
  'cause.readOnly': 'el disco es de solo lectura',
  'cause.denied': 'no hay permiso',
  'cause.missing': 'no existe ese archivo o carpeta',
  'cause.notAFolder': 'una parte de la ruta no es una carpeta',
  'cause.inTheWay': 'hay un archivo en su lugar',
  'cause.isAFolder': 'es una carpeta',
  'cause.busy': 'otro programa lo tiene abierto',
  'cause.noAnswer': 'la unidad, la red o el programa de sincronización no responde',
  cannotWrite: 'No se puede escribir {path}: {cause}.',
  cannotRead: 'No se puede leer {path}: {cause}.',

  'lessons.unnamed': 'Sesión {id}',
  'lessons.ofDay': 'Sesión del {moment, date, long}',
  'lessons.notSaving':
    'Las rondas no se están guardando: {cause}. Se guardarán cuando se resuelva, si Roshambo sigue abierto.',
  'lessons.newer':
    'El archivo de sesión {file} es de un Roshambo más reciente. No se modificó y no se cuenta.',
  'lessons.damaged': `{label}: ${count('lines', 'línea dañada omitida', 'líneas dañadas omitidas')}.`,
  'lessons.missing': 'Esa sesión ya no existe.',
  'lessons.started': 'Se inició «{label}».',
  'lessons.renamed': 'Ahora se llama «{label}».',
  'lessons.deleted': 'Se eliminó la sesión.',
  'lessons.erased':
    'Se eliminó ese nombre de {rounds, plural, one {# ronda} many {# rondas} other {# rondas}}.',
  'lessons.exported': `${count('rounds', 'ronda guardada', 'rondas guardadas')} en {path}`,
  'lessons.mysteryRedrawn':
    'Se sorteó otra regla. Inicie una nueva sesión para no mezclar sus datos.',

  'allowed.oneOf': 'un valor de entre {options}',
  'allowed.someOf': 'una lista con uno o más valores de entre {options}',
  'allowed.between': 'un número entero de {least} a {most}',
  'allowed.yesOrNo': 'true o false',
  'allowed.path': 'una ruta',
  'allowed.pinHash': 'null o un hash como el que guarda la zona docente',

  'json.tooLarge': '{path} es demasiado grande: el límite es {limit}.',
  'json.empty': '{path} está vacío.',
  'json.invalid': '{path}, línea {line}: JSON no válido ({fault}).',
  'json.notAnObject': '{path} debe contener un solo objeto, entre llaves.',
  'json.twice': '{path}: "{key}" aparece dos veces. Deje solo una.',

  'settings.unknownKey': '{path}: clave desconocida "{key}". Claves permitidas: {keys}.',
  'settings.wrongValue': '{path}: "{key}" debe ser {allowed}.',
  'settings.newer': '{path} es de un Roshambo más reciente y no se modificó.',
  'settings.rewritten':
    'Se eliminó {path} con Roshambo abierto. Los ajustes se guardaron de nuevo; las sesiones eliminadas a la vez, no.',
  'settings.enterKiosk': 'Son para un quiosco: elija «Entrar al quiosco».',
  'settings.keptAs': 'El archivo dañado se conserva como {path}.',
  'settings.restored': 'Se usan los últimos ajustes válidos.',
  'settings.reset': 'Se usan los ajustes predeterminados.',
  'settings.fixed': '"{key}" se define en el archivo --config. Cámbielo allí.',
  'settings.saved': 'Ajustes guardados en {path}',
  'settings.loaded': 'Ajustes cargados de {path}',

  'pin.locked': 'Hace falta el PIN docente.',
  'pin.wrong': 'Ese no es el PIN.',
  'pin.wait': `Demasiados intentos fallidos. Espere ${count('seconds', 'segundo')}.`,
  'pin.lost': 'Los ajustes se dañaron, y con ellos el PIN. El manual explica cómo restablecerlo.',
  'pin.notSaved': 'El PIN no se cambió.',
  'pin.set': 'PIN guardado.',

  'request.refused': 'Se rechazó esa solicitud.',
  'request.failed': 'Algo salió mal. Hay más detalles en el registro de la carpeta de datos.',
  'files.saved': 'Se guardó {path}',
  'allowed.anyOf': 'una lista con valores de entre {options}',
  'allowed.folder': 'null o la ruta de una carpeta',

  'lessons.notALesson': '{file} no es un archivo de sesión.',
  'lessons.copied': `${count('rounds', 'ronda copiada', 'rondas copiadas')} a {path}`,
  'lessons.mysteryUnplayed': 'Nadie ha jugado aún contra el rival misterioso en esta sesión.',
  'lessons.mysteryChanged': 'En esta sesión se jugó con más de una regla.',

  'files.noFolder': 'No existe la carpeta {path}.',
  'files.wouldDestroy':
    'No se guardó nada: {path} es un archivo de sesión o de ajustes de Roshambo. Elija otro nombre.',
  'files.more':
    'Y {files, plural, one {# archivo más} many {# archivos más} other {# archivos más}}.',

  'import.done': `${count('fresh', 'ronda nueva importada', 'rondas nuevas importadas')}. Ya había aquí: {known, number}.`,
  'import.erased': `Se omite lo que ya se había borrado: ${ROUNDS}.`,
  'import.strangers': `${count('files', 'archivo no es una sesión', 'archivos no son sesiones')}: {names}`,
  'import.tooMany':
    '{path} tiene más de {limit, number} archivos. Elija la carpeta de las sesiones.',

  'folder.gone': 'No se encuentra la carpeta de clase {path}. ¿Está conectada su unidad?',
  'folder.silent': 'La carpeta de clase {path} no responde.',
  'folder.partial':
    'No se pudo leer la carpeta de clase, así que pueden faltar rondas de otros equipos.',
  'folder.tooMany': '{path} tiene más de {limit, number} archivos. El resto no se lee.',
  'folder.tooManyErasures':
    'La carpeta de clase tiene más de {limit, number} eliminaciones. Este equipo no sigue las demás. Use una carpeta de clase nueva.',
  'folder.misplaced': '{path} es de otra sesión.',
  'folder.setAside': 'Un archivo o una carpeta estorbaba. Ahora se llama {path}',
  'folder.separated':
    'Su aula ya tiene su propia carpeta, {path}. Los equipos configurados con su archivo de ajustes se pasan solos.',
  'folder.separatedAlone':
    'Este equipo usa ahora {path}. Elija esa carpeta también en los demás equipos de su aula.',
  'folder.madeSeparate':
    'Se creó la carpeta {path}. Un archivo de configuración o una opción de inicio fija su carpeta de clase: ponga allí esta ruta.',

  'erase.which': 'Hay más de una persona llamada {name}. Elija la correcta en la lista de alumnos.',
  'erase.maybeElsewhere':
    'Un equipo que no dio su nombre también guarda una copia. Ofrecerá eliminarla en su zona docente.',
  'erase.folderLater': 'La carpeta de clase se limpiará cuando este equipo pueda escribir en ella.',
  'erase.notChecked': 'El nombre puede seguir en estos archivos:',
  'erase.unsure':
    'El nombre puede seguir en {file}, en un título o en una línea que no se pudo leer.',
  'erase.kept': 'Todo se queda en este equipo.',
  'erase.doneHere': 'Se eliminó también de este equipo.',
  'erase.onComputers':
    'Estos equipos aún guardan una copia: {computers}. Cada uno ofrecerá eliminarla en su zona docente.',
  'erase.triesAgain': 'Roshambo volverá a intentarlo la próxima vez que se inicie.',
  'erase.unfinished': 'Una eliminación no ha terminado.',
  'erase.inRobot': 'El nombre sigue en el robot «{robot}», de otra persona.',
  'erase.namesake':
    'Hay otra ficha con el nombre «{name}». Si es la misma persona, elimínela también.',
  'notes.damaged': '{path} está dañado o no lo escribió Roshambo.',
  'pupils.merged': 'Ahora son una sola persona, con todas sus rondas, robots y estrellas.',
  'pupils.parted': 'Vuelven a ser personas distintas.',
};
