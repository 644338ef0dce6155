import { ROUNDS } from './phrases';

export const STORAGE = {
  'cause.diskFault': 'el disco está lleno o averiado',
  'cause.cannotOpen': 'no se puede escribir en la carpeta de datos',
  'cause.newerDatabase': 'los datos son de una versión más reciente de Roshambo',
  'cause.macPrivacy':
    'macOS no lo ha permitido. Dé permiso a Roshambo en Ajustes del Sistema → Privacidad y seguridad → Archivos y carpetas',
  'cause.damaged': 'el archivo está dañado',
  'allowed.roomKey': 'null, o una clave de aula como la que guarda Roshambo',

  'store.setAside':
    'La base de datos de este equipo estaba dañada, así que Roshambo ha creado otra. Recuperará las rondas del aula desde la carpeta de clase; también puede importar una copia de seguridad. El archivo dañado se conserva como {path} hasta la próxima vez que elimine un alumno o una sesión.',
  'store.unsaved':
    'Algunas rondas o cambios no se han guardado en este equipo: {cause}. Pueden perderse si sale ahora.',
  'store.keepOpen': 'Mantener Roshambo abierto',
  'store.quitAnyway': 'Salir de todos modos',
  'store.upgrading': 'Actualizando sus sesiones para esta versión…',

  'files.roshambo': 'Copia de seguridad de Roshambo',
  'backup.saved': `Se guardó una copia de seguridad de ${ROUNDS} en {path}. Contiene nombres de alumnos, así que guárdela en un lugar seguro.`,
  'backup.newer': 'La copia de seguridad {path} es de una versión más reciente de Roshambo.',
  'backup.cutShort': 'Falta el final de la copia de seguridad {path}. Se importó el resto.',
  'import.nothing':
    'No se importó nada: no se pudo leer ninguna copia de seguridad ni ningún archivo de sesión en {path}.',
  'import.notSaved': 'Lo importado no se ha guardado: {cause}.',

  'folder.notALog': '{path} está dañado o no pertenece a esta aula. Se omite.',
  'folder.newer': '{path} es de una versión más reciente de Roshambo. Actualice este equipo.',
  'folder.notDownloaded':
    '{path} no se ha descargado. Configure su programa de sincronización para que mantenga la carpeta de clase en este equipo.',
  'folder.losesFiles':
    'Lo que Roshambo escribe en la carpeta de clase {path} no se puede volver a leer.',
  'folder.cannotRemove': 'No se pudo eliminar un archivo antiguo de la carpeta de clase. {problem}',
  'folder.otherRoom':
    'La carpeta de clase {path} pertenece a otra aula, así que este equipo no se sincroniza con ella.',
  'folder.codeReplaced':
    'Esta aula tiene un nuevo código del docente. Cargue el nuevo archivo de ajustes del aula o escriba el código nuevo.',
  'folder.needsKey':
    'La carpeta de clase {path} no se puede leer sin la clave de su aula. Indique el archivo de ajustes del aula con --config o use un equipo de esa aula.',
  'room.codeMade':
    'El aula tiene un nuevo código del docente. Vuelva a guardar los ajustes y cárguelos en el equipo de cada alumno.',
  'room.needsTeachersComputer': 'Haga esto en el equipo de un docente.',

  'erase.done':
    'Datos eliminados. Los demás equipos del aula los eliminarán la próxima vez que se sincronicen.',
  'erase.inLesson': 'El nombre sigue en el nombre o en las instrucciones de la sesión «{label}».',

  'flag.needs': '{flag} necesita también {other}.',
};
