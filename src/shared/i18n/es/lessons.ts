import { count, ROUNDS } from './phrases';

export const LESSONS = {
  'cause.full': 'el disco está lleno',
  'cause.readOnly': 'el disco es de solo lectura',
  'cause.denied': 'no hay permiso de acceso',
  'cause.missing': 'no existe ese archivo o carpeta',
  'cause.notAFolder': 'una parte de la ruta no es una carpeta',
  'cause.inTheWay': 'ya existe un archivo con ese nombre',
  'cause.isAFolder': 'es una carpeta',
  'cause.busy': 'otro programa lo tiene abierto',
  'cause.noAnswer': 'la unidad, la red o el programa de sincronización no responde',
  cannotWrite: 'No se puede escribir {path}: {cause}.',
  cannotRead: 'No se puede leer {path}: {cause}.',

  'lessons.unnamed': 'Sesión {id}',
  'lessons.ofDay': 'Sesión del {moment, date, long}',
  'lessons.notSaving':
    'Las rondas no se están guardando: {cause}. Deje Roshambo abierto y se guardarán cuando se resuelva el problema.',
  'lessons.damaged': `{label}: ${count('lines', 'línea dañada omitida', 'líneas dañadas omitidas')}.`,
  'lessons.missing': 'Esa sesión ya no existe.',
  'lessons.started': 'Ha empezado la sesión «{label}».',
  'lessons.renamed': 'La sesión ahora se llama «{label}».',
  'lessons.deleted': 'Se eliminó la sesión.',
  'lessons.erased': `Se eliminaron ese nombre y ${ROUNDS}.`,
  'lessons.exported': `${count('rounds', 'ronda guardada', 'rondas guardadas')} en {path}`,

  'allowed.oneOf': 'uno de estos valores: {options}',
  'allowed.someOf': 'una lista con uno o más de estos valores: {options}',
  'allowed.between': 'un número entero de {least} a {most}',
  'allowed.yesOrNo': 'true o false',
  'allowed.path': 'una ruta',
  'allowed.pinHash': 'null, o un hash como el que guarda el área del docente',

  'json.tooLarge': '{path} es demasiado grande: el límite es {limit}.',
  'json.empty': '{path} está vacío.',
  'json.invalid': '{path}, línea {line}: JSON no válido ({fault}).',
  'json.notAnObject': '{path} debe contener un solo objeto, entre llaves.',
  'json.twice': '{path}: "{key}" aparece dos veces. Deje solo una.',

  'settings.unknownKey': '{path}: la clave "{key}" no existe. Claves permitidas: {keys}.',
  'settings.wrongValue': '{path}: "{key}" debe ser {allowed}.',
  'settings.newer': '{path} es de una versión más reciente de Roshambo y no se ha modificado.',
  'settings.rewritten':
    '{path} se eliminó mientras Roshambo estaba abierto. Los ajustes se han vuelto a guardar. Si faltan sesiones, importe una copia de seguridad.',
  'settings.keptAs': 'El archivo dañado se conserva como {path}.',
  'settings.restored': 'Roshambo está usando los últimos ajustes que funcionaron.',
  'settings.reset': 'Roshambo está usando los ajustes predeterminados.',
  'settings.fixed': 'El ajuste "{key}" viene del archivo de --config. Cámbielo en ese archivo.',
  'settings.saved': 'Ajustes guardados en {path}',
  'settings.loaded': 'Ajustes cargados desde {path}',

  'pin.locked': 'Para hacer eso se necesita el PIN del docente.',
  'pin.wrong': 'El PIN es incorrecto.',
  'pin.wait': `Demasiados intentos fallidos. Espere ${count('seconds', 'segundo')}.`,
  'pin.lost':
    'El archivo de ajustes se dañó y el PIN se perdió. El manual explica cómo restablecer el PIN.',
  'pin.notSaved': 'El PIN no se ha cambiado.',
  'pin.set': 'El PIN se ha guardado.',

  'request.refused': 'Roshambo no puede hacer eso en este momento.',
  'request.failed':
    'Algo salió mal. Los detalles están en el archivo de registro de la carpeta de datos.',
  'files.saved': 'Se guardó {path}',
  'allowed.anyOf': 'una lista con cualquiera de estos valores: {options}',
  'allowed.folder': 'null o la ruta de una carpeta',

  'lessons.mysteryUnplayed': 'Nadie ha jugado todavía contra el rival misterioso en esta sesión.',
  'lessons.mysteryChanged': 'La regla misteriosa cambió durante esta sesión.',

  'files.noFolder': 'No existe la carpeta {path}.',
  'files.wouldDestroy':
    'No se guardó nada: Roshambo guarda sus datos o sus ajustes en {path}. Elija otro nombre.',
  'files.more': `Y ${count('files', 'archivo')} más.`,

  'import.done': `${count('fresh', 'ronda nueva importada', 'rondas nuevas importadas')}. Rondas que ya estaban aquí: {known, number}.`,
  'import.erased': `${count('rounds', 'ronda se omitió porque ya se había eliminado', 'rondas se omitieron porque ya se habían eliminado')}.`,
  'import.strangers': `${count('files', 'archivo no es una copia de seguridad ni un archivo de sesión', 'archivos no son copias de seguridad ni archivos de sesión')}: {names}`,
  'import.tooMany':
    '{path} contiene más de {limit, number} archivos. Elija la carpeta que contiene las copias de seguridad o las sesiones.',

  'folder.gone': 'No se encuentra la carpeta de clase {path}. ¿Está conectada su unidad?',
  'folder.silent': 'La carpeta de clase {path} no responde.',
  'folder.partial':
    'No se pudo leer la carpeta de clase, así que pueden faltar rondas de otros equipos.',
  'folder.tooMany': '{path} contiene más de {limit, number} archivos. Roshambo omite el resto.',

  'erase.which':
    'Hay más de un alumno con el nombre {name}. Elija el correcto en la lista de alumnos.',
  'erase.kept': 'No se eliminó nada.',
  'erase.inRobot': 'El nombre sigue apareciendo en el robot de otro alumno, «{robot}».',
  'erase.namesake':
    'Hay otro alumno que también se llama «{name}». Si es la misma persona, elimínelo también.',
  'pupils.merged': 'Los dos alumnos ahora son uno solo, con todas sus rondas, robots y estrellas.',
  'pupils.parted': 'Vuelven a ser dos alumnos distintos.',
};
