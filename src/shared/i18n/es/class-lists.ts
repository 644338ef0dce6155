import { PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notAList':
    '«{name}» es {kind}, y Roshambo no puede leerlo como lista de clase. Cargue un archivo .xlsx, .ods o CSV, o copie los nombres y péguelos aquí.',
  'classList.kind.pdf': 'un archivo PDF',
  'classList.kind.image': 'una imagen',
  'classList.kind.locked': 'un archivo con contraseña',
  'classList.kind.document': 'un documento de Word o de otro procesador de textos',
  'classList.kind.slides': 'una presentación',
  'classList.kind.archive': 'un archivo comprimido, por ejemplo un ZIP',
  'classList.kind.webPage': 'una página web (HTML)',
  'classList.kind.data': 'un archivo de datos de otro programa (XML, JSON o vCard)',
  'classList.kind.binary': 'un programa u otro archivo que no es de texto',
  'classList.empty': 'El archivo «{name}» está vacío.',
  'classList.damaged':
    '«{name}» es una hoja de cálculo dañada. Guárdela de nuevo, o copie los nombres y péguelos aquí.',
  'classList.workbookTooLarge':
    '«{name}» es demasiado grande: contiene más de {limit, number} MB de datos. Copie los nombres y péguelos aquí.',
  'classList.tooManyRows': 'Una lista puede tener {limit, number} filas como máximo.',
  'classList.pasteTooLong': 'Una lista pegada puede tener {limit, number} caracteres como máximo.',
  'classList.tooLong': 'Una clase puede tener {limit, number} alumnos como máximo.',
  'classList.longName':
    'El nombre «{name}» tiene más de {limit, number} caracteres. Acórtelo, por favor.',
  'classList.emptyName': 'Hay un alumno sin nombre. Escriba uno o quite al alumno.',
  'classList.noPupils':
    'La clase todavía no tiene alumnos. Cargue un archivo, pegue los nombres o añada un alumno.',
  'classList.nameTaken': 'Ya hay una clase llamada «{name}». Elija otro nombre o edite esa clase.',
  'classList.linkedTwice':
    'La fila de «{name}» y otra fila están vinculadas al mismo alumno. Cambie una de las dos.',
  'classList.classGone':
    'Está moviendo a un alumno a una clase que se ha eliminado. Elija otra clase.',
  'classList.unsavedDiscarded':
    'Se han descartado los cambios sin guardar de una clase, porque entretanto se ha eliminado a un alumno.',
  'classList.saved': `Se guardó la clase {name}, con ${PUPILS}.`,

  'classList.skipped.heading': 'Encabezado',
  'classList.skipped.notAName': 'No es un nombre',
  'classList.skipped.noName': 'Sin nombre',
  'classList.skipped.tooLong': 'Nombre demasiado largo',
  'classList.skipped.notAPupil': 'No es alumno',
  'classList.skipped.left': 'Ya no está en la clase',
  'classList.skipped.repeated': 'Aparece dos veces',
  'classList.doubt.unusual': '¿Es un alumno?',
  'classList.doubt.sameName': 'Mismo nombre que otra fila',
  'classList.doubt.sameId': 'Mismo ID o correo que otra fila',
  'classList.doubt.garbled': 'Algunas letras se ven mal: revise la codificación',

  'teacher.classes.title': 'Listas de clase',
  'teacher.classes.about':
    'Con una lista de clase, los alumnos eligen su nombre en lugar de escribirlo.',
  'teacher.classes.add': 'Añadir una clase',
  'teacher.classes.edit': 'Editar',
  'teacher.classes.size': PUPILS,
  'teacher.classes.name': 'Nombre de la clase',
  'teacher.classes.paste': 'Pegue aquí los nombres',
  'teacher.classes.load': 'Cargar un archivo',
  'teacher.classes.save': 'Guardar la clase',
  'teacher.classes.discard': 'Descartar los cambios',
  'teacher.classes.confirmDiscard':
    'Los cambios de esta clase no se han guardado. ¿Cerrarla sin guardar?',
  'teacher.classes.restored': 'Sus cambios sin guardar siguen aquí.',

  'teacher.classes.pasted': 'Lista pegada',
  'teacher.classes.tick':
    'Marque las filas que son alumnos. Luego marque las columnas que contienen el nombre, en el orden que quiera. Solo se guardan los nombres.',
  'teacher.classes.checkColumns':
    'Roshambo ha supuesto qué columnas contienen los nombres. Revíselas, por favor.',
  'teacher.classes.checkRows': 'Filas por revisar: {rows, number}',
  'teacher.classes.hiddenRows': 'Filas ocultas o filtradas que se han omitido: {rows, number}',
  'teacher.classes.rows': 'Todas las filas',
  'teacher.classes.column': 'Columna {place, number}',
  'teacher.classes.moreRows': 'Mostrar más filas',
  'teacher.classes.reverse': 'Invertir nombre y apellidos',
  'teacher.classes.encoding': 'Codificación del texto',
  'teacher.classes.sheet': 'Hoja',
  'teacher.classes.onlyClass': 'Clase del archivo',
  'teacher.classes.allClasses': 'Todas',

  'teacher.classes.pupils': 'Alumnos de esta clase',
  'teacher.classes.addPupil': 'Añadir un alumno',
  'teacher.classes.pupilName': 'Nombre del alumno {place, number}',
  'teacher.classes.changes': '{label} ({pupils, number}): {names}',
  'teacher.classes.new': 'Alta',
  'teacher.classes.leaves': 'Baja',
  'teacher.classes.was': 'Antes era «{name}»',
  'teacher.classes.shownAs': 'Se muestra como «{name}»',
  'teacher.classes.remove': 'Quitar',
  'teacher.classes.removePupil': 'Quitar a {name}',
  'teacher.classes.keep': 'Conservar',
  'teacher.classes.keepPupil': 'Conservar a {name}',
  'teacher.classes.removeMissing': 'Quitar a los alumnos que no están en la lista nueva',
  'teacher.classes.classOf': 'Clase de {name}',
  'teacher.classes.stays': 'Esta clase',
  'teacher.classes.moveTo': 'Mover a {name}',
  'teacher.classes.link.who': '¿Quién es {name}?',
  'teacher.classes.link.check': '¿Es {name}?',
  'teacher.classes.link.offers':
    'Nombres nuevos parecidos al de un alumno que Roshambo ya conoce: {pupils, number}. Compruebe abajo si es la misma persona.',
  'teacher.classes.link.nobody': 'Un alumno nuevo',
  'teacher.classes.link.listed': '{name}, de esta clase',
  'teacher.classes.link.otherClass': '{name}, de la clase {className}',
  'teacher.classes.link.typed': 'Quien escribió «{name}» ({played})',
  'teacher.classes.link.former': '{name}, que ya no está en la lista ({played})',
};
