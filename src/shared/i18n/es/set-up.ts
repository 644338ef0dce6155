export const SET_UP = {
  'setUp.teachers': 'Primero, en su equipo',
  'setUp.folder':
    'Elija una carpeta que todos los equipos puedan abrir, por ejemplo en una unidad de red. Los alumnos no pueden leer lo que Roshambo guarda en ella.',
  'setUp.pin': 'Cree un PIN. Así los alumnos no podrán entrar en el área del docente.',
  'setUp.save':
    'Guarde los ajustes en una memoria USB. No deje el archivo al alcance de los alumnos: con él podrían leer la carpeta de clase y averiguar el PIN.',
  'setUp.pupils': 'Después, en el equipo de cada alumno',
  'setUp.open': 'Inicie Roshambo, abra el «Área del docente» y elija «Ajustes» → «Aula».',
  'setUp.load': 'Cargue el archivo desde la memoria USB.',
  'setUp.lock':
    'Escriba el PIN. El equipo pasará al modo quiosco y quedará listo para los alumnos.',
  'setUp.done': 'Hecho:',
  'setUp.typePin': 'Los ajustes se han cargado. Escriba el PIN para terminar.',
  'setUp.otherPath': 'Si la carpeta de clase tiene otra ruta en este equipo, elíjala aquí.',
  'setUp.notNow': 'Ahora no',
  'setUp.notInClassFolder':
    'No se guardó nada. Los alumnos pueden abrir la carpeta de clase y no deben obtener este archivo. Guárdelo en otro lugar, por ejemplo en una memoria USB.',
  'setUp.needsKey':
    'La carpeta de clase ahora es privada y este equipo aún no tiene su clave. Hasta entonces, sus rondas se quedan aquí. No se pierde nada.',
  'setUp.needsKey.steps':
    'Configure el aula en el equipo del docente y después cargue los nuevos ajustes en el equipo de cada alumno.',
  'setUp.again': 'Configurar el aula',
  'setUp.classFolder': 'Carpeta de clase',
  'setUp.isPupils': 'Este es el equipo de un alumno',
  'setUp.code': 'Código del docente',
  'setUp.code.ask':
    'Para gestionar aquí las sesiones y los alumnos, escriba el código del docente. Se olvida al cerrar el área del docente.',
  'setUp.code.remember': 'Recordar el código y convertir este equipo en un equipo del docente',
  'setUp.code.keep': 'Anote o imprima este código y guárdelo donde los alumnos no puedan verlo.',
  'setUp.code.about':
    'Para usar esta aula desde un portátil nuevo o el de un colega, elija allí la misma carpeta y escriba el código del docente.',
  'setUp.code.print': 'Guardar como PDF para imprimir',
  'setUp.code.show': 'Mostrar el código',
  'setUp.code.new': 'Crear un código nuevo',
  'setUp.code.confirmNew':
    'El código y el archivo de ajustes anteriores dejarán de funcionar. Después tendrá que volver a guardar los ajustes y cargarlos en el equipo de cada alumno. No se pierde ninguna ronda.',
  'setUp.otherRoom': 'Esta carpeta ya tiene un aula',
  'setUp.otherRoom.about':
    'Para que este sea un equipo del docente de esa aula, escriba su código del docente. En el equipo de un alumno, cargue en su lugar el archivo de ajustes del aula.',
  'setUp.otherRoom.choose': 'Elegir otra carpeta',
  'setUp.joined': 'Este equipo ya es un equipo del docente del aula.',
};
